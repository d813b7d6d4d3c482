import type { Box } from '../../contracts/views/sprite';

const SIDE = 4;

/** Placed on the direction's canvas. `slot` numbers the square of the grid that it starts in. */
export interface Cell extends Box {
  slot: number;
}

/** Cuts at the grid's lines, except that a last sliver of one pixel joins its neighbour. */
function cut(start: number, length: number): [start: number, length: number][] {
  const spans: [number, number][] = [];
  const end = start + length;
  for (let at = start; at < end;) {
    const line = at - (at % SIDE) + SIDE;
    const next = end - line <= 1 ? end : line;
    spans.push([at, next - at]);
    at = next;
  }
  return spans;
}

export function slotCount(canvas: Box): number {
  return Math.ceil(canvas.width / SIDE) * Math.ceil(canvas.height / SIDE);
}

export function forEachCell(frame: Box, canvas: Box, visit: (cell: Cell) => void): void {
  if (frame.width === 0 || frame.height === 0) return;
  const slotsPerRow = Math.ceil(canvas.width / SIDE);
  const columns = cut(frame.x - canvas.x, frame.width);
  for (const [y, height] of cut(frame.y - canvas.y, frame.height)) {
    for (const [x, width] of columns) {
      visit({ x, y, width, height, slot: Math.floor(y / SIDE) * slotsPerRow + Math.floor(x / SIDE) });
    }
  }
}
