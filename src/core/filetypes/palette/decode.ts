import { hasMagic, KiB, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Palette } from '../../contracts/views/picture';
import { PALETTE_BYTES, trailingPcxPalette } from '../shared/pixels/palette';
import { decodeTga } from '../tga/decode';
import { words as filetypeWords } from '../words';
import { words } from './words';

const RGB = [0, 1, 2];
const BGR = [2, 1, 0];
const PL2_BYTES = 443_175;

function gather(entries: ArrayLike<number>, entrySize: number, order = RGB): Palette {
  return new Uint8Array(PALETTE_BYTES).map(
    (_, at) => entries[Math.floor(at / 3) * entrySize + order[at % 3]] ?? 0,
  );
}

export const paletteOfBgr = (bytes: Uint8Array): Palette => gather(bytes, 3, BGR);

/** 梦幻古龙 keeps a palette as a picture of 16 × 16 swatches, each 16 pixels wide. */
function readChart(bytes: Uint8Array): Palette {
  const { width, height, rgba } = decodeTga(bytes, 0);
  if (width !== 256 || height !== 256) fail(words.notAPalette);
  const middleOf = (index: number): number => ((index >> 4) * 16 + 8) * width + (index % 16) * 16 + 8;
  return Uint8Array.from(
    { length: PALETTE_BYTES },
    (_, at) => rgba[middleOf(Math.floor(at / 3)) * 4 + (at % 3)],
  );
}

function readRiff(bytes: Uint8Array): Palette {
  const cursor = new Cursor(bytes, 12);
  while (!hasMagic(cursor.bytes(4), 'data')) {
    const size = cursor.u32();
    cursor.skip(size + (size % 2));
  }
  return gather(cursor.bytes(cursor.skip(6).u16() * 4), 4);
}

function readJasc(bytes: Uint8Array): Palette {
  const lines = toByteString(bytes.subarray(0, 16 * KiB))
    .trim()
    .split(/[\r\n]+/);
  const values = lines.slice(3, 3 + 256).flatMap((line) => line.trim().split(/\s+/, 3).map(Number));
  const isSound =
    values.length > 0 && values.length % 3 === 0 && values.every((value) => value >= 0 && value <= 255);
  return isSound ? gather(values, 3) : fail(filetypeWords.damagedAssetData, { format: 'JASC-PAL' });
}

/** Warcraft II and other VGA games keep six bits a channel. */
function widenVga(palette: Palette): Palette {
  return Math.max(...palette) === 63 ? palette.map((value) => (value << 2) | (value >> 4)) : palette;
}

/** `name` is the file's path or its own extension: only that tells Diablo II's blue-first `pal.dat` from a `.pal`. */
export function decodePalette(bytes: Uint8Array, name: string): Palette {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  if (extension === 'tga') return readChart(bytes);
  if (hasMagic(bytes, 'RIFF') && hasMagic(bytes, 'PAL ', 8)) return readRiff(bytes);
  if (hasMagic(bytes, 'JASC-PAL')) return readJasc(bytes);
  if (bytes.length === PALETTE_BYTES)
    return extension === 'dat' ? paletteOfBgr(bytes) : widenVga(gather(bytes, 3));
  const isPl2 = bytes.length === PL2_BYTES || (extension === 'pl2' && bytes.length >= KiB);
  if (isPl2 || (bytes.length === KiB && extension !== 'pcx')) return gather(bytes, 4);
  return (bytes[0] === 10 ? trailingPcxPalette(bytes) : undefined) ?? fail(words.notAPalette);
}
