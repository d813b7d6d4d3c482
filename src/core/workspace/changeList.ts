import { itemOf, typeOf, type ChangeKind } from '../contracts/item';
import { handleOf, type FileHandle } from './describing';
import type { DocumentId } from './editedArchive';
import { storedTitleOf } from './staging';
import { Workspace } from './workspace';

export interface PendingChange {
  id: number;
  path: string;
  change: ChangeKind;
  /** Where it was before a rename. */
  formerPath?: string;
  saved: boolean;
  /** As an extension. */
  type: string;
  /** Absent for an added file. */
  before?: FileHandle;
  /** Absent for a deleted one. */
  after?: FileHandle;
}

export interface ChangeList {
  files: PendingChange[];
  title?: { from: string; to: string };
}

export function pendingChanges(workspace: Workspace, { id }: { id: DocumentId }): ChangeList {
  const opened = workspace.archive(id);
  const files = [...new Set(opened.history.changes.map((change) => change.id))].flatMap((file) => {
    const item = opened.item(file);
    if (!item?.change) return [];
    const { path, change, entry } = item;
    const original = entry && itemOf(opened.archive, entry);
    return {
      id: file,
      path,
      change,
      type: typeOf(item),
      formerPath: original?.path === path ? undefined : original?.path,
      saved: opened.history.isSaved(file),
      before: original && handleOf(workspace, id, original),
      after: change === 'deleted' ? undefined : handleOf(workspace, id, item),
    };
  });
  const to = opened.history.title;
  return { files, title: to === undefined ? undefined : { from: storedTitleOf(opened.archive) ?? '', to } };
}
