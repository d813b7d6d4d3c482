import { problem, ReliquaryError, type Problem } from '../../../base/problems';

import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import { words } from './words';

export const MAX_U32 = 2 ** 32 - 1;
export const MAX_I32 = 2 ** 31 - 1;

export function refuse({ review }: SavePlan, path: string, cause: Problem): void {
  review.refusals.push({ path, problem: cause });
}

/** Blames the largest new file, as the likeliest cause. */
function tooLarge(
  { files, options }: SavePlan,
  size: number,
  limit: number,
): { path: string; cause: Problem } {
  const largest = files.reduce<PlannedFile | undefined>(
    (most, file) => (file.content && file.size > (most?.size ?? -1) ? file : most),
    undefined,
  );
  const path = largest?.path ?? options.fileName;
  return { path, cause: problem(words.archiveTooLarge, { name: path, found: size, limit }) };
}

/** `leastSize` is what the archive needs however well its new files compress. */
export function reviewSizes(
  plan: SavePlan,
  leastSize: number,
  limits: { archive: number; file: number },
): void {
  const oversized = plan.files.filter((file) => file.content && file.size > limits.file);
  for (const { path, size } of oversized)
    refuse(plan, path, problem(words.fileTooLarge, { name: path, found: size, limit: limits.file }));
  if (oversized.length > 0 || leastSize <= limits.archive) return;
  const { path, cause } = tooLarge(plan, leastSize, limits.archive);
  refuse(plan, path, cause);
}

/** The exact size is known only after packing, which is still before anything is written. */
export function checkSize(plan: SavePlan, size: number, limit: number): void {
  if (size > limit) throw new ReliquaryError(tooLarge(plan, size, limit).cause);
}

/** Moving the data around such an entry could make it read as something that it never was. */
export function refuseMisplacedEntries(plan: SavePlan): void {
  for (const { path, content, entry } of plan.files) {
    const code = content ? undefined : entry!.problem?.code;
    if (code === 'entryOutside' || code === 'overlapsNext' || code === 'badIndexRecord')
      refuse(plan, path, problem(words.entryCannotBeKept, { name: path }));
  }
}
