import { exportPaths } from '../../core/operations/extract/exportPaths';
import type { Item } from '../../core/contracts/item';
import { pathKey } from '../../core/base/paths';
import { TreeView } from '../../core/operations/browse/treeView';

/** The items behind one tab, rebuilt only when `revision` has moved. */
export class Listing {
  readonly view = new TreeView();
  private cache?: { revision: number; items: Item[]; byId?: Map<number, Item>; paths?: Map<Item, string> };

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
    const key = pathKey(path);
    const found = this.items.filter((item) => pathKey(item.path) === key);
    return found.find((item) => !item.entry?.shadowed) ?? found[0];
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
