import { describe, expect, onTestFinished, test } from 'vitest';
import { openBytes, refOf, testJob } from '../../testing/archives';
import { meterAllocations } from '../../testing/fuzzGuards';
import { buildHashedGdf } from '../containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../containers/gdf-indexed/fixtures';
import { openFrom, outcomeOf, problemOf } from '../../testing/inspect';
import { encrypted, mpqHash, words } from '../containers/shared/storm/fixtures';
import { buildMpq, layOutMpq } from '../containers/mpq/fixtures';
import { sparseSource } from '../../testing/sparseSource';
import { contentOf } from '../contracts/archive';
import { itemsOf } from '../contracts/item';
import { decoderFor } from '../codecs';
import { openArchive } from './open/openArchive';
import { GiB, KiB, MiB } from '../base/bytes';
import { checkExpansion } from './jobs/expansion';
import { surveyItems } from './jobs/survey';
import { extractItems } from './extract/extract';
import { verifyItems } from './verify/verify';
import { LIMITS } from '../base/limits';
import { ReliquaryError } from '../base/problems';

const files = [{ name: 'a', data: 'x' }];
const mpqHeader = (...fields) => Buffer.concat([Buffer.from('MPQ\x1a'), words(32, 0, 0, ...fields)]);
const hashedHeader = (...fields) => Buffer.concat([Buffer.from('MPQ.'), words(44, 0, 1, ...fields)]);
const indexedHeader = (count) => Buffer.concat([Buffer.from('GDF0'), words(16, count, 16)]);

/** The problem with a huge file that opens with `header`, which must be found without reading on. */
async function refusedAtOnce(header) {
  const source = sparseSource({ size: GiB, pieces: [[0, header]] });
  const found = await problemOf(openFrom(source));
  expect(source.reads.filter(({ length }) => length > 4 * MiB)).toEqual([]);
  return found;
}

describe('entries', () => {
  const refusal = { code: 'tooManyEntries', values: { found: LIMITS.entries + 1, limit: LIMITS.entries } };

  test.for([
    ['MPQ', mpqHeader],
    ['hashed GDF', hashedHeader],
  ])('in %s', async ([, header]) => {
    const block = encrypted(words(0, 0, 0, 0x80000000), mpqHash('(block table)', 3));
    const slots = encrypted(Buffer.alloc(16 * refusal.values.found), mpqHash('(hash table)', 3));
    const bytes = Buffer.concat([header(48, 32, refusal.values.found, 1), block, slots]);
    expect(await problemOf(openBytes(bytes))).toEqual(refusal);
  });

  test('in BET', async () => {
    const editTable = (name, bytes) => name === 'BET' && bytes.writeUInt32LE(refusal.values.found, 4);
    expect(
      await problemOf(openBytes(buildMpq({ files, version: 4, tables: 'extended', editTable }))),
    ).toEqual(refusal);
  });

  test('in an indexed GDF', async () => {
    expect(await refusedAtOnce(indexedHeader(refusal.values.found))).toEqual(refusal);
  });
});

test.for([
  ['MPQ', mpqHeader(32, 32, 2 ** 25, 1)],
  ['hashed GDF', hashedHeader(44, 44, 2 ** 25, 1)],
  ['indexed GDF', indexedHeader(LIMITS.entries)],
  [
    'a compressed table',
    buildMpq({ files, version: 2, editHeader: (header) => header.writeUInt32LE(2 ** 25, 24) }),
  ],
])('table size: %s', async ([, header]) => {
  expect(await refusedAtOnce(header)).toMatchObject({
    code: 'tableTooLarge',
    values: { limit: LIMITS.tableBytes },
  });
});

describe('one-unit size', () => {
  const size = LIMITS.unitBytes + 1;

  test.for([
    ['a one-unit file', { oneUnit: true }, 3],
    ['a sector', {}, 22],
  ])('of %s', async ([, way, shift]) => {
    const editBlocks = ([block]) => (block.size = size);
    const archive = await openBytes(
      buildMpq({ files: [{ ...files[0], codec: 'zlib', ...way }], shift, editBlocks }),
    );
    expect(await outcomeOf(archive, archive.find('a')[0])).toBe('unitTooLarge');
  });

  test('is not multiplied by the number of codecs in a mask', async () => {
    const [decode, output] = [await decoderFor(0xfb), new Uint8Array(MiB)];
    const meter = meterAllocations();
    onTestFinished(() => void meter.stop());
    expect(() => decode(new Uint8Array(20), output)).toThrow(ReliquaryError);
    expect(meter.total).toBeLessThan(3 * MiB);
  });

  test('of a listfile, without which the archive still opens', async () => {
    const layout = layOutMpq({
      files,
      listfile: { codec: undefined },
      editBlocks: ([, block]) => (block.size = size),
    });
    const archive = await openFrom(sparseSource({ ...layout, size: GiB }));
    const values = { found: size, limit: LIMITS.spareListfileBytes + 2 * LIMITS.nameBytes };
    expect(archive.find('(listfile)')[0].problem).toMatchObject({ values });
  });
});

test.for([
  ['MPQ', buildMpq],
  ['hashed GDF', buildHashedGdf],
])('name length in %s', async ([, build]) => {
  const names = [0, 1].map((extra) => 'n'.repeat(LIMITS.nameBytes + extra));
  const archive = await openBytes(build({ files: names.map((name) => ({ name })) }));
  expect(names.map((name) => archive.find(name)[0].name)).toEqual([names[0], undefined]);
  expect(archive.oddities).toMatchObject([
    { code: 'oddLongNames', values: { total: 1, limit: LIMITS.nameBytes } },
  ]);
});

test.for([
  ['MPQ', buildMpq],
  ['hashed GDF', buildHashedGdf],
])('folder depth in %s', async ([, build]) => {
  const names = [0, 1].map((extra) => `${'d\\'.repeat(LIMITS.folderDepth + extra)}a`);
  const archive = await openBytes(build({ files: names.map((name) => ({ name })) }));
  expect(names.map((name) => archive.find(name)[0].name)).toEqual([names[0], undefined]);
  expect(archive.oddities).toMatchObject([{ values: { total: 1, limit: LIMITS.folderDepth } }]);
});

test('names in a listfile', async () => {
  const listfile = { data: 'b\n'.repeat(LIMITS.spareListfileNames + 9) };
  const archive = await openBytes(buildMpq({ files, listfile }));
  expect(archive.find('(listfile)')[0].problem).toMatchObject({
    values: { limit: LIMITS.spareListfileNames + 8 },
  });
});

test('nesting', async () => {
  let data = buildMpq({ files });
  for (let level = 0; level <= LIMITS.archiveNesting; level++)
    data = buildMpq({ files: [{ name: 'a', data }] });
  let ref = refOf(data);
  for (let level = 0; level <= LIMITS.archiveNesting; level++) {
    const archive = await openArchive(ref);
    ref = contentOf(archive, archive.find('a')[0]);
  }
  expect(await problemOf(openArchive(ref))).toEqual({
    code: 'nestedTooDeep',
    values: { limit: LIMITS.archiveNesting },
  });
});

describe('header search', () => {
  test('ends at its limit', async () => {
    const source = sparseSource({ size: 64 * GiB, pieces: [] });
    const values = { limit: LIMITS.headerSearchBytes };
    expect(await problemOf(openFrom(source))).toEqual({ code: 'noHeaderInReach', values });
    expect(Math.max(...source.reads.map(({ offset }) => offset))).toBeLessThan(LIMITS.headerSearchBytes);
  });

  test('does not try every one of a flood of unaligned headers', async () => {
    const flood = Buffer.alloc(4 * MiB, Buffer.concat([Buffer.alloc(16), mpqHeader(GiB, GiB, 1, 1)], 64));
    const source = sparseSource({ size: flood.length, pieces: [[0, flood]] });
    expect((await problemOf(openFrom(source))).code).toBe('tablesOutside');
    expect(source.reads.length).toBeLessThan(100);
  });
});

describe('total output', () => {
  const zeros = { name: 'zeros', data: new Uint8Array(MiB), codec: 'zlib', stream: 'zlib' };
  const aliases = Array.from({ length: 3000 }, (_, index) => ({ name: `a${index}`, block: 0 }));
  const refusal = { code: 'expandsTooMuch' };

  test('thousands of slots on one block are refused before anything is written, but a few are not', async () => {
    const items = itemsOf(await openBytes(buildMpq({ files: [zeros, ...aliases] })));
    const target = { add: () => expect.unreachable() };
    const paths = new Map(items.map((item) => [item, item.path]));
    expect(await problemOf(extractItems(paths, target, testJob()))).toMatchObject(refusal);
    expect(await problemOf(verifyItems(items, testJob()))).toMatchObject(refusal);
    expect(await verifyItems(items.slice(0, 3), testJob())).toMatchObject({ checked: 3, failures: [] });
  });

  test('so are thousands of records on one stream, which give only its stored size', async () => {
    const editRecords = (records) =>
      records.forEach((record) => Object.assign(record, { ...records[0], name: record.name }));
    const bytes = buildIndexedGdf({ files: [zeros, ...aliases], lengthMeans: 'stored', editRecords });
    expect(await problemOf(checkExpansion(itemsOf(await openBytes(bytes)), testJob()))).toMatchObject(
      refusal,
    );
  });

  test.for([0, 1])(
    'so is a survey of nameless blocks on the same data, %i bytes apart in size',
    async (step) => {
      const unit = { ...zeros, data: new Uint8Array(16 * MiB), oneUnit: true };
      const empties = aliases.map(({ name }) => ({ name }));
      const editBlocks = (blocks) =>
        blocks.forEach((block, at) => Object.assign(block, { ...blocks[0], size: 16 * MiB + at * step }));
      const archive = await openBytes(buildMpq({ files: [unit, ...empties], listfile: false, editBlocks }));
      expect(await problemOf(surveyItems(itemsOf(archive), testJob()))).toMatchObject(refusal);
      expect(archive.entries.filter((entry) => entry.problem).length).toBeLessThan(100);
    },
  );

  test('the sizes that decoys claim do not count', async () => {
    const editBlocks = ([block]) => (block.size = 2 * MiB);
    const decoy = { name: 'decoy', data: new Uint8Array(4 * KiB), flags: 0x200 };
    const items = itemsOf(await openBytes(buildMpq({ files: [decoy, ...files, ...aliases], editBlocks })));
    expect((await verifyItems(items, testJob())).failures).toHaveLength(3001);
  });
});
