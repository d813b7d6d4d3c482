import { bitsAt, position, read, seek } from '../wasm/input.as';
import {
  buildCode,
  CODE_SIZE,
  END_OF_BLOCK,
  EXTRA_BITS_SHIFT,
  LITERAL,
  MATCH,
  MAX_TABLE_BITS,
  shortEntry,
  VALUE_SHIFT,
  WIDTH_MASK,
} from './prefixCode.as';

export const SYMBOL_TABLE_BITS = MAX_TABLE_BITS;
export const DISTANCE_TABLE_BITS: u32 = 8;
const WIDTH_TABLE_BITS: u32 = 7;

const SYMBOLS: u32 = 286;
const DISTANCES: u32 = 30;
const WIDTH_SYMBOLS: u32 = 19;

// The fixed codes each have two more symbols, which mean nothing.
const SYMBOL_MEANINGS = memory.data(4 * (SYMBOLS + 2), 16);
const DISTANCE_MEANINGS = memory.data(4 * (DISTANCES + 2), 16);
const WIDTH_ORDER = memory.data<u8>([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);

/** With room for a run that overshoots. */
const WIDTHS = memory.data(512, 16);
const WIDTH_CODE = memory.data(CODE_SIZE, 16);

/** The code of the block's literals and lengths. */
export const SYMBOL_CODE = memory.data(CODE_SIZE, 16);
export const DISTANCE_CODE = memory.data(CODE_SIZE, 16);
let holdsFixedCodes = false;

/** Ranges that follow each other from `base`. After two groups of single values, each group's are twice as wide. */
function describeRanges(meanings: usize, ranges: u32, base: u32, groupSize: u32): void {
  for (let index: u32 = 0; index < ranges; index++) {
    const extraBits = max<u32>(index / groupSize, 1) - 1;
    store<u32>(meanings + 4 * index, (base << VALUE_SHIFT) | MATCH | (extraBits << EXTRA_BITS_SHIFT));
    base += 1 << extraBits;
  }
}

for (let byte: u32 = 0; byte < 256; byte++)
  store<u32>(SYMBOL_MEANINGS + 4 * byte, (byte << VALUE_SHIFT) | LITERAL);
store<u32>(SYMBOL_MEANINGS + 4 * 256, END_OF_BLOCK);
describeRanges(SYMBOL_MEANINGS + 4 * 257, 28, 3, 4);
describeRanges(SYMBOL_MEANINGS + 4 * 285, 1, 258, 1);
describeRanges(DISTANCE_MEANINGS, DISTANCES, 1, 2);

function buildBoth(symbols: u32, distances: u32): bool {
  return (
    buildCode(SYMBOL_CODE, SYMBOL_TABLE_BITS, WIDTHS, SYMBOL_MEANINGS, symbols) &&
    buildCode(DISTANCE_CODE, DISTANCE_TABLE_BITS, WIDTHS + symbols, DISTANCE_MEANINGS, distances)
  );
}

export function useFixedCodes(): void {
  if (holdsFixedCodes) return;
  memory.fill(WIDTHS, 8, SYMBOLS + 2);
  memory.fill(WIDTHS + 144, 9, 112);
  memory.fill(WIDTHS + 256, 7, 24);
  memory.fill(WIDTHS + SYMBOLS + 2, 5, DISTANCES + 2);
  holdsFixedCodes = buildBoth(SYMBOLS + 2, DISTANCES + 2);
}

function readWidthCode(): bool {
  const listed = read(4) + 4;
  for (let index: u32 = 0; index < WIDTH_SYMBOLS; index++) {
    store<u8>(WIDTHS + load<u8>(WIDTH_ORDER + index), index < listed ? read(3) : 0);
  }
  // The first literals' meanings serve here too, each being its own number. This code may have no gaps.
  return (
    buildCode(WIDTH_CODE, WIDTH_TABLE_BITS, WIDTHS, SYMBOL_MEANINGS, WIDTH_SYMBOLS) &&
    shortEntry(WIDTH_CODE, WIDTH_TABLE_BITS, 1) != 0
  );
}

function readWidths(total: u32): bool {
  let at = position;
  let next = WIDTHS;
  while (next < WIDTHS + total) {
    const bits = bitsAt(at);
    const entry = shortEntry(WIDTH_CODE, WIDTH_TABLE_BITS, bits);
    const symbol = entry >> VALUE_SHIFT;
    at += entry & WIDTH_MASK;
    if (symbol < 16) {
      store<u8>(next++, symbol);
      continue;
    }
    // 16 repeats the last width; 17 and 18 are a short and a long run of zeros.
    if (symbol == 16 && next == WIDTHS) return false;
    const repeated = i8x16.splat(symbol == 16 ? load<i8>(next - 1) : 0);
    const extraBits: u32 = symbol == 18 ? 7 : symbol - 14;
    const runEnd =
      next + (symbol == 18 ? 11 : 3) + (u32(bits >> (entry & WIDTH_MASK)) & ((1 << extraBits) - 1));
    at += extraBits;
    for (; next < runEnd; next += 16) v128.store(next, repeated);
    next = runEnd;
  }
  seek(at);
  return next == WIDTHS + total;
}

/** False if the block's header is damaged. */
export function readDynamicCodes(): bool {
  holdsFixedCodes = false;
  const symbols = read(5) + 257;
  const distances = read(5) + 1;
  if (symbols > SYMBOLS || distances > DISTANCES) return false;
  if (!readWidthCode() || !readWidths(symbols + distances)) return false;
  const canEnd = load<u8>(WIDTHS + 256) != 0;
  return canEnd && buildBoth(symbols, distances);
}
