// Writes another codec's literals and matches as one deflate block with the fixed codes (RFC 1951, 3.2.6).
import { pushBlock } from '../wasm/host.as';
import { OUTPUT_BYTES } from '../wasm/output.as';

const MIN_LENGTH: u32 = 3;
const MAX_LENGTH: u32 = 258;
const END_OF_BLOCK: u32 = 256;
/** No byte takes more than nine bits, and the buffer is emptied whenever the output is. */
const BUFFER = memory.data(OUTPUT_BYTES + OUTPUT_BYTES / 8 + 16, 16);

// Each holds `bits << 8 | width`.
const LITERALS = memory.data(4 * 256, 16);
const LENGTHS = memory.data(4 * (MAX_LENGTH + 1), 16);
const DISTANCE_SYMBOLS = memory.data(32);

let cursor: usize = 0;
let pending: u64 = 0;
let pendingWidth: u32 = 0;

/** Codes are sent highest bit first. */
function reversed(code: u32, width: u32): u32 {
  let bits: u32 = 0;
  for (let bit: u32 = 0; bit < width; bit++) bits = (bits << 1) | ((code >> bit) & 1);
  return bits;
}

function entryOf(symbol: u32): u32 {
  if (symbol < 144) return (reversed(0x30 + symbol, 8) << 8) | 8;
  if (symbol < 256) return (reversed(0x190 + symbol - 144, 9) << 8) | 9;
  if (symbol < 280) return (reversed(symbol - 256, 7) << 8) | 7;
  return (reversed(0xc0 + symbol - 280, 8) << 8) | 8;
}

for (let byte: u32 = 0; byte < 256; byte++) store<u32>(LITERALS + 4 * byte, entryOf(byte));
for (let symbol: u32 = 0; symbol < 32; symbol++) store<u8>(DISTANCE_SYMBOLS + symbol, reversed(symbol, 5));
for (let above: u32 = 0; above < MAX_LENGTH - MIN_LENGTH; above++) {
  const extraBits = 29 - clz(above | 4);
  const entry = entryOf(257 + 4 * extraBits + (above >> extraBits));
  const extra = above & ((1 << extraBits) - 1);
  store<u32>(LENGTHS + 4 * (MIN_LENGTH + above), (entry | (extra << (8 + (entry & 0xff)))) + extraBits);
}
store<u32>(LENGTHS + 4 * MAX_LENGTH, entryOf(285));

/** At most 56 bits. */
function put(bits: u64, width: u32): void {
  const all = pending | (bits << pendingWidth);
  const total = pendingWidth + width;
  store<u64>(cursor, all);
  cursor += total >> 3;
  pending = all >> (total & ~7);
  pendingWidth = total & 7;
}

export function openBlock(): void {
  cursor = BUFFER;
  pending = 0b010;
  pendingWidth = 3;
}

/** Up to six of the output's bytes. All six are looked up, which costs less than a loop of unknown length. */
export function putLiterals(at: usize, count: u32): void {
  let bits: u64 = 0;
  let width: u32 = 0;
  for (let index: u32 = 0; index < 6; index++) {
    const entry = select<u32>(load<u32>(LITERALS + 4 * u32(load<u8>(at + index))), 0, index < count);
    bits |= u64(entry >> 8) << width;
    width += entry & 0xff;
  }
  inline.always(put(bits, width));
}

/** A match that has been copied to `at`. Deflate has none under three bytes, and none over 258. */
export function putMatch(at: usize, length: u32, distance: u32): void {
  if (length < MIN_LENGTH) return putLiterals(at, length);
  const above = distance - 1;
  const extraBits = 30 - clz(above | 2);
  const symbol = load<u8>(DISTANCE_SYMBOLS + 2 * extraBits + (above >> extraBits));
  const distanceBits = u64(symbol) | (u64(above & ((1 << extraBits) - 1)) << 5);
  do {
    const part = length > MAX_LENGTH ? min(MAX_LENGTH, length - MIN_LENGTH) : length;
    const entry = load<u32>(LENGTHS + 4 * part);
    inline.always(put(u64(entry >> 8) | (distanceBits << (entry & 0xff)), (entry & 0xff) + 5 + extraBits));
    length -= part;
  } while (length);
}

export function drainBlock(): void {
  pushBlock(BUFFER, u32(cursor - BUFFER));
  cursor = BUFFER;
}

export function closeBlock(): void {
  const entry = entryOf(END_OF_BLOCK);
  put(entry >> 8, entry & 0xff);
  if (pendingWidth) store<u8>(cursor++, pending);
  drainBlock();
}

/** How many bits of its last byte a closed block uses. 0 stands for all. */
export function lastByteBits(): u32 {
  return pendingWidth;
}
