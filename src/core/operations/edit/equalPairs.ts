import type { Item } from '../../contracts/item';
import type { PooledJob } from '../jobs/job';
import { digestItems } from '../verify/verify';

/** Of pairs of items, those whose two have the same bytes. */
export async function equalPairs<Pair extends readonly [Item, Item]>(
  pairs: readonly Pair[],
  job: PooledJob,
): Promise<Pair[]> {
  const possible = pairs.filter(([a, b]) => a.size === b.size || a.entry?.needsSurvey);
  if (possible.length === 0) return [];
  const digests = await digestItems(possible.flat(), true, job);
  return possible.filter((pair) => {
    const [first, second] = pair.map((item) => digests.get(item)!);
    return !first.problem && !second.problem && first.md5 === second.md5 && first.crc32 === second.crc32;
  });
}
