import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decoderFor, Mask } from '.';
import { lacksProgram, withTempFolder } from '../../testing/environment';
import { implodeWith } from './pkware/fixtures';
import { randomBytes, seededRandom, wordyBytes } from '../../testing/random';
import { concatBytes, MiB } from '../base/bytes';
import { encoderFor } from './encoders';

const implode = await encoderFor('pkware');

const mixture = (partSize) =>
  concatBytes([
    wordyBytes(partSize),
    randomBytes(partSize / 4),
    new Uint8Array(partSize / 4),
    wordyBytes(partSize, 2),
  ]);

async function expectToUnpack(mask, packed, plain) {
  const output = Buffer.alloc(plain.length);
  expect((await decoderFor(mask))(packed, output)).toBe(plain.length);
  expect(output.equals(plain)).toBe(true);
}

const pipe = (program, options, input) => execFileSync(program, options, { input, maxBuffer: 4 * MiB });

describe.skipIf(lacksProgram('bzip2'))('streams from bzip2', () => {
  it.each([
    ['nothing', new Uint8Array(0)],
    ['one byte', Uint8Array.of(7)],
    ['noise', randomBytes(4096)],
    ['one long run', new Uint8Array(MiB)],
    ['runs of four, which grow in a block', new Uint8Array(4096).map((_, index) => index >> 2)],
    ['several blocks', mixture(120_000)],
  ])('unpacks %s', (_, plain) => expectToUnpack(Mask.bzip2, pipe('bzip2', ['-1'], plain), plain));
});

describe.skipIf(lacksProgram('xz'))('streams from xz', () => {
  it.each(['preset=0', 'preset=6', 'lc=0,lp=4,pb=0', 'lc=4,lp=0,pb=4', 'lc=1,lp=2,pb=1,dict=4KiB'])(
    'unpacks LZMA with %s',
    (settings) => {
      const plain = mixture(80_000);
      const packed = pipe('xz', ['--format=lzma', `--lzma1=${settings}`], plain);
      return expectToUnpack(Mask.lzma, concatBytes([Uint8Array.of(0), packed]), plain);
    },
  );
});

function wave(channels) {
  const random = seededRandom(channels);
  const samples = Int16Array.from({ length: 30_000 }, (_, index) =>
    Math.max(
      -32768,
      Math.min(32767, Math.sin(index / 2000) ** 3 * (40_000 * Math.sin(index / 9) + 4000 * random())),
    ),
  );
  const header = Buffer.from('RIFF....WAVEfmt ....................data....', 'latin1');
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(22050, 24);
  header.writeUInt32LE(22050 * 2 * channels, 28);
  header.writeUInt16LE(2 * channels, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(samples.byteLength, 40);
  return concatBytes([header, new Uint8Array(samples.buffer)]);
}

/** Has smpq pack `plain`, lets `visit` see or change each stored sector, and returns what smpq then extracts. */
function throughSmpq(plain, method, visit) {
  return withTempFolder((cwd) => {
    const [file, archive] = [join(cwd, 'file.wav'), join(cwd, 'test.mpq')];
    writeFileSync(file, plain);
    execFileSync('smpq', ['-c', '-q', '-A', '-M', '1', '-C', method, 'test.mpq', 'file.wav'], { cwd });
    rmSync(file);

    // The only file's block follows the header, and opens with its sector offsets.
    const bytes = readFileSync(archive);
    const block = bytes.subarray(32);
    const sectorSize = 512 << bytes.readUInt16LE(14);
    for (let index = 0; index * sectorSize < plain.length; index++) {
      const sector = block.subarray(block.readUInt32LE(4 * index), block.readUInt32LE(4 * index + 4));
      visit(sector, index * sectorSize, Math.min((index + 1) * sectorSize, plain.length));
    }
    writeFileSync(archive, bytes);
    execFileSync('smpq', ['-x', '-q', 'test.mpq', 'file.wav'], { cwd });
    return readFileSync(file);
  });
}

describe.skipIf(lacksProgram('smpq'))('StormLib', () => {
  it.each([
    ['PKWARE', 0x08, mixture(9000)],
    ['HUFFMANN', 0x01, mixture(9000)],
    ['SPARSE', 0x20, mixture(9000)],
    ['SPARSE+ZLIB', 0x22, mixture(9000)],
    ['SPARSE+BZIP2', 0x30, mixture(9000)],
    ['HUFFMANN+ADPCM_MONO', 0x41, wave(1)],
    ['HUFFMANN+ADPCM_STEREO', 0x81, wave(2)],
  ])('unpacks %s to the same bytes as we do', async (method, mask, plain) => {
    const packedSectors = [];
    const extracted = await throughSmpq(plain, method, (sector, start, end) => {
      if (sector.length < end - start) packedSectors.push({ sector, start, end });
    });
    expect(packedSectors.map(({ sector }) => sector[0])).toContain(mask);
    for (const { sector, start, end } of packedSectors) {
      await expectToUnpack(sector[0], sector.subarray(1), extracted.subarray(start, end));
    }
  });

  it.each([
    ['our encoder', implode],
    [
      'the fixture with coded literals',
      (bytes) => implodeWith(bytes, { codedLiterals: true, windowBits: 4 }),
    ],
  ])('reads PKWARE sectors from %s', async (_, encode) => {
    const plain = mixture(6400).fill(0xee, 100, 1500);
    // Data that barely shrinks leaves room in each sector for the streams under test.
    const placeholder = randomBytes(plain.length).map((byte) => byte & 31);
    const extracted = await throughSmpq(placeholder, 'IMPLODE', (sector, start, end) => {
      sector.set(encode(plain.subarray(start, end)));
    });
    expect(extracted.equals(plain)).toBe(true);
  });
});
