import type { Box, Sprite, TileGrid } from '../../../contracts/views/sprite';
import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE } from '../limits';
import { boxAround } from './sprite';

/** The part of a sheet that belongs to one frame. `box` is what it shows, in the sprite's coordinates. */
export interface SheetCell {
  left: number;
  top: number;
  box: Box;
}

export interface SheetLayout {
  width: number;
  height: number;
  /** One for each frame, direction after direction. */
  cells: SheetCell[];
}

function sheetOf(cells: SheetCell[]): SheetLayout {
  const { width, height } = boxAround(cells.map(({ left, top, box }) => ({ ...box, x: left, y: top })));
  return { width, height, cells };
}

/** Several pictures stand side by side. */
function joinedTiles(tiles: Box[], { columns, rows }: TileGrid): SheetLayout {
  const [full, corner] = [tiles[0], tiles[columns * rows - 1]];
  const pictureWidth = (columns - 1) * full.width + corner.width;
  return sheetOf(
    tiles.map((box, index) => ({
      left: Math.floor(index / (columns * rows)) * pictureWidth + (index % columns) * full.width,
      top: (Math.floor(index / columns) % rows) * full.height,
      box,
    })),
  );
}

/** One row for each direction. A lone direction wraps into a square. */
function equalCells({ directions, bounds }: Sprite): SheetLayout {
  const longest = directions.reduce((most, frames) => Math.max(most, frames.length), 1);
  const wanted =
    directions.length > 1 ? longest : Math.ceil(Math.sqrt((longest * bounds.height) / bounds.width));
  const columns = Math.min(wanted, longest, Math.floor(MAX_PICTURE_SIDE / bounds.width));
  const rowsEach = Math.ceil(longest / columns);
  const cells = directions.flatMap((frames, direction) =>
    frames.map((_, index) => ({
      left: (index % columns) * bounds.width,
      top: (direction * rowsEach + Math.floor(index / columns)) * bounds.height,
      box: bounds,
    })),
  );
  return { width: columns * bounds.width, height: directions.length * rowsEach * bounds.height, cells };
}

/** Each frame takes only its own room, in lines like those of a text. */
function packedCells(frames: Box[]): SheetLayout {
  const boxes = frames.map((frame) => boxAround([frame]));
  const lineWidth = Math.sqrt(boxes.reduce((area, { width, height }) => area + width * height, 0));
  let [left, top, lineHeight] = [0, 0, 0];
  return sheetOf(
    boxes.map((box) => {
      if (left >= lineWidth) [left, top, lineHeight] = [0, top + lineHeight, 0];
      const cell = { left, top, box };
      left += box.width;
      lineHeight = Math.max(lineHeight, box.height);
      return cell;
    }),
  );
}

/** Where each frame lies in the sprite's sheet, for export and import alike. */
export function layOutSheet(sprite: Sprite): SheetLayout {
  const frames = sprite.directions.flat();
  const usual = sprite.tiles ? joinedTiles(frames, sprite.tiles) : equalCells(sprite);
  const { width, height } = usual;
  const fits = Math.max(width, height) <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS;
  return fits ? usual : packedCells(frames);
}
