import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import { BGRA, decodeMasked, makeOpaque, type PixelLayout } from '../shared/pixels/maskedPixels';
import { blankPicture, checkMipLevel, checkPicture } from '../shared/pixels/picture';

const Kind = { mapped: 1, trueColor: 2, grey: 3 };
const RLE = 8;
const LONGEST_RUN = 128;
const RIGHT_TO_LEFT = 0x10;
const TOP_TO_BOTTOM = 0x20;

const damaged = (): never => fail('damagedAssetHeader', { format: 'TGA' });

function colorLayout(depth: number, alphaBits: number): PixelLayout {
  if (depth === 32) return BGRA;
  if (depth === 24) return { bytesPerPixel: 3, masks: [0xff0000, 0xff00, 0xff, 0] };
  if (depth !== 15 && depth !== 16) damaged();
  return { bytesPerPixel: 2, masks: [0x7c00, 0x3e0, 0x1f, depth === 16 && alphaBits ? 0x8000 : 0] };
}

function greyLayout(depth: number): PixelLayout {
  return { bytesPerPixel: depth / 8, masks: [0xff, 0xff, 0xff, depth === 16 ? 0xff00 : 0] };
}

function unpackRuns(cursor: Cursor, pixels: number, pixelBytes: number): Uint8Array {
  if (pixels > cursor.remaining * LONGEST_RUN) fail('damagedAssetData', { format: 'TGA' });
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

function lookUp(
  data: Uint8Array,
  colors: Uint32Array,
  firstIndex: number,
  width: number,
  height: number,
): Picture {
  const picture = blankPicture(width, height);
  const pixels = pixelsOf(picture);
  const isWide = data.length > pixels.length;
  for (let at = 0; at < pixels.length; at++) {
    const index = isWide ? data[2 * at] | (data[2 * at + 1] << 8) : data[at];
    pixels[at] = colors[index - firstIndex] ?? 0;
  }
  return picture;
}

function orient(picture: Picture, descriptor: number): void {
  const pixels = pixelsOf(picture);
  const isUpsideDown = !(descriptor & TOP_TO_BOTTOM);
  // Reversing everything flips both ways, so the rows may need turning back.
  if (isUpsideDown) pixels.reverse();
  if (isUpsideDown === Boolean(descriptor & RIGHT_TO_LEFT)) return;
  for (let at = 0; at < pixels.length; at += picture.width) pixels.subarray(at, at + picture.width).reverse();
}

function isInvisible({ rgba }: Picture): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 0) return false;
  return true;
}

export function decodeTga(bytes: Uint8Array, mipLevel: number): DecodedPicture {
  checkMipLevel(mipLevel, 1);
  const cursor = new Cursor(bytes);
  const [idLength, hasMap, type] = cursor.bytes(3);
  const [firstIndex, mapLength, mapDepth] = [cursor.u16(), cursor.u16(), cursor.u8()];
  const [width, height] = [cursor.skip(4).u16(), cursor.u16()];
  const [depth, descriptor] = cursor.bytes(2);
  const kind = type & ~RLE;
  if (hasMap > 1 || !Object.values(Kind).includes(kind)) fail('notThisFormat', { format: 'TGA' });
  if (!(kind === Kind.trueColor ? [15, 16, 24, 32] : [8, 16]).includes(depth)) damaged();
  checkPicture(width, height);

  const alphaBits = descriptor & 15;
  const map = cursor.skip(idLength).bytes(hasMap * mapLength * Math.ceil(mapDepth / 8));
  const pixelBytes = Math.ceil(depth / 8);
  const data =
    type & RLE ? unpackRuns(cursor, width * height, pixelBytes) : cursor.bytes(width * height * pixelBytes);
  let picture: Picture;
  if (kind === Kind.mapped) {
    if (map.length === 0) damaged();
    const colors = pixelsOf(decodeMasked(map, colorLayout(mapDepth, alphaBits), mapLength, 1));
    picture = lookUp(data, colors, firstIndex, width, height);
  } else {
    picture = decodeMasked(
      data,
      kind === Kind.grey ? greyLayout(depth) : colorLayout(depth, alphaBits),
      width,
      height,
    );
  }
  orient(picture, descriptor);
  // Writers often leave the alpha depth at 0 beside real alpha, so only an empty channel is padding.
  if (alphaBits === 0 && isInvisible(picture)) makeOpaque(picture);
  const colors = kind === Kind.mapped ? ' paletted' : kind === Kind.grey ? ' grey' : '';
  return { ...picture, mipCount: 1, format: `TGA ${depth}-bit${colors}${type & RLE ? ', RLE' : ''}` };
}
