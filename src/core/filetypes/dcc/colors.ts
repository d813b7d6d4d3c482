import type { Box } from '../../contracts/views/sprite';
import { forEachCell, slotCount } from './cells';
import type { Streams } from './header';

/** A cell's four colours, a byte each from the lowest, or REPEATED. */
export type CellColors = number;
export const REPEATED = -1;

const LONGEST_STEP = 15;

export const colorAt = (colors: CellColors, place: number): number => (colors >>> (8 * place)) & 0xff;

/** The list ends early where a colour repeats the one before. */
function readNewColors({ encodings, wholeColors, codes }: Streams, most: number): number[] {
  const colors: number[] = [];
  const areWhole = most > 0 && encodings?.unsigned(1);
  for (let last = 0; colors.length < most;) {
    let color = areWhole ? wholeColors.unsigned(8) : last;
    for (let step = LONGEST_STEP; !areWhole && step === LONGEST_STEP; color += step) step = codes.unsigned(4);
    if (color === last) break;
    colors.push((last = color));
  }
  return colors;
}

/** The colours of every cell of every frame, in order. Each is a change to what its slot held before. */
export function readCellColors(frames: readonly Box[], canvas: Box, streams: Streams): CellColors[] {
  const cells: CellColors[] = [];
  const slots = new Uint32Array(slotCount(canvas));
  const visited = new Uint8Array(slots.length);
  for (const frame of frames) {
    forEachCell(frame, canvas, ({ slot }) => {
      if (visited[slot] && streams.repeats?.unsigned(1)) {
        cells.push(REPEATED);
        return;
      }
      const mask = visited[slot] ? streams.masks.unsigned(4) : 0b1111;
      const places = [0, 1, 2, 3].filter((place) => mask & (1 << place));
      const colors = readNewColors(streams, places.length);
      for (const place of places) {
        slots[slot] = (slots[slot] & ~(0xff << (8 * place))) | (((colors.pop() ?? 0) & 0xff) << (8 * place));
      }
      visited[slot] = 1;
      cells.push(slots[slot]);
    });
  }
  return cells;
}
