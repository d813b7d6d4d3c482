import { alignUp, concatBytes, viewOf } from '../../base/bytes';
import { FieldWriter } from '../../base/fieldWriter';
import type { Converted } from '../../contracts/conversion';
import type { Picture } from '../../contracts/views/picture';
import { alphaLosses } from '../shared/pixels/alpha';
import { trailingPcxPalette } from '../shared/pixels/palette';
import { choosePalette, toIndexes } from '../shared/pixels/quantize';
import { readSamples } from './decode';
import {
  HEADER_BYTES,
  LONGEST_RUN,
  pcxFormatName,
  type PcxHeader,
  PLANES_AT,
  readPcxHeader,
  RUN,
} from './header';

const PALETTE_MARK = 12;
const CLEAR_COLOR = Uint8Array.of(0, 255, 0);

/** One black pixel in version 5 with 256 colours, at 72 dots an inch. */
function emptyPcx(palette: Uint8Array): Uint8Array {
  const head = new FieldWriter(new Uint8Array(HEADER_BYTES));
  head
    .bytes(Uint8Array.of(10, 5, 1, 8))
    .u32(0)
    .u32(0)
    .u16(72)
    .u16(72).length = PLANES_AT;
  return concatBytes([head.u8(1).u16(2).u16(1).buffer, Uint8Array.of(0, 0, PALETTE_MARK), palette]);
}

/** The picture's own colours, with the clear index left free. */
function newPalette(picture: Picture, clearIndex?: number): Uint8Array {
  if (clearIndex === undefined) return choosePalette(picture);
  const colors = choosePalette(picture, 255);
  return concatBytes([colors.subarray(0, 3 * clearIndex), CLEAR_COLOR, colors.subarray(3 * clearIndex)]);
}

/** Some files are lookup tables whose palettes repeat colours, so a pixel that looks as it did keeps its index. */
function indexesFor(
  picture: Picture,
  original: Uint8Array,
  header: PcxHeader,
  palette: Uint8Array,
  clearIndex?: number,
): Uint8Array {
  const indexes = toIndexes(picture, palette, (index) => index !== clearIndex);
  if (clearIndex !== undefined)
    for (let pixel = 0; pixel < indexes.length; pixel++)
      if (picture.rgba[pixel * 4 + 3] < 128) indexes[pixel] = clearIndex;
  if (picture.width !== header.width || picture.height !== header.height) return indexes;
  readSamples(original, header).forEach((old, pixel) => {
    const isLike = (channel: number): boolean =>
      palette[old * 3 + channel] === palette[indexes[pixel] * 3 + channel];
    if (old !== clearIndex && indexes[pixel] !== clearIndex && isLike(0) && isLike(1) && isLike(2))
      indexes[pixel] = old;
  });
  return indexes;
}

function packLine(line: Uint8Array, out: FieldWriter): void {
  for (let at = 0, length = 1; at < line.length; at += length, length = 1) {
    while (length < LONGEST_RUN && line[at + length] === line[at]) length++;
    if (length > 1 || line[at] >= RUN) out.u8(RUN | length);
    out.u8(line[at]);
  }
}

export function importPcx(picture: Picture, model?: Uint8Array, skippedIndex?: number): Converted {
  const original = model ?? emptyPcx(newPalette(picture, skippedIndex));
  const header = readPcxHeader(original);
  const { bits, planes, palette, isPacked } = header;
  const { width, height, rgba } = picture;
  const stride = width === header.width ? header.stride : alignUp(Math.ceil((width * bits) / 8), 2);
  const clearIndex = 3 * (skippedIndex ?? Infinity) < (palette?.length ?? 0) ? skippedIndex : undefined;
  const indexes = palette && indexesFor(picture, original, header, palette, clearIndex);

  const out = new FieldWriter(new Uint8Array(HEADER_BYTES + 2 * stride * planes * height));
  out
    .bytes(original.subarray(0, 4))
    .u32(0)
    .u16(width - 1)
    .u16(height - 1)
    .bytes(original.subarray(12, HEADER_BYTES));
  viewOf(out.buffer).setUint16(PLANES_AT + 1, stride, true);
  const line = new Uint8Array(stride);
  for (let start = 0; start < width * height; start += width) {
    for (let plane = 0; plane < planes; plane++) {
      line.fill(0);
      for (let x = 0; x < width; x++) {
        const value = indexes
          ? (indexes[start + x] >> (plane * bits)) & ((1 << bits) - 1)
          : rgba[(start + x) * 4 + plane];
        line[(x * bits) >> 3] |= value << (8 - bits - ((x * bits) & 7));
      }
      if (isPacked) packLine(line, out);
      else out.bytes(line);
    }
  }
  const trailing = palette && bits * planes > 4 && trailingPcxPalette(original);
  return {
    bytes: concatBytes([
      out.buffer.subarray(0, out.length),
      ...(trailing ? [Uint8Array.of(PALETTE_MARK), trailing] : []),
    ]),
    format: pcxFormatName(header),
    losses: alphaLosses(picture, !palette && planes === 4 ? 8 : Number(clearIndex !== undefined)),
  };
}
