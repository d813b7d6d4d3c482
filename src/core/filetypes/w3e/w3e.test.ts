import { expect, test } from 'vitest';
import { decodeAs } from '../../../testing/files';
import { samples, terrainOf } from './fixtures';

test.for(Object.keys(samples))(
  '%s has snow in the north-west, a cliff beside it and water in the south-east',
  async (name) => {
    const { width, height, rgba } = await decodeAs('picture', samples[name], 'w3e');
    const tile = (column, row) => [
      ...rgba.subarray(((row * 16 + 8) * width + column * 16 + 8) * 4).subarray(0, 3),
    ];
    const [snow, cliff, grass, water] = [tile(0, 0), tile(1, 0), tile(2, 0), tile(2, 2)];
    expect([width, height]).toEqual([48, 48]);
    expect(Math.min(...snow)).toBeGreaterThan(200);
    expect([cliff, grass, water].map((colour) => colour.indexOf(Math.max(...colour)))).toEqual([0, 1, 2]);
  },
);

test('an absurd size is refused', async () => {
  await expect(decodeAs('picture', terrainOf(11, ['g'.repeat(1026), 'g']), 'w3e')).rejects.toThrow(
    'the limit is 1,024',
  );
});
