import { expect, test } from 'vitest';
import { pack, u16, u32 } from '../../testing/bytes';
import { decodeAsset } from '../../testing/decodeAsset';
import { assetFixtures, openSample } from '../../testing/files';
import { seededRandom } from '../../testing/random';
import { ReliquaryError } from '../base/problems';
import { detectExtension } from './detect';

const MUTATIONS = 150;
const EXTREMES = [u32(0), u32(-1), u32(0x7fffffff), u32(0x80000000), u16(0), u16(-1), u16(0x8000)];

function* damagedCopies(bytes) {
  for (let length = 0; length < bytes.length; length += length < 200 ? 1 : 17)
    yield bytes.subarray(0, length);
  const random = seededRandom(bytes.length);
  const below = (limit) => Math.floor(random() * limit);
  for (let round = 0; round < MUTATIONS; round++) {
    const copy = bytes.slice();
    const at = below(round % 4 < 2 ? Math.min(copy.length, 64) : copy.length);
    if (round % 2) copy[at] ^= 1 + below(255);
    else copy.set(EXTREMES[below(EXTREMES.length)].subarray(0, copy.length - at), at);
    yield copy;
  }
}

test.each(assetFixtures)(
  'damage to $name gives a result or one of our errors',
  async ({ bytes, name }) => {
    for (const copy of damagedCopies(bytes)) {
      detectExtension(copy, copy.length);
      await decodeAsset(copy, name).catch((error) => {
        if (!(error instanceof ReliquaryError)) throw error;
      });
    }
  },
  30_000,
);

test.each([
  ['blp', 'picture'],
  ['m2', 'model'],
])('a patch to a .%s is not called a damaged %s', async (extension, view) => {
  const file = await openSample(pack('PTCH', u32(68, 9, 9)), `a.${extension}`);
  await expect(file.decode(view)).rejects.toThrow('a patch to the file');
});
