import type { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Picture } from '../../contracts/views/picture';
import { BGRA, decodeMasked, makeOpaque, type PixelLayout } from '../shared/pixels/maskedPixels';
import { checkPicture } from '../shared/pixels/picture';
import { words as filetypeWords } from '../words';

export interface TgaHeader {
  kind: 'paletted' | 'trueColor' | 'grey';
  hasRuns: boolean;
  width: number;
  height: number;
  depth: number;
  descriptor: number;
  alphaBits: number;
  map: Uint8Array;
  mapDepth: number;
  /** The index of the map's first colour. */
  firstIndex: number;
}

export const LONGEST_RUN = 128;
const KINDS = [undefined, 'paletted', 'trueColor', 'grey'] as const;
const RLE = 8;
const RIGHT_TO_LEFT = 0x10;
const TOP_TO_BOTTOM = 0x20;

const damaged = (): never => fail(filetypeWords.damagedAssetHeader, { format: 'TGA' });

/** Leaves the cursor at the pixels. */
export function readTgaHeader(cursor: Cursor): TgaHeader {
  const [idLength, hasMap, type] = cursor.bytes(3);
  const [firstIndex, mapLength, mapDepth] = [cursor.u16(), cursor.u16(), cursor.u8()];
  const [width, height] = [cursor.skip(4).u16(), cursor.u16()];
  const [depth, descriptor] = cursor.bytes(2);
  const kind = KINDS[type & ~RLE];
  if (hasMap > 1 || !kind) fail(filetypeWords.notThisFormat, { format: 'TGA' });
  if (!(kind === 'trueColor' ? [15, 16, 24, 32] : [8, 16]).includes(depth)) damaged();
  checkPicture(width, height);
  const map = cursor.skip(idLength).bytes(hasMap * mapLength * Math.ceil(mapDepth / 8));
  if (kind === 'paletted' && map.length === 0) damaged();
  const [hasRuns, alphaBits] = [(type & RLE) !== 0, descriptor & 15];
  return { kind, hasRuns, width, height, depth, descriptor, alphaBits, map, mapDepth, firstIndex };
}

/** Of the pixels, or of the map's colours where the pixels are indexes. */
export function layoutOf({ kind, depth: pixelDepth, mapDepth, alphaBits }: TgaHeader): PixelLayout {
  const depth = kind === 'paletted' ? mapDepth : pixelDepth;
  if (kind === 'grey')
    return { bytesPerPixel: depth / 8, masks: [0xff, 0xff, 0xff, depth === 16 ? 0xff00 : 0] };
  if (depth === 32) return BGRA;
  if (depth === 24) return { bytesPerPixel: 3, masks: [0xff0000, 0xff00, 0xff, 0] };
  if (depth !== 15 && depth !== 16) damaged();
  return { bytesPerPixel: 2, masks: [0x7c00, 0x3e0, 0x1f, depth === 16 && alphaBits ? 0x8000 : 0] };
}

/** Writers often leave the alpha depth at 0 beside real alpha, so only an empty channel is padding. */
export function withoutPadding(picture: Picture, { alphaBits }: TgaHeader): Picture {
  if (alphaBits === 0 && picture.rgba.every((value, at) => at % 4 !== 3 || value === 0)) makeOpaque(picture);
  return picture;
}

/** The map, as one row of pixels. */
export function colorsOf(header: TgaHeader): Picture {
  const layout = layoutOf(header);
  return withoutPadding(
    decodeMasked(header.map, layout, header.map.length / layout.bytesPerPixel, 1),
    header,
  );
}

/** Turns the file's order of pixels into ours, or ours into the file's. */
export function orient(picture: Picture, descriptor: number): void {
  const pixels = new Uint32Array(picture.rgba.buffer);
  const isUpsideDown = !(descriptor & TOP_TO_BOTTOM);
  // Reversing everything flips both ways, so the rows may need turning back.
  if (isUpsideDown) pixels.reverse();
  if (isUpsideDown === Boolean(descriptor & RIGHT_TO_LEFT)) return;
  for (let at = 0; at < pixels.length; at += picture.width) pixels.subarray(at, at + picture.width).reverse();
}

export function tgaFormatName({ depth, kind, hasRuns }: TgaHeader): string {
  return `TGA ${depth}-bit${kind === 'trueColor' ? '' : ` ${kind}`}${hasRuns ? ', RLE' : ''}`;
}
