import { baseName, folderOf, joinPath } from '../base/paths';
import type { Move } from '../operations/edit/stage';
import type { DocumentId } from './editedArchive';
import { Listing } from './listing';
import { Workspace } from './workspace';

/** Rows of the tree, by id. Negative ones are folders, which stand for the files that the filter shows in them. */
interface Rows {
  id: DocumentId;
  rows: number[];
}

export function filesOfRows(workspace: Workspace, { id, rows }: Rows): number[] {
  const listing = workspace.listing(id);
  return [...listing.view.fileIdsOf(rows)].filter((file) => workspace.archives.get(id)?.item(file));
}

/** For a job that starts later, when the folders may hold other files. */
export function filesShownAs(workspace: Workspace, { id, rows }: Rows): number[] {
  return [...workspace.listing(id).view.fileIdsOf(rows)];
}

export function pathOfFile(workspace: Workspace, { id, file }: { id: DocumentId; file: number }): string {
  return workspace.listing(id).item(file)?.path ?? '';
}

/** The folder of a row, or the row itself where it is one. */
export function folderOfRow(workspace: Workspace, { id, row }: { id: DocumentId; row: number }): string {
  const listing = workspace.listing(id);
  return listing.view.folder(row)?.path ?? folderOf(listing.item(row)?.path ?? '');
}

function movesOf(listing: Listing, rows: number[], pathFor: (path: string) => string): Move[] {
  const moves = new Map<number, string>();
  const folders = rows
    .flatMap((row) => listing.view.folder(row) ?? [])
    .sort((a, b) => a.path.length - b.path.length);
  // The outermost folder comes first, and what lies inside it goes with it.
  for (const { id, path } of folders) {
    const depth = path.split('/').length;
    for (const file of listing.view.fileIdsOf([id])) {
      const rest = listing.item(file)!.path.split('/').slice(depth).join('/');
      if (!moves.has(file)) moves.set(file, joinPath(pathFor(path), rest));
    }
  }
  for (const item of rows.flatMap((row) => listing.item(row) ?? []))
    if (!moves.has(item.id)) moves.set(item.id, pathFor(item.path));
  return Array.from(moves, ([id, path]) => ({ id, path }));
}

export function movesInto(workspace: Workspace, { id, rows, folder }: Rows & { folder: string }): Move[] {
  // A folder cannot go into itself.
  return movesOf(workspace.listing(id), rows, (path) =>
    `${folder}/`.startsWith(`${path}/`) ? path : joinPath(folder, baseName(path)),
  );
}

export function movesForRename(
  workspace: Workspace,
  { id, row, path }: { id: DocumentId; row: number; path: string },
): Move[] {
  return movesOf(workspace.listing(id), [row], () => path);
}
