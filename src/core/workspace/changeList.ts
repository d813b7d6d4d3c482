import { itemOf, type ChangeKind, type Item } from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

export interface PendingChange {
  id: number;
  path: string;
  change: ChangeKind;
  /** Where it was before a rename. */
  formerPath?: string;
  saved: boolean;
  /** Absent for an added file. */
  before?: FileRequest & { size: number };
  /** Absent for a deleted one. */
  after?: FileRequest & { size: number };
}

export function pendingChanges(workspace: Workspace, { id }: { id: DocumentId }): PendingChange[] {
  const opened = workspace.archive(id);
  const sideOf = (item: Item): PendingChange['before'] => ({
    ...workspace.requestFor(item),
    size: item.size,
  });
  return [...new Set(opened.history.changes.map((change) => change.id))].flatMap((file) => {
    const item = opened.item(file);
    if (!item?.change) return [];
    const { path, change, entry } = item;
    const original = entry && itemOf(opened.archive, entry);
    return {
      id: file,
      path,
      change,
      formerPath: original?.path === path ? undefined : original?.path,
      saved: opened.history.isSaved(file),
      before: original && sideOf(original),
      after: change === 'deleted' ? undefined : sideOf(item),
    };
  });
}
