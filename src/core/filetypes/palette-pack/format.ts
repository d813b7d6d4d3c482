import { concatBytes } from '../../base/bytes';
import type { FileFormat } from '../../contracts/fileType';
import type { DecodedPicture } from '../../contracts/views/picture';
import { decodeMasked, type PixelLayout } from '../shared/pixels/maskedPixels';
import { readPalettePack } from './decode';

const RGB: PixelLayout = { bytesPerPixel: 3, masks: [0xff, 0xff00, 0xff0000, 0] };

/** A row of pixels for each palette. */
function drawPack(bytes: Uint8Array): DecodedPicture {
  const palettes = [...readPalettePack(bytes).values()];
  return { ...decodeMasked(concatBytes(palettes), RGB, 256, palettes.length), mipCount: 1, format: 'PAK' };
}

export const format: FileFormat = { decode: { picture: drawPack } };
