import { localeTag } from '../base/locales';
import { baseName, folderOf, joinPath, looseKey, pathKey, tidyPath, withoutExtension } from '../base/paths';
import { fail, refuse } from '../base/problems';
import type { Entry } from '../contracts/archive';
import type { FileKind } from '../contracts/fileType';
import {
  hasContent,
  isNameless,
  itemProblem,
  NAMELESS_FOLDER,
  namelessStem,
  pathOf,
  typeOf,
  type ChangeKind,
  type Item,
} from '../contracts/item';
import { fileTypeOf } from '../filetypes/registry';
import { kindOf } from '../operations/browse/filter';
import { sortNodes } from '../operations/browse/sorting';
import { isFolder } from '../operations/browse/tree';
import type { ViewQuery, VisibleRow } from '../operations/browse/treeView';
import { learnNames } from '../operations/edit/fileStager';
import { words as pathWords } from '../operations/edit/pathWords';
import { stageMoves, type Move } from '../operations/edit/stage';
import { newPathProblem } from '../operations/edit/staged';
import { handleOf, summarize, type FileHandle, type Summary } from './describing';
import type { DocumentId } from './editedArchive';
import { itemsIn, Listing, type Scope } from './listing';
import { words } from './words';
import { Workspace } from './workspace';

export interface VisibleRows {
  /** Of the visible rows, top to bottom. Folders have negative ids. */
  ids: Int32Array;
  depths: Uint16Array;
  matches: number;
}

export interface Row extends Omit<VisibleRow, 'node'> {
  id: number;
  path: string;
  size: number;
  kind: FileKind | 'folder';
  type: string;
  change?: ChangeKind | 'inside';
  /** The last save holds its change. */
  saved?: boolean;
  fileCount?: number;
  damaged?: boolean;
  nameless?: boolean;
  locale?: string;
  role?: Entry['role'];
  /** The archive that it comes from, in a view of several. */
  origin?: DocumentId;
}

export function layOut(
  workspace: Workspace,
  { id, query }: { id: DocumentId; query: ViewQuery },
): { layout: VisibleRows; summary: Summary } {
  const { view } = workspace.listing(id);
  view.setQuery(query);
  const layout = { ids: view.columns.ids, depths: view.columns.depths, matches: view.matchCount };
  return { layout, summary: summarize(workspace, { id }) };
}

export function rows(
  workspace: Workspace,
  { id, start, end }: { id: DocumentId; start: number; end: number },
): Row[] {
  return workspace
    .listing(id)
    .view.rows(start, end)
    .map(({ node, ...place }): Row => {
      const common = { ...place, id: node.id, path: node.path, size: node.size };
      if (isFolder(node)) {
        return {
          ...common,
          kind: 'folder',
          type: '',
          fileCount: node.fileCount,
          change: node.changedCount > 0 ? 'inside' : undefined,
        };
      }
      return {
        ...common,
        kind: kindOf(node),
        type: typeOf(node),
        change: node.change,
        saved: node.change && workspace.findArchive(id)?.isSaved(node.id),
        damaged: itemProblem(node) !== undefined,
        nameless: isNameless(node),
        locale: localeTag(node.entry?.locale ?? 0),
        role: node.content ? 'file' : node.entry?.role,
        origin: workspace.view(id) && workspace.ownerOf(node).id,
      };
    });
}

/** The next row, from `from` on and round again, whose name starts with what was typed. */
export function rowStartingWith(
  workspace: Workspace,
  {
    id,
    typed,
    from,
  }: {
    id: DocumentId;
    typed: string;
    from: number;
  },
): number | undefined {
  const listing = workspace.listing(id);
  const { view } = listing;
  const all = view.columns.ids;
  for (let step = 0; step < all.length; step++) {
    const index = (from + step) % all.length;
    const { path } = view.folder(all[index]) ?? listing.item(all[index])!;
    if (baseName(path).toLowerCase().startsWith(typed.toLowerCase())) return index;
  }
  return undefined;
}

export function findRow(
  workspace: Workspace,
  input: {
    id: DocumentId;
    file: number | string;
  },
): { id: number; ancestors: number[] } | undefined {
  const listing = workspace.listing(input.id);
  const item = typeof input.file === 'number' ? listing.item(input.file) : listing.itemAt(input.file);
  return item && { id: item.id, ancestors: listing.view.ancestorsOf(item) };
}

export function measure(
  workspace: Workspace,
  { id, ids }: { id: DocumentId; ids: number[] },
): {
  files: number;
  size: number;
  path?: string;
} {
  const listing = workspace.listing(id);
  const items = itemsIn(listing, { ids });
  const path = ids.length === 1 ? (listing.view.folder(ids[0]) ?? listing.item(ids[0]))?.path : undefined;
  return { files: items.length, size: items.reduce((sum, item) => sum + item.size, 0), path };
}

/** Rows of the tree, by id. Negative ones are folders, which stand for the files that the filter shows in them. */
interface Rows {
  id: DocumentId;
  rows: number[];
}

export function filesOfRows(workspace: Workspace, { id, rows }: Rows): number[] {
  const listing = workspace.listing(id);
  return [...listing.view.fileIdsOf(rows)].filter((file) => workspace.findArchive(id)?.item(file));
}

/** Those that are no longer files or folders of the listing. */
export function rowsGone(workspace: Workspace, { id, rows }: Rows): number[] {
  const listing = workspace.listing(id);
  return rows.filter((row) => !(row < 0 ? listing.view.folder(row) : listing.item(row)));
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
  refuseClashes(listing, moves);
  return Array.from(moves, ([id, path]) => ({ id, path }));
}

/** A disk cannot hold a file and a folder of one name, and whoever types one for the other has not meant it. */
function refuseClashes(listing: Listing, moves: ReadonlyMap<number, string>): void {
  const [files, folders] = [new Map<string, string>(), new Map<string, string>()];
  for (const [id, path] of moves) {
    if (pathKey(path) === pathKey(listing.item(id)!.path) || newPathProblem(path)) continue;
    files.set(pathKey(path), listing.item(id)!.path);
    for (const folder of foldersAbove(tidyPath(path))) folders.set(pathKey(folder), folder);
  }
  for (const { id, path, change } of listing.items) {
    if (change === 'deleted' || moves.has(id)) continue;
    const key = pathKey(path);
    if (folders.has(key)) fail(pathWords.fileInTheWay, { path });
    const folder = foldersAbove(key).find((each) => files.has(each));
    if (folder !== undefined) {
      const spelt = path.slice(0, folder.length);
      fail(pathWords.folderInTheWay, { path: spelt, inside: joinPath(spelt, baseName(files.get(folder)!)) });
    }
  }
}

const foldersAbove = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Refuses moves of which none can be made. */
export function checkMoves(workspace: Workspace, { id, moves }: { id: DocumentId; moves: Move[] }): void {
  const { changes, problems } = stageMoves(workspace.archive(id), moves);
  if (changes.length === 0) refuse(problems[0]?.problem);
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

export interface FoundFile {
  documentId: DocumentId;
  id: number;
  path: string;
}

/** Lower is better: the name itself, then its start, then anywhere in it, then only in the folders. */
function rankOf(key: string, lastWord: string): number {
  const name = baseName(key);
  const at = name.indexOf(lastWord);
  return (name === lastWord ? 0 : at === 0 ? 1 : at > 0 ? 2 : 3) + key.length / 1e4;
}

/** The best few files whose paths hold every typed word. Of equals, those of the earlier listing come first. */
export function findByName(
  workspace: Workspace,
  { ids, typed, limit }: { ids: DocumentId[]; typed: string; limit: number },
): { files: FoundFile[]; total: number } {
  const wanted = typed.split(/\s+/).map(looseKey).filter(Boolean);
  if (wanted.length === 0) return { files: [], total: 0 };
  const found: { documentId: DocumentId; item: Item; rank: number }[] = [];
  for (const documentId of ids)
    for (const item of workspace.listing(documentId).items) {
      const key = looseKey(item.path);
      if (!wanted.every((word) => key.includes(word))) continue;
      found.push({
        documentId,
        item,
        rank: rankOf(key, baseName(wanted.at(-1)!)) + Number(isNameless(item)),
      });
    }
  const best = found.sort((a, b) => a.rank - b.rank).slice(0, limit);
  return {
    files: best.map(({ documentId, item: { id, path } }) => ({ documentId, id, path })),
    total: found.length,
  };
}

const SHOWN_KINDS: FileKind[] = ['picture', 'sprite', 'model'];

export function hasThumbnail(item: Item): boolean {
  const type = fileTypeOf(typeOf(item), item.path);
  return Boolean(type?.views && SHOWN_KINDS.includes(type.kind) && hasContent(item) && !itemProblem(item));
}

/** The ids of the files that have a thumbnail, by name. */
export function galleryFiles(
  workspace: Workspace,
  { id, scope, withoutModels }: { id: DocumentId; scope: Scope; withoutModels?: boolean },
): number[] {
  const shown = itemsIn(workspace.listing(id), scope).filter(
    (item) => hasThumbnail(item) && !(withoutModels && kindOf(item) === 'model'),
  );
  return sortNodes(shown, { column: 'name', descending: false }).map((item) => item.id);
}

export function galleryFile(
  workspace: Workspace,
  { id, file }: { id: DocumentId; file: number },
): FileHandle {
  return handleOf(workspace, id, workspace.listing(id).item(file) ?? fail(words.fileGone));
}

/** Says which entry of an archive is meant, to someone who may know more of its names or fewer. */
export interface Address {
  path: string;
  locale?: string;
  /** Which of the entries with this path and locale, counted from 1, where there are several. */
  copy?: string;
}

const localeOf = ({ entry }: Item): string => localeTag(entry!.locale);

/** A nameless file's path holds the hashes of its name, which still find it once it has that name. */
function itemsAt(items: Item[], path: string): Item[] {
  const [key, stem] = [pathKey(path), withoutExtension(baseName(tidyPath(path))).toUpperCase()];
  const byHashes = folderOf(key) === NAMELESS_FOLDER;
  return items.filter(
    ({ entry }) => entry && (byHashes ? namelessStem(entry) === stem : pathKey(pathOf(entry)) === key),
  );
}

/** Undefined for a file that the archive does not hold yet. */
export function addressOf(
  workspace: Workspace,
  { id, file }: { id: DocumentId; file: number },
): Address | undefined {
  const listing = workspace.listing(id);
  const item = listing.item(file);
  if (!item?.entry) return undefined;
  const [path, locale] = [pathOf(item.entry), localeOf(item)];
  const rivals =
    listing.itemAt(path)?.id === file
      ? []
      : itemsAt(listing.items, path).filter((other) => localeOf(other) === locale);
  const copy = rivals.length > 1 ? String(rivals.findIndex((other) => other.id === file) + 1) : undefined;
  return { path, locale: locale || undefined, copy };
}

export function fileAt(
  workspace: Workspace,
  { id, path, locale = '', copy }: Address & { id: DocumentId },
): number | undefined {
  // The address itself supplies the name where the archive does not list it.
  learnNames(workspace.archive(id).archive, [path]);
  const listing = workspace.listing(id);
  const all = itemsAt(listing.items, path);
  const fitting = all.filter((item) => localeOf(item).toLowerCase() === locale.toLowerCase());
  if (copy) return fitting[Number(copy) - 1]?.id;
  return (fitting.find(({ entry }) => !entry!.shadowed) ?? fitting[0] ?? (locale ? undefined : all[0]))?.id;
}
