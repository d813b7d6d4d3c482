import type { Archive } from '../../core/contracts/archive';
import { pathOf, type ChangeKind } from '../../core/contracts/item';
import { baseName, folderOf } from '../../core/base/paths';
import type { Change } from '../../core/operations/edit/changes';
import { stageImport } from '../../core/operations/import/stageImport';
import {
  stageAdd,
  stageDelete,
  stageMove,
  stageMoveFolder,
  stageRename,
  stageReplace,
  stageRevert,
} from '../../core/operations/edit/stage';
import { joinPath } from '../../core/base/paths';
import { nothingStaged, type IncomingFile, type Staged } from '../../core/operations/edit/staged';
import type { Job } from '../../core/base/job';
import { archiveOf, listingOf, pooled, type DocumentId } from './documents';

/** Rows are given by id; negative ones are folders. */
export type Edit =
  | { kind: 'add'; beside?: number; files: IncomingFile[] }
  | { kind: 'import'; files: IncomingFile[]; deleteMissing?: boolean }
  | { kind: 'replace'; row: number; file: IncomingFile }
  | { kind: 'rename'; row: number; path: string }
  | { kind: 'move'; rows: number[]; folder: string }
  | { kind: 'delete' | 'revert'; rows: number[] };

export interface PendingChange {
  id: number;
  path: string;
  change: ChangeKind;
  /** Where it was before a rename. */
  formerPath?: string;
}

type Step = (archive: Archive, changes: Change[]) => Staged;

function moveSteps(id: DocumentId, rows: number[], target: string): Step[] {
  const { view } = listingOf(id);
  const moving = new Set(rows);
  // What lies inside a moving folder goes with it.
  const folders = rows
    .flatMap((row) => view.folder(row) ?? [])
    .filter((folder) => !view.ancestorsOf(folder).some((above) => moving.has(above)));
  const carried = view.fileIdsOf(folders.map((folder) => folder.id));
  const files = rows.filter((row) => row >= 0 && !carried.has(row));
  return [
    ...folders
      .filter(({ path }) => !`${target}/`.startsWith(`${path}/`))
      .map(
        ({ path }): Step =>
          (archive, changes) =>
            stageMoveFolder(archive, changes, path, joinPath(target, baseName(path))),
      ),
    (archive, changes) => stageMove(archive, changes, files, target),
  ];
}

function stepsOf(id: DocumentId, edit: Exclude<Edit, { kind: 'import' }>): Step[] {
  const listing = listingOf(id);
  const { view } = listing;
  switch (edit.kind) {
    case 'add': {
      const folder =
        edit.beside === undefined
          ? ''
          : (view.folder(edit.beside)?.path ?? folderOf(listing.item(edit.beside)?.path ?? ''));
      return [(archive, changes) => stageAdd(archive, changes, folder, edit.files)];
    }
    case 'replace':
      return [(archive, changes) => stageReplace(archive, changes, edit.row, edit.file)];
    case 'rename': {
      const folder = view.folder(edit.row);
      return [
        (archive, changes) =>
          folder
            ? stageMoveFolder(archive, changes, folder.path, edit.path)
            : stageRename(archive, changes, edit.row, edit.path),
      ];
    }
    case 'move':
      return moveSteps(id, edit.rows, edit.folder);
    case 'delete':
      return [(archive, changes) => stageDelete(archive, changes, view.fileIdsOf(edit.rows))];
    case 'revert':
      return [(archive, changes) => stageRevert(archive, changes, view.fileIdsOf(edit.rows))];
  }
}

/** Works out the changes that an edit amounts to. The page adds them to its history. */
export async function stage({ id, edit }: { id: DocumentId; edit: Edit }, job: Job): Promise<Staged> {
  const { archive, changes } = archiveOf(id);
  if (edit.kind === 'import') return stageImport(archive, changes, edit.files, edit, pooled(job));
  return stepsOf(id, edit).reduce((sum: Staged, step): Staged => {
    const staged = step(archive, changes.concat(sum.changes));
    return {
      changes: sum.changes.concat(staged.changes),
      unchanged: sum.unchanged + staged.unchanged,
      ignored: sum.ignored.concat(staged.ignored),
      problems: sum.problems.concat(staged.problems),
    };
  }, nothingStaged());
}

export function pendingChanges({ id }: { id: DocumentId }): PendingChange[] {
  return listingOf(id).items.flatMap(({ id: file, path, change, entry }) =>
    change
      ? { id: file, path, change, formerPath: entry && pathOf(entry) !== path ? pathOf(entry) : undefined }
      : [],
  );
}
