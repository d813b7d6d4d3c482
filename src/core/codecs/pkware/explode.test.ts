import { expect, it } from 'vitest';
import { implodeWith } from './fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { concatBytes } from '../../base/bytes';
import { loadExplode } from './explode';
import { loadImplode } from './implode';

const [explode, implode] = [await loadExplode(), await loadImplode()];

const variants = [4, 5, 6].flatMap((windowBits) =>
  [false, true].map((codedLiterals) => ({ windowBits, codedLiterals })),
);

it.each(variants)('reads every literal, the longest match and the farthest one with %o', (variant) => {
  const window = randomBytes(64 << variant.windowBits);
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const plain = concatBytes([everyByte, window, window, wordyBytes(1000), new Uint8Array(1200)]);
  const packed = implodeWith(plain, variant);
  expect(packed.length).toBeLessThan(plain.length);

  const output = new Uint8Array(plain.length + 1);
  expect(output.subarray(0, explode(packed, output))).toEqual(plain);
});

it.each([
  ['an unknown literal mode', [2, 4, 0x01, 0xff]],
  ['too small a window', [0, 3, 0x01, 0xff]],
  ['too large a window', [0, 7, 0x01, 0xff]],
  ['a match before any literal', [0, 4, 0xff, 0xff, 0x01, 0xff]],
])('refuses %s', (_, packed) => {
  expect(() => explode(Uint8Array.from(packed), new Uint8Array(10))).toThrow('The PKWARE data is damaged');
});

it('reads a file larger than its buffers, whole or in part', () => {
  const plain = Buffer.concat([wordyBytes(400_000), randomBytes(300_000), new Uint8Array(600_000)]);
  const packed = implode(plain);
  for (const size of [plain.length, 288 * 1024, 500_000, plain.length - 1]) {
    const output = Buffer.alloc(size);
    expect(explode(packed, output)).toBe(size);
    expect(output.equals(plain.subarray(0, size))).toBe(true);
  }
  expect(() => explode(packed.subarray(0, -100), Buffer.alloc(plain.length))).toThrow('cut off');
});
