import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, test } from 'vitest';
import { testJob } from '../../../testing/archives';
import { buildHashedGdf, encodeName } from '../../containers/gdf-hashed/fixtures';
import { buildMpq } from '../../containers/mpq/fixtures';
import { contentsOf, Draft, incomingFile } from '../../../testing/saving';
import { exportPaths } from '../extract/exportPaths';
import { surveyItems } from '../jobs/survey';
import { inEnglish } from '../../base/problems';

const FILES = [
  { name: 'what?.txt', data: 'question' },
  { name: 'Data\\Same.txt', data: 'same' },
  { name: 'Data\\Sub\\edit.txt', data: 'old' },
  { name: 'secret.txt', data: 'no name here', listed: false },
];

async function draftOf(bytes = buildMpq({ files: FILES })) {
  const draft = await Draft.of(bytes);
  await surveyItems(draft.items, testJob());
  return draft;
}

const loose = (files) => Object.entries(files).map(([path, data]) => incomingFile(path, data));
const changed = (draft) =>
  draft.items.flatMap(({ change, path }) => (change ? `${change} ${path}` : [])).sort();

async function zipOf(files, options = {}, name = 'changes.zip') {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, data] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(new TextEncoder().encode(data)));
  return [incomingFile(name, await zip.close())];
}

test('exported paths lead back to their entries', async () => {
  const draft = await draftOf();
  const namelessPath = exportPaths(draft.items).find((path) => path.startsWith('(unnamed)'));
  const staged = await draft.import(
    loose({ 'what_.txt': 'answer', [namelessPath]: 'new secret', 'data/SAME.txt': 'same' }),
  );
  expect(staged).toMatchObject({ unchanged: 1, problems: [] });
  expect(changed(draft)).toEqual([`replaced ${namelessPath}`, 'replaced what?.txt']);
});

test('a macOS zip with a wrapping folder and clutter changes only what differs', async () => {
  const draft = await draftOf();
  const clutter = ['__MACOSX/mod/Data/._Same.txt', 'mod/.DS_Store', 'mod/Data/Thumbs.db', 'mod/desktop.ini'];
  const staged = await draft.import(
    await zipOf({
      'mod/Data/Same.txt': 'same',
      'mod/Data/Sub/edit.txt': 'new',
      'mod/Data/added.txt': 'added',
      ...Object.fromEntries(clutter.map((path) => [path, 'x'])),
    }),
  );
  expect(staged.ignored).toEqual(clutter);
  expect(changed(draft)).toEqual(['added Data/added.txt', 'replaced Data/Sub/edit.txt']);
});

test.for([
  ['GBK and backslashes, as Windows writes them', (name) => encodeName(name.replaceAll('/', '\\'))],
  ['UTF-8 without the flag, as macOS writes them', (name) => new TextEncoder().encode(name)],
])('a zip may have its names in %s', async ([, encodeText]) => {
  const draft = await draftOf(buildHashedGdf({ files: [{ name: 'Data\\头像\\誠.txt', data: 'old' }] }));
  await draft.import(await zipOf({ 'Data/头像/誠.txt': 'new' }, { encodeText, useUnicodeFileNames: false }));
  expect(await contentsOf(await draft.save())).toEqual({ 'Data/头像/誠.txt': 'new' });
});

test('a loose file finds its folder, unless several have its name', async () => {
  const draft = await draftOf(buildMpq({ files: [...FILES, { name: 'Other\\Same.txt' }] }));
  const { problems } = await draft.import(loose({ 'edit.txt': 'new', 'Same.txt': 'which?' }));
  expect(problems).toMatchObject([{ path: 'Same.txt', problem: { code: 'importAmbiguousFile' } }]);
  expect(changed(draft)).toEqual(['replaced Data/Sub/edit.txt']);
});

test('missing files are deleted only on request', async () => {
  const draft = await draftOf(buildMpq({ files: FILES.slice(0, 3) }));
  const files = await zipOf({ 'what_.txt': 'question', 'Data/Same.txt': 'same' });
  await draft.import(files);
  expect(changed(draft)).toEqual([]);
  await draft.import(files, { deleteMissing: true });
  expect(changed(draft)).toEqual(['deleted Data/Sub/edit.txt']);
});

test('two spellings of one path are one entry', async () => {
  const draft = await draftOf();
  const { problems } = await draft.import(loose({ 'Data/New.txt': '1', 'data\\NEW.TXT': '2' }));
  expect(problems).toMatchObject([{ problem: { code: 'sameFileTwice' } }]);
  expect(changed(draft)).toEqual(['added Data/New.txt']);
});

test('a damaged zip member is refused, and a cut zip too', async () => {
  const draft = await draftOf();
  const [zip] = await zipOf({ 'Data/Sub/edit.txt': 'payload' }, { level: 0 });
  const bytes = Buffer.from(await zip.content.source.read(0, zip.size));
  bytes[bytes.indexOf('payload')] ^= 1;
  const { problems } = await draft.import(loose({ 'flipped.zip': bytes, 'cut.zip': bytes.subarray(0, 60) }));
  expect(problems.map(({ problem }) => problem.code).sort()).toEqual(['zipDamaged', 'zipMemberDamaged']);
  expect(changed(draft)).toEqual([]);
});

const inCodePage = (codePage) => ({
  encodeText: (name) => encodeName(name, codePage),
  useUnicodeFileNames: false,
});
const LANGUAGES = [
  ['cp949', '한글', '똠방'],
  ['shift_jis', 'テスト', 'ひらがな'],
  ['cp866', 'привет', 'новый'],
  ['cp1251', 'привет', 'новый'],
];

test.for(LANGUAGES)('names in %s find their files among other languages', async ([codePage, known]) => {
  const names = ['café', '头像', '한글', 'テスト', 'привет'].map((stem) => `Data\\${stem}.txt`);
  const draft = await draftOf(buildMpq({ files: names.map((name) => ({ name, data: 'old' })) }));
  await draft.import(await zipOf({ [`Data/${known}.txt`]: 'new' }, inCodePage(codePage)));
  expect(changed(draft)).toEqual([`replaced Data/${known}.txt`]);
});

test.for(LANGUAGES)(
  'a new name in %s is read in the script of the archive',
  async ([codePage, known, fresh]) => {
    const draft = await draftOf(buildMpq({ files: [{ name: `Data\\${known}.txt`, data: 'old' }] }));
    await draft.import(await zipOf({ [`Data/${fresh}.txt`]: 'new' }, inCodePage(codePage)));
    expect(changed(draft)).toEqual([`added Data/${fresh}.txt`]);
  },
);

test('a zip that is named for its folder keeps the folder', async () => {
  for (const files of [FILES, []]) {
    const draft = await draftOf(buildMpq({ files }));
    await draft.import(await zipOf({ 'Fonts/a.ttf': 'font' }, {}, 'Fonts.zip'));
    expect(changed(draft)).toEqual(['added Fonts/a.ttf']);
  }
});

test.for([
  ['../../Data/Same.txt', 'cannot hold ".."'],
  ['Data\\..\\..\\evil.txt', 'cannot hold ".."'],
  ['C:\\w.txt', 'drive letter'],
  [`${'x/'.repeat(65)}f`, 'depth limit of 64'],
  [`${'x/'.repeat(10_000)}f`, 'depth limit of 64'],
  ['x'.repeat(1025), 'length limit'],
])('an import and a rename refuse bad path %#', async ([path, message]) => {
  const draft = await draftOf();
  const imported = await draft.import(
    await zipOf({ [path]: 'x', 'Data/a..b.txt': 'fine' }, { filenameValidation: 'tolerant' }),
  );
  for (const { problems } of [imported, await draft.rename('what?.txt', path)])
    expect(problems.map(({ problem }) => inEnglish(problem))).toEqual([expect.stringContaining(message)]);
  expect(changed(draft)).toEqual(['added Data/a..b.txt']);
});

test('deleting what the import lacks also deletes files that were added earlier', async () => {
  const draft = await draftOf(buildMpq({ files: FILES.slice(0, 2) }));
  await draft.import(loose({ 'Data/early.txt': 'x', 'Data/kept.txt': 'x' }));
  const files = await zipOf({ 'what_.txt': 'question', 'Data/Same.txt': 'same', 'Data/kept.txt': 'x' });
  await draft.import(files, { deleteMissing: true });
  expect(changed(draft)).toEqual(['added Data/kept.txt']);
});
