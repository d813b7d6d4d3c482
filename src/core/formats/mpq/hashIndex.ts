import type { Entry } from '../../archive/archive';

/**
 * Finds entries by their name hashes, without walking the archive's own table:
 * that one may be full, or have gaps inside its chains.
 */
export class HashIndex {
  private readonly heads: Int32Array;
  private readonly next: Int32Array;
  private readonly hashesA: Uint32Array;
  private readonly shift: number;
  /** Random, so that a file cannot aim all its entries at one bucket. */
  private readonly multiplier = (Math.random() * 2 ** 32) | 1;

  constructor(private readonly entries: readonly Entry[]) {
    const bits = 32 - Math.clz32(Math.max(1024, entries.length * 2));
    this.shift = 32 - bits;
    this.heads = new Int32Array(2 ** bits).fill(-1);
    this.next = new Int32Array(entries.length);
    this.hashesA = new Uint32Array(entries.length);
    for (let index = entries.length - 1; index >= 0; index--) {
      const bucket = this.bucketOf(entries[index].hashA);
      this.hashesA[index] = entries[index].hashA;
      this.next[index] = this.heads[bucket];
      this.heads[bucket] = index;
    }
  }

  /** A quick first test, so that most candidate names are hashed only once. */
  has(hashA: number): boolean {
    for (let index = this.heads[this.bucketOf(hashA)]; index >= 0; index = this.next[index]) {
      if (this.hashesA[index] === hashA) return true;
    }
    return false;
  }

  find(hashA: number, hashB: number): Entry[] {
    const found: Entry[] = [];
    for (let index = this.heads[this.bucketOf(hashA)]; index >= 0; index = this.next[index]) {
      if (this.hashesA[index] === hashA && this.entries[index].hashB === hashB)
        found.push(this.entries[index]);
    }
    return found;
  }

  private bucketOf(hashA: number): number {
    return Math.imul(hashA, this.multiplier) >>> this.shift;
  }
}
