import { concatBytes, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { FieldWriter } from '../../base/fieldWriter';
import { fail, problem } from '../../base/problems';
import type { Converted } from '../../contracts/conversion';
import type { Picture } from '../../contracts/views/picture';
import { alphaBitsNeeded, alphaLosses } from '../shared/pixels/alpha';
import { encodeDxt } from '../shared/pixels/encodeDxt';
import { alphaBitsOf, BGRA, encodeMasked } from '../shared/pixels/maskedPixels';
import { mipChain } from '../shared/pixels/mipChain';
import { words as pixelWords } from '../shared/pixels/words';
import { At, ddsFormatName, type DdsStorage, Flag, HEADER_BYTES, holdsSeveral, readStorage } from './header';
import { words } from './words';

/** Caps, height, width, pixel format and mip count. */
const FIELDS_IN_USE = 0x21007;
const [HAS_PITCH, HAS_LINEAR_SIZE] = [8, 0x80000];
/** Complex, texture and mipmap. */
const CAPS = 0x401008;

function plainHeader(storage: DdsStorage): Uint8Array {
  const out = new FieldWriter(new Uint8Array(HEADER_BYTES)).utf8('DDS ').u32(HEADER_BYTES - 4);
  out.length = At.pixelFormat;
  if (typeof storage === 'string') return out.u32(32).u32(Flag.fourCc).utf8(storage).buffer;
  out
    .u32(32)
    .u32(Flag.rgb | Flag.alphaPixels)
    .u32(0)
    .u32(storage.bytesPerPixel * 8);
  for (const mask of storage.masks) out.u32(mask);
  return out.buffer;
}

function alphaBitsIn(storage: DdsStorage): number {
  return typeof storage === 'string' ? { DXT1: 1, DXT3: 4, DXT5: 8, BC5: 0 }[storage] : alphaBitsOf(storage);
}

export function importDds(picture: Picture, original: Uint8Array | undefined): Converted {
  const cursor = new Cursor(original ?? plainHeader('DXT1'));
  const wanted = readStorage(cursor);
  const oldHeader = new Uint8Array(cursor.data.subarray(0, cursor.position));
  if (holdsSeveral(oldHeader)) fail(words.severalPictures);
  const isKept = alphaBitsIn(wanted) >= Math.min(alphaBitsNeeded(picture), 2);
  const storage = isKept ? wanted : wanted === 'DXT1' ? 'DXT5' : BGRA;
  const levels = mipChain(picture).map((level) =>
    typeof storage === 'string' ? encodeDxt(level, storage) : encodeMasked(level, storage),
  );

  const header = isKept ? oldHeader : plainHeader(storage);
  const isPacked = typeof storage === 'string';
  const fields = [
    [At.flags, FIELDS_IN_USE | (isPacked ? HAS_LINEAR_SIZE : HAS_PITCH)],
    [At.height, picture.height],
    [At.width, picture.width],
    [At.pitch, levels[0].length / (isPacked ? 1 : picture.height)],
    [At.mipCount, levels.length],
    [At.caps, CAPS],
  ];
  for (const [at, value] of fields) viewOf(header).setUint32(at, value, true);

  const losses = alphaLosses(picture, alphaBitsIn(storage));
  if (storage === 'BC5' && picture.rgba.some((value, at) => at % 4 === 2 && value > 0))
    losses.push(problem(words.blueLost));
  if (original && !isKept) losses.push(problem(pixelWords.alphaWidened));
  return { bytes: concatBytes([header, ...levels]), format: ddsFormatName(storage), losses };
}
