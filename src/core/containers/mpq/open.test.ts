import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openBytes, readNamed } from '../../../testing/archives';
import { corpusArchives, sha256 } from '../../../testing/corpus';
import { lacksProgram, lacksShared, withTempFolder } from '../../../testing/environment';
import { encodeName } from '../gdf-hashed/fixtures';
import {
  codesOf,
  hashesByName,
  openFrom,
  outcomeOf,
  outcomesByName,
  problemOf,
} from '../../../testing/inspect';
import { hetHash, words } from '../shared/storm/fixtures';
import { buildMpq, layOutMpq, mapPrefix, userDataPrefix } from './fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { sparseSource } from '../../../testing/sparseSource';
import { concatBytes, GiB, KiB, MiB, toByteString } from '../../base/bytes';
import { parseAttributes, recordedFor } from './attributes';
import { jenkinsHash } from './jenkins';
import { TableReader } from './readTables';

const files = [
  { name: 'a.txt', data: wordyBytes(9000), codec: 'zlib', adjustedKey: true },
  { name: 'dir\\b.bin', data: randomBytes(700) },
  { name: 'empty', data: '' },
];

describe('header versions and tables', () => {
  test.for([
    { version: 1 },
    { version: 1, tablesFirst: true },
    { version: 1, slotCount: 4 },
    { version: 2 },
    { version: 2, compressTables: true, slotCount: 512 },
    { version: 3 },
    { version: 3, compressTables: true, slotCount: 512, tables: 'both' },
    { version: 3, tables: 'extended' },
    { version: 4, compressTables: true, slotCount: 512 },
    { version: 4, tables: 'extended', compressTables: true },
    { version: 4, tables: 'extended', hashBits: 40 },
  ])('%j', async (options) => {
    const archive = await openBytes(buildMpq({ files, ...options }));
    expect(await outcomesByName(archive)).toEqual(hashesByName(files));
    expect([archive.header.version, archive.faults, archive.oddities]).toEqual([options.version, [], []]);
  });

  test.for([
    ['a map block', mapPrefix('Title'), 1, { label: 'mapTitle', value: 'Title' }],
    ['user data', userDataPrefix('12345'), 2, { label: 'userData', value: 5 }],
    ['an installer', randomBytes(40 * 512), 1, { label: 'headerOffset', value: 40 * 512 }],
    ['a multiple of 16', randomBytes(4096 - 16), 1, { label: 'headerOffset', value: 4080 }],
  ])('the header is found behind %s', async ([, prefix, version, fact]) => {
    const archive = await openBytes(buildMpq({ files, prefix, version }));
    expect(await outcomesByName(archive)).toEqual(hashesByName(files));
    expect(archive.facts()).toContainEqual(fact);
  });

  test('a header at a multiple of 512 wins over an earlier one at a multiple of 16', async () => {
    const prefix = new Uint8Array(1024);
    prefix.set(buildMpq({ files: [{ name: 'early' }] }), 16);
    expect(await outcomesByName(await openBytes(buildMpq({ files, prefix })))).toEqual(hashesByName(files));
  });

  test.for(['header', 'hash', 'block', 'HET', 'BET'])('a wrong MD5 of the %s is a fault', async (table) => {
    const bytes = buildMpq({ files, version: 4, tables: 'both' });
    bytes[0x70 + 16 * ['block', 'hash', '', 'BET', 'HET', 'header'].indexOf(table)] ^= 1;
    expect((await openBytes(bytes)).faults).toContainEqual(
      expect.objectContaining({ code: 'tableDigest', values: { table } }),
    );
  });

  test.for([
    ['HET', 8],
    ['BET', 12],
    ['BET', 72],
  ])('%s with a huge count at byte %i is called damaged', async ([table, at]) => {
    const editTable = (name, bytes) => name === table && bytes.writeUInt32LE(0xfffffff, at);
    const bytes = buildMpq({ files, version: 4, tables: 'extended', editTable });
    expect(await problemOf(openBytes(bytes))).toEqual({ code: 'badTable', values: { table } });
  });
});

describe('the name hash of HET tables', () => {
  test('agrees with the fixtures at every length', () => {
    const name = 'Some/Folder\\With a LONG name, 0123456789.txt';
    for (let length = 1; length <= name.length; length++)
      expect(jenkinsHash(name.slice(0, length), 64)).toBe(hetHash(name.slice(0, length)) | (1n << 63n));
  });

  test.skipIf(lacksShared)('leads to the same blocks as the classic tables in real archives', async () => {
    let compared = 0;
    for (const sample of corpusArchives('mpq')) {
      const archive = await openBytes(sample.bytes);
      const extended = await new TableReader(archive.source, archive.header).extended();
      for (const entry of extended ? archive.entries.filter(({ rawName }) => rawName) : []) {
        expect(extended.hashes.get(entry.block), entry.name).toBe(
          jenkinsHash(entry.rawName, extended.hashBits),
        );
        expect(extended.blocks.at(entry.block)).toEqual(archive.directory.blockOf(entry));
        compared++;
      }
    }
    expect(compared).toBeGreaterThanOrEqual(520);
  });

  test.skipIf(lacksProgram('smpq'))("finds StormLib's files once the classic tables are gone", () =>
    withTempFolder(async (cwd) => {
      const written = ['a', 'Twelve.Bytes', 'A Name of more than 24 bytes.TXT'].map((name) => ({
        name,
        data: name,
      }));
      for (const { name, data } of written) writeFileSync(join(cwd, name), data);
      execFileSync('smpq', ['-c', '-M', '4', 'a.mpq', ...written.map(({ name }) => name)], { cwd });
      const archive = await openBytes(readFileSync(join(cwd, 'a.mpq')).fill(0, 0x10, 0x20));
      expect(archive.directory.slots).toBeUndefined();
      expect(await outcomesByName(archive)).toEqual(hashesByName(written));
    }),
  );
});

describe('large archives', () => {
  const far = [
    { name: 'near', data: wordyBytes(100) },
    { name: 'past 2', data: wordyBytes(9000, 2), codec: 'zlib', adjustedKey: true, offset: 2 * GiB + 5 },
    { name: 'across 4', data: wordyBytes(9000, 3), offset: 4 * GiB - 100 },
    { name: 'past 4', data: wordyBytes(9000, 4), codec: 'zlib', adjustedKey: true, offset: 9 * GiB + 7 },
  ];

  test.for([
    { version: 1, count: 2 },
    { version: 2, count: 4 },
    { version: 2, count: 3 },
    { version: 3, count: 4, compressTables: true },
    { version: 4, count: 4, tables: 'extended' },
  ])('entries past 2 GiB and 4 GiB: %j', async ({ count, ...options }) => {
    const archive = await openFrom(sparseSource(layOutMpq({ files: far.slice(0, count), ...options })));
    expect(await outcomesByName(archive)).toEqual(hashesByName(far.slice(0, count)));
    expect([archive.faults, archive.oddities]).toEqual([[], []]);
  });

  test('version 2 may end in a compressed table past 4 GiB', async () => {
    const many = Array.from({ length: 40 }, (_, index) => ({ name: `empty ${index}` }));
    const all = [...many, far[2]];
    const layout = layOutMpq({ files: all, version: 2, compressTables: true, listfile: false });
    expect(layout.tables.block.stored.length).toBeLessThan(16 * all.length);
    const archive = await openFrom(sparseSource(layout));
    expect(sha256(await readNamed(archive, 'across 4'))).toBe(sha256(far[2].data));
    expect(archive.faults).toEqual([]);
  });

  test('opening reads only the tables and the special files', async () => {
    const spread = Array.from({ length: 200 }, (_, index) => ({
      name: `file ${index}`,
      data: 'x',
      offset: (index + 1) * 10 * MiB,
    }));
    const layout = layOutMpq({ files: spread, attributes: true });
    const source = sparseSource(layout);
    expect((await openFrom(source)).entries).toHaveLength(202);
    const books = layout.blocks[200].offset;
    expect(source.reads.filter(({ offset, length }) => offset < books && offset + length > 8 * KiB)).toEqual(
      [],
    );
  });
});

describe('names', () => {
  const namesOf = async (fixture) =>
    Object.keys(await outcomesByName(await openBytes(buildMpq(fixture)))).sort();

  test('one text in UTF-8 and in GBK is two names, each with its own bytes and key', async () => {
    const names = [Buffer.from('地图\\功.txt'), encodeName('地图\\功.txt')];
    const twins = names.map((name, index) => ({ name, data: `content ${index}`, encrypted: true }));
    const archive = await openBytes(buildMpq({ files: twins }));
    for (const { name, data } of twins) {
      const [entry] = archive.find(toByteString(name));
      expect(entry).toMatchObject({ name: '地图\\功.txt', rawName: toByteString(name) });
      expect(await outcomeOf(archive, entry)).toBe(sha256(data));
    }
  });

  test('a listfile may have a mark, any separator, padding and names with ";"', async () => {
    const names = ['a', 'b', 'c', 'd', 'e;f', 'g'];
    const listfile = { data: '\ufeffa\nb;c\r \td  \t\r\ne;f\0 ;g' };
    expect(await namesOf({ files: names.map((name) => ({ name })), listfile })).toEqual(names);
  });

  test.for(['\r\n', ';'])('a name across two chunks of a listfile is found, after %j', async (separator) => {
    const data = `${`${'x'.repeat(1000)}${separator}`.repeat(4300).slice(0, 4 * MiB - 8)}${separator}across the edge`;
    const listfile = { data, codec: undefined };
    expect(await namesOf({ files: [{ name: 'across the edge' }], listfile })).toEqual(['across the edge']);
  });

  test('a false name is counted, and an unlisted file is still listed', async () => {
    const archive = await openBytes(buildMpq({ files: [files[1]], listfile: { data: 'nothing' } }));
    expect(await outcomesByName(archive)).toEqual({ '?': sha256(files[1].data) });
    expect(archive.oddities).toMatchObject([{ code: 'oddListedMissing', values: { total: 1 } }]);
  });

  test('a damaged listfile sector is reported, never read as zeros', async () => {
    const data = `a.txt\r\n${'filler\r\n'.repeat(1000)}`;
    const listfile = { data, codec: 'pkware', editSectors: (sectors) => sectors[1].fill(0xff, 1) };
    const archive = await openBytes(buildMpq({ files, listfile }));
    expect(archive.oddities).toMatchObject([{ code: 'oddSpecialFile', values: { name: '(listfile)' } }]);
    expect(archive.find('(listfile)')[0].problem.code).toBe('streamDamaged');
  });

  test('one name in three locales is three entries, the neutral one first', async () => {
    const versions = [0x407, 0, 0x409].map((locale) => ({ name: 'a', data: `in ${locale}`, locale }));
    const archive = await openBytes(buildMpq({ files: versions }));
    const found = archive.find('a');
    expect(found.map(({ locale, shadowed }) => [locale, shadowed])).toEqual([
      [0, false],
      [0x407, true],
      [0x409, true],
    ]);
    for (const entry of found) expect(await outcomeOf(archive, entry)).toBe(sha256(`in ${entry.locale}`));
  });
});

describe('(attributes)', () => {
  test('gives checksums and times', async () => {
    const file = { name: 'a', data: '123456789', modified: Date.UTC(2003, 6, 1) };
    const archive = await openBytes(buildMpq({ files: [file], attributes: true }));
    expect(archive.recorded(archive.find('a')[0])).toEqual({
      crc32: 0xcbf43926,
      md5: '25f9e794323b453885f5181f1b624d0b',
      modified: file.modified,
    });
  });

  test.for([
    { items: 800, bits: 100 },
    { items: 800, bits: 0 },
    { items: 799, bits: 100 },
    { items: 799, bits: 0 },
  ])('800 blocks with $items items and $bits bytes of patch bits', ({ items, bits }) => {
    const md5s = Buffer.alloc(16 * items).fill(0xab, 0, 16);
    const bytes = concatBytes([words(100, 13), new Uint8Array(4 * items), md5s, new Uint8Array(bits)]);
    expect(recordedFor(parseAttributes(bytes, 800), 0).md5).toBe('ab'.repeat(16));
  });
});

describe('a file that is cut short', () => {
  test.for(
    [
      { version: 1 },
      { version: 1, prefix: mapPrefix() },
      { version: 1, tablesFirst: true },
      { version: 1, tablesFirst: true, prefix: mapPrefix() },
      { version: 2, prefix: userDataPrefix() },
      { version: 3, compressTables: true },
      { version: 4, tables: 'both' },
    ].map((options, index) => [index, options]),
  )('says so, with both sizes, at every length (%i)', async ([, options]) => {
    const whole = buildMpq({ files: [{ ...files[0], data: wordyBytes(500) }, files[2]], ...options });
    const headerEnd = (options.prefix?.length ?? 0) + [32, 44, 68, 208][options.version - 1];
    for (let found = 12; found < whole.length; found++) {
      const said = await openBytes(whole.subarray(0, found)).then(
        ({ faults }) => faults[0],
        ({ problem }) => problem,
      );
      expect(said, `at ${found}`).toMatchObject({ code: 'cutShort', values: { found } });
      if (found >= headerEnd) expect(said.values.expected).toBe(whole.length);
    }
  });

  test('marks the entries whose block records are lost', async () => {
    const archive = await openBytes(buildMpq({ files, listfile: false }).subarray(0, -20));
    expect(await outcomeOf(archive, archive.find('a.txt')[0])).toBe(sha256(files[0].data));
    const [lost] = archive.find('dir\\b.bin');
    expect([lost.problem.code, await outcomeOf(archive, lost)]).toEqual([
      'blockRecordLost',
      'blockRecordLost',
    ]);
  });

  test.for([false, true])(
    'marks the entries whose data is partly or wholly lost (map: %s)',
    async (isMap) => {
      const fixture = {
        files: [files[1], files[0], { name: 'last', data: 'gone' }],
        listfile: false,
        tablesFirst: true,
      };
      const whole = buildMpq({ ...fixture, prefix: isMap ? mapPrefix() : undefined });
      const archive = await openBytes(whole.subarray(0, -50));
      expect(codesOf(archive.faults)).toEqual(['cutShort']);
      const entries = fixture.files.map(({ name }) => archive.find(name)[0]);
      expect(entries.map((entry) => entry.problem?.code)).toEqual([
        undefined,
        'entryOutside',
        'entryOutside',
      ]);
      expect(entries.some((entry) => entry.decoy)).toBe(false);
    },
  );
});

test.for([
  ['nothing', new Uint8Array(), 'emptyFile'],
  ['random bytes', randomBytes(70_000), 'notAnArchive'],
  ['a map block before random bytes', concatBytes([mapPrefix(), randomBytes(5000)]), 'notAnArchive'],
  ['a zip’s first bytes', Buffer.from('PK\x03\x04 and so on'), 'zipDamaged'],
])('a file of %s is refused plainly', async ([, bytes, code]) => {
  expect((await problemOf(openBytes(bytes))).code).toBe(code);
});
