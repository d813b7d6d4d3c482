import { VERSION } from '.';
import { concatBytes } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { checkFrameCount } from '../shared/limits';
import { BGRA, type PixelLayout } from '../shared/pixels/maskedPixels';
import { PALETTE_BYTES } from '../shared/pixels/palette';
import { binaryRecord, bytesOf, i32, readNext, u16, u32, type ValuesOf } from '../shared/records/record';
import { words } from './words';
import { words as filetypeWords } from '../words';

const HEADER = binaryRecord(8, {
  version: [0, u16],
  width: [2, u16],
  height: [4, u16],
  actionCount: [6, u16],
});
const ACTION = binaryRecord(6, { number: [0, i32], recordCount: [4, u16] });

/** `start` and `end` enclose its zlib stream in the pool. A side of 0 means that there is nothing to draw. */
const PICTURE = binaryRecord(24, {
  x: [0, i32],
  y: [4, i32],
  start: [8, u32],
  end: [12, u32],
  size: [16, u32],
  width: [20, u16],
  height: [22, u16],
});

/** One layer of one frame. */
export const RECORD = binaryRecord(88, {
  layer: [0, u16],
  direction: [4, i32],
  frame: [8, i32],
  milliseconds: [12, i32],
  blend: [20, i32],
  action: [28, i32],
  picture: [36, PICTURE],
  shadow: [60, PICTURE],
});

export type EntPicture = ValuesOf<typeof PICTURE.fields>;
export type EntRecord = ValuesOf<typeof RECORD.fields> & { offset: number };

export interface PixelType {
  name: string;
  /** Absent where a pixel is a palette index and an alpha byte. */
  layout?: PixelLayout;
  alphaBits: 4 | 8;
}

/** By the file's number for it, modulo 3. */
const PIXEL_TYPES: PixelType[] = [
  { name: 'ENT paletted', alphaBits: 8 },
  { name: 'ENT 32-bit', layout: BGRA, alphaBits: 8 },
  { name: 'ENT 16-bit', layout: { bytesPerPixel: 2, masks: [0xf000, 0x000f, 0x00f0, 0x0f00] }, alphaBits: 4 },
];
const TRUE_COLOR = 4;
const STILL_MILLISECONDS = 100;

export interface EntFile {
  actions: { number: number; records: EntRecord[] }[];
  pixelType: PixelType;
  /** Blue, green and red. */
  palette?: Uint8Array;
  /** All that comes before the pool's size, and after the pool. */
  head: Uint8Array;
  pool: Uint8Array;
  tail: Uint8Array;
}

export function readEntFile(bytes: Uint8Array): EntFile {
  const cursor = new Cursor(bytes);
  const { version, actionCount } = readNext(cursor, HEADER);
  if (version !== VERSION) fail(words.otherEntVersion, { version: String(version) });
  let recordsSoFar = 0;
  const actions = Array.from({ length: actionCount }, () => {
    const { number, recordCount } = readNext(cursor, ACTION);
    checkFrameCount((recordsSoFar += recordCount));
    const records = Array.from({ length: recordCount }, () => ({
      offset: cursor.position,
      ...readNext(cursor, RECORD),
    }));
    return { number, records };
  });
  const type = cursor.u8();
  if (type >= 2 * PIXEL_TYPES.length)
    fail(filetypeWords.unsupportedVariant, { format: 'ENT', variant: type });
  const pixelType = PIXEL_TYPES[type % PIXEL_TYPES.length];
  const palette = pixelType.layout ? undefined : cursor.bytes(PALETTE_BYTES);
  const head = bytes.subarray(0, cursor.position);
  const pool = cursor.bytes(cursor.u32());
  return { actions, pixelType, palette, head, pool, tail: cursor.bytes(cursor.remaining) };
}

/** A still with nothing drawn yet. */
export function blankEnt(width: number, height: number): Uint8Array {
  const [emptyPool, noCellLists] = [bytesOf(u32, 0), bytesOf(u16, 0)];
  return concatBytes([
    bytesOf(HEADER, { version: VERSION, width, height, actionCount: 1 }),
    bytesOf(ACTION, { recordCount: 1 }),
    bytesOf(RECORD, { milliseconds: STILL_MILLISECONDS }),
    Uint8Array.of(TRUE_COLOR),
    emptyPool,
    noCellLists,
  ]);
}
