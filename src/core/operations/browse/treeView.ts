import { folderOf } from '../../base/paths';
import { NAMELESS_FOLDER, type Item, type Listed } from '../../contracts/item';
import { filterOn, isFiltering, type Filter } from './filter';
import { SortedFiles, sortNodes, type Sort } from './sorting';
import { fileIdsUnder, Tree, type Folder, type TreeNode } from './tree';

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

export interface TreeFiles {
  all(): readonly Listed[];
  item(id: number): Item;
}

/** The rows on show, top to bottom, as columns. Folders have negative ids. */
export interface RowColumns {
  ids: Int32Array;
  depths: Uint16Array;
  positions: Int32Array;
  siblings: Int32Array;
}

/** The files that pass a filter. */
interface Matches {
  passes?(item: Item): boolean;
  tree: Tree;
  flat?: SortedFiles;
}

/** Up to this many files, every folder starts open. */
const SHOW_ALL_FILES = 1000;

const FIRST_QUERY: ViewQuery = {
  filter: { text: '' },
  flat: false,
  sort: { column: 'name', descending: false },
  toggled: new Map(),
};

const keyOf = (query: ViewQuery): string => JSON.stringify([query, ...query.toggled]);

/** Turns a listing into the rows that are on show under a filter, an order and a set of open folders. */
export class TreeView {
  private readonly folderIds = new Map<string, number>();
  private query = FIRST_QUERY;
  private knownMatches?: Matches;
  private knownRows?: RowColumns;

  constructor(private readonly files: TreeFiles) {}

  get columns(): RowColumns {
    return (this.knownRows ??= this.layOut());
  }

  get matchCount(): number {
    return this.matches.tree.root.fileCount;
  }

  setQuery(query: ViewQuery): void {
    if (JSON.stringify(query.filter) !== JSON.stringify(this.query.filter)) this.forget();
    if (keyOf(query) !== keyOf(this.query)) this.knownRows = undefined;
    this.query = query;
  }

  /** For when any of the files may have changed. */
  forget(): void {
    this.knownMatches = this.knownRows = undefined;
  }

  /** For when one file has. Unless rows move, this costs the same however many there are. */
  follow(...versions: [before?: Item, after?: Item]): void {
    if (!this.knownMatches) return;
    const { passes, tree, flat } = this.knownMatches;
    const [before, after] = versions.map((item) => (item && (passes?.(item) ?? true) ? item : undefined));
    tree.replace(before, after);
    if (before?.path !== after?.path) {
      if (before) flat?.remove(before.id);
      if (after) flat?.add(after.id);
    } else if (before?.size === after?.size || this.query.sort.column !== 'size') return;
    this.knownRows = undefined;
  }

  rows(start: number, end: number): VisibleRow[] {
    const { ids, depths, positions, siblings } = this.columns;
    return Array.from(ids.subarray(start, end), (id, step) => {
      const index = start + step;
      const [depth, node] = [depths[index], this.folder(id) ?? this.files.item(id)];
      return {
        node,
        depth,
        position: positions[index],
        siblings: siblings[index],
        expanded: depths[index + 1] > depth,
      };
    });
  }

  folder(id: number): Folder | undefined {
    return id < 0 ? this.matches.tree.byId.get(id) : undefined;
  }

  matchingIds(): Iterable<number> {
    return fileIdsUnder(this.matches.tree.root);
  }

  /** The ids of the files that pass the filter, among these files and below these folders. */
  fileIdsOf(ids: Iterable<number>): Set<number> {
    const fileIds = new Set<number>();
    for (const id of ids) {
      const folder = this.folder(id);
      if (folder) for (const file of fileIdsUnder(folder)) fileIds.add(file);
      else if (id >= 0) fileIds.add(id);
    }
    return fileIds;
  }

  /** The folders that must be open for a row to show. */
  ancestorsOf(node: TreeNode): number[] {
    const ids: number[] = [];
    for (let path = folderOf(node.path); path !== ''; path = folderOf(path))
      ids.push(this.matches.tree.idOf(path));
    return ids;
  }

  private get matches(): Matches {
    if (this.knownMatches) return this.knownMatches;
    const { all, item } = this.files;
    const { filter } = this.query;
    const items = isFiltering(filter) ? all().map(({ id }) => item(id)) : undefined;
    const passes = items && filterOn(items, filter);
    const tree = new Tree(items?.filter(passes!) ?? all(), item, this.folderIds);
    return (this.knownMatches = { passes, tree });
  }

  private layOut(): RowColumns {
    const { flat, sort, toggled } = this.query;
    const { matches } = this;
    const { root, byId } = matches.tree;
    const openByDefault = matches.passes !== undefined || root.fileCount <= SHOW_ALL_FILES;
    const [ids, depths, positions, siblings]: number[][] = [[], [], [], []];
    function addRows(children: readonly number[], depth: number): void {
      children.forEach((id, index) => {
        ids.push(id);
        depths.push(depth);
        positions.push(index + 1);
        siblings.push(children.length);
        if (id < 0 && (toggled.get(id) ?? (openByDefault || children.length === 1)))
          addRows(childrenOf(byId.get(id)!, sort), depth + 1);
      });
    }
    if (flat && !matches.flat) {
      matches.flat = new SortedFiles(this.files.item);
      for (const id of this.matchingIds()) matches.flat.add(id);
    }
    addRows(flat ? matches.flat!.sorted(sort) : childrenOf(root, sort), 0);
    return {
      ids: new Int32Array(ids),
      depths: new Uint16Array(depths),
      positions: new Int32Array(positions),
      siblings: new Int32Array(siblings),
    };
  }
}

/** The nameless files come last, or a protector's decoys would fill the first screen. */
function childrenOf({ folders, files }: Folder, sort: Sort): number[] {
  const sorted = sortNodes(folders, sort);
  const idsOf = (nameless: boolean): number[] =>
    sorted.filter(({ path }) => (path === NAMELESS_FOLDER) === nameless).map(({ id }) => id);
  return idsOf(false).concat(files.sorted(sort), idsOf(true));
}
