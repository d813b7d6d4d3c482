import { itemProblem, type Item } from '../archive/item';
import { LIMITS } from '../limits';
import { fail } from '../problems';
import type { PooledJob } from './job';
import { surveyItems } from './survey';

/** Refuses a job whose output is out of all proportion to its input: thousands of slots on one block. */
export async function checkExpansion(items: readonly Item[], job: PooledJob): Promise<void> {
  const input = [...new Set(items.map((item) => item.archive))].reduce(
    (sum, { source }) => sum + source.size,
    0,
  );
  const limit = Math.max(LIMITS.expansionFloorBytes, input * LIMITS.expansionRatio);
  const stored = (): Item[] => items.filter((item) => !item.content && !itemProblem(item));
  const output = (): number => stored().reduce((sum, item) => sum + item.entry!.size, 0);
  if (output() <= limit) return;
  // Decoys claim huge sizes, and must not count against the real files.
  await surveyItems([...new Map(stored().map((item) => [item.entry!.offset, item])).values()], job);
  if (output() > limit) fail('expandsTooMuch', { found: output(), limit });
}
