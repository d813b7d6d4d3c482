import { pull, push } from '../wasm/host.as';
import { OUTPUT_START } from '../wasm/output.as';
import { Status } from '../wasm/status.as';
import { BLOCK, BLOCK_END, FIRST, forgetMatches, longestAt } from './matchFinder.as';

const END_LENGTH: u32 = 519;
const PLAIN_LITERALS: u32 = 0;
/** Selects the 4096-byte window. */
const LOW_DISTANCE_BITS: u32 = 6;
/** A match this long is taken without looking for a better one at the next byte. */
const GOOD_LENGTH: u32 = 16;

// Filled by implode.ts, with `bits << 8 | width`: by length all that opens a match, and by symbol a distance's code.
export const MATCH_OPENINGS = memory.data(4 * (END_LENGTH + 1), 16);
export const DISTANCE_SYMBOLS = memory.data(4 * 64, 16);

let to: usize = 0;
let pending: u64 = 0;
let pendingWidth: u32 = 0;

function put(value: u32, width: u32): void {
  const bits = pending | (u64(value) << pendingWidth);
  const total = pendingWidth + width;
  store<u64>(to, bits);
  to += total >> 3;
  pending = bits >> (total & ~7);
  pendingWidth = total & 7;
}

function putLiteral(at: u32): void {
  put(u32(load<u8>(at, BLOCK)) << 1, 9);
}

function putMatch(length: u32, distance: u32): void {
  const opening = load<u32>(4 * length, MATCH_OPENINGS);
  const lowBits = select<u32>(2, LOW_DISTANCE_BITS, length == 2);
  const code = load<u32>(4 * ((distance - 1) >> lowBits), DISTANCE_SYMBOLS);
  const place = (code >> 8) | (((distance - 1) & ((1 << lowBits) - 1)) << (code & 0xff));
  put((opening >> 8) | (place << (opening & 0xff)), (opening & 0xff) + (code & 0xff) + lowBits);
}

function packBlock(end: u32): void {
  forgetMatches();
  for (let at = FIRST; at < end;) {
    let match = longestAt(at, end);
    if (!match) {
      putLiteral(at++);
      continue;
    }
    while ((match & 0xffff) < GOOD_LENGTH) {
      // Waiting costs a literal, which one more byte of match does not repay.
      const next = longestAt(at + 1, end);
      if ((next & 0xffff) <= (match & 0xffff) + 1) break;
      putLiteral(at++);
      match = next;
    }
    putMatch(match & 0xffff, match >> 16);
    at += match & 0xffff;
  }
}

function flush(): void {
  push(OUTPUT_START, u32(to - OUTPUT_START));
  to = OUTPUT_START;
}

/** No match crosses from one block of 60 KiB to the next, which only a file without sectors can notice. */
export function implode(): Status {
  to = OUTPUT_START;
  pending = pendingWidth = 0;
  put(PLAIN_LITERALS | (LOW_DISTANCE_BITS << 8), 16);
  while (true) {
    const end = FIRST + pull(BLOCK + FIRST, BLOCK_END - FIRST);
    packBlock(end);
    if (end < BLOCK_END) break;
    flush();
  }
  const ending = load<u32>(4 * END_LENGTH, MATCH_OPENINGS);
  put(ending >> 8, (ending & 0xff) + 7);
  flush();
  return Status.Ok;
}
