import { itemProblem, type Item } from '../../contracts/item';
import type { PooledJob } from './job';
import { outputLimit, surveyItems } from './survey';

/** The index of a marked GDF entry may give its stored size, which hides what sharing it would cost. */
function sharesUnknownSize(items: readonly Item[]): boolean {
  const unknown = items.filter(({ entry }) => entry!.needsSurvey && !entry!.detectedType);
  return new Set(unknown.map(({ entry }) => entry!.offset)).size < unknown.length;
}

/** Refuses a job whose output is out of all proportion to its input: thousands of slots on one block. */
export async function checkExpansion(items: readonly Item[], job: PooledJob): Promise<void> {
  const stored = items.filter((item) => !item.content && !itemProblem(item));
  const claimed = stored.reduce((sum, item) => sum + item.entry!.size, 0);
  // Only a survey tells real files from decoys, and it refuses once the real ones are too much.
  if (claimed > outputLimit(items) || sharesUnknownSize(stored)) await surveyItems(stored, job);
}
