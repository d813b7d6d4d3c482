/** The format reaches one byte further and two longer, but PKWARE's own encoder stops at these. */
const MAX_DISTANCE: u32 = 4095;
const MAX_LENGTH: u32 = 516;
const MAX_PAIR_DISTANCE: u32 = 256;

const HASH_BITS: u32 = 12;
const MAX_CANDIDATES: u32 = 16;
/** Of a longer match only the last so many places are indexed, since its source has the others. */
const MAX_INDEXED: u32 = 64;

// Places count from `BLOCK`, and text begins at `FIRST`, so that 0 is out of every match's reach.
export const FIRST: u32 = MAX_DISTANCE + 1;
export const BLOCK_END: u32 = 0xff00;
export const BLOCK = memory.data(0x10000, 16);

// Hash chains over three bytes, and the latest place of each pair for the two-byte matches.
const LATEST_TRIPLE = memory.data(2 << HASH_BITS, 16);
const LATEST_PAIR = memory.data(2 << HASH_BITS, 16);
const EARLIER = memory.data(2 * FIRST, 16);

let indexed: u32 = 0;

function slotOf(bytes: u32): u32 {
  return ((bytes * 0x9e3779b1) >> (32 - HASH_BITS)) << 1;
}

export function forgetMatches(): void {
  memory.fill(LATEST_TRIPLE, 0, 2 << HASH_BITS);
  memory.fill(LATEST_PAIR, 0, 2 << HASH_BITS);
  indexed = FIRST;
}

function commonLength(first: u32, second: u32, limit: u32): u32 {
  for (let length: u32 = 0; length < limit; length += 16) {
    const differing = i8x16.bitmask(
      i8x16.ne(v128.load(first + length, BLOCK), v128.load(second + length, BLOCK)),
    );
    if (differing) return min(limit, length + ctz(differing));
  }
  return limit;
}

/** The best match as `distance << 16 | length`, or 0. `at` must not decrease within a block. */
export function longestAt(at: u32, end: u32): u32 {
  const limit = min(MAX_LENGTH, end - at);
  if (limit < 3) return 0;
  for (let place = max(indexed, at - MAX_INDEXED); place < at; place++) {
    const bytes = load<u32>(place, BLOCK);
    store<u16>(2 * (place & MAX_DISTANCE), load<u16>(slotOf(bytes << 8), LATEST_TRIPLE), EARLIER);
    store<u16>(slotOf(bytes << 8), place, LATEST_TRIPLE);
    store<u16>(slotOf(bytes << 16), place, LATEST_PAIR);
  }
  indexed = at;

  const bytes = load<u32>(at, BLOCK);
  let best: u32 = 2;
  let distance: u32 = 0;
  let candidate = u32(load<u16>(slotOf(bytes << 8), LATEST_TRIPLE));
  for (let tries = MAX_CANDIDATES; tries && at - candidate <= MAX_DISTANCE; tries--) {
    const length = commonLength(candidate, at, limit);
    distance = select(at - candidate, distance, length > best);
    best = max(best, length);
    if (length == limit) break;
    candidate = load<u16>(2 * (candidate & MAX_DISTANCE), EARLIER);
  }
  if (best > 2) return (distance << 16) | best;

  candidate = load<u16>(slotOf(bytes << 16), LATEST_PAIR);
  const isPair = at - candidate <= MAX_PAIR_DISTANCE && load<u16>(candidate, BLOCK) == u16(bytes);
  return isPair ? ((at - candidate) << 16) | 2 : 0;
}
