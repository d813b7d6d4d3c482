// An entry is a symbol's meaning plus the width of its code in the low byte. 0 means no short code.
export const WIDTH_MASK: u32 = 0xff;
export const EXTRA_BITS_SHIFT: u32 = 8;
export const LITERAL: u32 = 1 << 13;
export const MATCH: u32 = 1 << 14;
export const END_OF_BLOCK: u32 = 1 << 15;
export const VALUE_SHIFT: u32 = 16;

const MAX_WIDTH: u32 = 15;
const MAX_SYMBOLS: u32 = 288;
/** A sector has too few symbols to repay a larger table, or second-level ones. */
export const MAX_TABLE_BITS: u32 = 10;

// A code in memory, all in u32s: its table; then by width the first value, padded to 15 bits, that opens
// with a longer code, and what turns a code into an index; then at those indexes, its entries.
const LIMITS: u32 = 4 << MAX_TABLE_BITS;
const OFFSETS: u32 = LIMITS + 4 * (MAX_WIDTH + 1);
const SORTED: u32 = OFFSETS + 4 * (MAX_WIDTH + 1);
export const CODE_SIZE: u32 = SORTED + 4 * MAX_SYMBOLS;

const COUNTS = memory.data(4 * (MAX_WIDTH + 1), 16);
const NEXT_SLOTS = memory.data(4 * (MAX_WIDTH + 1), 16);

const REVERSED = memory.data(2 << MAX_TABLE_BITS, 16);
for (let value: u32 = 1; value < 1 << MAX_TABLE_BITS; value++) {
  store<u16>(REVERSED + 2 * value, (reversed(value >> 1) >> 1) | ((value & 1) << (MAX_TABLE_BITS - 1)));
}

/** Turns `MAX_TABLE_BITS` bits around: codes are sent highest bit first. */
function reversed(value: u32): u32 {
  return load<u16>(REVERSED + 2 * value);
}

function resetCounts(): void {
  for (let at: u32 = 0; at < 4 * (MAX_WIDTH + 1); at += 16) v128.store(COUNTS + at, i32x4.splat(0));
}

/** One bit for each of sixteen symbols from `first` that exists and has a code. Most of a sector's have none. */
function usedAmong(widths: usize, first: u32, symbols: u32): u32 {
  const used = u32(i8x16.bitmask(i8x16.gt_s(v128.load(widths + first), i8x16.splat(0))));
  return used & ((1 << min<u32>(symbols - first, 16)) - 1);
}

/**
 * Builds a canonical code from one width byte and one u32 meaning per symbol.
 * False if the widths make no code. As in zlib, only a code of at most one bit may have gaps.
 */
export function buildCode(code: usize, tableBits: u32, widths: usize, meanings: usize, symbols: u32): bool {
  resetCounts();
  for (let first: u32 = 0; first < symbols; first += 16) {
    for (let used = usedAmong(widths, first, symbols); used; used &= used - 1) {
      const counter = COUNTS + 4 * u32(load<u8>(widths + first + ctz(used)));
      store<u32>(counter, load<u32>(counter) + 1);
    }
  }

  let nextCode: u32 = 0;
  let total: u32 = 0;
  for (let width: u32 = 1; width <= MAX_WIDTH; width++) {
    const count = load<u32>(COUNTS + 4 * width);
    nextCode <<= 1;
    store<u32>(code + 4 * width, total - nextCode, OFFSETS);
    store<u32>(NEXT_SLOTS + 4 * width, code + 4 * total);
    nextCode += count;
    total += count;
    store<u32>(code + 4 * width, nextCode << (MAX_WIDTH - width), LIMITS);
  }
  if (nextCode != 1 << MAX_WIDTH && (total > 1 || total != load<u32>(COUNTS + 4))) return false;

  for (let first: u32 = 0; first < symbols; first += 16) {
    for (let used = usedAmong(widths, first, symbols); used; used &= used - 1) {
      const symbol = first + ctz(used);
      const width = u32(load<u8>(widths + symbol));
      const slot = load<u32>(NEXT_SLOTS + 4 * width);
      store<u32>(slot, load<u32>(meanings + 4 * symbol) | width, SORTED);
      store<u32>(NEXT_SLOTS + 4 * width, slot + 4);
    }
  }
  fillTable(code, tableBits);
  return true;
}

/** The table for one more bit is two copies of the last, plus the codes of that width. */
function fillTable(code: usize, tableBits: u32): void {
  store<u64>(code, 0);
  let entry = code + SORTED;
  let padded: u32 = 0;
  for (let width: u32 = 1; width <= tableBits; width++) {
    const half: u32 = 2 << width;
    if (width == 2) store<u64>(code + half, load<u64>(code));
    if (width > 2) for (let at = code; at < code + half; at += 16) v128.store(at + half, v128.load(at));
    const step: u32 = 1 << (MAX_TABLE_BITS - width);
    for (let left = load<u32>(COUNTS + 4 * width); left; left--, entry += 4, padded += step) {
      store<u32>(code + 4 * reversed(padded), load<u32>(entry));
    }
  }
}

export function shortEntry(code: usize, tableBits: u32, bits: u64): u32 {
  return load<u32>(code + ((u32(bits) & ((1 << tableBits) - 1)) << 2));
}

/** For when `shortEntry` gives 0. Gives 0 too if `bits` open with no code. */
export function longEntry(code: usize, tableBits: u32, bits: u64): u32 {
  const mask: u32 = (1 << MAX_TABLE_BITS) - 1;
  const rest = MAX_WIDTH - MAX_TABLE_BITS;
  const padded =
    (reversed(u32(bits) & mask) << rest) |
    (reversed(u32(bits >> MAX_TABLE_BITS) & mask) >> (MAX_TABLE_BITS - rest));
  for (let width = tableBits + 1; width <= MAX_WIDTH; width++) {
    if (padded < load<u32>(code + 4 * width, LIMITS)) {
      const index = (padded >> (MAX_WIDTH - width)) + load<u32>(code + 4 * width, OFFSETS);
      return load<u32>(code + 4 * index, SORTED);
    }
  }
  return 0;
}
