import { describe, expect, test } from 'vitest';
import { openBytes, readEntry } from '../../../testing/archives';
import { corpusArchives, sha256 } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { listedEntries } from '../../contracts/archive';
import { applyName } from '../../containers/shared/naming';
import { pathKey } from '../../base/paths';
import { toProblem } from '../../base/problems';

describe.skipIf(lacksShared)('the corpus', () => {
  test.for([...corpusArchives('mpq'), ...corpusArchives('gdf')])(
    '$name reads as expected',
    async (sample) => {
      const archive = await openBytes(sample.bytes);
      const { files, lookups = [] } = sample.expected;
      expect(archive.faults).toEqual([]);

      const found = [];
      for (const entry of listedEntries(archive)) {
        const hash = await readEntry(archive, entry).then(sha256, (error) => toProblem(error).code);
        expect(hash).not.toBe('unexpected');
        found.push({ name: pathKey(entry.name ?? ''), hash, entry });
      }
      const missing = files.filter(
        (file) =>
          file.sha256 &&
          !found.some(
            ({ name, hash, entry }) =>
              hash === file.sha256 &&
              !entry.problem &&
              (file.name === null || name === pathKey(file.name)) &&
              entry.role === (file.deleteMarker ? 'deletion' : file.patchSize ? 'patch' : 'file'),
          ),
      );
      expect(missing).toEqual([]);

      for (const { name, sha256: hash } of lookups) {
        const [entry] = applyName(archive, name, 'manual');
        expect(sha256(await readEntry(archive, entry)), name).toBe(hash);
      }
    },
  );
});
