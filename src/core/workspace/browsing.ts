import { localeTag } from '../base/locales';
import { baseName } from '../base/paths';
import type { Entry } from '../contracts/archive';
import type { FileKind } from '../contracts/fileType';
import { isNameless, itemProblem, typeOf, type ChangeKind } from '../contracts/item';
import { kindOf } from '../operations/browse/filter';
import { isFolder } from '../operations/browse/tree';
import type { ViewQuery, VisibleRow } from '../operations/browse/treeView';
import type { DocumentId } from './editedArchive';
import { itemsIn } from './listing';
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
): VisibleRows {
  const { view } = workspace.listing(id);
  view.setQuery(query);
  return { ids: view.columns.ids, depths: view.columns.depths, matches: view.matchCount };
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
        saved: node.change && workspace.archives.get(id)?.history.isSaved(node.id),
        damaged: itemProblem(node) !== undefined,
        nameless: isNameless(node),
        locale: localeTag(node.entry?.locale ?? 0),
        role: node.content ? 'file' : node.entry?.role,
        origin: workspace.archives.has(id) ? undefined : workspace.idOf(node.archive),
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
