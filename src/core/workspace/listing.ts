import { pathKey } from '../base/paths';
import type { Item } from '../contracts/item';
import { TreeView } from '../operations/browse/treeView';
import { itemsByPath } from '../operations/edit/fileStager';
import { exportPaths } from '../operations/extract/exportPaths';

/** The items behind one tab, rebuilt only when `revision` has moved. */
export class Listing {
  readonly view = new TreeView();
  private cache?: {
    revision: number;
    items: Item[];
    byId?: Map<number, Item>;
    byPath?: Map<string, Item>;
    matches?: Map<string, Item[]>;
    paths?: Map<Item, string>;
  };

  constructor(
    private readonly build: () => Item[],
    private readonly revision: () => number,
  ) {}

  get items(): Item[] {
    return this.current().items;
  }

  item(id: number): Item | undefined {
    const cache = this.current();
    cache.byId ??= new Map(cache.items.map((item) => [item.id, item]));
    return cache.byId.get(id);
  }

  /** The one that the game gets, where several have this path. */
  itemAt(path: string): Item | undefined {
    const cache = this.current();
    cache.byPath ??= itemsByPath(cache.items);
    return cache.byPath.get(pathKey(path));
  }

  /** A gallery asks the same for every thumbnail, so the answers are kept. */
  matching(pattern: RegExp): Item[] {
    const cache = this.current();
    const matches = (cache.matches ??= new Map<string, Item[]>());
    if (!matches.has(String(pattern)))
      matches.set(
        String(pattern),
        cache.items.filter((item) => pattern.test(item.path) && !item.entry?.shadowed),
      );
    return matches.get(String(pattern))!;
  }

  get exportPaths(): Map<Item, string> {
    const cache = this.current();
    cache.paths ??= new Map(exportPaths(cache.items).map((path, index) => [cache.items[index], path]));
    return cache.paths;
  }

  private current(): NonNullable<Listing['cache']> {
    const revision = this.revision();
    if (this.cache?.revision !== revision) this.cache = { revision, items: this.build() };
    return this.cache;
  }
}

/** Which of a listing's files a job is about. */
export type Scope = 'all' | 'matches' | { ids: number[] };

export function itemsIn(listing: Listing, scope: Scope): Item[] {
  if (scope === 'all') return listing.items;
  const ids =
    scope === 'matches'
      ? new Set(listing.view.matches.map((item) => item.id))
      : listing.view.fileIdsOf(scope.ids);
  return listing.items.filter((item) => ids.has(item.id));
}
