import { hasMagic } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DecodedPicture } from '../../contracts/views/picture';
import { decodeDxt, dxtSize } from '../shared/pixels/dxt';
import { decodeMasked } from '../shared/pixels/maskedPixels';
import { checkMipLevel, checkPicture, fullMipCount, mipSide } from '../shared/pixels/picture';
import { At, ddsFormatName, readStorage, VOLUME } from './header';
import { words as filetypeWords } from '../words';

/** Of a cube map, an array or a volume, this gives the first face, element or slice. */
export function decodeDds(bytes: Uint8Array, mipLevel: number): DecodedPicture {
  if (!hasMagic(bytes, 'DDS ')) fail(filetypeWords.notThisFormat, { format: 'DDS' });
  const cursor = new Cursor(bytes, At.height);
  const [fullHeight, fullWidth] = [cursor.u32(), cursor.u32()];
  checkPicture(fullWidth, fullHeight);
  const declaredMips = cursor.seek(At.mipCount).u32();
  const isVolume = cursor.seek(At.caps2).u32() & VOLUME;
  const storage = readStorage(cursor);
  const sizeOf = (level: number): number => {
    const [width, height] = [mipSide(fullWidth, level), mipSide(fullHeight, level)];
    return typeof storage === 'string'
      ? dxtSize(storage, width, height)
      : width * height * storage.bytesPerPixel;
  };

  const most = isVolume ? 1 : Math.min(declaredMips, fullMipCount(fullWidth, fullHeight));
  const levels = [cursor.bytes(sizeOf(0))];
  while (levels.length < most && sizeOf(levels.length) <= cursor.remaining) {
    levels.push(cursor.bytes(sizeOf(levels.length)));
  }
  const mipCount = levels.length;
  checkMipLevel(mipLevel, mipCount);

  const [width, height] = [mipSide(fullWidth, mipLevel), mipSide(fullHeight, mipLevel)];
  const picture =
    typeof storage === 'string'
      ? decodeDxt(levels[mipLevel], storage, width, height)
      : decodeMasked(levels[mipLevel], storage, width, height);
  return { ...picture, mipCount, format: ddsFormatName(storage) };
}
