import type { Entry } from '../../../contracts/archive';

/** The words of a bucket lie together, so that a lookup costs one trip to memory. */
const [ENTRY, HASH_A, HASH_B, BUCKET_WORDS] = [0, 1, 2, 3];

/**
 * Finds entries by their name hashes, without walking the archive's own table:
 * that one may be full, or have gaps inside its chains.
 */
export class HashIndex {
  /** One bucket for each first hash. ENTRY counts from 1, and is negative where `crowds` has the entries. */
  private readonly buckets: Int32Array;
  /** Entries that share their first hash, by their bucket and then by their second hash. */
  private readonly crowds = new Map<number, Map<number, Entry[]>>();
  private readonly shift: number;
  /** Random, so that a file cannot aim all its entries at one bucket. */
  private readonly multiplier = (Math.random() * 2 ** 32) | 1;

  constructor(private readonly entries: readonly Entry[]) {
    const bits = 32 - Math.clz32(Math.max(1024, entries.length * 2));
    this.shift = 32 - bits;
    const buckets = (this.buckets = new Int32Array(2 ** bits * BUCKET_WORDS));
    entries.forEach((entry, index) => {
      const at = this.bucketOf(entry.hashA);
      if (buckets[at + ENTRY] !== 0) return this.joinCrowd(at, entry);
      buckets[at + ENTRY] = index + 1;
      buckets[at + HASH_A] = entry.hashA;
      buckets[at + HASH_B] = entry.hashB;
    });
  }

  /** A quick first test, so that most candidate names are hashed only once. */
  has(hashA: number): boolean {
    return this.buckets[this.bucketOf(hashA) + ENTRY] !== 0;
  }

  /** Several matches come as the same array each time, which must not be changed. */
  find(hashA: number, hashB: number): Entry[] {
    const at = this.bucketOf(hashA);
    const number = this.buckets[at + ENTRY];
    if (number < 0) return this.crowds.get(at)!.get(hashB >>> 0) ?? [];
    return number > 0 && this.buckets[at + HASH_B] === (hashB | 0) ? [this.entries[number - 1]] : [];
  }

  /** The bucket that holds this hash, or the empty one where it would go. */
  private bucketOf(hashA: number): number {
    const { buckets } = this;
    // Without the second round, evenly spaced hashes can land in long runs.
    const mixed = Math.imul(hashA, this.multiplier);
    let at = (Math.imul(mixed ^ (mixed >>> 16), this.multiplier) >>> this.shift) * BUCKET_WORDS;
    while (buckets[at + ENTRY] !== 0 && buckets[at + HASH_A] !== (hashA | 0))
      at = (at + BUCKET_WORDS) % buckets.length;
    return at;
  }

  private joinCrowd(at: number, entry: Entry): void {
    const first = this.entries[this.buckets[at + ENTRY] - 1];
    if (first) this.crowds.set(at, new Map([[first.hashB, [first]]]));
    this.buckets[at + ENTRY] = -1;
    const crowd = this.crowds.get(at)!;
    if (!crowd.get(entry.hashB)?.push(entry)) crowd.set(entry.hashB, [entry]);
  }
}
