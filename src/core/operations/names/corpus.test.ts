import { describe, expect, it } from 'vitest';
import { openBytes, readNamed } from '../../../testing/archives';
import { corpusArchives, sha256 } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { namedCount, recover } from '../../../testing/nameRecovery';
import { listedEntries } from '../../contracts/archive';

/** Where some entries stay nameless. In every other archive, all must end up with a name. */
const AT_LEAST = {
  'd2-mod-frosting-partial-listfile.mpq': 219,
  'd2-patch-stock-no-listfile.mpq': 195,
  'sc1-beta-patch-rt.mpq': 8,
  'sc1-prot-negative-offsets.scx': 2,
  'sc1-prot-sniper-seed.scx': 10,
  'test-v2-no-listfile.mpq': 1,
  'w3-prot-dota-652c.w3x': 564,
  'w3-prot-unbalanced.w3x': 38,
};
const ARCHIVES = [...corpusArchives('mpq'), ...corpusArchives('gdf')].filter(
  ({ name }) => name !== 'test-empty.mpq',
);

describe.skipIf(lacksShared)('recovery with no list supplied', () => {
  it.each(ARCHIVES)('names $name', async (file) => {
    const archive = await openBytes(file.bytes);
    await recover(archive);
    const floor = AT_LEAST[file.name] ?? listedEntries(archive).length;
    expect(namedCount(archive)).toBeGreaterThanOrEqual(floor);
    for (const lookup of file.expected.lookups ?? []) {
      expect(archive.find(lookup.name)[0].name, lookup.name).toBeDefined();
      if (lookup.sha256)
        expect(sha256(await readNamed(archive, lookup.name)), lookup.name).toBe(lookup.sha256);
    }
  });
});
