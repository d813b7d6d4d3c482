import { typeOf } from '../../contracts/item';
import { isFolder, type TreeNode } from './tree';

export interface Sort {
  column: 'name' | 'size' | 'type';
  descending: boolean;
}

/** A collator puts Chinese names in their proper order, but is too slow for very long lists. */
const MAX_COLLATED = 5000;
let collator: Intl.Collator | undefined;

function byPath<Node extends TreeNode>(nodes: readonly Node[]): Node[] {
  if (nodes.length <= MAX_COLLATED) {
    const { compare } = (collator ??= new Intl.Collator(undefined, { numeric: true }));
    return nodes.toSorted((a, b) => compare(a.path, b.path));
  }
  const keyed = nodes.map((node) => ({
    node,
    key: node.path.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(10, '0')),
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0)).map(({ node }) => node);
}

const sortedByPath = new WeakMap<readonly TreeNode[], TreeNode[]>();

export function sortNodes<Node extends TreeNode>(
  nodes: readonly Node[],
  { column, descending }: Sort,
): Node[] {
  let sorted = sortedByPath.get(nodes) as Node[] | undefined;
  if (!sorted) sortedByPath.set(nodes, (sorted = byPath(nodes)));
  if (column === 'size') sorted = sorted.toSorted((a, b) => a.size - b.size);
  if (column === 'type') {
    const typed = sorted.map((node) => ({ node, type: isFolder(node) ? '' : typeOf(node) }));
    sorted = typed.sort((a, b) => (a.type < b.type ? -1 : a.type > b.type ? 1 : 0)).map(({ node }) => node);
  }
  return descending ? sorted.toReversed() : sorted;
}
