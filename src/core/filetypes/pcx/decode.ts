import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DecodedPicture, Palette } from '../../contracts/views/picture';
import { greyPalette, trailingPcxPalette } from '../shared/pixels/palette';
import { blankPicture, checkMipLevel, checkPicture } from '../shared/pixels/picture';

const HEADER_BYTES = 128;
const LONGEST_RUN = 63;
const VERSION_WITHOUT_PALETTE = 3;

/** Fills one scan line after another. A run may carry over into the next. */
function lineReader(cursor: Cursor, isPacked: boolean): (line: Uint8Array) => void {
  let value = 0;
  let pending = 0;
  return (line) => {
    for (let at = 0; at < line.length; at++, pending--) {
      while (pending === 0) {
        const byte = cursor.u8();
        const isRun = isPacked && byte >= 0xc0;
        pending = isRun ? byte & LONGEST_RUN : 1;
        value = isRun ? cursor.u8() : byte;
      }
      line[at] = value;
    }
  };
}

/** An index is intensity, red, green and blue bits; dark yellow is brown instead. */
function egaPalette(): Palette {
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

export function decodePcx(bytes: Uint8Array, mipLevel: number): DecodedPicture {
  checkMipLevel(mipLevel, 1);
  const cursor = new Cursor(bytes);
  const [maker, , packing, bits] = cursor.bytes(4);
  if (maker !== 10) fail('notThisFormat', { format: 'PCX' });
  const [left, top, right, bottom] = [cursor.u16(), cursor.u16(), cursor.u16(), cursor.u16()];
  const [width, height] = [right - left + 1, bottom - top + 1];
  const [planes, stride] = [cursor.seek(65).u8(), cursor.u16()];
  const depth = bits * planes;
  const isTrueColor = bits === 8 && (planes === 3 || planes === 4);
  const isIndexed = [1, 2, 4, 8].includes(bits) && depth >= 1 && depth <= 8;
  if (!(isTrueColor || isIndexed) || stride * 8 < width * bits) fail('damagedAssetHeader', { format: 'PCX' });
  checkPicture(width, height);
  cursor.seek(0).skip(HEADER_BYTES);
  if (stride * planes * height > cursor.remaining * LONGEST_RUN) fail('damagedAssetData', { format: 'PCX' });

  const picture = blankPicture(width, height);
  const rgba = picture.rgba.fill(255);
  const palette = paletteOf(bytes, depth);
  const line = new Uint8Array(stride * planes);
  const readLine = lineReader(cursor, packing !== 0);
  for (let y = 0, to = 0; y < height; y++) {
    readLine(line);
    for (let x = 0; x < width; x++, to += 4) {
      if (isTrueColor) {
        for (let plane = 0; plane < planes; plane++) rgba[to + plane] = line[plane * stride + x];
        continue;
      }
      let index = 0;
      for (let plane = 0; plane < planes; plane++) {
        const byte = line[plane * stride + ((x * bits) >> 3)];
        index |= ((byte >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1)) << (plane * bits);
      }
      for (let channel = 0; channel < 3; channel++) rgba[to + channel] = palette[index * 3 + channel];
    }
  }
  return { ...picture, mipCount: 1, format: `PCX ${depth}-bit${isIndexed ? ' paletted' : ''}` };
}
