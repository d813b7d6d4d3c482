import { describe, expect, test } from 'vitest';
import { openBytes, readEntry } from '../../../testing/archives';
import { corpusArchives, sha256 } from '../../../testing/corpus';
import { lacksProgram, lacksShared } from '../../../testing/environment';
import { wordyBytes } from '../../../testing/random';
import { Draft, gdfCheck, readWithStormLib } from '../../../testing/saving';
import { listedEntries } from '../../contracts/archive';
import { itemProblem } from '../../contracts/item';
import { applyName, isSpecialName } from '../../containers/shared/naming';
import { pathKey } from '../../base/paths';
import { isAscii } from '../../base/text';

const [ADDED, REPLACEMENT] = [wordyBytes(9000, 1), wordyBytes(21_000, 2)];

describe.skipIf(lacksShared)('saving the corpus', () => {
  test.for([...corpusArchives('mpq'), ...corpusArchives('gdf')])(
    '$name without changes gives the same bytes',
    async ({ bytes }) => expect(sha256(await (await Draft.of(bytes)).save())).toBe(sha256(bytes)),
  );

  const byName = (files) => files.map(({ name, sha256: hash }) => `${pathKey(name)} ${hash}`).sort();

  test.for(corpusArchives('gdf'))('$name passes gdf-check after every kind of edit', async ({ bytes }) => {
    const before = await gdfCheck(bytes);
    const listed = before.files.filter(({ name }) => name && !isSpecialName(name));
    const [replaced, renamed, deleted, ...rest] = listed;
    const draft = await Draft.of(bytes);
    draft.replace(replaced.name, REPLACEMENT);
    draft.rename(renamed.name, 'Data/改名/功.txt');
    draft.delete(deleted.name);
    draft.add('Data/新的/古龍.txt', ADDED);

    for (const options of [{}, { compact: true }, { shrink: true }]) {
      const after = await gdfCheck(await draft.save(options));
      const { layout, alignment, codePage } = before;
      expect(after).toEqual(
        expect.objectContaining({
          status: 0,
          problems: [],
          layout,
          ...(alignment ? { alignment } : { codePage }),
        }),
      );
      if (before.patchSteps?.length > 0) expect(after.patchSteps).toContain('A Data\\新的\\古龍.txt');
      expect(after.files).toHaveLength(before.files.length);
      expect(byName(after.files.filter(({ name }) => name && !isSpecialName(name)))).toEqual(
        byName([
          { name: replaced.name, sha256: sha256(REPLACEMENT) },
          { name: 'Data/改名/功.txt', sha256: renamed.sha256 },
          { name: 'Data/新的/古龍.txt', sha256: sha256(ADDED) },
          ...rest,
        ]),
      );
    }
  });

  /** Each readable entry by what identifies it even without a name. */
  async function hashesOf(archive, without) {
    const hashes = [];
    for (const entry of listedEntries(archive)) {
      if (isSpecialName(entry.name) || without(entry)) continue;
      const hash = await readEntry(archive, entry).then(sha256, () => undefined);
      if (hash) hashes.push(`${entry.name ?? ''} ${entry.locale} ${entry.role} ${hash}`);
    }
    return hashes.sort();
  }

  test.skipIf(lacksProgram('smpq')).for(corpusArchives('mpq'))(
    '$name keeps its entries, compacted, shrunk or neither, also for StormLib',
    async ({ bytes, name, expected }) => {
      const draft = await Draft.of(bytes);
      const target = draft.items.findLast(
        (item) =>
          !isSpecialName(item.path) && !itemProblem(item) && !item.entry.shadowed && item.entry.locale === 0,
      )?.entry;
      if (target) draft.replace(target.id, REPLACEMENT);
      draft.add('Added/New file.txt', ADDED);
      const saves = [
        await draft.save({ compact: false, fileName: name }),
        await draft.save({ compact: true, fileName: name }),
        await draft.save({ shrink: true, fileName: name }),
      ];
      expect(saves[2].length).toBeLessThanOrEqual(saves[0].length);

      const isTarget = (entry) =>
        entry.hashA === target?.hashA && entry.hashB === target.hashB && entry.locale === 0;
      const before = await hashesOf(draft.archive, isTarget);
      for (const saved of saves) {
        const reopened = await openBytes(saved);
        const [added] = applyName(reopened, 'Added\\New file.txt', 'manual');
        expect(await hashesOf(reopened, (entry) => entry === added || isTarget(entry))).toEqual(before);
      }

      const names = [...expected.files, ...(expected.lookups ?? [])]
        .map((file) => file.name)
        .filter((known) => known && isAscii(known) && !isSpecialName(known) && !/^-|[*?]/.test(known));
      // Whatever StormLib finds by name in the original, it must find in ours.
      const readable = await readWithStormLib(bytes, ['Added/New file.txt', ...names], name);
      const wanted = new Map([['added/new file.txt', sha256(ADDED)]]);
      for (const known of names.filter((each) => readable.has(pathKey(each)))) {
        const [entry] = applyName(draft.archive, known, 'manual');
        wanted.set(
          pathKey(known),
          sha256(entry === target ? REPLACEMENT : await readEntry(draft.archive, entry)),
        );
      }
      for (const saved of saves) {
        const found = await readWithStormLib(saved, [...wanted.keys()], name);
        expect(new Map([...found].map(([key, content]) => [key, sha256(content)]))).toEqual(wanted);
      }
    },
  );
});
