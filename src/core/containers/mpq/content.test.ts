import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openBytes } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { lacksProgram, withTempFolder } from '../../../testing/environment';
import { openFrom, outcomeOf, problemOf } from '../../../testing/inspect';
import { words } from '../shared/storm/fixtures';
import { buildMpq, layOutMpq, mapPrefix } from './fixtures';
import { implodeWith } from '../../codecs/pkware/fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { sparseSource } from '../../../testing/sparseSource';
import { contentOf } from '../../contracts/archive';
import { applyName } from '../shared/naming';
import { concatBytes, fromByteString, GiB, KiB } from '../../base/bytes';
import { openSource } from '../openSource';

const text = wordyBytes(9001);
const holed = concatBytes([randomBytes(300), new Uint8Array(8000), wordyBytes(701)]);

/** An archive of one file, which has a name only if the listfile is left on. */
async function single(file, options = {}) {
  const archive = await openBytes(buildMpq({ files: [{ name: 'dir\\f', data: text, ...file }], ...options }));
  const [entry] = archive.find('dir\\f');
  return {
    archive,
    entry,
    outcome: await outcomeOf(archive, entry),
    open: () => openSource(contentOf(archive, entry)),
  };
}

const ways = [
  {},
  { encrypted: true },
  { adjustedKey: true, oneUnit: true },
  { encrypted: true, checksums: true },
];

for (const [codec, program] of [
  [],
  ['implode'],
  ['pkware'],
  ['zlib'],
  ['sparse'],
  ['sparse+zlib'],
  ['lzma', 'xz'],
  ['bzip2', 'bzip2'],
]) {
  describe.skipIf(program && lacksProgram(program))(codec ?? 'stored', () => {
    test.for(ways)('reads whole and by range: %j', async (way) => {
      const { outcome, entry, open } = await single({ data: holed, codec, ...way });
      expect(outcome).toBe(sha256(holed));
      expect(entry.storedSize < holed.length / 2).toBe(codec !== undefined);
      const content = await open();
      for (const [offset, length] of [
        [8400, 9],
        [8500, 9999],
        [100, 4096],
        [4095, 2],
        [9001, 5],
      ])
        expect(sha256(await content.read(offset, length))).toBe(
          sha256(holed.subarray(offset, offset + length)),
        );
    });
  });
}

describe('sectors', () => {
  test('an imploded file may have a raw sector', async () => {
    const data = concatBytes([randomBytes(4096), new Uint8Array(5000)]);
    expect((await single({ data, codec: 'implode' })).outcome).toBe(sha256(data));
  });

  test.for(
    [4, 5, 6].flatMap((windowBits) => [true, false].map((codedLiterals) => ({ windowBits, codedLiterals }))),
  )('PKWARE with %j', async (variant) => {
    const codec = { mask: 8, pack: (sector) => implodeWith(sector, variant) };
    expect((await single({ codec })).outcome).toBe(sha256(text));
  });

  test('may hold 16 MiB', async () => {
    expect((await single({ codec: 'zlib', encrypted: true }, { shift: 15 })).outcome).toBe(sha256(text));
  });

  test('one that decodes short is an error, but in a map it is filled with zeros and reported', async () => {
    const file = {
      data: wordyBytes(500),
      codec: { mask: 2, pack: (sector) => deflateSync(sector.subarray(0, 400)) },
    };
    expect((await single(file)).outcome).toBe('sectorShort');
    const content = await (await single(file, { prefix: mapPrefix() })).open();
    expect(await content.read(0, 500)).toEqual(new Uint8Array(file.data).fill(0, 400));
    expect(content.warning).toMatchObject({
      code: 'sectorZeroFilled',
      values: { sector: 0, found: 400, expected: 500 },
    });
  });

  test('offsets out of order and unknown masks are errors', async () => {
    expect((await single({ codec: 'zlib', editOffsets: (offsets) => offsets.reverse() })).outcome).toBe(
      'badSectorTable',
    );
    expect((await single({ codec: { mask: 4, pack: () => Buffer.of(1) } })).outcome).toBe('unknownCodec');
  });

  test.for([
    [
      'a sector of 1 GiB',
      22,
      { editOffsets: (offsets) => (offsets[1] = GiB) },
      20,
      sha256('A raw sector of text'),
    ],
    ['a table of 32 MiB', 0, {}, 2 ** 32 - 1, 'badSectorTable'],
  ])('a block that claims %s costs only a small read', async ([, shift, file, size, outcome]) => {
    const files = [
      { name: 'f', data: 'A raw sector of text', codec: 'zlib', ...file },
      { name: 'far', offset: 2 * GiB },
    ];
    const source = sparseSource(layOutMpq({ files, shift, editBlocks: ([block]) => (block.size = size) }));
    const archive = await openFrom(source);
    expect(await outcomeOf(archive, archive.find('f')[0])).toBe(outcome);
    expect(Math.max(...source.reads.map(({ length }) => length))).toBeLessThan(8 * KiB);
  });
});

describe('sector checksums', () => {
  test.for([
    ['stored as they are', randomBytes(9000)],
    ['compressed', concatBytes(new Array(60).fill(randomBytes(4096)))],
  ])('%s, name the damaged sector', async ([, data]) => {
    const file = {
      data,
      codec: 'zlib',
      checksums: true,
      encrypted: true,
      editSectors: (sectors) => (sectors[1][7] ^= 1),
    };
    const content = await (await single(file)).open();
    expect(await content.read(0, 4096)).toEqual(data.subarray(0, 4096));
    expect(await problemOf(content.read(4096, 1))).toEqual({ code: 'sectorChecksum', values: { sector: 1 } });
  });

  test.for([{ checksums: 'empty' }, { flags: 0x4000000 }])('may be flagged but missing: %j', async (file) => {
    expect((await single({ codec: 'zlib', encrypted: true, ...file })).outcome).toBe(sha256(text));
  });
});

describe('a key without the name', () => {
  const nameless = { listfile: false };

  test.for(
    [
      { encrypted: true },
      { adjustedKey: true },
      { adjustedKey: true, checksums: true },
      { encrypted: true, tableGap: 3 },
      { encrypted: true, patchedSize: 5 },
      { encrypted: true, data: wordyBytes(30) },
      { encrypted: true, data: new Uint8Array(600_000) },
    ].map((file, index) => [index, file]),
  )('comes from the offset table (%i)', async ([, file]) => {
    const { outcome, entry } = await single({ codec: 'zlib', ...file }, { ...nameless, shift: 0 });
    expect([entry.name, outcome]).toEqual([undefined, sha256(file.data ?? text)]);
  });

  test.for([
    ['WAV', concatBytes([fromByteString('RIFF'), words(text.length)])],
    ...['BLP1\x01\0\0\0', 'MDLXVERS', '<?xml ve', 'MZ\x90\0\x03\0\0\0', '\x89PNG\r\n\x1a\n'].map((start) => [
      start.replace(/\W/g, ''),
      fromByteString(start),
    ]),
  ])('comes from the start of a stored %s', async ([, start]) => {
    const data = concatBytes([start, text]);
    expect((await single({ data, adjustedKey: true }, nameless)).outcome).toBe(sha256(data));
    expect((await single({ data, encrypted: true, oneUnit: true }, nameless)).outcome).toBe(sha256(data));
  });

  test('is not needed for less than a word', async () => {
    expect((await single({ data: 'abc', encrypted: true }, nameless)).outcome).toBe(sha256('abc'));
  });

  test('is not guessed for other content, which opens once it is named', async () => {
    const { archive, entry, outcome } = await single({ encrypted: true }, nameless);
    expect(outcome).toBe('keyUnknown');
    applyName(archive, 'dir\\f', 'manual');
    expect(await outcomeOf(archive, entry)).toBe(sha256(text));
  });
});

test('patches and deletion markers are shown as what they are', async () => {
  const patch = await single({ codec: 'zlib', patchedSize: 123 });
  expect([patch.entry.role, patch.outcome]).toEqual(['patch', sha256(text)]);
  expect(patch.archive.entryFacts(patch.entry)).toContainEqual({ label: 'patchedSize', value: 123 });
  expect((await single({ data: '', deletion: true })).entry.role).toBe('deletion');
});

describe.skipIf(lacksProgram('smpq'))('what StormLib writes', () => {
  const wavOf = (channels) => {
    const samples = Int16Array.from({ length: 6000 }, (_, at) => 9000 * Math.sin(at / 9));
    const format = words(16, 1 | (channels << 16), 22050, 44100 * channels, (2 * channels) | (16 << 16));
    const parts = ['RIFF', words(12036), 'WAVEfmt ', format, 'data', words(12000), samples.buffer];
    return Buffer.concat(parts.map((part) => Buffer.from(part)));
  };

  test.for([
    ['-M 1 -C IMPLODE', text],
    ['-M 1 -E -C none', wavOf(1)],
    ['-M 1 -S -E -F -C ZLIB', text],
    ['-M 2 -U -C BZIP2', text],
    ['-M 3 -C SPARSE', holed],
    ['-M 4 -C SPARSE+ZLIB', holed],
    ['-M 1 -C HUFFMANN+ADPCM_MONO', wavOf(1)],
    ['-M 1 -C HUFFMANN+ADPCM_STEREO', wavOf(2)],
  ])('with %s reads as StormLib reads it', ([options, data]) =>
    withTempFolder(async (cwd) => {
      writeFileSync(join(cwd, 'f'), data);
      execFileSync('smpq', ['-c', ...options.split(' '), 'a.mpq', 'f'], { cwd });
      rmSync(join(cwd, 'f'));
      execFileSync('smpq', ['-x', 'a.mpq'], { cwd });
      const expected = readFileSync(join(cwd, 'f'));
      const archive = await openBytes(readFileSync(join(cwd, 'a.mpq')));
      expect(expected).toHaveLength(data.length);
      expect([await outcomeOf(archive, archive.find('f')[0]), archive.faults]).toEqual([
        sha256(expected),
        [],
      ]);
    }),
  );
});
