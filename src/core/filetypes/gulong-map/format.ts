import { VERSION } from '.';
import { Cursor } from '../../base/cursor';
import { fail, problem, toLocalProblem } from '../../base/problems';
import { decoderFor, Mask } from '../../codecs';
import type { FileFormat } from '../../contracts/fileType';
import type { DecodedPicture, Overlay, Picture } from '../../contracts/views/picture';
import { decodeDds } from '../dds/decode';
import { crop, paste } from '../shared/pixels/copyPixels';
import { makeOpaque } from '../shared/pixels/maskedPixels';
import { blankPicture, checkPicture } from '../shared/pixels/picture';
import { binaryRecord, readNext, u16, u32 } from '../shared/records/record';
import { words as filetypeWords } from '../words';
import { words } from './words';

const HEADER = binaryRecord(22, {
  version: [4, u16],
  width: [6, u32],
  height: [10, u32],
  tileWidth: [14, u16],
  tileHeight: [16, u16],
  directoryEntries: [18, u32],
});
const BACKGROUND = binaryRecord(10, { tileCount: [0, u16], frameCount: [2, u32], nightLayers: [6, u32] });

const DIRECTORY_ENTRY_BYTES = 20;
const RECTANGLE_BYTES = 16;
const MAX_TILE_SIDE = 2048;
const DayFrame = { whole: 0, repeated: 1, difference: 2 };

interface MapFile {
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  /** The first day frame of each, in rows from the top: a DDS file in a zlib stream. */
  tiles: Uint8Array[];
  /** Two bytes for each cell of the walk grid. It fails by itself, since the background is worth seeing without. */
  readCells(): Uint8Array;
}

const damaged = (): never => fail(filetypeWords.damagedAssetData, { format: 'MAP' });

function readTile(cursor: Cursor, frameCount: number, nightLayers: number): Uint8Array {
  if (cursor.u8() !== DayFrame.whole) damaged();
  const first = cursor.bytes(cursor.u64());
  for (let frame = 1; frame < frameCount; frame++) {
    const kind = cursor.u8();
    if (kind > DayFrame.difference) damaged();
    cursor.skip(kind === DayFrame.repeated ? 4 : cursor.u64());
  }
  for (let layer = 0; layer < nightLayers; layer++) cursor.skip(cursor.u64());
  return first;
}

function skipMasks(cursor: Cursor): void {
  for (let left = cursor.u64(); left > 0; left--) cursor.skip(cursor.skip(RECTANGLE_BYTES).u32());
}

/** Like the game, it ignores the directory and reads straight on. */
function readMapFile(bytes: Uint8Array): MapFile {
  const cursor = new Cursor(bytes);
  const { version, directoryEntries, ...sizes } = readNext(cursor, HEADER);
  const { width, height, tileWidth, tileHeight } = sizes;
  if (version !== VERSION) fail(words.otherVersion);
  checkPicture(width, height);
  if (Math.max(tileWidth, tileHeight) > MAX_TILE_SIDE) fail(words.tileTooLarge, { limit: MAX_TILE_SIDE });
  cursor.skip(directoryEntries * DIRECTORY_ENTRY_BYTES);
  const { tileCount, frameCount, nightLayers } = readNext(cursor, BACKGROUND);
  if (frameCount === 0 || tileCount !== Math.ceil(width / tileWidth) * Math.ceil(height / tileHeight))
    fail(filetypeWords.damagedAssetHeader, { format: 'MAP' });
  const tiles = Array.from({ length: tileCount }, () => readTile(cursor, frameCount, nightLayers));

  function readCells(): Uint8Array {
    const rest = new Cursor(bytes, cursor.position);
    for (let frame = 0; frame < frameCount; frame++) rest.skip(rest.u32() * RECTANGLE_BYTES);
    // Those that cover a character, then those that shade one.
    skipMasks(rest);
    skipMasks(rest);
    return rest.bytes(rest.u32() * u16.size);
  }
  return { ...sizes, tiles, readCells };
}

/** Cells are diamonds. Each row is half a cell below the last, and odd rows are half a cell to the right. */
const [CELL_WIDTH, CELL_HEIGHT] = [32, 16];
const [FILL_SHARE, EDGE_SHARE] = [0.4, 0.8];

/** A cell gets the colour of the first whose bits it has. */
const MARKS = [
  { bits: 0x0001, label: words.blocked, color: [230, 40, 40] },
  { bits: 0x0020, label: words.waypoint, color: [255, 215, 0] },
  { bits: 0xff00, label: words.water, color: [40, 120, 255] },
  { bits: 0x0002, label: words.covered, color: [190, 80, 230] },
] as const;

const WALK_GRID: Overlay = {
  name: words.walkGrid,
  legend: MARKS.map(({ label, color }) => ({ label, color })),
};

function tintCell(
  { width, height, rgba }: Picture,
  left: number,
  top: number,
  color: readonly number[],
): void {
  for (let row = 0; row < CELL_HEIGHT && top + row < height; row++) {
    const inset = Math.abs(2 * row + 1 - CELL_HEIGHT);
    const [start, end] = [left + inset, left + CELL_WIDTH - inset];
    for (let x = start; x < end && x < width; x++) {
      const share = x === start || x === end - 1 ? EDGE_SHARE : FILL_SHARE;
      const at = ((top + row) * width + x) * 4;
      for (let channel = 0; channel < 3; channel++)
        rgba[at + channel] += (color[channel] - rgba[at + channel]) * share;
    }
  }
}

function drawWalkGrid(scene: Picture, cells: Uint8Array): void {
  const [columns, rows] = [
    Math.floor(scene.width / CELL_WIDTH),
    Math.floor(scene.height / (CELL_HEIGHT / 2)),
  ];
  if (cells.length < 2 * columns * rows) fail(filetypeWords.damagedAssetData, { format: 'MAP' });
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 2) {
      const cell = cells[at] | (cells[at + 1] << 8);
      const mark = MARKS.find(({ bits }) => cell & bits);
      if (mark) tintCell(scene, (column + (row % 2) / 2) * CELL_WIDTH, (row * CELL_HEIGHT) / 2, mark.color);
    }
  }
}

async function drawBackground({ width, height, tileWidth, tileHeight, tiles }: MapFile): Promise<Picture> {
  const inflate = await decoderFor(Mask.zlib);
  // The game has this much room for a tile's file.
  const room = new Uint8Array(4 * tileWidth * tileHeight);
  const columns = Math.ceil(width / tileWidth);
  let scene: Picture | undefined;
  tiles.forEach((stream, index) => {
    const tile = crop(decodeDds(room.subarray(0, inflate(stream, room)), 0), 0, 0, tileWidth, tileHeight);
    scene ??= blankPicture(width, height);
    paste(scene, tile, (index % columns) * tileWidth, Math.floor(index / columns) * tileHeight);
  });
  makeOpaque(scene!);
  return scene!;
}

async function decodeMap(bytes: Uint8Array, hasOverlay = false): Promise<DecodedPicture> {
  const file = readMapFile(bytes);
  const scene = { ...(await drawBackground(file)), mipCount: 1, format: 'MAP', overlay: WALK_GRID };
  try {
    if (hasOverlay) drawWalkGrid(scene, file.readCells());
    return scene;
  } catch (error) {
    toLocalProblem(error);
    return { ...scene, warning: problem(words.gridDamaged) };
  }
}

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodeMap(bytes, options.hasOverlay) },
};
