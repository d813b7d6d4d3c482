import { concatBytes } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import type { Converted } from '../../contracts/conversion';
import type { FileFormat } from '../../contracts/fileType';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import { BGRA, decodeMasked, encodeMasked } from '../shared/pixels/maskedPixels';
import { checkPicture } from '../shared/pixels/picture';
import { binaryRecord, bytesOf, readNext, u16 } from '../shared/records/record';

const FORMAT = 'PIC 32-bit';

/** Each side has four bytes, of which the game's interface reads two. Rows follow, from the top. */
const HEADER = binaryRecord(8, { width: [0, u16], height: [4, u16] });

function decodePic(bytes: Uint8Array): DecodedPicture {
  const cursor = new Cursor(bytes);
  const { width, height } = readNext(cursor, HEADER);
  checkPicture(width, height);
  const pixels = cursor.bytes(width * height * BGRA.bytesPerPixel);
  return { ...decodeMasked(pixels, BGRA, width, height), mipCount: 1, format: FORMAT };
}

export function encodePic(picture: Picture): Converted {
  return {
    bytes: concatBytes([bytesOf(HEADER, picture), encodeMasked(picture, BGRA)]),
    format: FORMAT,
    losses: [],
  };
}

export const format: FileFormat = { decode: { picture: decodePic }, importFrom: { picture: encodePic } };
