import type { Entry } from '../../archive/archive';

/**
 * Finds entries by their name hashes, without walking the archive's own table:
 * that one may be full, or have gaps inside its chains.
 */
export class HashIndex {
  private readonly heads: Int32Array;
  private readonly next: Int32Array;
  private readonly hashesA: Uint32Array;
  /** Entries that share their first hash, by the index of one of them and then by their second hash. */
  private readonly crowds = new Map<number, Map<number, Entry[]>>();
  private readonly shift: number;
  /** Random, so that a file cannot aim all its entries at one bucket. */
  private readonly multiplier = (Math.random() * 2 ** 32) | 1;

  constructor(private readonly entries: readonly Entry[]) {
    const bits = 32 - Math.clz32(Math.max(1024, entries.length * 2));
    this.shift = 32 - bits;
    this.heads = new Int32Array(2 ** bits).fill(-1);
    this.next = new Int32Array(entries.length);
    this.hashesA = new Uint32Array(entries.length);
    entries.forEach((entry, index) => {
      const first = this.firstWith(entry.hashA);
      if (first >= 0) return this.joinCrowd(first, entry);
      const bucket = this.bucketOf(entry.hashA);
      this.hashesA[index] = entry.hashA;
      this.next[index] = this.heads[bucket];
      this.heads[bucket] = index;
    });
  }

  /** A quick first test, so that most candidate names are hashed only once. */
  has(hashA: number): boolean {
    return this.firstWith(hashA) >= 0;
  }

  /** Several matches come as the same array each time, which must not be changed. */
  find(hashA: number, hashB: number): Entry[] {
    const first = this.firstWith(hashA);
    if (first < 0) return [];
    const crowd = this.crowds.get(first);
    if (crowd) return crowd.get(hashB) ?? [];
    return this.entries[first].hashB === hashB ? [this.entries[first]] : [];
  }

  private firstWith(hashA: number): number {
    let index = this.heads[this.bucketOf(hashA)];
    while (index >= 0 && this.hashesA[index] !== hashA) index = this.next[index];
    return index;
  }

  private joinCrowd(first: number, entry: Entry): void {
    const crowd = this.crowds.get(first) ?? new Map([[this.entries[first].hashB, [this.entries[first]]]]);
    this.crowds.set(first, crowd);
    if (!crowd.get(entry.hashB)?.push(entry)) crowd.set(entry.hashB, [entry]);
  }

  private bucketOf(hashA: number): number {
    return Math.imul(hashA, this.multiplier) >>> this.shift;
  }
}
