import { pull } from './host.as';

const CAPACITY: u32 = 128 * 1024;
/** More than the longest block header, so that one is read without checks. */
const LOOKAHEAD: u32 = 1024;
const BUFFER = memory.data(CAPACITY + LOOKAHEAD, 16);

// Positions count bits from the start of memory.
export let position: u32 = 0;
/** Reading past here needs `topUp` first. */
export let safeEnd: u32 = 0;
let end: u32 = 0;
let exhausted = false;
/** What turns a position into one within the stream. */
let origin: u32 = 0;

function fill(kept: u32): void {
  const size = kept + pull(BUFFER + kept, CAPACITY - kept);
  exhausted = size < CAPACITY;
  end = u32(BUFFER + size) << 3;
  safeEnd = exhausted ? end : end - (LOOKAHEAD << 3);
  // What an earlier stream left here must not decide how this one fails.
  v128.store(BUFFER + size, i8x16.splat(0));
}

export function openInput(): void {
  origin = position = u32(BUFFER) << 3;
  fill(0);
}

export function isOverrun(): bool {
  return position > end;
}

/** Makes `LOOKAHEAD` bytes readable, or all that are left. False if more was read than there is. */
export function topUp(): bool {
  if (position > safeEnd && !exhausted) {
    const kept = (end >> 3) - (position >> 3);
    memory.copy(BUFFER, position >> 3, kept);
    origin -= (position & ~7) - (u32(BUFFER) << 3);
    position = (u32(BUFFER) << 3) | (position & 7);
    fill(kept);
  }
  return !isOverrun();
}

/** At least 57 bits, the first in the lowest place. */
export function bitsAt(at: u32): u64 {
  return load<u64>(at >> 3) >> (at & 7);
}

/** How many bits of the stream have been read. */
export function tell(): u32 {
  return position - origin;
}

export function seek(to: u32): void {
  position = to;
}

export function read(width: u32): u32 {
  const value = u32(bitsAt(position)) & ((1 << width) - 1);
  position += width;
  return value;
}

export function skipToByte(): void {
  position = (position + 7) & ~7;
}
