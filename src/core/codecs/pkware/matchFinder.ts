/** The format reaches one byte further and two longer, but PKWARE's own encoder stops at these. */
const MAX_DISTANCE = 4095;
const MAX_LENGTH = 516;
const MAX_PAIR_DISTANCE = 256;

const WINDOW_MASK = 4095;
const HASH_BITS = 12;
const MAX_CANDIDATES = 24;
const NOWHERE = -MAX_DISTANCE - 1;

const hash = (value: number): number => Math.imul(value, 0x9e3779b1) >>> (32 - HASH_BITS);

/** Hash chains over three bytes, and the latest place of each pair for the two-byte matches. */
export class MatchFinder {
  /** Of the match that `longestAt` last found. */
  distance = 0;

  private readonly latestTriple = new Int32Array(1 << HASH_BITS);
  private readonly latestPair = new Int32Array(1 << HASH_BITS);
  private readonly earlier = new Int32Array(WINDOW_MASK + 1);
  private indexed = 0;

  reset(): void {
    this.latestTriple.fill(NOWHERE);
    this.latestPair.fill(NOWHERE);
    this.indexed = 0;
  }

  /** The length of the best match, or 0. `at` must not decrease between resets. */
  longestAt(input: Uint8Array, at: number): number {
    const limit = Math.min(MAX_LENGTH, input.length - at);
    if (limit < 3) return 0;
    this.indexUpTo(input, at);

    const pair = input[at] | (input[at + 1] << 8);
    let best = 2;
    let candidate = this.latestTriple[hash(pair | (input[at + 2] << 16))];
    for (let tries = MAX_CANDIDATES; tries > 0 && at - candidate <= MAX_DISTANCE; tries--) {
      if (input[candidate + best] === input[at + best]) {
        let length = 0;
        while (length < limit && input[candidate + length] === input[at + length]) length++;
        if (length > best) {
          best = length;
          this.distance = at - candidate;
          if (length === limit) break;
        }
      }
      candidate = this.earlier[candidate & WINDOW_MASK];
    }
    if (best > 2) return best;

    candidate = this.latestPair[hash(pair)];
    this.distance = at - candidate;
    return this.distance <= MAX_PAIR_DISTANCE && (input[candidate] | (input[candidate + 1] << 8)) === pair
      ? 2
      : 0;
  }

  private indexUpTo(input: Uint8Array, end: number): void {
    const { latestTriple, latestPair, earlier } = this;
    for (let at = this.indexed; at < end; at++) {
      const pair = input[at] | (input[at + 1] << 8);
      const slot = hash(pair | (input[at + 2] << 16));
      earlier[at & WINDOW_MASK] = latestTriple[slot];
      latestTriple[slot] = at;
      latestPair[hash(pair)] = at;
    }
    this.indexed = end;
  }
}
