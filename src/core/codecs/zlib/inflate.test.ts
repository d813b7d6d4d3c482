import { constants, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { Z_FINISH, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit2 } from 'pako';
import { expect, it } from 'vitest';
import { randomBytes, seededRandom, wordyBytes } from '../../../testing/random';
import { concatBytes, KiB, MiB } from '../../base/bytes';
import { ReliquaryError } from '../../base/problems';
import { loadInflate } from './inflate';

const inflate = await loadInflate();

function ours(packed, size) {
  const output = Buffer.alloc(size);
  try {
    return output.subarray(0, inflate(packed, output));
  } catch (error) {
    if (!(error instanceof ReliquaryError)) throw error;
    return undefined;
  }
}

function pakos(input, size) {
  const output = Buffer.alloc(size);
  const stream = new ZStream();
  zlibInflateInit2(stream, 15);
  Object.assign(stream, { input, avail_in: input.length, output, avail_out: size });
  return zlibInflate(stream, Z_FINISH) === Z_STREAM_END ? output.subarray(0, stream.next_out) : undefined;
}

/** Each value is half as likely as the one before, which gives the longest codes. */
function skewedBytes(length, seed) {
  const random = seededRandom(seed);
  return new Uint8Array(length).map(() => -Math.log2(random()));
}

const cyclicBytes = (length, seed) => Buffer.alloc(length, randomBytes(1 + (seed % 40), seed));

const mixture = (partSize) =>
  fc
    .array(
      fc.tuple(
        fc.constantFrom(randomBytes, wordyBytes, skewedBytes, cyclicBytes),
        fc.nat(partSize),
        fc.nat(),
      ),
      { maxLength: 5 },
    )
    .map((parts) => concatBytes(parts.map(([make, length, seed]) => make(length, seed))));

const settings = fc.record({
  level: fc.nat(9),
  memLevel: fc.integer({ min: 1, max: 9 }),
  windowBits: fc.integer({ min: 9, max: 15 }),
  strategy: fc.constantFrom(
    constants.Z_DEFAULT_STRATEGY,
    constants.Z_HUFFMAN_ONLY,
    constants.Z_RLE,
    constants.Z_FIXED,
  ),
});

it.each([
  ['sectors', 2 * KiB, 400],
  ['files larger than its buffers', 400 * KiB, 30],
])('unpacks %s packed with any settings', (_, partSize, numRuns) => {
  const unpacks = fc.property(mixture(partSize), settings, (plain, options) =>
    ours(deflateSync(plain, options), plain.length).equals(plain),
  );
  fc.assert(unpacks, { seed: 1, numRuns });
});

it('agrees with pako on damaged streams', () => {
  const agrees = fc.property(mixture(600), settings, fc.nat(), (plain, options, seed) => {
    const random = seededRandom(seed);
    const packed = deflateSync(plain, options);
    for (let round = 0; round < 40; round++) {
      // Half of the damage goes to the headers, where most of the rules are.
      const at = Math.floor(random() * Math.min(packed.length, round % 2 ? 60 : Infinity));
      const damaged = packed.with(at, packed[at] ^ (1 << (random() * 8)));
      expect(ours(damaged, plain.length + 300)?.toString('hex')).toBe(
        pakos(damaged, plain.length + 300)?.toString('hex'),
      );
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 200 });
});

it('keeps the whole window when its buffer slides', () => {
  const plain = Buffer.alloc(2 * MiB, randomBytes(32_000));
  expect(ours(deflateSync(plain), plain.length).equals(plain)).toBe(true);
});

it('sums long runs of the highest byte without overflow', () => {
  const plain = Buffer.alloc(MiB, 0xff);
  expect(ours(deflateSync(plain), plain.length).equals(plain)).toBe(true);
});

it('ignores bytes after the stream', () => {
  const plain = wordyBytes(500);
  expect(ours(concatBytes([deflateSync(plain), randomBytes(50)]), 500).equals(plain)).toBe(true);
});

it.each([0, 6])('says what is wrong with a large stream of level %i', (level) => {
  const packed = deflateSync(skewedBytes(MiB, 1), { level });
  const output = new Uint8Array(MiB);
  expect(() => inflate(packed.with(0, 0), output)).toThrow('cannot be unpacked');
  expect(() => inflate(packed.with(-1, ~packed.at(-1)), output)).toThrow('checksum');
  expect(() => inflate(packed.subarray(0, -1000), output)).toThrow('cut off');
  expect(() => inflate(packed, output.subarray(1))).toThrow('more than the 1,048,575 bytes');
});
