import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openBytes, refOf, testJob } from '../../../testing/archives';
import { buildHashedGdf } from '../../containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../../containers/gdf-indexed/fixtures';
import { buildMpq, mapPrefix } from '../../containers/mpq/fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { contentsOf, Draft } from '../../../testing/saving';
import { pathKey } from '../../base/paths';
import { MiB } from '../../base/bytes';
import { verifyItems } from '../verify/verify';
import { itemsOf } from '../../contracts/item';
import { emptyArchive, NEW_FORMATS } from './newArchive';
import { BatchStore } from './batchStore';

const text = (bytes) => Buffer.from(bytes).toString('latin1');
const FILES = ['a.txt', 'Data\\b.bin', 'Data\\Deep\\c.wav', 'd.txt'].map((name, index) => ({
  name,
  data: wordyBytes(index * 3000, index),
}));
const withEach = (...extras) => FILES.map((file, index) => ({ ...file, ...extras[index % extras.length] }));
const mixedMpqFiles = withEach(
  {},
  { codec: 'zlib', adjustedKey: true },
  { codec: 'zlib', checksums: true },
  { encrypted: true },
);

const LAYOUTS = {
  'MPQ 1, a map': () =>
    buildMpq({ files: mixedMpqFiles, prefix: mapPrefix(), attributes: true, slotCount: 8 }),
  'MPQ 2': () => buildMpq({ files: mixedMpqFiles, version: 2 }),
  'MPQ 3': () => buildMpq({ files: mixedMpqFiles, version: 3, tables: 'both' }),
  'MPQ 4, only HET and BET': () =>
    buildMpq({ files: mixedMpqFiles, version: 4, tables: 'extended', attributes: true }),
  'hashed GDF': () => buildHashedGdf({ files: FILES, slotCount: 8, patchSteps: [':1'] }),
  'indexed GDF': () =>
    buildIndexedGdf({ files: withEach({}, { stream: 'zlib' }, { stream: 'gzip' }, { stream: 'deflate' }) }),
  'indexed GDF, index first': () =>
    buildIndexedGdf({
      files: withEach({ stream: 'zlib' }),
      indexFirst: true,
      lengthMeans: 'stored',
      alignment: 4096,
    }),
};

const path = fc.constantFrom(
  'a.txt',
  'A.TXT',
  'data/b.bin',
  'Data/e.mp3',
  '头像/誠.tga',
  'f',
  'g.j',
  'h/i/j.k',
  'l.txt',
);
const data = fc
  .tuple(fc.constantFrom(0, 1, 700, 4096, 4097, 20_000), fc.nat(), fc.boolean())
  .map(([size, seed, compressible]) => (compressible ? wordyBytes : randomBytes)(size, seed));
const edit = fc.record({
  kind: fc.constantFrom('add', 'add', 'replace', 'rename', 'delete'),
  pick: fc.nat(),
  path,
  data,
});
const rounds = fc.array(fc.record({ edits: fc.array(edit, { maxLength: 10 }), compact: fc.boolean() }), {
  minLength: 1,
  maxLength: 3,
});

/** Applies one edit to the draft and to a plain map from path key to content. */
function applyToBoth(draft, model, { kind, pick, path, data }) {
  const existing = [...model.keys()][pick % model.size];
  if (kind === 'add' || !existing) {
    draft.add(path, data);
    model.set(pathKey(path), text(data));
  } else if (kind === 'replace') {
    draft.replace(existing, data);
    model.set(existing, text(data));
  } else if (kind === 'delete') {
    draft.delete(existing);
    model.delete(existing);
  } else {
    const isTaken = pathKey(path) !== existing && model.has(pathKey(path));
    expect(draft.rename(existing, path).problems).toHaveLength(isTaken ? 1 : 0);
    if (isTaken) return;
    const content = model.get(existing);
    model.delete(existing);
    model.set(pathKey(path), content);
  }
}

const byKey = (contents) =>
  Object.entries(contents)
    .map(([name, content]) => [pathKey(name), content])
    .sort();

describe.for(Object.entries(LAYOUTS))('%s', ([, build]) => {
  test('random edits, saved and reopened, equal a plain map', () =>
    fc.assert(
      fc.asyncProperty(rounds, async (saves) => {
        let bytes = build();
        const model = new Map(byKey(await contentsOf(bytes)));
        for (const { edits, compact } of saves) {
          const draft = await Draft.of(bytes);
          for (const each of edits) applyToBoth(draft, model, each);
          bytes = await draft.save({ compact });
          expect(byKey(await contentsOf(bytes))).toEqual([...model].sort());
          const reopened = await openBytes(bytes);
          expect(reopened.faults).toEqual([]);
          expect((await verifyItems(itemsOf(reopened), testJob())).failures).toEqual([]);
        }
      }),
      { seed: 3, numRuns: 30 },
    ));

  test('a large file is saved whole where memory holds none of it', async () => {
    const large = Buffer.concat([wordyBytes(MiB), new Uint8Array(4 * MiB), randomBytes(999)]);
    const draft = await Draft.of(build());
    draft.replace('Data/b.bin', large);
    const saved = await contentsOf(await draft.save({}, new BatchStore(0)));
    expect(saved['Data/b.bin'] === text(large)).toBe(true);
  });

  test('a patch archive holds only the changes, and warns that it cannot delete', async () => {
    const draft = await Draft.of(build());
    draft.replace('d.txt', 'new d');
    draft.add('Data/e.txt', 'new e');
    expect(await contentsOf(await draft.save({ onlyChanges: true }))).toEqual({
      'd.txt': 'new d',
      'Data/e.txt': 'new e',
    });
    draft.delete('a.txt');
    expect((await draft.review({ onlyChanges: true, game: 'diablo2' })).warnings).toContain(
      'patchCannotDelete',
    );
  });

  test('compacting reclaims a deleted file’s space', async () => {
    const draft = await Draft.of(build());
    draft.add('big.bin', randomBytes(100_000));
    draft.add('last.bin', 'x');
    const grown = await Draft.of(await draft.save());
    grown.delete('big.bin');
    expect((await grown.save({ compact: true })).length).toBeLessThan(grown.archive.source.size - 90_000);
  });

  test('a name that is too long is refused', async () => {
    const draft = await Draft.of(build());
    draft.add('n'.repeat(300), 'x');
    expect((await draft.review()).refusals).toEqual([`nameTooLong: ${'n'.repeat(300)}`]);
    await expect(draft.save()).rejects.toMatchObject({ problem: { code: 'nameTooLong' } });
  });

  test('a file past 4 GiB is refused without being read', async () => {
    const draft = await Draft.of(build());
    draft.put({
      kind: 'add',
      id: 99,
      path: 'huge.bin',
      size: 2 ** 32,
      content: refOf(new Uint8Array(1)),
    });
    expect((await draft.review()).refusals).toEqual(['fileTooLarge: huge.bin']);
  });

  test('a staged file that can no longer be read is refused by name', async () => {
    const draft = await Draft.of(build());
    const source = { size: 3, read: () => Promise.reject(new Error('gone')) };
    draft.put({
      kind: 'add',
      id: 99,
      path: 'gone.txt',
      size: 3,
      content: { kind: 'local', source },
    });
    expect((await draft.review()).refusals).toEqual(['stagedChanged: gone.txt']);
  });
});

test.for(NEW_FORMATS)('a new %s archive holds what was put in', async (format) => {
  const { bytes, options } = await emptyArchive(format);
  const draft = await Draft.of(bytes);
  const files = { 'Data/古龍.txt': text(wordyBytes(30_000)), 'empty.txt': '', 'a.mp3': 'sound' };
  for (const [name, content] of Object.entries(files)) draft.add(name, content);
  expect(await draft.review(options)).toMatchObject({ refusals: [], warnings: [] });
  expect(await contentsOf(await draft.save(options))).toEqual(files);
});
