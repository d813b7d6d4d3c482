import { MiB } from '../../base/bytes';
import { fail } from '../../base/problems';
import { words as tableWords } from './tables/words';
import { words } from './words';

export const MAX_PREVIEW_BYTES = 128 * MiB;
export const MAX_PICTURE_SIDE = 16_384;
export const MAX_PICTURE_PIXELS = 8192 * 8192;
export const MAX_JPEG_SCANS = 64;
const MAX_SPRITE_PIXELS = 64 * MiB;
/** The games' frames are smaller than their screens. */
const MAX_PAINTED_PIXELS = 2048 * 2048;
const MAX_SPRITE_FRAMES = 65_536;
/** Over all channels: about 25 minutes of CD sound. */
export const MAX_SOUND_SAMPLES = 128 * MiB;
export const MAX_TEXT_LINES = 2_000_000;
/** World of Warcraft's Spell.dbc has about 12 million. */
const MAX_TABLE_CELLS = 20_000_000;
/** A grid of more rows would be taller than Firefox lets an element be. */
const MAX_TABLE_ROWS = 600_000;
export const MAX_TABLE_COLUMNS = 16_384;
const MAX_EDITED_CELLS = 1_000_000;
const MAX_TABLE_CHARACTERS = 128 * MiB;

export function checkPreviewSize(size: number): void {
  if (size > MAX_PREVIEW_BYTES) fail(words.previewTooLarge, { found: size, limit: MAX_PREVIEW_BYTES });
}

export function checkPictureSize(width: number, height: number): void {
  if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE) {
    fail(words.pictureSideTooLong, { width, height, limit: MAX_PICTURE_SIDE });
  }
  if (width * height > MAX_PICTURE_PIXELS)
    fail(words.pictureTooLarge, { width, height, limit: MAX_PICTURE_PIXELS });
}

/** For a picture that is to become a sprite's frame. */
export function checkPaintedSize({ width, height }: { width: number; height: number }): void {
  if (width * height > MAX_PAINTED_PIXELS)
    fail(words.pictureTooLarge, { width, height, limit: MAX_PAINTED_PIXELS });
}

/** For a picture that is to be written at up to 4 bytes a pixel, and must then be read back. */
export function checkPlainSize({ width, height }: { width: number; height: number }): void {
  const limit = MAX_PREVIEW_BYTES / 4;
  if (width * height >= limit) fail(words.pictureTooLarge, { width, height, limit: limit - 1 });
}

export function checkFrameCount(found: number): void {
  if (found > MAX_SPRITE_FRAMES) fail(words.tooManyFrames, { found, limit: MAX_SPRITE_FRAMES });
}

export function checkTableSize(rows: number, columns: number): void {
  if (rows > MAX_TABLE_ROWS) fail(words.tooManyRows, { limit: MAX_TABLE_ROWS });
  if (columns > MAX_TABLE_COLUMNS) fail(words.tooManyColumns, { limit: MAX_TABLE_COLUMNS });
  if (rows * columns > MAX_TABLE_CELLS) fail(words.tooManyCells, { limit: MAX_TABLE_CELLS });
}

export function checkEditSize(cells: number): void {
  if (cells > MAX_EDITED_CELLS) fail(tableWords.editTooLarge, { limit: MAX_EDITED_CELLS });
}

/** A running total. Frames and cells may share their data, so a file's size does not bound theirs. */
export type Budget = (amount: number) => void;

export function spritePixelBudget(): Budget {
  let spent = 0;
  return (pixels) => {
    if ((spent += pixels) > MAX_SPRITE_PIXELS) fail(words.spriteTooLarge, { limit: MAX_SPRITE_PIXELS });
  };
}

/** Cells that share their text cannot swell a file of `size` bytes without bound. */
export function tableTextBudget(size = Infinity): Budget {
  const limit = Math.min(MAX_TABLE_CHARACTERS, 4 * MiB + 64 * size);
  let spent = 0;
  return (characters) => {
    if ((spent += characters) > limit) fail(words.tableTextTooLong, { limit });
  };
}
