import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { describe, expect, test } from 'vitest';
import { refOf } from '../../testing/archives';
import { assetFixture } from '../../testing/files';
import { inEnglish } from '../base/problems';
import { buildHashedGdf, encodeName } from '../containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../containers/gdf-indexed/fixtures';
import { buildMpq } from '../containers/mpq/fixtures';
import { samples as models } from '../filetypes/mdx/fixtures';
import { painting } from '../filetypes/shared/pixels/painting.fixtures';
import { encodePng } from '../filetypes/shared/pixels/png';
import { filesOf, openInWorkspace, Reviewer } from './fixtures';

const FILES = [
  { name: 'what?.txt', data: 'question' },
  { name: 'Data\\Same.txt', data: 'same' },
  { name: 'Data\\Sub\\edit.txt', data: 'old' },
  { name: 'secret.txt', data: 'no name here', listed: false },
];
const listOf = (texts) => Object.entries(texts).map(([name, data]) => ({ name, data }));
const open = (files = FILES, options = {}) =>
  openInWorkspace(buildMpq({ files: Array.isArray(files) ? files : listOf(files) }), options);
const codesOf = (files) => files.map(({ path, problem }) => `${path}: ${problem.code}`);

async function zipOf(files, options = {}, name = 'changes.zip') {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, data] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(data))));
  return { [name]: await zip.close() };
}

/** Imports as the page does, and gives the reviews that were shown. */
async function reviewed(archive, files, { steps = [], ...options } = {}) {
  const attendant = new Reviewer(...steps);
  const report = await archive.import(files, options, attendant);
  return { ...report, reviews: attendant.reviews, lines: attendant.lines };
}

describe('paths', () => {
  test('of an extraction lead back to their entries, with no review', async () => {
    const archive = await open();
    const files = await archive.extract();
    const nameless = Object.keys(files).find((path) => path.startsWith('(unnamed)'));
    const report = await reviewed(archive, { ...files, 'what_.txt': 'answer', [nameless]: 'new secret' });
    expect(report).toMatchObject({ unchanged: 2, problems: [], reviews: [] });
    expect(archive.changes()).toEqual([`replaced ${nameless}`, 'replaced what?.txt']);
  });

  test.for([
    ['a new patch', {}, 'Sound.zip', 'Sound/Music/a.txt'],
    ['a patch with that folder elsewhere', { 'Sound\\Spells\\x.txt': 'x' }, 'a.zip', 'Spells/x.txt'],
    ['an archive with that name elsewhere', { 'Units\\Textures\\a.txt': 'x' }, 'a.zip', 'Textures/a.txt'],
  ])('of a zip are taken as they stand into %s', async ([, files, name, path]) => {
    const archive = await open(files);
    expect((await reviewed(archive, await zipOf({ [path]: 'new' }, {}, name))).reviews).toEqual([]);
    expect(archive.changes()).toEqual([`added ${path}`]);
  });

  test('lose one wrapping folder where that replaces files, and the review offers to keep it', async () => {
    const zip = await zipOf({
      'mod/Data/Same.txt': 'same',
      'mod/Data/Sub/edit.txt': 'new',
      'mod/Data/added.txt': 'added',
      '__MACOSX/mod/Data/._Same.txt': 'x',
      'mod/Data/Thumbs.db': 'x',
    });
    const archive = await open();
    const { lines, ignored } = await reviewed(archive, zip);
    expect(lines).toEqual(['replaced Data/Sub/edit.txt', 'added Data/added.txt']);
    expect(ignored).toEqual(['__MACOSX/', 'mod/Data/Thumbs.db']);
    const other = await open();
    await reviewed(other, zip, { steps: [{ choose: 'As they stand' }] });
    expect(other.changes()).toContain('added mod/Data/Sub/edit.txt');
  });

  test('of an extracted folder that is dropped at the top are those of an import', async () => {
    const [archive, attendant] = [await open(), new Reviewer()];
    const add = (files) => archive.edit({ kind: 'add', folder: '', files: filesOf(files) }, { attendant });
    await add({ 'out/Data/Sub/edit.txt': 'new', 'out/Data/Same.txt': 'same' });
    await add({ 'fresh/a.txt': 'a' });
    expect(attendant.reviews).toHaveLength(1);
    expect(archive.changes()).toEqual(['added fresh/a.txt', 'replaced Data/Sub/edit.txt']);
  });

  test('never lose two folders', async () => {
    const archive = await open();
    await reviewed(archive, await zipOf({ 'a/b/Data/Same.txt': 'new' }));
    expect(archive.changes()).toEqual(['added a/b/Data/Same.txt']);
  });

  test('that fit both with and without their folder are asked about', async () => {
    const archive = await open();
    const files = { 'Data/Same.txt': '1', 'Data/what_.txt': '2' };
    expect(codesOf((await archive.import(files)).problems)).toEqual(['test.mpq: rootUnknown']);
    expect(archive.changes()).toEqual([]);
  });

  test('of a picked folder stand, and can be put into the folder of that name', async () => {
    const archive = await open();
    const { reviews } = await reviewed(
      archive,
      { 'Sub/edit.txt': 'new' },
      { steps: [{ choose: 'In the folder of that name' }] },
    );
    expect(reviews[0].files).toMatchObject([{ action: 'added', path: 'Sub/edit.txt' }]);
    expect(archive.changes()).toEqual(['replaced Data/Sub/edit.txt']);
  });

  test('of a program stand, with a warning where they look wrapped', async () => {
    const archive = await open();
    const { warnings } = await archive.import({ 'mod/Data/Same.txt': 'new' }, { fromTopLevel: true });
    expect([codesOf(warnings), archive.changes()]).toEqual([
      ['mod: mayBeWrapper'],
      ['added mod/Data/Same.txt'],
    ]);
  });

  test('in two spellings are one entry', async () => {
    const archive = await open();
    const { problems } = await archive.import({ 'Data/New.txt': '1', 'data\\NEW.TXT': '2' });
    expect(problems).toMatchObject([{ problem: { code: 'sameFileTwice' } }]);
    expect(archive.changes()).toEqual(['added Data/New.txt']);
  });

  test.for([
    ['../../Data/Same.txt', 'cannot hold ".."'],
    ['Data\\..\\..\\evil.txt', 'cannot hold ".."'],
    ['C:\\w.txt', 'drive letter'],
    [`${'x/'.repeat(65)}f`, 'depth limit of 64'],
    [`${'x/'.repeat(10_000)}f`, 'depth limit of 64'],
    ['x'.repeat(1025), 'length limit'],
  ])('that are bad are refused by an import and a rename: %#', async ([path, message]) => {
    const archive = await open();
    const imported = await archive.import(
      await zipOf({ [path]: 'x', 'Data/a..b.txt': 'fine' }, { filenameValidation: 'tolerant' }),
    );
    const moved = await archive.edit({ kind: 'move', moves: [{ id: archive.idOf('what?.txt'), path }] });
    for (const { problems } of [imported, moved])
      expect(problems.map(({ problem }) => inEnglish(problem))).toEqual([expect.stringContaining(message)]);
    expect(archive.changes()).toEqual(['added Data/a..b.txt']);
  });
});

describe('a file without its folder', () => {
  const twice = [...FILES, { name: 'Other\\Same.txt', data: 'other' }];

  test('is shown on its way to its one namesake, and waits for a choice between two', async () => {
    const archive = await open(twice);
    const { lines, skipped } = await reviewed(archive, { 'edit.txt': 'new', 'Same.txt': 'which?' });
    expect(lines).toEqual(['undecided Same.txt', 'replaced Data/Sub/edit.txt']);
    expect([skipped, archive.changes()]).toEqual([['Same.txt'], ['replaced Data/Sub/edit.txt']]);
    await reviewed(archive, { 'Same.txt': 'this' }, { steps: [{ choose: 'Replace Other/Same.txt' }] });
    expect(await archive.contents()).toMatchObject({ 'Other/Same.txt': 'this', 'Data/Same.txt': 'same' });
  });

  test('stays at the top where a zip has it there', async () => {
    const archive = await open();
    expect((await reviewed(archive, await zipOf({ 'edit.txt': 'new' }))).lines).toEqual(['added edit.txt']);
  });
});

describe('a zip of several archives', () => {
  const texts = (name) => listOf({ 'script.j': name, [`${name}\\own.txt`]: name });
  async function extracted(build) {
    const archive = await openInWorkspace(build({ files: texts('b') }), { name: 'b.map' });
    const files = {};
    for (const name of ['a', 'b', 'c']) {
      const id =
        name === 'b'
          ? archive.opened.id
          : (await archive.workspace.open(refOf(build({ files: texts(name) })), { name: `${name}.map` })).id;
      for (const [path, bytes] of Object.entries(await archive.extract({}, id)))
        files[`${name}/${path}`] = bytes;
    }
    return { archive, files: { ...files, 'a/script.j': 'new a', 'b/script.j': 'new b' } };
  }

  test.for([
    ['with records', buildMpq, ''],
    ['without records', buildIndexedGdf, ''],
    ['zipped again in its folder', buildMpq, 'archives/'],
  ])('gives each only its own folder: %s', async ([, build, wrapper]) => {
    const { archive, files } = await extracted(build);
    const zip = await zipOf(
      Object.fromEntries(Object.entries(files).map(([path, data]) => [wrapper + path, data])),
    );
    const { reviews, skipped } = await reviewed(archive, zip, { deleteMissing: true });
    expect(reviews[0].questions[0].options.map(({ label }) => inEnglish(label))).toEqual(
      ['a', 'b', 'c'].map((name) => `Only ${wrapper}${name}`),
    );
    expect(skipped).toEqual([`${wrapper}a`, `${wrapper}c`]);
    expect(await archive.contents()).toEqual({ 'script.j': 'new b', 'b/own.txt': 'b' });
  });

  test('adds nothing to an archive that it lacks, or for a program', async () => {
    const [{ files }, other] = [await extracted(buildMpq), await open([])];
    for (const report of [
      await other.import(await zipOf(files)),
      await other.import(files, { fromTopLevel: true }),
    ])
      expect(report.problems).toMatchObject([{ problem: { code: 'severalArchives' } }]);
    expect(other.changes()).toEqual([]);
  });
});

describe('the names of a zip', () => {
  const inCodePage = (codePage) => ({
    encodeText: (name) => encodeName(name, codePage),
    useUnicodeFileNames: false,
  });
  const LANGUAGES = [
    ['cp949', '한글', 'EUC-KR', '똠방'],
    ['shift_jis', 'テスト', 'SHIFT_JIS', 'ひらがな'],
    ['cp866', 'привет', 'IBM866', 'новый'],
    ['cp1251', 'привет', 'WINDOWS-1251', 'новый'],
    ['gbk', '头像', 'GBK', '目录'],
  ];

  test.for([
    ['GBK and backslashes, as Windows writes them', (name) => encodeName(name.replaceAll('/', '\\'))],
    ['UTF-8 without the flag, as macOS writes them', (name) => new TextEncoder().encode(name)],
  ])('may be in %s', async ([, encodeText]) => {
    const archive = await openInWorkspace(
      buildHashedGdf({ files: [{ name: 'Data\\头像\\誠.txt', data: 'old' }] }),
    );
    await archive.import(
      await zipOf({ 'Data/头像/誠.txt': 'new' }, { encodeText, useUnicodeFileNames: false }),
    );
    expect(await archive.contents()).toEqual({ 'Data/头像/誠.txt': 'new' });
  });

  test.for(LANGUAGES)('in %s are taken where the archive has them', async ([codePage, known]) => {
    const archive = await open(
      ['café', '头像', '한글', 'テスト', 'привет'].map((stem) => ({
        name: `Data\\${stem}.txt`,
        data: 'old',
      })),
    );
    const { reviews } = await reviewed(
      archive,
      await zipOf({ [`Data/${known}.txt`]: 'new' }, inCodePage(codePage)),
    );
    expect([reviews, archive.changes()]).toEqual([[], [`replaced Data/${known}.txt`]]);
  });

  test.for(LANGUAGES)(
    'in %s are chosen by a sample where they are new',
    async ([codePage, , label, fresh]) => {
      const archive = await open();
      const zip = await zipOf({ [`Data/${fresh}.txt`]: 'new' }, inCodePage(codePage));
      await reviewed(archive, zip, { steps: [{ choose: `${label}: ${fresh}.txt` }] });
      expect(archive.changes()).toEqual([`added Data/${fresh}.txt`]);
    },
  );

  test('are not stored in an encoding that nobody chose', async () => {
    const archive = await open();
    const { problems } = await archive.import(await zipOf({ 'Data/한글.txt': 'new' }, inCodePage('cp949')));
    expect([codesOf(problems), archive.changes()]).toEqual([['test.mpq: zipNamesUnknown'], []]);
  });
});

test('a damaged zip member is refused, and a cut zip too', async () => {
  const archive = await open();
  const bytes = Buffer.from((await zipOf({ 'Data/Sub/edit.txt': 'payload' }, { level: 0 }))['changes.zip']);
  bytes[bytes.indexOf('payload')] ^= 1;
  const { problems } = await archive.import({ 'flipped.zip': bytes, 'cut.zip': bytes.subarray(0, 60) });
  expect(problems.map(({ problem }) => problem.code).sort()).toEqual(['zipDamaged', 'zipMemberDamaged']);
  expect(archive.changes()).toEqual([]);
});

describe('an extraction that is older than the work done here', () => {
  const TEXTS = { 'a.txt': 'a', 'b.txt': 'b' };
  const rename = (archive, from, path) =>
    archive.edit({ kind: 'move', moves: [{ id: archive.idOf(from), path }] });
  const WORK = {
    overridesTyping: (archive) => archive.type('a.txt', 'typed'),
    overridesDeletion: (archive) => archive.edit({ kind: 'delete', files: [archive.idOf('a.txt')] }),
    overridesReplacement: (archive) => archive.add({ 'a.txt': 'put in' }),
  };

  test.for(Object.keys(WORK))('leaves it alone unless ticked: %s', async (code) => {
    const archive = await open(TEXTS);
    await WORK[code](archive);
    const before = await archive.contents();
    const { reviews, skipped } = await reviewed(archive, { 'a.txt': 'a', 'b.txt': 'painted' });
    expect(reviews[0].files.map(({ objection }) => objection?.code)).toEqual([code, undefined]);
    expect([skipped, await archive.contents()]).toEqual([['a.txt'], { ...before, 'b.txt': 'painted' }]);
    await reviewed(archive, TEXTS, { steps: ['take all'] });
    expect(archive.changes()).toEqual([]);
  });

  test.for([
    [[], { 'c.txt': 'a' }],
    [['take all'], { 'c.txt': 'new' }],
    [[{ choose: 'Add as a.txt' }], { 'c.txt': 'a', 'a.txt': 'new' }],
  ])('reaches a renamed file only on request: %j', async ([steps, expected]) => {
    const archive = await open(TEXTS);
    await rename(archive, 'a.txt', 'c.txt');
    expect((await reviewed(archive, TEXTS, { deleteMissing: true })).reviews).toEqual([]);
    await reviewed(archive, { 'a.txt': 'new' }, { steps });
    expect(await archive.contents()).toEqual({ 'b.txt': 'b', ...expected });
  });

  test('does not swap two renamed files back', async () => {
    const archive = await open(TEXTS);
    await archive.edit({
      kind: 'move',
      moves: [
        { id: archive.idOf('a.txt'), path: 'b.txt' },
        { id: archive.idOf('b.txt'), path: 'a.txt' },
      ],
    });
    await reviewed(archive, TEXTS);
    expect(await archive.contents()).toEqual({ 'a.txt': 'b', 'b.txt': 'a' });
  });

  test('means its paths in a program, which is told of the renamed file', async () => {
    const archive = await open(TEXTS);
    await rename(archive, 'a.txt', 'c.txt');
    const { warnings } = await archive.import({ 'a.txt': 'new' }, { fromTopLevel: true });
    expect(codesOf(warnings)).toEqual(['a.txt: addedBesideRenamed']);
    expect(await archive.contents()).toEqual({ 'a.txt': 'new', 'b.txt': 'b', 'c.txt': 'a' });
  });
});

describe('deleting what an import lacks', () => {
  test('is shown first, and spares what was added by hand', async () => {
    const archive = await open(FILES.slice(0, 3));
    await archive.add({ 'mine.txt': 'x' });
    await archive.import({ 'Data/early.txt': 'x' });
    const zip = await zipOf({ 'what_.txt': 'question', 'Data/Same.txt': 'same' });
    expect((await reviewed(archive, zip)).reviews).toEqual([]);
    const { lines } = await reviewed(archive, zip, { deleteMissing: true });
    expect(lines).toEqual(['deleted Data/Sub/edit.txt', 'deleted mine.txt', 'deleted Data/early.txt']);
    expect(archive.changes()).toEqual(['added mine.txt', 'deleted Data/Sub/edit.txt']);
  });

  test('keeps to the folder that was picked', async () => {
    const archive = await open();
    await reviewed(archive, { 'Data/Same.txt': 'same' }, { deleteMissing: true });
    expect(archive.changes()).toEqual(['deleted Data/Sub/edit.txt']);
  });

  test('keeps and names a file that could not be extracted', async () => {
    const bytes = buildMpq({
      files: [{ name: 'big.txt', data: 'text '.repeat(999), codec: 'zlib' }, FILES[1]],
    });
    const { offset, storedSize } = (await openInWorkspace(bytes)).opened.listing.itemAt('big.txt').entry;
    bytes.fill(0xee, offset + storedSize - 12, offset + storedSize);
    const archive = await openInWorkspace(bytes);
    const { warnings } = await archive.import(
      { 'Data/Same.txt': 'new' },
      { deleteMissing: true, fromTopLevel: true },
    );
    expect([codesOf(warnings), archive.changes()]).toEqual([
      ['big.txt: keptUnreadable'],
      ['replaced Data/Same.txt'],
    ]);
    const { findings } = await archive.call('save', {}, { async deliver() {} });
    expect(findings.map(({ problem }) => inEnglish(problem))).toContainEqual(
      expect.stringContaining('big.txt'),
    );
  });
});

test('version control and system files stay out, unless the archive came with them', async () => {
  const archive = await open({ '__MACOSX\\k.txt': 'k' });
  const clutter = {
    '.git/config': 'x',
    '.git/refs/a': 'x',
    'a/.svn/wc.db': 'x',
    '.gitignore': 'x',
    'a/~$book.xlsx': 'x',
  };
  const { ignored } = await archive.import(
    { ...clutter, '__MACOSX/k.txt': 'k', 'a.git/b.txt': 'x' },
    { deleteMissing: true, fromTopLevel: true },
  );
  expect(ignored).toEqual(['.git/', 'a/.svn/', '.gitignore', 'a/~$book.xlsx']);
  expect(archive.changes()).toEqual(['added a.git/b.txt']);
});

test.for(['zq/hidden9', '贴图/甲'])('a PNG finds the nameless picture %s by its hash', async (stem) => {
  const file = { name: `${stem.replace('/', '\\')}.blp`, data: assetFixture('alpha8.blp') };
  const files = await (await open([file])).extract({ png: true });
  const options = { deleteMissing: true, fromTopLevel: true };
  const archive = await open([{ ...file, listed: false }]);
  await archive.import(files, options);
  expect(archive.changes()).toEqual([]);
  const other = await open([{ ...file, listed: false }]);
  await other.import({ [`${stem}.png`]: await encodePng(painting(8, 8)) }, options);
  expect(other.changes()).toEqual([`replaced ${stem}.blp`]);
});

test('an extraction that is packed without its archive says what the game will miss', async () => {
  const archive = await open([], { settings: { game: 'warcraft3' } });
  const files = { 'war3map (de-DE).wts': 'x', 'war3map.w3i': 'x', 'a.png': assetFixture('rgba.png') };
  const { warnings } = await archive.import(files, { fromTopLevel: true });
  expect(codesOf(warnings)).toEqual(['war3map (de-DE).wts: localeInName', 'a.png: pictureUnconverted']);
});

describe('bytes of another format', () => {
  const [mp3, tiff] = ['ID3\x03\0\0\0\0\0\0', 'II*\0\x08\0\0\0'];
  const MEDIA = {
    'a.blp': assetFixture('alpha8.blp'),
    'a.tga': assetFixture('runs.tga'),
    'a.wav': assetFixture('8bit.wav'),
    'odd.wav': mp3,
    'a.txt': 'a',
  };

  test.for([
    ['a.blp', 'photo.tif', tiff],
    ['a.blp', 'a.blp', 'Access denied'],
    ['a.tga', 'a.tga', tiff],
    ['a.txt', 'a.png', assetFixture('rgba.png')],
  ])('replace %s only when ticked (%s)', async ([path, name, data]) => {
    const archive = await open(MEDIA);
    const replace = (attendant) =>
      archive.edit(
        { kind: 'replace', file: archive.idOf(path), content: filesOf({ [name]: data })[0] },
        { attendant },
      );
    expect((await replace(new Reviewer())).skipped).toEqual([path]);
    expect(archive.changes()).toEqual([]);
    await replace(new Reviewer('take all'));
    expect(archive.changes()).toEqual([`replaced ${path}`]);
  });

  test('are refused in a program unless it insists, or the archive had such bytes there', async () => {
    const archive = await open(MEDIA);
    const files = { 'a.wav': mp3, 'odd.wav': `${mp3}2`, 'new.wav': mp3, 'a.blp': '' };
    const { problems, warnings } = await archive.import(files, { fromTopLevel: true });
    expect(codesOf([...problems, ...warnings])).toEqual([
      'a.wav: misfitRefused',
      'new.wav: otherFormatInside',
    ]);
    await archive.import(files, { fromTopLevel: true, asIs: true });
    expect(archive.changes()).toEqual([
      'added new.wav',
      'replaced a.blp',
      'replaced a.wav',
      'replaced odd.wav',
    ]);
  });

  test('are converted for an empty WAV', async () => {
    const archive = await open({ 'mute.wav': '' });
    await reviewed(archive, { 'mute.mp3': mp3 });
    expect(Buffer.from(await archive.read('mute.wav')).toString('latin1')).toMatch(/^RIFF....WAVE/s);
  });
});

test('a table’s export does not go in as the table', async () => {
  const archive = await open({ 'items.csv': 'k,v\na,1\na,2\n' });
  const { reviews } = await reviewed(archive, { 'items.csv': 'k,v,(row id)\na,1,1 of 2 abcdef\n' });
  expect(reviews[0].files[0].objection.code).toBe('isExport');
  expect(archive.changes()).toEqual([]);
});

test('a texture of another game gets the format of the one that it replaces', async () => {
  const [blp1, blp2] = [assetFixture('alpha8.blp'), assetFixture('dxt5.blp')];
  const archive = await open({ 'war3map.j': '', 'war3map.w3e': '', 'skin.blp': blp1 }, { name: 'a.w3x' });
  const { reviews } = await reviewed(archive, { 'skin.blp': blp2, 'new.blp': blp2 });
  expect(reviews[0].files.find(({ path }) => path === 'new.blp').notes).toHaveLength(1);
  expect(Buffer.from((await archive.extract())['skin.blp']).toString('latin1', 0, 4)).toBe('BLP1');
});

describe('a model', () => {
  const model = Object.entries(models).find(([name]) => name.endsWith('.mdx'))[1];
  const texture = assetFixture('runs.tga');
  async function namedTexture() {
    const archive = await open({ 'm.mdx': model });
    return (await archive.call('filesNeeded', { file: archive.idOf('m.mdx') })).links[0].path.replaceAll(
      '\\',
      '/',
    );
  }

  test.for(['import', 'add'])('takes its loose texture to the path that it names: %s', async (kind) => {
    const path = await namedTexture();
    const name = path.split('/').at(-1);
    expect(name).not.toBe(path);
    const archive = await open({ [`Other\\${name}`]: 'another' });
    const attendant = new Reviewer();
    await archive.edit(
      { kind, folder: '', files: filesOf({ 'm.mdx': model, [name]: texture }) },
      { attendant },
    );
    expect(attendant.lines).toEqual(['added m.mdx', `added ${path}`]);
    expect(archive.changes()).toEqual([`added ${path}`, 'added m.mdx'].sort());
  });

  test('in a folder takes its texture along, unless that would replace another', async () => {
    const path = await namedTexture();
    const zip = await zipOf({ 'Hero/m.mdx': model, [`Hero/${path.split('/').at(-1)}`]: texture });
    expect((await reviewed(await open(), zip)).lines).toContain(`added ${path}`);
    expect(
      (await reviewed(await open({ [path.replaceAll('/', '\\')]: 'old' }), zip)).lines.join(),
    ).not.toContain('replaced');
  });

  test('that had no name can be carried to another archive', async () => {
    const files = await (await open([{ name: 'secret.mdx', data: model, listed: false }])).extract();
    const path = Object.keys(files).find((each) => each.endsWith('.mdx'));
    const archive = await open();
    await reviewed(archive, await zipOf({ [path]: model, [await namedTexture()]: texture }));
    expect(await archive.read(path.split('/')[1])).toEqual(model);
  });
});
