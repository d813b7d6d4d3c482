import { describe, expect, test } from 'vitest';
import { openBytes } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { buildIndexedGdf } from './fixtures';
import { codesOf, hashesByName, outcomesByName, problemOf } from '../../../testing/inspect';
import { words } from '../shared/storm/fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { contentOf } from '../../contracts/archive';
import { itemsOf } from '../../contracts/item';
import { concatBytes, MiB } from '../../base/bytes';
import { openSource } from '../openSource';

const text = wordyBytes(1500);
const open = (fixture) => openBytes(buildIndexedGdf(fixture));

describe.for(['unpacked', 'stored'])('where the length is the %s size', (lengthMeans) => {
  const outcomeOfMarked = async (file) =>
    (
      await outcomesByName(
        await open({
          files: [
            { name: 'a', data: text, ...file },
            { name: 'b', data: 'x' },
          ],
          lengthMeans,
        }),
      )
    ).a;

  test.for(
    [{}, { indexFirst: true, alignment: 1, magic: 'GDF2', headerTail: randomBytes(20) }].map(
      (each, index) => [index, each],
    ),
  )('every kind of stream is unpacked (%i)', async ([, options]) => {
    const files = ['zlib', 'deflate', 'gzip'].flatMap((stream) => [
      ...[0, 1, 4, 6, 9].map((level) => ({ name: `${stream} ${level}`, data: text, stream, level })),
      { name: `${stream} empty`, data: '', stream },
      { name: `${stream} tiny`, data: 'x', stream },
      { name: `${stream} random`, data: randomBytes(3000), stream },
      { name: `${stream} zeros`, data: new Uint8Array(300_000), stream },
    ]);
    const archive = await open({ files, lengthMeans, ...options });
    expect(await outcomesByName(archive)).toEqual(hashesByName(files));
    expect(archive.faults).toEqual([]);
  });

  test('a large stream is read by range, backwards too', async () => {
    const data = concatBytes([text, new Uint8Array(17 * MiB), text]);
    const archive = await open({ files: [{ name: 'a', data, stream: 'zlib' }], lengthMeans });
    const content = await openSource(contentOf(archive, archive.entries[0]));
    expect(content.size).toBe(data.length);
    expect(await content.read(data.length - text.length, MiB)).toEqual(text);
    expect(await content.read(0, text.length)).toEqual(text);
  });

  test.for(
    [
      { stream: 'zlib', level: 6 },
      { stream: 'zlib', level: 4 },
      { stream: 'zlib', level: 4, data: randomBytes(300) },
      { stream: 'gzip' },
    ].map((file, index) => [file.stream, index, file]),
  )('damage anywhere in %s never passes as stored bytes (%i)', async ([, , file]) => {
    const allowed = ['badStream', 'streamSizeMismatch', sha256(file.data ?? text)];
    for (let at = 0; at < 300; at += at < 20 ? 1 : 7) {
      const editStored = (stored) => stored.map((byte, index) => (index === at ? byte ^ 0x55 : byte));
      expect(allowed, `at ${at}`).toContain(await outcomeOfMarked({ ...file, editStored }));
    }
  });

  test('raw deflate that breaks off never passes as stored bytes', async () => {
    const data = randomBytes(1500).map((byte) => byte & 63);
    const editStored = (stored) => Buffer.from(stored).fill(0, 200);
    expect(await outcomeOfMarked({ data, stream: 'deflate', editStored })).toBe('badStream');
  });
});

test('marked entries that are not compressed come out as they are', async () => {
  const contents = [
    ...['x^2 + y^2 = 1', 'HKEY_LOCAL_MACHINE', 'c'.repeat(900), 'x', new Uint8Array(900)],
    concatBytes(new Array(300).fill(words(0x00ff00, 0xff))),
    ...Array.from({ length: 300 }, (_, seed) => (seed % 2 ? randomBytes : wordyBytes)(20 + seed * 3, seed)),
  ];
  const files = contents.map((data, index) => ({ name: `f${index}`, data, reserved: 1 }));
  expect(await outcomesByName(await open({ files }))).toEqual(hashesByName(files));
});

test('a whole stream of another length is refused with both sizes', async () => {
  const editRecords = ([record]) => (record.length = 1600);
  const archive = await open({ files: [{ name: 'a', data: text, stream: 'zlib' }], editRecords });
  expect(await problemOf(openSource(contentOf(archive, archive.entries[0])))).toEqual({
    code: 'streamSizeMismatch',
    values: { found: 1500, expected: 1600 },
  });
});

test('names are decoded before they are split, and may fill their field', async () => {
  // The second byte of "乗" is a backslash.
  const names = ['地图\\乗.txt', 'a/b\\c', 'n'.repeat(256)];
  const archive = await open({ files: names.map((name) => ({ name, data: name })) });
  expect(itemsOf(archive).map(({ path }) => path)).toEqual(['地图/乗.txt', 'a/b/c', names[2]]);
  expect(archive.find('A\\B/C')).toEqual([archive.entries[1]]);
});

describe('a damaged index', () => {
  const filesOf = (count) => Array.from({ length: count }, (_, index) => ({ name: `f${index}`, data: text }));

  test.for([272, 276, 280, 300, 524])('records of %i bytes are an unknown variant', async (recordBytes) => {
    for (const count of [2, 3, 40]) {
      const found = await problemOf(open({ files: filesOf(count), recordBytes, indexFirst: count === 3 }));
      expect(found?.code, `${count} files`).toBe('unknownGdfVariant');
    }
  });

  test('so is a lone record with a wider name field', async () => {
    const editRecords = ([record]) => Object.assign(record, { offset: 0, length: 0 });
    expect((await problemOf(open({ files: filesOf(1), recordBytes: 524, editRecords }))).code).toBe(
      'unknownGdfVariant',
    );
  });

  test('one bad record spoils only its entry', async () => {
    const editRecords = ([first, second]) => ([first.offset, second.length] = [3, 3000]);
    expect(await outcomesByName(await open({ files: filesOf(3), editRecords }))).toEqual({
      f0: 'badIndexRecord',
      f1: 'overlapsNext',
      f2: sha256(text),
    });
  });

  test('a file cut before the end of its index gives both sizes', async () => {
    const whole = buildIndexedGdf({ files: filesOf(2), alignment: 1 });
    for (let found = 16; found < whole.length; found += 13) {
      const values = { expected: whole.length, found };
      expect(await problemOf(openBytes(whole.subarray(0, found)))).toEqual({ code: 'cutShort', values });
    }
  });

  test('a file cut behind its index opens, and marks the lost entries', async () => {
    const whole = buildIndexedGdf({ files: filesOf(3), indexFirst: true });
    const archive = await openBytes(whole.subarray(0, 4200));
    expect(archive.faults).toMatchObject([
      { code: 'cutShort', values: { expected: whole.length, found: 4200 } },
    ]);
    expect(codesOf(archive.entries.slice(1).map((entry) => entry.problem))).toEqual([
      'entryOutside',
      'entryOutside',
    ]);
    expect((await outcomesByName(archive)).f0).toBe(sha256(text));
  });
});

describe('alignment', () => {
  const stored = (...sizes) => sizes.map((size) => ({ data: randomBytes(size) }));
  const streams = (count) => new Array(count).fill({ data: text, stream: 'zlib' });
  const empties = (count) => new Array(count).fill({ data: '' });

  test.for([
    ['small files', 2048, stored(10, 20, 30)],
    ['small files', 4096, stored(10, 20, 30)],
    ['small files', 512, stored(10, 20, 30)],
    ['small files', 16384, stored(10, 20, 30)],
    ['odd sizes', 1, stored(11, 20, 30)],
    ['no data', 2048, empties(2)],
    ['offsets that are multiples of 4096 by chance', 2048, [...stored(4000, 8000, 5), ...empties(6)]],
    ['only the first offset to go by', 4096, stored(4000, 8000, 5)],
    ['streams alone', 4096, streams(3)],
    ['streams and one file that says nothing', 4096, [...stored(4000), ...streams(9)]],
  ])('with %s is %i', async ([, alignment, files]) => {
    const named = files.map((file, index) => ({ ...file, name: `f${index}` }));
    expect((await open({ files: named, alignment })).alignment).toBe(alignment);
  });
});
