import { describe, expect, test } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { hashesByName, openFrom, problemOf } from '../../../testing/inspect';
import { wordyBytes } from '../../../testing/random';
import { concatBytes, MiB } from '../../base/bytes';
import { fail } from '../../base/problems';
import { words as baseWords } from '../../base/words';
import { buildIndexedGdf } from '../../containers/gdf-indexed/fixtures';
import { buildMpq } from '../../containers/mpq/fixtures';
import { isSpecialName } from '../../containers/shared/naming';
import { itemsOf } from '../../contracts/item';
import { openInWorkspace } from '../../workspace/fixtures';
import { exportPaths, FAILURE_NOTE } from './exportPaths';
import { extractItems } from './extract';
import { addFailureNote, ENGLISH_NOTE } from './failureNote';

const good = { name: 'good.txt', data: wordyBytes(9000), codec: 'zlib', modified: Date.UTC(2001, 0, 1) };
const bad = {
  name: 'bad.txt',
  data: good.data,
  codec: 'zlib',
  editSectors: (sectors) => sectors[1].fill(7, 1),
};
const large = { name: 'large', data: concatBytes([good.data, new Uint8Array(17 * MiB), good.data]) };

function memoryTarget() {
  const files = new Map();
  return {
    files,
    hashes: () => Object.fromEntries([...files].map(([path, { bytes }]) => [path, sha256(bytes)])),
    add: async (file, bytes) => void files.set(file.path, { ...file, bytes }),
    async addStream(file, chunks) {
      const parts = [];
      for await (const chunk of chunks) parts.push(chunk);
      files.set(file.path, { ...file, bytes: concatBytes(parts) });
    },
  };
}

function extract(archive, target, job = testJob()) {
  const items = itemsOf(archive).filter(({ path }) => !isSpecialName(path));
  return extractItems(new Map(exportPaths(items).map((path, index) => [items[index], path])), target, job);
}

test('files come out with their times and locales; deletion markers do not, nor does a note', async () => {
  const files = [
    good,
    { name: 'empty' },
    { name: 'good.txt', data: 'gut', locale: 0x407 },
    { name: 'x', deletion: true },
  ];
  const [target, progress] = [memoryTarget(), []];
  const job = { ...testJob(), report: (step) => progress.push(step) };
  const report = await extract(await openBytes(buildMpq({ files, attributes: true })), target, job);
  await addFailureNote(target, report);
  expect(target.hashes()).toEqual({ ...hashesByName(files.slice(0, 2)), 'good (de-DE).txt': sha256('gut') });
  expect(target.files.get('good.txt').modified).toBe(good.modified);
  expect(report).toEqual({
    written: 3,
    bytes: 9003,
    skipped: [],
    failures: [],
    warnings: [],
    unconverted: [],
  });
  expect(progress.at(-1)).toEqual({ done: 9003, total: 9003, unit: 'bytes' });
});

test('an unreadable file is marked and listed in the note, a doubtful one too, and the others go on', async () => {
  const stale = {
    name: 'stale.txt',
    data: 'abc',
    editSectors: (sectors) => (sectors[0] = Buffer.from('abd')),
  };
  const archive = await openBytes(buildMpq({ files: [bad, stale, good], attributes: true }));
  const target = memoryTarget();
  const report = await extract(archive, target);
  expect(target.hashes()).toEqual({ ...hashesByName([good]), 'stale.txt': sha256('abd') });
  expect(archive.find('bad.txt')[0].problem.code).toBe('streamDamaged');
  await addFailureNote(target, report);
  expect(Buffer.from(target.files.get(FAILURE_NOTE).bytes).toString()).toMatch(
    /could not be extracted:\r\nbad\.txt\tThe zlib data is damaged.*with a warning:\r\nstale\.txt\tIts CRC-32 is/s,
  );
});

describe('a file too large for one read', () => {
  test.for([
    ['sectors', () => buildMpq({ files: [{ ...large, codec: 'zlib' }, good], shift: 9 })],
    [
      'one stream',
      () => buildIndexedGdf({ files: [{ ...large, stream: 'gzip' }, good], lengthMeans: 'stored' }),
    ],
  ])('is streamed from %s', async ([, build]) => {
    const target = memoryTarget();
    await extract(await openBytes(build()), target);
    expect(target.hashes()).toEqual(hashesByName([large, good]));
  });

  test('that fails midway is listed, and the others go on', async () => {
    const files = [{ ...large, codec: 'zlib', editSectors: (sectors) => sectors[40].fill(7, 1) }, good];
    const target = memoryTarget();
    const report = await extract(await openBytes(buildMpq({ files, shift: 9 })), target);
    expect(report).toMatchObject({
      written: 1,
      failures: [{ path: 'large', problem: { code: 'streamDamaged' } }],
    });
    expect(target.hashes()).toEqual(hashesByName([good]));
  });
});

test('files that exist are skipped', async () => {
  const target = { ...memoryTarget(), exists: async (path) => path === 'good.txt' };
  const report = await extract(await openBytes(buildMpq({ files: [good, { name: 'new' }] })), target);
  expect([report.skipped, [...target.files.keys()]]).toEqual([['good.txt'], ['new']]);
});

describe('the whole job ends, and blames no entry,', () => {
  const bytes = buildMpq({ files: [good, { ...large, codec: 'zlib' }], shift: 9 });
  const blamed = (archive) => archive.entries.filter((entry) => entry.problem);

  test.for([1, 2, 3])('when it is cancelled at its progress report number %i', async (reports) => {
    const [archive, target, controller] = [await openBytes(bytes), memoryTarget(), new AbortController()];
    const job = { ...testJob(controller.signal), report: () => --reports === 0 && controller.abort() };
    await expect(extract(archive, target, job)).rejects.toMatchObject({ name: 'AbortError' });
    expect([target.files.has('large'), blamed(archive)]).toEqual([false, []]);
  });

  test.for(['add', 'addStream'])('when the storage fills in %s', async (method) => {
    const archive = await openBytes(bytes);
    const target = { ...memoryTarget(), [method]: async () => fail(baseWords.storageFull) };
    expect([(await problemOf(extract(archive, target))).code, blamed(archive)]).toEqual(['storageFull', []]);
  });

  test('when the source changes', async () => {
    let changed = false;
    const read = async (offset, length) =>
      changed ? fail(baseWords.sourceChanged) : bytes.subarray(offset, offset + length);
    const archive = await openFrom({ size: bytes.length, read });
    changed = true;
    expect([(await problemOf(extract(archive, memoryTarget()))).code, blamed(archive)]).toEqual([
      'sourceChanged',
      [],
    ]);
  });
});

test('a protector’s unreadable copy of a sound is neither counted nor saved as one', async () => {
  const sound = { name: 'horn.wav', data: 'x'.repeat(9000), codec: 'zlib' };
  const files = [
    sound,
    { ...sound, locale: 0x407 },
    { ...sound, locale: 0x40c, editOffsets: (at) => at.fill(1e6) },
  ];
  const { call, opened, extract } = await openInWorkspace(buildMpq({ files, listfile: true }));
  await call('survey');
  expect((await call('contents')).counts.sound).toBe(2);
  const saved = await extract({
    parts: [{ id: opened.id, name: '', scope: { kinds: ['sound'] } }],
    note: ENGLISH_NOTE,
  });
  expect(Object.keys(saved).sort()).toEqual(['horn (de-DE).wav', 'horn.wav']);
});
