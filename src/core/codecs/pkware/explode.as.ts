import { copyMatch } from '../wasm/copyMatch.as';
import { bitsAt, isOverrun, openInput, position, read, safeEnd, seek, topUp } from '../wasm/input.as';
import { advanceTo, cursor, drain, openOutput, OUTPUT_START, room, stop } from '../wasm/output.as';
import { Progress, Status } from '../wasm/status.as';
import { closeBlock, drainBlock, openBlock, putLiterals, putMatch } from '../zlib/fixedBlock.as';

const END_LENGTH: u32 = 519;

/** Every ninth bit: where the flags of six plain literals in a row would be. */
const PLAIN_FLAGS: u64 = 0o1_001_001_001_001_001;

// The widths of the longest codes.
const LITERAL_BITS: u32 = 13;
const LENGTH_BITS: u32 = 7;
const DISTANCE_BITS: u32 = 8;

// Filled by explode.ts. The next bits of a stream select `value << 16 | extra bits << 8 | code width`.
export const LITERAL_LOOKUP = memory.data(4 << LITERAL_BITS, 16);
export const LENGTH_LOOKUP = memory.data(4 << LENGTH_BITS, 16);
export const DISTANCE_LOOKUP = memory.data(4 << DISTANCE_BITS, 16);

function lowest(bits: u64, width: u32): u32 {
  return u32(bits) & ((1 << width) - 1);
}

/** Decodes items until the stream ends, or the input or the output needs attention. */
function decodeItems(hasCodedLiterals: bool, lowDistanceBits: u32, asDeflate: bool): Progress {
  const inputEnd = safeEnd;
  const outputEnd = stop;
  const roomEnd = cursor + room;
  let at = position;
  let to = cursor;
  let progress = Progress.Paused;
  while (at <= inputEnd && to < outputEnd) {
    let bits = bitsAt(at);
    if (!(bits & 1)) {
      if (hasCodedLiterals) {
        const entry = load<u32>(LITERAL_LOOKUP + 4 * lowest(bits >> 1, LITERAL_BITS));
        store<u8>(to, entry >> 16);
        if (asDeflate) putLiterals(to, 1);
        to++;
        at += 1 + (entry & 0xff);
      } else {
        // Six literals are written without a branch, and the first match flag among them says how many count.
        store<u8>(to, bits >> 1, 0);
        store<u8>(to, bits >> 10, 1);
        store<u8>(to, bits >> 19, 2);
        store<u8>(to, bits >> 28, 3);
        store<u8>(to, bits >> 37, 4);
        store<u8>(to, bits >> 46, 5);
        const literals = min(u32(ctz((bits & PLAIN_FLAGS) | (u64(1) << 54))) / 9, u32(outputEnd - to));
        if (asDeflate) putLiterals(to, literals);
        to += literals;
        at += 9 * literals;
      }
      continue;
    }

    let entry = load<u32>(LENGTH_LOOKUP + 4 * lowest(bits >> 1, LENGTH_BITS));
    const extraBits = (entry >> 8) & 0xff;
    bits >>= 1 + (entry & 0xff);
    at += 1 + (entry & 0xff) + extraBits;
    const length = (entry >> 16) + lowest(bits, extraBits);
    if (length == END_LENGTH) {
      progress = Progress.Ended;
      break;
    }

    bits >>= extraBits;
    entry = load<u32>(DISTANCE_LOOKUP + 4 * lowest(bits, DISTANCE_BITS));
    const lowBits = select<u32>(2, lowDistanceBits, length == 2);
    const distance = ((entry >> 16) << lowBits) + lowest(bits >> (entry & 0xff), lowBits) + 1;
    at += (entry & 0xff) + lowBits;
    if (distance > u32(to - OUTPUT_START)) {
      progress = Progress.Damaged;
      break;
    }
    copyMatch(to, to + length, distance);
    // The last match can overshoot the output.
    if (asDeflate) putMatch(to, min(length, u32(roomEnd - to)), distance);
    to += length;
  }
  seek(at);
  advanceTo(to);
  return progress;
}

export function explode(outputSize: u32, asDeflate: bool): Status {
  openInput();
  openOutput(outputSize, false);
  const literalMode = read(8);
  const lowDistanceBits = read(8);
  if (isOverrun()) return Status.Cut;
  if (literalMode > 1 || lowDistanceBits < 4 || lowDistanceBits > 6) return Status.Damaged;

  openBlock();
  while (true) {
    const progress = decodeItems(literalMode == 1, lowDistanceBits, asDeflate);
    if (!topUp()) return Status.Cut;
    if (progress == Progress.Damaged) return Status.Damaged;
    const isFull = !drain() || room == 0;
    if (isFull || progress == Progress.Ended) break;
    if (asDeflate) drainBlock();
  }
  if (asDeflate) closeBlock();
  return Status.Ok;
}
