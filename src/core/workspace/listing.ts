import { pathKey } from '../base/paths';
import type { Item, Listed } from '../contracts/item';
import { TreeView } from '../operations/browse/treeView';
import { itemsByPath } from '../operations/edit/fileStager';
import { exportPaths } from '../operations/extract/exportPaths';
import { ListedFiles, type Edits } from './listedFiles';
import type { Tally } from './tally';

/** Past this many changes at once, starting afresh is quicker than following each. */
const MOST_FOLLOWED = 256;

/** The files behind one tab. They are rebuilt when `revision` has moved, and follow an edit in place. */
export class Listing {
  private readonly tree = new TreeView({
    all: () => this.current().all(),
    item: (id) => this.item(id)!,
  });
  private built?: { revision: number; files: ListedFiles };
  private readonly edited = new Set<number>();

  constructor(
    private readonly build: () => Listed[],
    private readonly revision: () => number,
    private readonly edits?: Edits,
  ) {}

  /** Makes an item of every entry, so it is for jobs that need them all. */
  get items(): Item[] {
    const files = this.current();
    return (files.items ??= files.all().map(({ id }) => files.item(id)!));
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

  /** The one that the game gets, where several have this path. */
  itemAt(path: string): Item | undefined {
    const files = this.current();
    files.idsByPath ??= idsByPath(this.items);
    const sharing = files.idsByPath.get(pathKey(path)) ?? [];
    return itemsByPath(sharing.map((id) => files.item(id)!)).get(pathKey(path));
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

function idsByPath(items: readonly Item[]): Map<string, number[]> {
  const ids = new Map<string, number[]>();
  for (const { id, path } of items) if (!ids.get(pathKey(path))?.push(id)) ids.set(pathKey(path), [id]);
  return ids;
}

/** Which of a listing's files a job is about. */
export type Scope = 'all' | 'matches' | { ids: number[] };

export function itemsIn(listing: Listing, scope: Scope): Item[] {
  if (scope === 'all') return listing.items;
  const ids = scope === 'matches' ? listing.view.matchingIds() : listing.view.fileIdsOf(scope.ids);
  return [...ids].sort((a, b) => a - b).flatMap((id) => listing.item(id) ?? []);
}
