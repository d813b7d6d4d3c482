import { expect, test } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { outcomeOf } from '../../../testing/inspect';
import { wordyBytes } from '../../../testing/random';
import { ReliquaryError } from '../../base/problems';
import { itemsOf } from '../../contracts/item';
import { verifyItems } from '../../operations/verify/verify';
import { buildHashedGdf } from '../gdf-hashed/fixtures';
import { buildMpq, mapPrefix } from './fixtures';

const files = [1, 2, 3, 4, 5].map((seed) => ({
  name: `${seed}.txt`,
  data: wordyBytes(300, seed),
  codec: 'zlib',
}));
const TABLE_BYTES = 16 * (16 + files.length + 1);

async function passesVerify(bytes) {
  try {
    const archive = await openBytes(bytes);
    const { faults, failures } = await verifyItems(itemsOf(archive), testJob());
    return faults.length + failures.length === 0 && archive;
  } catch (error) {
    if (error instanceof ReliquaryError) return false;
    throw error;
  }
}

test.for([
  ['an MPQ', buildMpq({ files, slotCount: 16 })],
  // A map's sizes and flags may lie, so there a file can only be required to exist.
  ['a map', buildMpq({ files, slotCount: 16, prefix: mapPrefix() }), () => expect.any(String)],
  ['a hashed GDF', buildHashedGdf({ files, slotCount: 16 })],
])(
  'one changed bit in the tables of %s fails Verify, or costs no file',
  async ([, sound, expected = sha256]) => {
    expect(await passesVerify(sound)).toBeTruthy();
    for (let at = sound.length - TABLE_BYTES; at < sound.length; at++) {
      const archive = await passesVerify(sound.with(at, sound[at] ^ (1 << (at % 7))));
      if (!archive) continue;
      const read = await Promise.all(
        files.flatMap(({ name }) => archive.find(name)).map((entry) => outcomeOf(archive, entry)),
      );
      expect(read, `byte ${at}`).toEqual(files.map(({ data }) => expected(data)));
    }
  },
);

test.for([
  [2 ** 31, 'claims a hash table of 2147483648 slots'],
  [0, 'hash table is damaged'],
])('a header with %i slots is refused', async ([slots, reason]) => {
  const bytes = buildMpq({ files, editHeader: (header) => header.writeUInt32LE(slots, 24) });
  expect((await openBytes(bytes).catch(String)).replaceAll(',', '')).toContain(reason);
});
