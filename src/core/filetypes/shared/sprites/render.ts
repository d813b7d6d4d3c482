import type { Palette, Picture } from '../../../contracts/views/picture';
import type { Box, Frame, Sprite } from '../../../contracts/views/sprite';
import { MAX_PICTURE_SIDE } from '../limits';
import { greyPalette } from '../pixels/palette';
import { blankPicture } from '../pixels/picture';
import { boxAround } from './sprite';

const DC6_TILE_SIDE = 256;

function draw({ rgba, width }: Picture, frame: Frame, palette: Palette, left: number, top: number): void {
  for (let y = 0, from = 0; y < frame.height; y++) {
    for (let x = 0, to = ((top + y) * width + left) * 4; x < frame.width; x++, from++, to += 4) {
      if (!frame.opaque[from]) continue;
      const color = frame.indexes[from] * 3;
      rgba[to] = palette[color];
      rgba[to + 1] = palette[color + 1];
      rgba[to + 2] = palette[color + 2];
      rgba[to + 3] = 255;
    }
  }
}

/** Give the sprite's `bounds` as `canvas` to keep an animation's frames in register. */
export function renderFrame(
  frame: Frame,
  palette = greyPalette(),
  canvas: Box = boxAround([frame]),
): Picture {
  const picture = blankPicture(canvas.width, canvas.height);
  draw(picture, frame, palette, frame.x - canvas.x, frame.y - canvas.y);
  return picture;
}

/** Diablo II cuts large pictures into tiles, where only the last column and row are smaller. */
function tileGrid({ format, directions }: Sprite): { columns: number; rows: number } | undefined {
  const [tiles] = directions;
  if (format !== 'DC6' || directions.length > 1 || tiles.length < 2) return undefined;
  const columns = tiles.findIndex(({ width }) => width !== DC6_TILE_SIDE) + 1;
  const rows = tiles.length / columns;
  if (!Number.isInteger(rows)) return undefined;
  const corner = tiles[tiles.length - 1];
  const isTile = ({ width, height }: Frame, index: number): boolean =>
    width === (index % columns === columns - 1 ? corner.width : DC6_TILE_SIDE) &&
    height === (index >= tiles.length - columns ? corner.height : DC6_TILE_SIDE);
  return tiles.every(isTile) ? { columns, rows } : undefined;
}

export const isTiled = (sprite: Sprite): boolean => tileGrid(sprite) !== undefined;

function joinTiles(sprite: Sprite, palette: Palette): Picture {
  const [tiles] = sprite.directions;
  const { columns, rows } = tileGrid(sprite)!;
  const corner = tiles[tiles.length - 1];
  const picture = blankPicture(
    (columns - 1) * DC6_TILE_SIDE + corner.width,
    (rows - 1) * DC6_TILE_SIDE + corner.height,
  );
  tiles.forEach((tile, index) => {
    draw(
      picture,
      tile,
      palette,
      (index % columns) * DC6_TILE_SIDE,
      Math.floor(index / columns) * DC6_TILE_SIDE,
    );
  });
  return picture;
}

/** Equal cells, one row for each direction. A lone direction wraps into a square, and tiles are joined. */
export function renderSheet(sprite: Sprite, palette = greyPalette()): Picture {
  if (isTiled(sprite)) return joinTiles(sprite, palette);
  const { directions, bounds } = sprite;
  const longest = directions.reduce((most, frames) => Math.max(most, frames.length), 1);
  const wanted =
    directions.length > 1 ? longest : Math.ceil(Math.sqrt((longest * bounds.height) / bounds.width));
  const columns = Math.min(wanted, longest, Math.floor(MAX_PICTURE_SIDE / bounds.width));
  const rowsEach = Math.ceil(longest / columns);
  const sheet = blankPicture(columns * bounds.width, directions.length * rowsEach * bounds.height);
  directions.forEach((frames, direction) => {
    frames.forEach((frame, index) => {
      const left = (index % columns) * bounds.width;
      const top = (direction * rowsEach + Math.floor(index / columns)) * bounds.height;
      draw(sheet, frame, palette, left + frame.x - bounds.x, top + frame.y - bounds.y);
    });
  });
  return sheet;
}
