import { fail } from '../../../base/problems';
import type { Picture } from '../../../contracts/views/picture';
import { mipSide } from './picture';
import { resize } from './resize';
import { words } from './words';

const MAX_TEXTURE_PIXELS = 4096 * 4096;

/** The picture, then each half of the one before, down to one pixel. */
export function mipChain(picture: Picture): Picture[] {
  const { width, height } = picture;
  if (width * height > MAX_TEXTURE_PIXELS)
    fail(words.textureTooLarge, { width, height, limit: MAX_TEXTURE_PIXELS });
  return width * height === 1
    ? [picture]
    : [picture, ...mipChain(resize(picture, mipSide(width, 1), mipSide(height, 1)))];
}
