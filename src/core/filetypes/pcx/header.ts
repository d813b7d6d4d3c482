import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { greyPalette, trailingPcxPalette } from '../shared/pixels/palette';
import { checkPicture } from '../shared/pixels/picture';
import { words as filetypeWords } from '../words';

export interface PcxHeader {
  width: number;
  height: number;
  /** For each pixel in each plane. */
  bits: number;
  planes: number;
  /** The bytes of one plane of one line. */
  stride: number;
  isPacked: boolean;
  /** As many colours as an index can reach. Absent where the planes are red, green, blue and perhaps alpha. */
  palette?: Uint8Array;
}

export const HEADER_BYTES = 128;
export const PLANES_AT = 65;
/** A byte from here up is the length of a run. */
export const RUN = 0xc0;
export const LONGEST_RUN = 63;
const VERSION_WITHOUT_PALETTE = 3;

/** An index is intensity, red, green and blue bits; dark yellow is brown instead. */
function egaPalette(): Uint8Array {
  const palette = Uint8Array.from({ length: 48 }, (_, at) => {
    const index = Math.floor(at / 3);
    return (index & (4 >> (at % 3)) ? 0xaa : 0) + (index & 8 ? 0x55 : 0);
  });
  palette[6 * 3 + 1] = 0x55;
  return palette;
}

function paletteOf(bytes: Uint8Array, depth: number): Uint8Array {
  if (depth === 1) return Uint8Array.of(0, 0, 0, 255, 255, 255);
  if (depth > 4) return trailingPcxPalette(bytes) ?? greyPalette();
  return bytes[1] === VERSION_WITHOUT_PALETTE ? egaPalette() : bytes.subarray(16, 64);
}

export function readPcxHeader(bytes: Uint8Array): PcxHeader {
  const cursor = new Cursor(bytes);
  const [maker, , packing, bits] = cursor.bytes(4);
  if (maker !== 10) fail(filetypeWords.notThisFormat, { format: 'PCX' });
  const [left, top, right, bottom] = [cursor.u16(), cursor.u16(), cursor.u16(), cursor.u16()];
  const [width, height] = [right - left + 1, bottom - top + 1];
  const [planes, stride] = [cursor.seek(PLANES_AT).u8(), cursor.u16()];
  const depth = bits * planes;
  const isTrueColor = bits === 8 && (planes === 3 || planes === 4);
  const isIndexed = [1, 2, 4, 8].includes(bits) && depth >= 1 && depth <= 8;
  if (!(isTrueColor || isIndexed) || stride * 8 < width * bits)
    fail(filetypeWords.damagedAssetHeader, { format: 'PCX' });
  checkPicture(width, height);
  const palette = isIndexed ? paletteOf(bytes, depth).subarray(0, 3 << depth) : undefined;
  return { width, height, bits, planes, stride, isPacked: packing !== 0, palette };
}

export function pcxFormatName({ bits, planes, palette }: PcxHeader): string {
  return `PCX ${bits * planes}-bit${palette ? ' paletted' : ''}`;
}
