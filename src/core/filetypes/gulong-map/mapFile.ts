import { VERSION } from '.';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { checkPicture } from '../shared/pixels/picture';
import { binaryRecord, readNext, u16, u32 } from '../shared/records/record';
import { words } from './words';
import { words as filetypeWords } from '../words';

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

export interface MapFile {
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
export function readMapFile(bytes: Uint8Array): MapFile {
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
