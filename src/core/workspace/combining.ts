import type { Job } from '../base/job';
import type { ChangeKind, Item } from '../contracts/item';
import { compareArchives, type Difference } from '../operations/compare/compare';
import { mergeArchives } from '../operations/merge/merge';
import type { DocumentId } from './editedArchive';
import { Listing } from './listing';
import { Workspace } from './workspace';

export function merge(workspace: Workspace, { id, order }: { id: DocumentId; order: DocumentId[] }): void {
  const members = order.map((member) => workspace.archive(member));
  workspace.chosenOrder = order;
  const revision = (): number => members.reduce((sum, member) => sum + member.revision, 0);
  workspace.listings.set(
    id,
    new Listing(() => mergeArchives(members.map((member) => member.archive)), revision),
  );
}

const SHOWN_AS: Record<Difference['kind'], ChangeKind | undefined> = {
  added: 'added',
  removed: 'deleted',
  changed: 'replaced',
  unreadable: undefined,
};

export async function compare(
  workspace: Workspace,
  input: { id: DocumentId; members: DocumentId[] },
  job: Job,
): Promise<void> {
  const [older, newer] = input.members.map((member) => workspace.archive(member).archive);
  const differences = await compareArchives(older, newer, workspace.pooled(job));
  const items = differences.map(({ kind, before, after }, id): Item => ({
    ...(after ?? before!),
    id,
    change: SHOWN_AS[kind],
    hides: before && after && [before],
  }));
  workspace.comparisons.set(input.id, differences);
  workspace.listings.set(
    input.id,
    new Listing(
      () => items,
      () => 0,
    ),
  );
}
