export const END = 256;
export const ESCAPE = 257;
export const ROOT = 0;
export const SHORTCUT_BITS = 8;

const SYMBOLS = 258;
const MAX_NODES = 2 * SYMBOLS - 1;

interface StartingNode {
  weight: number;
  content: number;
}

/**
 * The adaptive tree. A node is its place in the list, heaviest first. Siblings are neighbours there,
 * so a place keeps its parent, and swapping two nodes only swaps their weights and contents.
 */
export class HuffmanTree {
  /** One block, so that a tree is copied in one call. */
  private readonly cells = new Int32Array(3 * MAX_NODES + SYMBOLS);
  /** For a leaf `~symbol`; for a parent the node of branch 0, with branch 1 just before it. */
  readonly contents = this.cells.subarray(0, MAX_NODES);
  private readonly weights = this.cells.subarray(MAX_NODES, 2 * MAX_NODES);
  private readonly parents = this.cells.subarray(2 * MAX_NODES, 3 * MAX_NODES);
  /** By symbol. `ROOT` for one that is not in the tree. */
  private readonly leaves = this.cells.subarray(3 * MAX_NODES);
  /** By the next bits of a stream: `node << 4 | bits used`, or 0 until `findShortcut` is asked. */
  readonly shortcuts = new Uint16Array(1 << SHORTCUT_BITS);
  private hasShortcuts = false;
  private size = 0;

  static fromWeights(weights: readonly number[]): HuffmanTree {
    const list: StartingNode[] = [];
    const insert = (node: StartingNode): void => {
      const leads = list.length === 0 || node.weight >= list[0].weight;
      list.splice(leads ? 0 : list.findLastIndex(({ weight }) => weight >= node.weight) + 1, 0, node);
    };
    weights.forEach((weight, byte) => {
      if (weight > 0) insert({ weight, content: ~byte });
    });
    list.push({ weight: 1, content: ~END }, { weight: 1, content: ~ESCAPE });

    const tree = new HuffmanTree();
    tree.size = 2 * list.length - 1;
    // Nodes get their parents from the end of the list, so each pair's final place is known.
    for (let node = tree.size - 1; node > ROOT; node -= 2) {
      const [heavier, lighter] = list.splice(-2);
      tree.place(node, lighter.weight, lighter.content);
      tree.place(node - 1, heavier.weight, heavier.content);
      const weight = heavier.weight + lighter.weight;
      insert({ weight, content: node });
    }
    tree.place(ROOT, list[0].weight, list[0].content);
    return tree;
  }

  copyFrom(other: HuffmanTree): void {
    this.cells.set(other.cells);
    this.size = other.size;
    this.forgetShortcuts();
  }

  has(byte: number): boolean {
    return this.leaves[byte] !== ROOT;
  }

  /** Splits the lightest leaf to make room for `byte`, and counts it once. */
  add(byte: number): void {
    const last = this.size - 1;
    this.place(last + 1, this.weights[last], this.contents[last]);
    this.place(last + 2, 0, ~byte);
    this.place(last, this.weights[last], last + 2);
    this.size += 2;
    this.bump(byte);
  }

  bump(byte: number): void {
    const { weights, contents, parents } = this;
    for (let node = this.leaves[byte]; node !== ROOT; node = parents[node]) {
      const weight = weights[node] + 1;
      let first = node;
      while (weights[first - 1] < weight) first--;
      if (first !== node) {
        const rising = contents[node];
        const sinking = contents[first];
        this.place(node, weights[first], sinking);
        this.place(first, weight, rising);
        // Shortcuts lead to places, and those stay put when two leaves swap.
        if (rising >= 0 || sinking >= 0) this.forgetShortcuts();
        node = first;
      }
      weights[node] = weight;
    }
    weights[ROOT]++;
  }

  findShortcut(bits: number): number {
    let node = ROOT;
    let used = 0;
    while (used < SHORTCUT_BITS && this.contents[node] >= 0)
      node = this.contents[node] - ((bits >> used++) & 1);
    const shortcut = (node << 4) | used;
    for (let slot = bits & ((1 << used) - 1); slot < 1 << SHORTCUT_BITS; slot += 1 << used) {
      this.shortcuts[slot] = shortcut;
    }
    this.hasShortcuts = true;
    return shortcut;
  }

  private forgetShortcuts(): void {
    if (this.hasShortcuts) this.shortcuts.fill(0);
    this.hasShortcuts = false;
  }

  private place(node: number, weight: number, content: number): void {
    this.weights[node] = weight;
    this.contents[node] = content;
    if (content < 0) this.leaves[~content] = node;
    else this.parents[content] = this.parents[content - 1] = node;
  }
}
