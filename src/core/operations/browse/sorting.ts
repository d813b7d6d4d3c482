import { typeOf, type Item } from '../../contracts/item';

export interface Sort {
  column: 'name' | 'size' | 'type';
  descending: boolean;
}

/** A file or a folder. */
type Node = Item | { path: string; size: number };

/** A collator puts Chinese names in their proper order, but is too slow for very long lists. */
const MAX_COLLATED = 5000;
let collator: Intl.Collator | undefined;

const collate = (a: string, b: string): number =>
  (collator ??= new Intl.Collator(undefined, { numeric: true })).compare(a, b);
const keyOf = (path: string): string =>
  path.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(10, '0'));
const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

function byPath<Sorted extends Node>(nodes: readonly Sorted[]): Sorted[] {
  if (nodes.length <= MAX_COLLATED) return nodes.toSorted((a, b) => collate(a.path, b.path));
  const keyed = nodes.map((node) => ({ node, key: keyOf(node.path) }));
  return keyed.sort((a, b) => compare(a.key, b.key)).map(({ node }) => node);
}

function byColumn<Sorted extends Node>(inPathOrder: Sorted[], { column, descending }: Sort): Sorted[] {
  let sorted = inPathOrder;
  if (column === 'size') sorted = sorted.toSorted((a, b) => a.size - b.size);
  if (column === 'type') {
    const typed = sorted.map((node) => ({ node, type: 'archive' in node ? typeOf(node) : '' }));
    sorted = typed.sort((a, b) => compare(a.type, b.type)).map(({ node }) => node);
  }
  return descending ? sorted.toReversed() : sorted;
}

const sortedByPath = new WeakMap<readonly Node[], Node[]>();

/** `nodes` must not change afterwards. */
export function sortNodes<Sorted extends Node>(nodes: readonly Sorted[], sort: Sort): Sorted[] {
  if (!sortedByPath.has(nodes)) sortedByPath.set(nodes, byPath(nodes));
  return byColumn(sortedByPath.get(nodes) as Sorted[], sort);
}

/** Files by id. They are put in order when they are first shown, and kept so as others come and go. */
export class SortedFiles {
  ids: number[] = [];
  private isInPathOrder = false;

  constructor(private readonly item: (id: number) => Item) {}

  add(id: number): void {
    const { ids } = this;
    if (!this.isInPathOrder) return void ids.push(id);
    const { path } = this.item(id);
    let [low, high] = [0, ids.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const other = this.item(ids[middle]).path;
      if ((ids.length < MAX_COLLATED ? collate(other, path) : compare(keyOf(other), keyOf(path))) <= 0)
        low = middle + 1;
      else high = middle;
    }
    ids.splice(low, 0, id);
  }

  remove(id: number): void {
    this.ids.splice(this.ids.indexOf(id), 1);
  }

  sorted(sort: Sort): readonly number[] {
    if (!this.isInPathOrder) this.ids = byPath(this.ids.map(this.item)).map(({ id }) => id);
    this.isInPathOrder = true;
    if (sort.column === 'name' && !sort.descending) return this.ids;
    return byColumn(this.ids.map(this.item), sort).map(({ id }) => id);
  }
}
