import type { Job } from '../base/job';
import type { ChangeKind, Item } from '../contracts/item';
import { compareArchives, type Difference } from '../operations/compare/compare';
import { mergeArchives } from '../operations/merge/merge';
import { lastingId, type Pending } from '../operations/merge/pending';
import type { DocumentId, EditedArchive } from './editedArchive';
import { Listing } from './listing';
import { Workspace, type Comparison } from './workspace';

const pendingIn = (members: EditedArchive[]): Pending =>
  new Map(
    members
      .filter(({ history }) => history.changedCount > 0)
      .map(({ archive, listing }) => [archive, listing.items.filter((item) => item.change)]),
  );

export const loadOrder = (workspace: Workspace): DocumentId[] => workspace.loadOrder().map(({ id }) => id);

export function merge(workspace: Workspace, { id, order }: { id: DocumentId; order: DocumentId[] }): void {
  const members = order.map((member) => workspace.archive(member));
  workspace.chosenOrder = order;
  const revision = (): number => members.reduce((sum, member) => sum + member.revision, 0);
  const ids = new Map<string, number>();
  workspace.listings.set(
    id,
    new Listing(
      () =>
        mergeArchives(
          members.map(({ archive }) => archive),
          pendingIn(members),
          ids,
        ),
      revision,
    ),
  );
}

const SHOWN_AS: Record<Difference['kind'], ChangeKind | undefined> = {
  added: 'added',
  removed: 'deleted',
  changed: 'replaced',
  unreadable: undefined,
};

/** A file keeps its id from one comparison to the next, so that it stays selected. */
function listingOf(comparison: Comparison): Listing {
  const ids = new Map<string, number>();
  const itemFor = ({ identity, kind, before, after }: Difference): Item => ({
    ...(after ?? before!),
    id: lastingId(ids, identity),
    change: SHOWN_AS[kind],
    hides: before && after && [before],
  });
  return new Listing(
    () => comparison.differences.map(itemFor),
    () => comparison.revision,
  );
}

/** Compares two archives with their pending changes. Under an id that is in use, it brings that comparison up to date. */
export async function compare(
  workspace: Workspace,
  { id, members }: { id: DocumentId; members: DocumentId[] },
  job: Job,
): Promise<void> {
  const [older, newer] = members.map((member) => workspace.archive(member));
  const comparison = workspace.comparisons.get(id) ?? { differences: [], revision: 0 };
  comparison.differences = await compareArchives(
    older.archive,
    newer.archive,
    workspace.pooled(job),
    pendingIn([older, newer]),
  );
  comparison.revision++;
  if (!workspace.comparisons.has(id)) workspace.listings.set(id, listingOf(comparison));
  workspace.comparisons.set(id, comparison);
}
