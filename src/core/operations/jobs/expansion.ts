import { itemProblem, type Item } from '../../contracts/item';
import { LIMITS } from '../../base/limits';
import { fail } from '../../base/problems';
import type { PooledJob } from './job';
import { surveyItems } from './survey';

/** The index of a marked GDF entry may give its stored size, which hides what sharing it would cost. */
function sharesUnknownSize(items: readonly Item[]): boolean {
  const unknown = items.filter(({ entry }) => entry!.needsSurvey && !entry!.detectedType);
  return new Set(unknown.map(({ entry }) => entry!.offset)).size < unknown.length;
}

/** Refuses a job whose output is out of all proportion to its input: thousands of slots on one block. */
export async function checkExpansion(items: readonly Item[], job: PooledJob): Promise<void> {
  const archives = [...new Set(items.map((item) => item.archive))];
  const input = archives.reduce((sum, { source }) => sum + source.size, 0);
  const limit = Math.max(LIMITS.expansionFloorBytes, input * LIMITS.expansionRatio);
  const stored = items.filter((item) => !item.content && !itemProblem(item));
  const claimed = stored.reduce((sum, item) => sum + item.entry!.size, 0);
  if (claimed <= limit && !sharesUnknownSize(stored)) return;

  // Decoys claim huge sizes, and must not count against the real files. One readable item speaks for its like.
  const keys = stored.map(
    ({ archive, entry }) => `${archives.indexOf(archive)} ${entry!.offset} ${entry!.size}`,
  );
  const samples = new Map(stored.map((item, index) => [keys[index], item]));
  await surveyItems([...samples.values()], job);
  const judges = stored.map((item, index) => {
    const sample = samples.get(keys[index])!;
    return itemProblem(sample) ? item : sample;
  });
  await surveyItems(
    [...new Set(judges)].filter((item) => !itemProblem(item) && !item.entry!.detectedType),
    job,
  );
  const found = judges.reduce((sum, item) => sum + (itemProblem(item) ? 0 : item.entry!.size), 0);
  if (found > limit) fail('expandsTooMuch', { found, limit });
}
