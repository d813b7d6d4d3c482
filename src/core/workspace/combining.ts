import type { Job } from '../base/job';
import type { ChangeKind, Item } from '../contracts/item';
import { compareArchives, type Difference } from '../operations/compare/compare';
import { mergeArchives } from '../operations/merge/merge';
import { lastingId, type Pending } from '../operations/merge/pending';
import { currentListing } from './deriving';
import type { DocumentId, EditedArchive } from './editedArchive';
import { Listing } from './listing';
import { Workspace, type CombinedView } from './workspace';

export const pendingIn = (members: EditedArchive[]): Pending =>
  new Map(
    members
      .filter(({ counts }) => counts.changed > 0)
      .map(({ archive, listing }) => [archive, listing.items.filter((item) => item.change)]),
  );

export const loadOrder = (workspace: Workspace): DocumentId[] => workspace.loadOrder().map(({ id }) => id);

/** Lays archives over each other. `order` has the lowest first, and is the games' own where it is left out. */
export async function merge(
  workspace: Workspace,
  { id = workspace.newId(), order = loadOrder(workspace) }: { id?: DocumentId; order?: DocumentId[] },
): Promise<{ id: DocumentId; order: DocumentId[] }> {
  const members = (): EditedArchive[] => order.flatMap((member) => workspace.findArchive(member) ?? []);
  const revision = (): string =>
    members()
      .map(({ archive, version, derivations }) => [archive.revision, version, derivations])
      .join();
  const ids = new Map<string, number>();
  const build = (): Item[] =>
    mergeArchives(
      members().map(({ archive }) => archive),
      pendingIn(members()),
      ids,
    );
  workspace.setView(id, { members: order, listing: new Listing(build, revision) }, order);
  await currentListing(workspace, id);
  return { id, order };
}

const SHOWN_AS: Record<Difference['kind'], ChangeKind | undefined> = {
  added: 'added',
  removed: 'deleted',
  changed: 'replaced',
  unreadable: undefined,
};

/** A file keeps its id from one comparison to the next, so that it stays selected. */
function listingOf(comparison: NonNullable<CombinedView['comparison']>): Listing {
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
  for (const member of members) await currentListing(workspace, member);
  const [older, newer] = members.map((member) => workspace.archive(member));
  const comparison = workspace.view(id)?.comparison ?? { differences: [], revision: 0 };
  comparison.differences = await compareArchives(
    older.archive,
    newer.archive,
    workspace.pooled(job),
    pendingIn([older, newer]),
  );
  comparison.revision++;
  if (!workspace.view(id)) workspace.setView(id, { members, comparison, listing: listingOf(comparison) });
}
