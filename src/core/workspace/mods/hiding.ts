// What the archives of a merged view hide of each other, which merging them as mods would keep.
import { MiB } from '../../base/bytes';
import type { Job } from '../../base/job';
import { fail } from '../../base/problems';
import { words as baseWords } from '../../base/words';
import { hasContent, type Item } from '../../contracts/item';
import type { DocumentId } from '../editedArchive';
import { Workspace } from '../workspace';
import { hashesOf } from './draft';

/** Nobody has asked for the comparison, so it is not made of a whole game. */
const MOST_COMPARED_BYTES = 64 * MiB;

/** A hidden file, with those right above and beneath it. */
type Hidden = [own: Item, above: Item, beneath?: Item];

export interface HiddenCount {
  upper: DocumentId;
  lower: DocumentId;
  count: number;
  /** How many of them are no copy of what lies beneath or above. Absent for the lowest archive, or if not compared. */
  changed?: number;
}

/** For each two archives, the highest first. */
export async function hiddenCounts(
  workspace: Workspace,
  { id }: { id: DocumentId },
  job: Job,
): Promise<HiddenCount[]> {
  const { members, listing } = workspace.view(id) ?? fail(baseWords.archiveClosed);
  const ranks = new Map(members.map((member, rank) => [workspace.findArchive(member)?.archive, rank]));
  const hidden = members.map(() => members.map((): Hidden[] => []));
  for (const item of listing.items) {
    const stack = [item, ...(item.hides ?? [])];
    // A patch hides nothing, but builds on what it lies over.
    for (let at = 1; at < stack.length; at++)
      if (stack[at - 1].entry?.role !== 'patch')
        hidden[ranks.get(stack[at - 1].archive)!][ranks.get(stack[at].archive)!].push([
          stack[at],
          stack[at - 1],
          stack[at + 1],
        ]);
  }

  const lookalikesIn = ([own, ...others]: Hidden): Item[] =>
    others.filter((other): other is Item => other?.size === own.size && [own, other].every(hasContent));
  const compared = new Set(
    hidden
      .flatMap((byLower) => byLower.slice(1).flat())
      .flatMap((stack) => lookalikesIn(stack).flatMap((other) => [stack[0], other])),
  );
  const isAffordable = [...compared].reduce((sum, { size }) => sum + size, 0) <= MOST_COMPARED_BYTES;
  const hashOf = await hashesOf(isAffordable ? [...compared] : [], workspace.pooled(job));
  const isChanged = (stack: Hidden): boolean =>
    lookalikesIn(stack).every((other) => hashOf(other) !== hashOf(stack[0]));
  return members
    .flatMap((upper, rank) =>
      members.map((lower, below) => ({
        upper,
        lower,
        count: hidden[rank][below].length,
        changed: isAffordable && below > 0 ? hidden[rank][below].filter(isChanged).length : undefined,
      })),
    )
    .filter(({ upper, lower, count }) => count > 0 && upper !== lower)
    .reverse();
}
