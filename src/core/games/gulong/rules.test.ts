import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lacksShared, sharedPath } from '../../../testing/environment';
import { assetFixture, decodeAs } from '../../../testing/files';
import { incomingFile } from '../../../testing/saving';
import { openArchive } from '../..';
import { inEnglish } from '../../base/problems';
import { buildHashedGdf } from '../../containers/gdf-hashed/fixtures';
import { buildEnt } from '../../filetypes/ent/fixtures';
import { painting } from '../../filetypes/shared/pixels/painting.fixtures';
import { encodePng } from '../../filetypes/shared/pixels/png';
import { refOf } from '../../../testing/archives';
import { filesOf, openInWorkspace, Reviewer } from '../../workspace/fixtures';
import { checkTable } from './tables';

const ITEMS = 'Data/CSV/item.csv';
const HEAD = 'item_id,name,description,price\r\n';
const table = (...rows) => `\ufeff${HEAD}${rows.map((row) => `${row}\r\n`).join('')}`;
const ent = (width, height) =>
  buildEnt({
    type: 4,
    actions: { 0: [{ picture: [0, 0, width, height, new Uint8Array(4 * width * height).fill(255)] }] },
  });

const gdfOf = (files) =>
  buildHashedGdf({
    files: Object.entries(files).map(([path, data]) => ({ name: path.replaceAll('/', '\\'), data })),
  });
const open = (files = {}, name = 'Data.gdf') =>
  openInWorkspace(
    gdfOf({
      [ITEMS]: table('1,木剑,一把木剑,10', '#note,"a, b', '",c', '2,铁剑,一把铁剑,20'),
      'Data/localization.csv': '\ufeff"MSG_KEY","MSG_CONTENT"\n"GET","%s得到%d两"\n',
      ...files,
    }),
    { name },
  );
const textOf = async (mod, path) => Buffer.from(await mod.read(path)).toString();
const setCell = (mod, row, column, text) =>
  mod.edit({
    kind: 'content',
    file: mod.idOf(ITEMS),
    edit: { kind: 'table', cells: [{ row, column, text }] },
  });
const codesOf = (notes) => notes.map(({ problem }) => problem.code);
const placed = (findings) =>
  findings.map(({ level, problem, at }) =>
    [level, problem.code, at?.row, at?.column].filter(Boolean).join(' '),
  );
const checked = (now, before, path = ITEMS) =>
  checkTable(Buffer.from(now), { path }, async () => before && Buffer.from(before));

describe('a cell', () => {
  test.for([
    [2, '#Rred', '1,木剑,"#Rred",10'],
    [0, '#1', '"#1",木剑,一把木剑,10'],
    [2, 'a, b', '1,木剑,"a, b",10'],
  ])('of column %i with %s is stored so that the game reads it', async ([column, text, line]) => {
    const mod = await open();
    await setCell(mod, 0, column, text);
    expect(await textOf(mod, ITEMS)).toBe(table(line, '#note,"a, b', '",c', '2,铁剑,一把铁剑,20'));
  });

  test('of a comment leaves it one, and the table gets what it lacked', async () => {
    const mod = await open({ [ITEMS]: `${HEAD}#old,x\r\n1,a,b,2` });
    await setCell(mod, 0, 0, '#new');
    expect(await textOf(mod, ITEMS)).toBe(table('#new,x', '1,a,b,2'));
  });

  test.for([
    ['The "oak"', 'straight quote'],
    ['😀', 'U+FFFF'],
    ['w'.repeat(2046), 'room for 2,045'],
  ])('is refused (%#)', async ([text, cause]) => {
    await expect(setCell(await open(), 0, 2, text)).rejects.toThrow(cause);
  });

  test('is read as the game reads it', async () => {
    const mod = await open({ [ITEMS]: table('1,"a ""b"" c","a "b" c"," x "') });
    const [file] = await mod.workspace.locator(mod.opened.id)(ITEMS);
    const { rows } = await mod.workspace.pooled().runner.run('decodeFile', { file, view: 'table' });
    expect(rows).toEqual([['1', 'a ""b"" c', 'a "b" c', 'x']]);
  });
});

test.for([
  ['%s得到%d两', '%d taels for %s', ['wrongPlaceholders'], []],
  ['%s得到%d两', '%s gets %d of %s', ['wrongPlaceholders'], []],
  ['%s得到%d两', '%s gets 100%%', [], ['missingCodes']],
  ['一把木剑', 'Sword of %s', [], ['otherPlaceholders']],
  ['木剑', 'Wooden practice sword', [], ['gameCuts']],
])('%s translated as %s', async ([original, translation, refused, warned]) => {
  const csv = refOf(Buffer.from(`original,translation\n${original},${translation}\n`));
  const outcome = await (await open()).call('readTranslations', { csv });
  expect([codesOf(outcome.refused), codesOf(outcome.warnings)]).toEqual([refused, warned]);
});

describe('a table that is brought', () => {
  const whole = table('1,a,b,2');

  test.for([whole.slice(1), whole.trimEnd(), whole.slice(1).replaceAll('\r\n', '\r')])(
    'gets the mark and the line break (%#)',
    async (text) => {
      const mod = await open();
      expect(codesOf((await mod.import({ [ITEMS]: text })).warnings)).toEqual(['tableCompleted']);
      expect((await textOf(mod, ITEMS)).replace(/\r?\n/g, '\r\n')).toBe(whole);
    },
  );

  test.for([
    [table('1,a,b,2', '', '3,c,d,4'), /^Row 2 below the header: An empty first cell.*“3”/],
    [table('1,a,#Rb,2'), /^Row 1 below the header, column description: .*comment/],
    [table('1,a,"""b""",2'), /straight quote/],
    [table('1,a,5" gun,2', '2,a,b,3'), /^Row 1 .*stray quote/],
    [table('1,a,"b"c",2', '"2","a"b",3'), /^Row 1 .*stray quote/],
    [table(`1,a,"${'w'.repeat(2046)}",2`), /overruns/],
    [table('1,a,😀,2'), /U\+FFFF/],
    [whole.replaceAll(',', ';'), /needs commas/],
    [Buffer.from(whole, 'utf16le'), /only in UTF-8/],
    [Buffer.from(`${HEAD}1,\xc4\xbe\xbd\xa3,b,2\r\n`, 'latin1'), /only in UTF-8/],
  ])('is refused, unless it is to stay as it is (%#)', async ([data, cause]) => {
    const mod = await open();
    expect(inEnglish((await mod.import({ [ITEMS]: data })).problems[0].problem)).toMatch(cause);
    await mod.import({ [ITEMS]: data }, {}, new Reviewer());
    expect(mod.changes()).toEqual([]);
    for (const [options, user] of [[{ asIs: true }], [{}, new Reviewer('take all')]]) {
      const exact = await open();
      await exact.import({ [ITEMS]: data }, options, user);
      await exact.save();
      expect(Buffer.from(await exact.read(ITEMS))).toEqual(Buffer.from(data));
    }
  });

  test('stays without its mark where the user says so', async () => {
    const mod = await open();
    await mod.import({ [ITEMS]: whole.slice(1) }, {}, new Reviewer({ asIs: true }));
    expect(await textOf(mod, ITEMS)).toBe(whole.slice(1));
  });

  test('may keep the faults of the original, wherever their rows have gone', async () => {
    const mod = await open({ [ITEMS]: table('1,a,"""b""",2', '', '3,c,d,4') });
    expect(
      (await mod.import({ [ITEMS]: table('0,a,b,1', '1,a,"""b""",3', '', '3,c,d,4') })).problems,
    ).toEqual([]);
    await mod.save();
  });
});

test('an empty row stops the save only while others follow it, and its fix deletes it', async () => {
  const mod = await open();
  const edit = (change) => mod.edit({ kind: 'content', file: mod.idOf(ITEMS), edit: change });
  await edit({ kind: 'table', insert: [{ before: 3 }] });
  await mod.save();
  await edit({ kind: 'table', insert: [{ before: 1 }] });
  const stop = (await mod.review()).find(({ stopsSave }) => stopsSave);
  expect(stop.at).toEqual({ path: ITEMS, row: 2 });
  await edit((await checked(await mod.read(ITEMS)))[0].fix.edit);
  expect(mod.changes()).toEqual([]);
});

test.skipIf(lacksShared).for(['localization.csv', 'pet.csv', 'Faction.csv', 'MixShop0001.csv'])(
  'the real %s draws no error, and a mistake in any row is found there',
  async (name) => {
    const [path, text] = [`Data/${name}`, readFileSync(sharedPath('corpus/gulong', name), 'utf8')];
    const old = placed(await checked(text, undefined, path));
    expect(old.filter((line) => !line.startsWith('warning gameCuts'))).toEqual([]);
    const lines = text.split(/(?<=")\n(?="|$)/);
    const heading = lines[0].split('"')[3];
    const seeds = [
      [(line) => line.replace(/^"[^"]*"/, '""'), 'tableEndsEarly', ''],
      [(line) => line.replace(/,"[^"]*"/, ',#Rx'), 'cellIsComment', ` ${heading}`],
      [(line) => line.replace(/,"[^"]*"/, ',"😀"'), 'emojiInCell', ` ${heading}`],
    ];
    for (const row of [1, 5, lines.length - 2])
      for (const [spoil, code, column] of seeds) {
        const found = placed(await checked(lines.with(row, spoil(lines[row])).join('\n'), text, path));
        expect(found.filter((line) => !old.includes(line))).toEqual([`error ${code} ${row}${column}`]);
      }
  },
);

describe('a sprite past 1,024', () => {
  const sizeOf = async (mod, path) => {
    const { width, height } = (await decodeAs('sprite', await mod.read(path), 'ent')).bounds;
    return [width, height];
  };

  test('is refused, or scaled to the original', async () => {
    const [mod, png] = [await open({ 'Data/a.ent': ent(4, 2) }), await encodePng(painting(1100, 8))];
    for (const brought of [{ 'Data/a.png': png }, { 'Data/a.ent': ent(1025, 1) }])
      expect(codesOf((await mod.import(brought)).problems)).toEqual(['entFrameTooLarge']);
    const user = new Reviewer({ keepSize: true });
    await mod.import({ 'Data/a.png': png }, {}, user);
    expect(user.reviews[0].files).toMatchObject([{ action: 'refused', conversion: { differsInSize: true } }]);
    expect([mod.changes(), await sizeOf(mod, 'Data/a.ent')]).toEqual([['replaced Data/a.ent'], [4, 2]]);
  });

  test('that is new is scaled to fit', async () => {
    const [mod, attendant] = [await open(), new Reviewer({ keepSize: true })];
    const files = filesOf({ 'b.png': await encodePng(painting(2048, 8)) });
    await mod.edit({ kind: 'add', folder: 'Data', files, newFormat: 'ent' }, { attendant });
    expect(attendant.reviews[0].files).toMatchObject([
      { action: 'refused', conversion: { isOversized: true } },
    ]);
    expect(await sizeOf(mod, 'Data/b.ent')).toEqual([1024, 4]);
  });

  test('may be as large as its original', async () => {
    const mod = await open({ 'Data/a.ent': ent(1100, 2) });
    await mod.import({ 'Data/a.png': await encodePng(painting(1100, 2)) });
    expect(mod.changes()).toEqual(['replaced Data/a.ent']);
    await mod.save();
  });
});

describe('a changed TGA', () => {
  const [pair, tga] = [
    { 'Data/a.tga': assetFixture('bottomUp.tga'), 'Data/A.PIC': assetFixture('two.pic') },
    assetFixture('runs.tga'),
  ];
  const errorsOf = async (mod, options) =>
    codesOf((await mod.review(options)).filter(({ level }) => level === 'error'));
  const beside = (mod, name, files) => mod.workspace.open(refOf(gdfOf(files)), { name });
  async function expectFollowed(mod) {
    const [pic, wanted] = [
      await decodeAs('picture', await mod.read('Data/A.PIC'), 'pic'),
      await decodeAs('picture', tga, 'tga'),
    ];
    expect([pic.width, pic.rgba]).toEqual([wanted.width, wanted.rgba]);
  }

  test.for([{}, { onlyChanges: true }])(
    'is written to the PIC that hides it, in a save with %o',
    async (options) => {
      const mod = await open(pair);
      await mod.import({ 'Data/a.tga': tga });
      expect(codesOf(await mod.review(options)).sort()).toEqual(['picFollows', 'readPatch']);
      await expectFollowed(await openInWorkspace(await mod.save(options)));
    },
  );

  test('gets a PIC where the archive under it has one', async () => {
    const mod = await open({}, 'DataEx.gdf');
    await beside(mod, 'Data.gdf', pair);
    await mod.import({ 'Data/a.tga': tga });
    await expectFollowed(mod);
  });

  test('stays hidden, as an error, where it is exact or the PIC is in the later archive', async () => {
    const [exact, lower] = [await open(pair), await open()];
    await exact.edit({ kind: 'add', folder: '', asIs: true, files: [incomingFile('Data/a.tga', tga)] });
    await beside(lower, 'DataEx.gdf', pair);
    await lower.import({ 'Data/a.tga': tga });
    for (const mod of [exact, lower]) {
      expect(await errorsOf(mod)).toEqual(['picHidesTga']);
      expect(mod.changes()).toHaveLength(1);
    }
  });
});

test('a heading that the original had is missed, whatever the case and order of the rest', async () => {
  const headed = async (head) =>
    (await openArchive(gdfOf({ [ITEMS]: `\ufeff${head}\r\n` }))).check({ base: gdfOf({ [ITEMS]: table() }) });
  expect(await headed('Price,NAME,item_id,description,more')).toEqual([]);
  expect(await headed('item_id,名称,description,price')).toMatchObject([
    { level: 'warning', path: ITEMS, message: expect.stringContaining('headed “name”') },
  ]);
});
