import { concatBytes } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { FieldWriter } from '../../base/fieldWriter';
import { problem } from '../../base/problems';
import type { Converted, ImportContext } from '../../contracts/conversion';
import type { Picture } from '../../contracts/views/picture';
import { alphaBitsNeeded, alphaLosses, withAlphaOf } from '../shared/pixels/alpha';
import { encodeDxt } from '../shared/pixels/encodeDxt';
import { BGRA, encodeMasked } from '../shared/pixels/maskedPixels';
import { mipChain } from '../shared/pixels/mipChain';
import { choosePalette, toIndexes } from '../shared/pixels/quantize';
import { words as pixelWords } from '../shared/pixels/words';
import { decodeBlp } from './decode';
import {
  blpFormatName,
  MIP_SLOTS,
  PALETTE_BYTES,
  readBlpHeader,
  type BlpStorage,
  type BlpVariant,
} from './header';
import { encodeJpegLevels } from './jpeg/encode';
import { words } from './words';

const NEW_VARIANTS: Record<string, BlpVariant> = {
  'blp1-jpeg': { version: 1, storage: 'JPEG', alphaBits: 0 },
  'blp1-paletted': { version: 1, storage: 'paletted', alphaBits: 0 },
  'blp2-dxt': { version: 2, storage: 'DXT1', alphaBits: 0 },
  'blp2-paletted': { version: 2, storage: 'paletted', alphaBits: 0 },
};
const BLP2_CODES: Record<BlpStorage, [encoding: number, alphaType: number]> = {
  JPEG: [0, 8],
  paletted: [1, 8],
  DXT1: [2, 0],
  DXT3: [2, 1],
  DXT5: [2, 7],
  BC5: [2, 11],
  raw: [3, 2],
};

/** A variant that has shades of transparency stays as it is; one that lacks what the picture needs grows. */
function holding(variant: BlpVariant, neededBits: number): BlpVariant {
  const { version, storage, alphaBits } = variant;
  if ((storage === 'DXT1' && neededBits > 1) || (storage === 'BC5' && neededBits > 0))
    return { version, storage: 'DXT5', alphaBits: 8 };
  if (neededBits <= alphaBits || alphaBits >= 4) return variant;
  const hasOneBit = neededBits === 1 && version === 2 && (storage === 'DXT1' || storage === 'paletted');
  return { version, storage, alphaBits: hasOneBit ? 1 : 8 };
}

function alphaPlane({ rgba }: Picture, bits: number): Uint8Array {
  const plane = new Uint8Array(Math.ceil(((rgba.length / 4) * bits) / 8));
  for (let at = 3, bit = 0; bits > 0 && at < rgba.length; at += 4, bit += bits) {
    plane[bit >>> 3] |= Math.round((rgba[at] * (2 ** bits - 1)) / 255) << (bit & 7);
  }
  return plane;
}

/** `shared` is what all levels have in common: the palette or the start of the JPEG. */
function encodeLevels(
  levels: Picture[],
  { storage, alphaBits }: BlpVariant,
): { shared: Uint8Array; parts: Uint8Array[] } {
  if (storage === 'JPEG') {
    const { shared, parts } = encodeJpegLevels(levels);
    return {
      shared: new FieldWriter(new Uint8Array(4 + shared.length)).u32(shared.length).bytes(shared).buffer,
      parts,
    };
  }
  const shared = new Uint8Array(PALETTE_BYTES);
  if (storage === 'raw') return { shared, parts: levels.map((level) => encodeMasked(level, BGRA)) };
  if (storage !== 'paletted') return { shared, parts: levels.map((level) => encodeDxt(level, storage)) };
  const palette = choosePalette(levels[0]);
  palette.forEach((value, at) => (shared[Math.floor(at / 3) * 4 + 2 - (at % 3)] = value));
  return {
    shared,
    parts: levels.map((level) => concatBytes([toIndexes(level, palette), alphaPlane(level, alphaBits)])),
  };
}

function encodeBlp(picture: Picture, variant: BlpVariant): Uint8Array {
  const { width, height } = picture;
  const { version, storage, alphaBits } = variant;
  const { shared, parts } = encodeLevels(mipChain(picture), variant);
  const content = storage === 'JPEG' ? 0 : 1;
  const head = new FieldWriter(new Uint8Array((version === 1 ? 28 : 20) + 8 * MIP_SLOTS));
  head.utf8(`BLP${version}`).u32(content);
  if (version === 1)
    head
      .u32(alphaBits)
      .u32(width)
      .u32(height)
      .u32(alphaBits > 0 ? 4 : 5)
      .u32(1);
  else head.u8(BLP2_CODES[storage][0]).u8(alphaBits).u8(BLP2_CODES[storage][1]).u8(1).u32(width).u32(height);
  const sizes = Array.from({ length: MIP_SLOTS }, (_, level) => parts[level]?.length ?? 0);
  let offset = head.buffer.length + shared.length;
  for (const size of sizes) {
    head.u32(size > 0 ? offset : 0);
    offset += size;
  }
  for (const size of sizes) head.u32(size);
  return concatBytes([head.buffer, shared, ...parts]);
}

export async function importBlp(
  picture: Picture,
  original: Uint8Array | undefined,
  context: ImportContext,
): Promise<Converted> {
  const { newFormat } = context;
  const wanted = original ? readBlpHeader(new Cursor(original)) : NEW_VARIANTS[newFormat!];
  const fitting = holding(wanted, alphaBitsNeeded(picture));
  const variant: BlpVariant = { ...fitting, version: fitting.version || 1 };
  const losses = alphaLosses(picture, variant.storage === 'DXT3' ? 4 : variant.alphaBits);
  if (original && fitting !== wanted) losses.push(problem(pixelWords.alphaWidened));
  if (wanted.version === 0) losses.push(problem(words.becomesBlp1));
  // Models use the alpha of a JPEG whose header declares none, which no export shows.
  const mayHideAlpha = original && variant.storage === 'JPEG' && variant.alphaBits === 0;
  const stored =
    mayHideAlpha && (await decodeBlp(original, { ...context, options: { hasHiddenAlpha: true } }));
  const hidesAlpha = stored && alphaBitsNeeded(stored) > 0;
  if (hidesAlpha) losses.push(problem(pixelWords.alphaKept));
  return {
    bytes: encodeBlp(hidesAlpha ? withAlphaOf(picture, stored) : picture, variant),
    format: blpFormatName(variant),
    losses,
  };
}
