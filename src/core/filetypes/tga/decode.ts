import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import { decodeMasked } from '../shared/pixels/maskedPixels';
import { blankPicture, checkMipLevel } from '../shared/pixels/picture';
import {
  colorsOf,
  layoutOf,
  LONGEST_RUN,
  orient,
  readTgaHeader,
  tgaFormatName,
  type TgaHeader,
  withoutPadding,
} from './header';
import { words as filetypeWords } from '../words';

function unpackRuns(cursor: Cursor, pixels: number, pixelBytes: number): Uint8Array {
  if (pixels > cursor.remaining * LONGEST_RUN) fail(filetypeWords.damagedAssetData, { format: 'TGA' });
  const data = new Uint8Array(pixels * pixelBytes);
  for (let at = 0; at < data.length;) {
    const packet = cursor.u8();
    const length = Math.min(((packet & 0x7f) + 1) * pixelBytes, data.length - at);
    const source = cursor.bytes(packet & 0x80 ? pixelBytes : length);
    for (let index = 0; index < length; index++) data[at++] = source[index % source.length];
  }
  return data;
}

const pixelsOf = (picture: Picture): Uint32Array => new Uint32Array(picture.rgba.buffer);

function lookUp(data: Uint8Array, header: TgaHeader): Picture {
  const picture = blankPicture(header.width, header.height);
  const [pixels, colors] = [pixelsOf(picture), pixelsOf(colorsOf(header))];
  for (let at = 0; at < pixels.length; at++) {
    const index = header.depth > 8 ? data[2 * at] | (data[2 * at + 1] << 8) : data[at];
    pixels[at] = colors[index - header.firstIndex] ?? 0;
  }
  return picture;
}

export function decodeTga(bytes: Uint8Array, mipLevel: number): DecodedPicture {
  checkMipLevel(mipLevel, 1);
  const cursor = new Cursor(bytes);
  const header = readTgaHeader(cursor);
  const { width, height } = header;
  const pixelBytes = Math.ceil(header.depth / 8);
  const data = header.hasRuns
    ? unpackRuns(cursor, width * height, pixelBytes)
    : cursor.bytes(width * height * pixelBytes);
  const picture =
    header.kind === 'paletted'
      ? lookUp(data, header)
      : withoutPadding(decodeMasked(data, layoutOf(header), width, height), header);
  orient(picture, header.descriptor);
  return { ...picture, mipCount: 1, format: tgaFormatName(header) };
}
