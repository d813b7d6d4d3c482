import { NAMELESS_FOLDER, type Item } from '../../contracts/item';
import { folderOf } from '../../base/paths';
import { filterItems, isFiltering, type Filter } from './filter';
import { sortNodes, type Sort } from './sorting';
import { filesUnder, isFolder, Tree, type Folder, type TreeNode } from './tree';

export interface ViewQuery {
  filter: Filter;
  flat: boolean;
  sort: Sort;
  /** Folders that the user has opened or closed, by id. */
  toggled: ReadonlyMap<number, boolean>;
}

export interface VisibleRow {
  node: TreeNode;
  depth: number;
  /** Among its siblings, from 1. */
  position: number;
  siblings: number;
  expanded: boolean;
}

/** Up to this many files, every folder starts open. */
const SHOW_ALL_FILES = 1000;

/** Turns a listing into the rows that are on show under a filter, an order and a set of open folders. */
export class TreeView {
  rows: VisibleRow[] = [];
  matches: Item[] = [];
  private readonly folderIds = new Map<string, number>();
  private tree = new Tree([], this.folderIds);
  private builtFrom?: { items: Item[]; filter: string };

  update(items: Item[], { filter, flat, sort, toggled }: ViewQuery): void {
    const filterKey = JSON.stringify(filter);
    if (this.builtFrom?.items !== items || this.builtFrom.filter !== filterKey) {
      this.builtFrom = { items, filter: filterKey };
      this.matches = filterItems(items, filter);
      this.tree = new Tree(this.matches, this.folderIds);
    }
    const openByDefault = isFiltering(filter) || items.length <= SHOW_ALL_FILES;
    this.rows = [];
    const addRows = (nodes: TreeNode[], depth: number): void => {
      nodes.forEach((node, index) => {
        const expanded = isFolder(node) && (toggled.get(node.id) ?? (openByDefault || nodes.length === 1));
        this.rows.push({ node, depth, position: index + 1, siblings: nodes.length, expanded });
        if (expanded) addRows(childrenOf(node), depth + 1);
      });
    };
    const childrenOf = ({ folders, files }: Folder): TreeNode[] => {
      const sorted: TreeNode[] = sortNodes(folders, sort);
      // The nameless files come last, or a protector's decoys would fill the first screen.
      const nameless = sorted.filter(({ path }) => path === NAMELESS_FOLDER);
      return sorted.filter(({ path }) => path !== NAMELESS_FOLDER).concat(sortNodes(files, sort), nameless);
    };
    addRows(flat ? sortNodes(this.matches, sort) : childrenOf(this.tree.root), 0);
  }

  folder(id: number): Folder | undefined {
    return this.tree.byId.get(id);
  }

  /** The ids of the files that pass the filter, among these files and below these folders. */
  fileIdsOf(ids: Iterable<number>): Set<number> {
    const fileIds = new Set<number>();
    for (const id of ids) {
      const folder = this.folder(id);
      if (folder) for (const file of filesUnder(folder)) fileIds.add(file.id);
      else if (id >= 0) fileIds.add(id);
    }
    return fileIds;
  }

  /** The folders that must be open for a row to show. */
  ancestorsOf(node: TreeNode): number[] {
    const ids: number[] = [];
    for (let path = folderOf(node.path); path !== ''; path = folderOf(path))
      ids.push(this.tree.folderAt(path).id);
    return ids;
  }
}
