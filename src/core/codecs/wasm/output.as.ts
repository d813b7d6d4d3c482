import { updateAdler } from './adler.as';
import { push } from './host.as';

const WINDOW: u32 = 32 * 1024;
const CAPACITY: u32 = WINDOW + 256 * 1024;
/** Writing can run this far past `stop`: a few literals, a match, and the rest of its last vector. */
const SLACK: u32 = 1024;
export const OUTPUT_BYTES: u32 = CAPACITY + SLACK;
export const OUTPUT_START = memory.data(OUTPUT_BYTES, 16);

export let cursor: usize = 0;
/** Writing past here needs `drain` first. */
export let stop: usize = 0;
export let adler: u32 = 1;
/** How many more bytes the host can take. */
export let room: u32 = 0;
let undrained: usize = 0;
let isChecksummed = false;

function placeStop(): void {
  undrained = cursor;
  stop = cursor + min(room, u32(OUTPUT_START + CAPACITY - cursor));
}

export function openOutput(size: u32, checksummed: bool): void {
  isChecksummed = checksummed;
  cursor = OUTPUT_START;
  room = size;
  adler = 1;
  placeStop();
}

export function advanceTo(address: usize): void {
  cursor = address;
}

/** Hands what was written to the host, and keeps what later matches can reach. False if not all of it fits. */
export function drain(): bool {
  const size = u32(cursor - undrained);
  push(undrained, min(size, room));
  if (size > room) return false;
  room -= size;
  if (isChecksummed) adler = updateAdler(adler, undrained, cursor);
  if (cursor >= OUTPUT_START + CAPACITY) {
    memory.copy(OUTPUT_START, cursor - WINDOW, WINDOW);
    cursor = OUTPUT_START + WINDOW;
  }
  placeStop();
  return true;
}
