// What each game needs of a save, where that is a few lines of its rules or of a file type.
import { describe, expect, test } from 'vitest';
import { refOf } from '../../testing/archives';
import { pack, padTo, u16, u32 } from '../../testing/bytes';
import { assetFixture, decodeAs } from '../../testing/files';
import { inEnglish } from '../base/problems';
import { buildMpq } from '../containers/mpq/fixtures';
import { chkSection, chkStrings, trigger } from '../filetypes/chk/fixtures';
import { readSamples } from '../filetypes/pcx/decode';
import { readPcxHeader } from '../filetypes/pcx/header';
import { painting } from '../filetypes/shared/pixels/painting.fixtures';
import { encodePng } from '../filetypes/shared/pixels/png';
import { placeholderFaults } from '../filetypes/shared/tables/formatCells';
import { placeholderFault } from '../filetypes/shared/text/placeholders';
import { filesOf, openInWorkspace, Reviewer } from '../workspace/fixtures';

const mpqOf = (files) =>
  buildMpq({
    files: Object.entries(files).map(([path, data]) => ({ name: path.replaceAll('/', '\\'), data })),
  });
const open = (name, files) => openInWorkspace(mpqOf(files), { name });
const codesOf = (notes) => notes.map(({ problem }) => problem.code);
const png = (...pixels) =>
  encodePng({ width: pixels.length, height: 1, rgba: Uint8ClampedArray.from(pixels.flat()) });
const exported = async (mod, path) => [
  ...(await decodeAs('picture', (await mod.extract({ png: true }))[path], 'png')).rgba,
];
const patchOf = (mod, options) =>
  mod.call('save', { options: { onlyChanges: true, ...options } }, { confirm: async () => false });

/** One row, with no runs. */
function pcx(indexes, colors) {
  const palette = new Uint8Array(768);
  for (const [index, color] of Object.entries(colors)) palette.set(color, 3 * index);
  const head = [padTo(65, 10, 5, 0, 8, u16(0, 0, indexes.length - 1, 0)), padTo(63, 1, u16(indexes.length))];
  return pack(head, indexes, 12, palette);
}
const indexesOf = (bytes) => [...readSamples(bytes, readPcxHeader(bytes))];

describe('Diablo', () => {
  const [GREEN, RED] = [
    [0, 255, 0],
    [200, 0, 0],
  ];
  const picture = pcx([250, 200, 200, 250], { 250: GREEN, 200: RED, 9: [0, 200, 0] });
  const files = { 'ui_art/logo.pcx': picture, 'ui_art/title.pcx': picture };

  test.for([
    ['DIABDAT.MPQ', 'patch_rt.mpq'],
    ['spawn (1).mpq', 'patch_sh.mpq'],
    ['hellfire.mpq', 'hfopt2.mpq'],
    ['hfmonk.mpq', 'hfopt2.mpq'],
  ])('loads the changes to %s as %s', async ([name, patch]) => {
    const mod = await open(name, files);
    await mod.add({ 'a.txt': 'a' });
    const { fileName, findings } = await patchOf(mod);
    expect([fileName, ...findings.map(({ problem }) => inEnglish(problem))]).toEqual(
      expect.arrayContaining([
        patch,
        expect.stringContaining(patch + ' in its folder'),
        expect.stringContaining('DevilutionX'),
      ]),
    );
  });

  test('skips one index of its logo, which only transparent pixels get', async () => {
    const mod = await open('diabdat.mpq', files);
    const alphas = async (path) => (await exported(mod, path)).filter((_, at) => at % 4 === 3);
    expect([await alphas('ui_art/logo.png'), await alphas('ui_art/title.png')]).toEqual([
      [0, 255, 255, 0],
      [255, 255, 255, 255],
    ]);
    await mod.import({
      'ui_art/logo.png': await png([...GREEN, 255], [...RED, 0], [...RED, 255], [0, 0, 0, 0]),
    });
    expect(indexesOf(await mod.read('ui_art/logo.pcx'))).toEqual([9, 250, 200, 250]);
  });

  test('keeps that index free in a new picture', async () => {
    const mod = await open('diabdat.mpq', files);
    const brought = filesOf({ 'cursor.png': await png([...RED, 255], [0, 0, 0, 0]) });
    await mod.edit({ kind: 'add', folder: 'ui_art', files: brought, newFormat: 'pcx' });
    expect(indexesOf(await mod.read('ui_art/cursor.pcx'))).toEqual([1, 0]);
  });
});

describe('a DC6 frame', () => {
  const PATH = 'data/global/items/cap.dc6';
  const dc6 = (width, height) =>
    pack(
      u32(6, 1, 0, 0xeeeeeeee, 1, 1, 28),
      u32(0, width, height, 0, 0, 0, 0, height),
      Array(height).fill(0x80),
      0,
      0,
      0,
    );
  const palette = Uint8Array.from({ length: 768 }, (_, at) => at * 7);

  test.for([
    [[8, 8], [12, 300], ['dc6FrameTooLarge']],
    [[8, 8], [256, 256], []],
    [[319, 8], [319, 20], []],
    [[319, 8], [320, 8], ['dc6FrameTooLarge']],
    [[319, 8], [319, 257], ['dc6FrameTooLarge']],
  ])('of %j may become %j unless %j', async ([before, after, refusals]) => {
    for (const brought of [
      { [PATH]: dc6(...after) },
      { 'data/global/items/cap.png': await encodePng(painting(...after)) },
    ]) {
      const mod = await open('patch_d2.mpq', {
        [PATH]: dc6(...before),
        'data/global/palette/act1/pal.dat': palette,
      });
      expect(codesOf((await mod.import(brought)).problems)).toEqual(refusals);
      await mod.import(brought, {}, new Reviewer({ keepSize: true }, 'take all'));
      expect(mod.changes()).toEqual([`replaced ${PATH}`]);
      await mod.save();
    }
  });
});

describe('placeholders', () => {
  test.for([
    ['%s has %d', '%d for %s', true],
    ['%s has %d', '%d', true],
    ['Gold', '%s', true],
    ['%d', '%.1f', true],
    ['%d', 'Level 1%s', true],
    ['%s has %d', '%s', false],
    ['%d%%', '%+02u %%d', false],
    ['Half', '50%damage, 50% slower', false],
  ])('of %s in %s are a fault: %s', ([original, text, isFault]) => {
    expect(placeholderFault(original, text) !== undefined).toBe(isFault);
  });

  test('of rows that share a key are told apart only while no row has moved', () => {
    const original = [
      ['x', 'Plain'],
      ['x', '%s'],
      ['k', '%d'],
    ];
    const rowsOf = (rows) => placeholderFaults(rows, original, 0, 1).map(({ row }) => row);
    expect(
      rowsOf([
        ['x', '%s'],
        ['x', '%s'],
        ['k', '%d'],
        ['new', '%s'],
      ]),
    ).toEqual([1]);
    expect(
      rowsOf([
        ['x', '%s'],
        ['k', '%s'],
      ]),
    ).toEqual([2]);
  });

  test('are guarded in a TBL that is translated, brought or edited', async () => {
    const [path, tbl] = ['rez/network.tbl', (text) => pack(u16(1, 4), text, 0)];
    const mod = await open('patch_rt.mpq', { [path]: tbl('%s left after %d'), 'rez/gluAll.tbl': tbl('a') });
    const csv = refOf(Buffer.from('original,translation\n%s left after %d,%d: %s\n'));
    expect(codesOf((await mod.call('readTranslations', { csv })).refused)).toEqual(['wrongPlaceholders']);
    expect((await mod.import({ [path]: tbl('%d: %s') })).problems).toHaveLength(1);
    await mod.edit({
      kind: 'content',
      file: mod.idOf(path),
      edit: { kind: 'table', cells: [{ row: 0, column: 1, text: '%d' }] },
    });
    await expect(mod.save()).rejects.toThrow('fills placeholders in order');
  });
});

test('an MP3 is refused beside a WAV of its name, where nobody can convert it', async () => {
  const mod = await open('StarDat.mpq', { 'sound/a.wav': assetFixture('8bit.wav') });
  const mp3 = padTo(64, 'ID3', 3);
  expect((await mod.import({ 'sound/a.mp3': mp3, 'sound/b.mp3': mp3 })).problems).toMatchObject([
    { path: 'sound/a.mp3' },
  ]);
  await mod.import({ 'sound/a.mp3': mp3 }, { asIs: true });
  expect(mod.changes()).toEqual(['added sound/a.mp3', 'added sound/b.mp3']);
});

describe('StarCraft', () => {
  const SCENARIO = 'staredit/scenario.chk';
  const map = (title) =>
    open('a.scm', {
      [SCENARIO]: pack(
        chkSection('VER ', u16(59)),
        chkSection('SPRP', u16(1, 0)),
        chkStrings('STR ', Buffer.from(title), 'Goal'),
        chkSection('TRIG', trigger([35, 2])),
      ),
    });

  test.for([
    ['Isle', ['Café', 'Goal'], [Buffer.from('Café', 'latin1')]],
    ['Isle', ['Café', '目标'], [Buffer.from('Café', 'latin1'), Buffer.from('目标')]],
    ['小岛', ['小岛', 'Café'], [Buffer.from('Café')]],
    ['Isle', ['ÇÃÇÃ', 'Goal'], [Buffer.from('ÇÃÇÃ')]],
  ])('gets in a map called %s the bytes for %j that it reads back', async ([title, texts, stored]) => {
    const mod = await map(title);
    const { rows } = await mod.call('listTexts');
    await mod.edit({
      kind: 'texts',
      changes: rows.map(({ path, key }, index) => ({ path, key, text: texts[index] })),
    });
    const bytes = await mod.read(SCENARIO);
    for (const text of stored) expect(Buffer.from(bytes).includes(text)).toBe(true);
    expect((await decodeAs('table', bytes, 'chk')).rows.map(([, text]) => text)).toEqual(
      texts.toSpliced(1, 0, ''),
    );
  });

  const [YELLOW, BROWN, BLUE] = [
    [255, 255, 0],
    [90, 80, 20],
    [0, 0, 255],
  ];
  const grp = pack(u16(1, 2, 1), 0, 0, 2, 1, u32(14), 1, 9);
  const art = {
    'unit/cmdbtns/cmdicons.grp': grp,
    'unit/cmdbtns/other.grp': grp,
    'unit/cmdbtns/ticon.pcx': pcx([0, 100, ...Array(14).fill(101)], {
      1: BLUE,
      9: BLUE,
      100: YELLOW,
      101: BROWN,
    }),
    'tileset/badlands.wpe': Uint8Array.from({ length: 1024 }, () => 7),
  };

  test('colours its command icons through their table, and takes that for no other sprite’s palette', async () => {
    const mod = await open('StarDat.mpq', art);
    expect(await exported(mod, 'unit/cmdbtns/cmdicons.png')).toEqual([...YELLOW, 255, ...BROWN, 255]);
    expect(await exported(mod, 'unit/cmdbtns/other.png')).toEqual([7, 7, 7, 255, 7, 7, 7, 255]);
    await mod.import({ 'unit/cmdbtns/cmdicons.png': await png([...BROWN, 255], [250, 250, 9, 255]) });
    const { directions } = await decodeAs('sprite', await mod.read('unit/cmdbtns/cmdicons.grp'), 'grp');
    expect([...directions[0][0].indexes]).toEqual([9, 1]);
  });
});

describe('World of Warcraft', () => {
  const [GEM, CHAT] = ['Interface/Icons/Gem.blp', 'Interface/FrameXML/Chat.lua'];
  const files = { [GEM]: assetFixture('dxt5.blp'), 'Interface/a.txt': 'a' };
  const sizeOf = async (mod, path) => {
    const { width, height } = await decodeAs('picture', await mod.read(path), 'blp');
    return `${width} × ${height}`;
  };

  test('scales a texture to its original, or a new one to powers of two', async () => {
    const [mod, other] = [await open('patch-X.MPQ', files), await open('a.mpq', { 'a.txt': 'a' })];
    const [size, odd] = [await sizeOf(mod, GEM), await encodePng(painting(10, 28))];
    expect(codesOf((await mod.import({ 'Interface/Icons/Gem.png': odd })).warnings)).toContain('scaled');
    for (const each of [mod, other])
      await each.edit({ kind: 'add', folder: '', files: filesOf({ 'new.png': odd }), newFormat: 'blp2-dxt' });
    expect([await sizeOf(mod, GEM), await sizeOf(mod, 'new.blp'), await sizeOf(other, 'new.blp')]).toEqual([
      size,
      '8 × 32',
      '10 × 28',
    ]);

    const blp = await other.read('new.blp');
    expect(codesOf((await mod.import({ [GEM]: blp, 'b.blp': blp })).warnings)).toEqual([
      'textureScaled',
      'textureScaled',
    ]);
    await mod.import({ 'c.blp': blp }, { asIs: true });
    expect([await sizeOf(mod, GEM), await sizeOf(mod, 'b.blp'), await sizeOf(mod, 'c.blp')]).toEqual([
      size,
      '8 × 32',
      '10 × 28',
    ]);
    expect(codesOf(await mod.review())).toEqual(['noPowerOfTwo']);
  });

  test.for([
    [['patch-2.MPQ'], undefined, 'patch-X.MPQ', []],
    [['patch-Y.MPQ'], undefined, 'patch-Z.MPQ', []],
    [['patch-enUS-3.MPQ', 'patch-X.MPQ'], undefined, 'patch-Y.MPQ', []],
    [['common.MPQ', 'locale-ruRU.MPQ'], undefined, 'patch-ruRU-X.MPQ', ['note localeFolder']],
    [['patch-zhCN-2.MPQ'], 'patch-X.MPQ', 'patch-X.MPQ', ['error changeHidden', 'warning localePatchesWin']],
    [['patch-2.MPQ', 'patch-Z.MPQ'], undefined, 'patch-X.MPQ', ['error changeHidden']],
  ])(
    'with %j open saves the changes, asked for %s, as %s',
    async ([[name, ...others], asked, patch, said]) => {
      const mod = await open(name, files);
      for (const other of others) await mod.workspace.open(refOf(mpqOf(files)), { name: other });
      await mod.add({ 'Interface/a.txt': 'b' });
      const { fileName, findings } = await patchOf(mod, { fileName: asked });
      expect([fileName, findings.map(({ level, problem }) => `${level} ${problem.code}`).sort()]).toEqual([
        patch,
        said,
      ]);
    },
  );

  test('saves signed code with a warning, and an add-on without', async () => {
    const mod = await open('patch-X.MPQ', { ...files, [CHAT]: 'old' });
    await mod.add({ [CHAT]: 'a', 'Interface/AddOns/My/My.lua': 'a' });
    expect(await mod.review()).toMatchObject([
      { level: 'warning', problem: { code: 'signedCode' }, at: { path: CHAT } },
    ]);
  });
});
