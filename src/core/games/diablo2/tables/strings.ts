import { toByteString } from '../../../base/bytes';
import { followedBy, problem, ReliquaryError, toLocalProblem } from '../../../base/problems';
import { isDiablo2Tbl, readEntries } from '../../../filetypes/tbl/diablo2';
import { LANGUAGES } from '../texts';
import type { Index } from './indexes';
import type { TableFiles } from './tableFiles';
import { words } from './words';

/** In the order in which the game looks a key up, each with the id of its first string. */
const TABLES = [
  ['patchstring', 10_000],
  ['expansionstring', 20_000],
  ['string', 0],
] as const;

const keysOf = (bytes: Uint8Array): string[] | undefined =>
  isDiablo2Tbl(bytes) ? readEntries(bytes).map(({ key }) => toByteString(key)) : undefined;

/** The keys of each language that is at hand, English first. */
async function languagesOf(files: TableFiles, table: string): Promise<string[][]> {
  const found = await Promise.all(
    LANGUAGES.map((language) =>
      files.parsed(`data/local/lng/${language}/${table}.tbl`, keysOf).catch((error: unknown) => {
        const lead = problem(words.stringsUnreadable, { file: `${language}/${table}.tbl` });
        throw new ReliquaryError(followedBy(lead, toLocalProblem(error)));
      }),
    ),
  );
  return found.filter((keys) => keys !== undefined);
}

function addKeys(ids: Map<string, number>, keys: string[], firstId: number): void {
  keys.forEach((key, at) => ids.has(key) || ids.set(key, firstId + at));
}

async function foreignKeys(files: TableFiles): Promise<Map<string, number>> {
  const [[table, firstId], ids] = [TABLES[0], new Map<string, number>()];
  const [reference, ...others] = await languagesOf(files, table);
  for (const keys of others) addKeys(ids, keys, firstId);
  for (const key of reference ?? []) ids.delete(key);
  return ids;
}

/**
 * One set of records serves every language, though their string tables differ in a few keys. So English decides, or
 * else the first language at hand. A key of another one counts where the user has just put it in, or no table has it.
 */
export async function stringIndex(files: TableFiles, before: TableFiles): Promise<Index> {
  const [foreign, earlier] = await Promise.all([foreignKeys(files), foreignKeys(before)]);
  const ids = new Map([...foreign].filter(([key, id]) => earlier.get(key) !== id));
  let gap: Index['gap'];
  for (const [table, firstId] of TABLES) {
    const [keys] = await languagesOf(files, table);
    if (!keys) {
      gap = { file: table === 'expansionstring' ? 'expansionstring.tbl, string.tbl' : `${table}.tbl` };
      break;
    }
    addKeys(ids, keys, firstId);
  }
  return {
    ids,
    foreign,
    gap,
    find: (key) => (key === '' ? -1 : (ids.get(key) ?? (gap ? undefined : (foreign.get(key) ?? -1)))),
    signature: [gap?.file, ...ids, ...foreign].join(),
  };
}
