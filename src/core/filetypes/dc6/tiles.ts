import type { Box, TileGrid } from '../../contracts/views/sprite';
import { TILE_SIDE } from './records';

/** The tiles of a picture of this size, across and then down. Only the last column and row are smaller. */
export function tilesOf(width: number, height: number): Box[] {
  const starts = (side: number): number[] =>
    Array.from({ length: Math.ceil(side / TILE_SIDE) }, (_, index) => index * TILE_SIDE);
  return starts(height).flatMap((y) =>
    starts(width).map((x) => ({
      x,
      y,
      width: Math.min(TILE_SIDE, width - x),
      height: Math.min(TILE_SIDE, height - y),
    })),
  );
}

/**
 * The file does not say that its frames are tiles, but their sizes show it: the first narrow one ends a row,
 * and the first low one is in the last row. Frames that all have one size are taken for an animation.
 */
export function tileGridOf(frames: Box[]): TileGrid | undefined {
  const [first] = frames;
  if (frames.every(({ width, height }) => width === first.width && height === first.height)) return undefined;
  const firstNarrow = frames.findIndex(({ width }) => width !== TILE_SIDE);
  const firstLow = frames.findIndex(({ height }) => height !== TILE_SIDE);
  const columns = firstNarrow >= 0 ? firstNarrow + 1 : frames.length - firstLow;
  const rows = firstLow >= 0 ? firstLow / columns + 1 : frames.length / columns;
  const count = columns * rows;
  if (!Number.isInteger(rows) || frames.length % count !== 0) return undefined;
  const corner = frames[count - 1];
  const tiles = tilesOf((columns - 1) * TILE_SIDE + corner.width, (rows - 1) * TILE_SIDE + corner.height);
  const isTile = ({ width, height }: Box, index: number): boolean =>
    width === tiles[index % count].width && height === tiles[index % count].height;
  return tiles.length === count && frames.every(isTile) ? { columns, rows } : undefined;
}
