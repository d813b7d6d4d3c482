import { concatBytes, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { FieldWriter } from '../../base/fieldWriter';
import type { Converted } from '../../contracts/conversion';
import type { Picture } from '../../contracts/views/picture';
import { alphaBitsNeeded, alphaLosses } from '../shared/pixels/alpha';
import { alphaBitsOf, encodeMasked } from '../shared/pixels/maskedPixels';
import { type ColorMatcher, colorMatcher } from '../shared/pixels/nearestColor';
import {
  colorsOf,
  layoutOf,
  LONGEST_RUN,
  orient,
  readTgaHeader,
  tgaFormatName,
  type TgaHeader,
} from './header';

/** True colour of 32 bits, 8 of them alpha, with the bottom row first. */
const NEW_HEADER = Uint8Array.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 8);
const SIZE_AT = 12;

/** A pixel takes the nearest of those colours whose alpha is nearest to its own. */
function toMapIndexes({ rgba }: Picture, { firstIndex, depth }: TgaHeader, colors: Picture): Uint8Array {
  const palette = Uint8Array.from(colors.rgba.filter((_, at) => at % 4 !== 3));
  const alphas = colors.rgba
    .filter((_, at) => at % 4 === 3)
    .subarray(0, Math.max(1, 2 ** depth - firstIndex));
  const matchers: ColorMatcher[] = [];
  function matcherFor(alpha: number): ColorMatcher {
    const nearest = alphas.reduce((best, next) =>
      Math.abs(next - alpha) < Math.abs(best - alpha) ? next : best,
    );
    return colorMatcher(palette, (index) => alphas[index] === nearest);
  }
  const out = new FieldWriter(new Uint8Array((rgba.length / 4) * (depth / 8)));
  for (let at = 0; at < rgba.length; at += 4) {
    const nearest = (matchers[rgba[at + 3]] ??= matcherFor(rgba[at + 3]));
    out[depth === 8 ? 'u8' : 'u16'](firstIndex + nearest(rgba[at], rgba[at + 1], rgba[at + 2]));
  }
  return out.buffer;
}

/** No packet reaches past the end of its row. */
function packRuns(data: Uint8Array, width: number, pixelBytes: number): Uint8Array {
  const pixels = data.length / pixelBytes;
  const out = new FieldWriter(new Uint8Array(data.length + pixels));
  function repeats(pixel: number): boolean {
    for (let at = pixel * pixelBytes; at < (pixel + 1) * pixelBytes; at++)
      if (data[at] !== data[at + pixelBytes]) return false;
    return true;
  }
  for (let start = 0, end = 1; start < pixels; start = end++) {
    const limit = Math.min(start + LONGEST_RUN, start - (start % width) + width);
    const isRun = end < limit && repeats(start);
    while (end < limit && (isRun ? repeats(end - 1) : !repeats(end))) end++;
    out.u8((isRun ? 0x80 : 0) | (end - start - 1));
    out.bytes(data.subarray(start * pixelBytes, (isRun ? start + 1 : end) * pixelBytes));
  }
  return out.buffer.subarray(0, out.length);
}

export function importTga(picture: Picture, original: Uint8Array = NEW_HEADER): Converted {
  const cursor = new Cursor(original);
  const header = readTgaHeader(cursor);
  const head = new Uint8Array(original.subarray(0, cursor.position));
  viewOf(head).setUint16(SIZE_AT, picture.width, true);
  viewOf(head).setUint16(SIZE_AT + 2, picture.height, true);

  const turned = { ...picture, rgba: picture.rgba.slice() };
  orient(turned, header.descriptor);
  const colors = header.kind === 'paletted' ? colorsOf(header) : undefined;
  const data = colors ? toMapIndexes(turned, header, colors) : encodeMasked(turned, layoutOf(header));
  const body = header.hasRuns ? packRuns(data, picture.width, Math.ceil(header.depth / 8)) : data;
  const losses = alphaLosses(picture, colors ? alphaBitsNeeded(colors) : alphaBitsOf(layoutOf(header)));
  return { bytes: concatBytes([head, body]), format: tgaFormatName(header), losses };
}
