import { copyMatch } from '../wasm/copyMatch.as';
import { bitsAt, position, safeEnd, seek } from '../wasm/input.as';
import { advanceTo, cursor, OUTPUT_START, stop } from '../wasm/output.as';
import { Progress } from '../wasm/status.as';
import { DISTANCE_CODE, DISTANCE_TABLE_BITS, SYMBOL_CODE, SYMBOL_TABLE_BITS } from './blockCodes.as';
import {
  END_OF_BLOCK,
  EXTRA_BITS_SHIFT,
  LITERAL,
  longEntry,
  MATCH,
  shortEntry,
  VALUE_SHIFT,
  WIDTH_MASK,
} from './prefixCode.as';

/** Decodes the block's symbols until it ends, or the input or the output needs attention. */
export function decodeSymbols(): Progress {
  const inputEnd = safeEnd;
  const outputEnd = stop;
  let at = position;
  let to = cursor;
  let progress = Progress.Paused;
  while (at <= inputEnd && to <= outputEnd) {
    let bits = bitsAt(at);
    let entry = shortEntry(SYMBOL_CODE, SYMBOL_TABLE_BITS, bits);
    if (entry & LITERAL) {
      // Four short codes leave enough of the 57 bits to look up a fifth.
      let left = 4;
      do {
        store<u8>(to++, entry >> VALUE_SHIFT);
        bits >>= entry & WIDTH_MASK;
        at += entry & WIDTH_MASK;
        entry = shortEntry(SYMBOL_CODE, SYMBOL_TABLE_BITS, bits);
      } while (entry & LITERAL && --left);
      bits = bitsAt(at);
    }
    if (!entry) entry = longEntry(SYMBOL_CODE, SYMBOL_TABLE_BITS, bits);
    bits >>= entry & WIDTH_MASK;
    at += entry & WIDTH_MASK;
    if (!(entry & MATCH)) {
      if (entry & LITERAL) {
        store<u8>(to++, entry >> VALUE_SHIFT);
        continue;
      }
      progress = entry & END_OF_BLOCK ? Progress.Ended : Progress.Damaged;
      break;
    }

    // A whole match takes at most 48 bits.
    const lengthBits = (entry >> EXTRA_BITS_SHIFT) & 15;
    const length = (entry >> VALUE_SHIFT) + (u32(bits) & ((1 << lengthBits) - 1));
    bits >>= lengthBits;
    entry = shortEntry(DISTANCE_CODE, DISTANCE_TABLE_BITS, bits);
    if (!entry) entry = longEntry(DISTANCE_CODE, DISTANCE_TABLE_BITS, bits);
    const distanceBits = (entry >> EXTRA_BITS_SHIFT) & 15;
    const distance = (entry >> VALUE_SHIFT) + (u32(bits >> (entry & WIDTH_MASK)) & ((1 << distanceBits) - 1));
    at += lengthBits + (entry & WIDTH_MASK) + distanceBits;
    // An invalid code gives distance 0, which wraps around here.
    if (distance - 1 >= u32(to - OUTPUT_START)) {
      progress = Progress.Damaged;
      break;
    }
    copyMatch(to, to + length, distance);
    to += length;
  }
  seek(at);
  advanceTo(to);
  return progress;
}
