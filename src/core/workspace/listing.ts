import { groupBy } from '../base/groupBy';
import { pathKey } from '../base/paths';
import { isRecovered } from '../containers/shared/naming';
import type { Entry } from '../contracts/archive';
import type { FileKind } from '../contracts/fileType';
import { isItem, itemProblem, pathOf, type ChangeKind, type Item, type Listed } from '../contracts/item';
import { filterItems, kindOf } from '../operations/browse/filter';
import { TreeView } from '../operations/browse/treeView';
import { winnerOf } from '../operations/edit/changes';
import { exportPaths } from '../operations/extract/exportPaths';
import { ExportMap } from '../operations/import/exportMap';

export interface Tally {
  files: number;
  size: number;
  nameless: number;
  damaged: number;
  changes: Record<ChangeKind, number>;
  /** Names that the archive does not list itself. */
  recovered: number;
}

function emptyTally(): Tally {
  const changes = { added: 0, replaced: 0, renamed: 0, deleted: 0 };
  return { files: 0, size: 0, nameless: 0, damaged: 0, recovered: 0, changes };
}

/** Counts a file in, or with a `sign` of -1 out again. One that is about to be deleted counts only as a change. */
function count(tally: Tally, file: Listed, sign: number, isPending: boolean): void {
  const item = isItem(file) ? file : undefined;
  const entry = isItem(file) ? file.entry : file;
  if (item?.change) tally.changes[item.change] += sign;
  if (item?.change === 'deleted' && isPending) return;
  tally.files += sign;
  if (item ? itemProblem(item) : entry!.problem) tally.damaged += sign;
  else tally.size += sign * file.size;
  if (entry && entry.name === undefined) tally.nameless += sign;
  else if (entry && isRecovered(entry)) tally.recovered += sign;
}

/** The pending changes that lie over an archive's entries. */
interface Edits {
  changedIds(): Iterable<number>;
  unchanged(entry: Entry): Item;
  /** With its changes, if it has any. */
  item(id: number): Item | undefined;
}

/** The files of one revision, and what has been worked out from them so far. */
class ListedFiles {
  readonly byId: (Listed | undefined)[];
  readonly tally = emptyTally();
  items?: Item[];
  private idsByPath?: Map<string, number[]>;
  exportPaths?: Map<Item, string>;
  exportMap?: ExportMap;
  readonly idsByPattern = new Map<string, number[]>();
  private readonly order: number[];
  /** Added files, and nameless entries that share a listed one's block. They are listed only while changed. */
  private readonly guests = new Set<number>();

  constructor(
    listed: readonly Listed[],
    private readonly edits?: Edits,
  ) {
    this.order = listed.map(({ id }) => id);
    this.byId = new Array(this.order.reduce((most, id) => Math.max(most, id + 1), 0));
    for (const file of listed) {
      this.byId[file.id] = file;
      count(this.tally, file, 1, false);
    }
    for (const id of edits?.changedIds() ?? []) this.update(id);
  }

  all(): Listed[] {
    return this.order.map((id) => this.byId[id]).filter((file) => file !== undefined);
  }

  item(id: number): Item | undefined {
    const file = this.byId[id];
    return !file || isItem(file) ? file : (this.byId[id] = this.edits!.unchanged(file));
  }

  idsAt(path: string): number[] {
    const keyOf = (file: Listed): string => pathKey(isItem(file) ? file.path : pathOf(file));
    this.idsByPath ??= groupBy(
      this.all().map(({ id }) => id),
      (id) => keyOf(this.byId[id]!),
    );
    return this.idsByPath.get(pathKey(path)) ?? [];
  }

  update(id: number): [before?: Item, after?: Item] {
    const before = this.item(id);
    if (!before && !this.guests.has(id)) this.order.push(id);
    if (!before) this.guests.add(id);
    const edited = this.edits!.item(id);
    const after = (this.byId[id] = edited?.change || !this.guests.has(id) ? edited : undefined);
    if (before) count(this.tally, before, -1, true);
    if (after) count(this.tally, after, 1, true);
    this.items = this.exportPaths = undefined;
    if (!this.exportMap?.follow(before, after)) this.exportMap = undefined;
    if (before?.path !== after?.path) {
      if (before)
        this.idsByPath?.set(
          pathKey(before.path),
          this.idsAt(before.path).filter((other) => other !== id),
        );
      if (after) this.idsByPath?.set(pathKey(after.path), [...this.idsAt(after.path), id]);
      this.idsByPattern.clear();
    }
    return [before, after];
  }
}

/** Past this many changes at once, starting afresh is quicker than following each. */
const MOST_FOLLOWED = 256;

/** The files behind one tab. They are rebuilt when `revision` has moved, and follow an edit in place. */
export class Listing {
  private readonly tree = new TreeView({
    all: () => this.current().all(),
    item: (id) => this.item(id)!,
  });
  private built?: { revision: number | string; files: ListedFiles };
  private readonly edited = new Set<number>();

  constructor(
    private readonly build: () => Listed[],
    private readonly revision: () => number | string,
    private readonly edits?: Edits,
  ) {}

  /** Makes an item of every entry, so it is for jobs that need them all. */
  get items(): Item[] {
    const files = this.current();
    return (files.items ??= files.all().map(({ id }) => files.item(id)!));
  }

  /** Makes no items, so it is quick however many there are. */
  get listed(): Listed[] {
    return this.current().all();
  }

  get view(): TreeView {
    this.current();
    return this.tree;
  }

  get tally(): Tally {
    return this.current().tally;
  }

  item(id: number): Item | undefined {
    return this.current().item(id);
  }

  itemsAt(path: string): Item[] {
    const files = this.current();
    return files.idsAt(path).map((id) => files.item(id)!);
  }

  /** The one that the game gets, where several have this path. */
  itemAt(path: string): Item | undefined {
    return winnerOf(this.itemsAt(path));
  }

  /** A gallery asks the same for every thumbnail, so the answers are kept. */
  matching(pattern: RegExp): Item[] {
    const files = this.current();
    let ids = files.idsByPattern.get(String(pattern));
    ids ??= this.items.filter((item) => pattern.test(item.path) && !item.entry?.shadowed).map(({ id }) => id);
    files.idsByPattern.set(String(pattern), ids);
    return ids.map((id) => files.item(id)!);
  }

  get exportPaths(): Map<Item, string> {
    const { items } = this;
    return (this.current().exportPaths ??= new Map(
      exportPaths(items).map((path, index) => [items[index], path]),
    ));
  }

  get exportMap(): ExportMap {
    return (this.current().exportMap ??= new ExportMap(this.exportPaths));
  }

  noteEdit(id: number): void {
    this.edited.add(id);
  }

  private current(): ListedFiles {
    const revision = this.revision();
    if (this.built?.revision !== revision || this.edited.size > MOST_FOLLOWED) {
      this.edited.clear();
      this.built = { revision, files: new ListedFiles(this.build(), this.edits) };
      this.tree.forget();
    }
    const { files } = this.built;
    if (this.edited.size === 0) return files;
    const ids = [...this.edited];
    this.edited.clear();
    for (const id of ids) this.tree.follow(...files.update(id));
    return files;
  }
}

/** Which of a listing's files a job is about. */
export type Scope =
  | 'all'
  | 'matches'
  | { ids: number[] }
  | { patterns: string[] }
  | { paths: string[] }
  | { kinds: FileKind[] };

export function itemsIn(listing: Listing, scope: Scope): Item[] {
  if (scope === 'all') return listing.items;
  if (scope !== 'matches' && 'paths' in scope)
    return scope.paths.flatMap((path) => listing.itemAt(path) ?? []);
  if (scope !== 'matches' && 'kinds' in scope)
    return listing.items.filter((item) => scope.kinds.includes(kindOf(item)));
  if (scope !== 'matches' && 'patterns' in scope) {
    const matches = new Set(scope.patterns.flatMap((text) => filterItems(listing.items, { text })));
    return listing.items.filter((item) => matches.has(item));
  }
  const ids = scope === 'matches' ? listing.view.matchingIds() : listing.view.fileIdsOf(scope.ids);
  return [...ids].sort((a, b) => a - b).flatMap((id) => listing.item(id) ?? []);
}
