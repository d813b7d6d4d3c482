import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { randomBytes } from '../../../testing/random';
import { joinCrc32 } from '../../base/digests';
import { loadFastCrc32 } from './crc32';

const bytes = randomBytes(100_000);

test('folding keeps the checksum, wherever a message ends', async () => {
  const fast = await loadFastCrc32();
  const sizes = [0, 1000, 16_660, 100_000 - 40].flatMap((from) =>
    Array.from({ length: 41 }, (_, step) => from + step),
  );
  const sums = (sum) => sizes.map((size) => sum(bytes.subarray(0, size)));
  expect(sums(fast)).toEqual(sums(crc32));
});

test.for([0, 1, 777, 100_000])(
  'the checksums of two pieces, cut at %i, join into that of the whole',
  (cut) => {
    const [first, second] = [bytes.subarray(0, cut), bytes.subarray(cut)];
    expect(joinCrc32(crc32(first), crc32(second), second.length)).toBe(crc32(bytes));
  },
);
