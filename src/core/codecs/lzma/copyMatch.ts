/** Below this, a call to `copyWithin` or `fill` costs more than a loop. */
const BULK_LENGTH = 32;

/** Fills `start` to `end` with the bytes `distance` earlier, which can be among those being written. */
export function copyMatch(output: Uint8Array, start: number, end: number, distance: number): void {
  if (end - start < BULK_LENGTH) {
    for (let at = start; at < end; at++) output[at] = output[at - distance];
  } else if (distance === 1) {
    output.fill(output[start - 1], start, end);
  } else {
    // Each pass doubles the stretch that can be copied from.
    const source = start - distance;
    for (let at = start; at < end; at += at - source) {
      output.copyWithin(at, source, source + Math.min(at - source, end - at));
    }
  }
}
