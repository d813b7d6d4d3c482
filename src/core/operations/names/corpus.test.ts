import { describe, expect, it } from 'vitest';
import { openBytes, readNamed } from '../../../testing/archives';
import { corpusArchives, sha256 } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { namedCount, recover } from '../../../testing/nameRecovery';

const AT_LEAST = {
  'd2-patch-stock-no-listfile.mpq': 170,
  'w3-prot-dota-652c.w3x': 550,
  'w3-prot-unbalanced.w3x': 38,
  'w3-no-listfile.w3x': 19,
  'd1-save-multi.sv': 1,
  'd1-save-timedemo.sv': 7,
  'hashed-full-table.gdf': 64,
};

describe.skipIf(lacksShared)('recovery with no list supplied', () => {
  it.each([...corpusArchives('mpq'), ...corpusArchives('gdf')])('names $name', async (file) => {
    const archive = await openBytes(file.bytes);
    await recover(archive);
    expect(namedCount(archive)).toBeGreaterThanOrEqual(AT_LEAST[file.name] ?? 0);
    for (const lookup of file.expected.lookups ?? []) {
      expect(archive.find(lookup.name)[0].name, lookup.name).toBeDefined();
      if (lookup.sha256)
        expect(sha256(await readNamed(archive, lookup.name)), lookup.name).toBe(lookup.sha256);
    }
  });
});
