import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DecodedPicture } from '../../contracts/views/picture';
import { blankPicture, checkMipLevel } from '../shared/pixels/picture';
import { HEADER_BYTES, LONGEST_RUN, pcxFormatName, type PcxHeader, readPcxHeader, RUN } from './header';
import { words as filetypeWords } from '../words';

/** Fills one scan line after another. A run may carry over into the next. */
function lineReader(cursor: Cursor, isPacked: boolean): (line: Uint8Array) => void {
  let value = 0;
  let pending = 0;
  return (line) => {
    for (let at = 0; at < line.length; at++, pending--) {
      while (pending === 0) {
        const byte = cursor.u8();
        const isRun = isPacked && byte >= RUN;
        pending = isRun ? byte & LONGEST_RUN : 1;
        value = isRun ? cursor.u8() : byte;
      }
      line[at] = value;
    }
  };
}

/** For each pixel, its index or, without a palette, a byte of each plane. */
export function readSamples(bytes: Uint8Array, header: PcxHeader): Uint8Array {
  const { width, height, bits, planes, stride, palette } = header;
  const cursor = new Cursor(bytes).skip(HEADER_BYTES);
  if (stride * planes * height > cursor.remaining * LONGEST_RUN)
    fail(filetypeWords.damagedAssetData, { format: 'PCX' });
  const samples = new Uint8Array(width * height * (palette ? 1 : planes));
  const line = new Uint8Array(stride * planes);
  const readLine = lineReader(cursor, header.isPacked);
  for (let y = 0, pixel = 0; y < height; y++) {
    readLine(line);
    for (let x = 0; x < width; x++, pixel++) {
      for (let plane = 0; plane < planes; plane++) {
        const byte = line[plane * stride + ((x * bits) >> 3)];
        if (palette)
          samples[pixel] |= ((byte >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1)) << (plane * bits);
        else samples[pixel * planes + plane] = byte;
      }
    }
  }
  return samples;
}

export function decodePcx(bytes: Uint8Array, mipLevel: number, clearIndex?: number): DecodedPicture {
  checkMipLevel(mipLevel, 1);
  const header = readPcxHeader(bytes);
  const { width, height, planes, palette } = header;
  const samples = readSamples(bytes, header);
  const picture = blankPicture(width, height);
  const rgba = picture.rgba.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < (palette ? 3 : planes); channel++)
      rgba[pixel * 4 + channel] = palette
        ? palette[samples[pixel] * 3 + channel]
        : samples[pixel * planes + channel];
    if (palette && samples[pixel] === clearIndex) rgba[pixel * 4 + 3] = 0;
  }
  return { ...picture, mipCount: 1, format: pcxFormatName(header) };
}
