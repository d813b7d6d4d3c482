import { fail } from '../../../base/problems';
import type { Picture, Size } from '../../../contracts/views/picture';
import { words as filetypeWords } from '../../words';
import { checkPictureSize } from '../limits';
import { words } from './words';

export function checkPicture(width: number, height: number): void {
  if (width < 1 || height < 1) fail(filetypeWords.emptyPicture);
  checkPictureSize(width, height);
}

export function blankPicture(width: number, height: number): Picture {
  checkPicture(width, height);
  return { width, height, rgba: new Uint8ClampedArray(width * height * 4) };
}

export function checkMipLevel(level: number, mipCount: number): void {
  if (!Number.isInteger(level) || level < 0 || level >= mipCount) {
    fail(words.noSuchMipLevel, { level, last: mipCount - 1 });
  }
}

export function mipSide(side: number, level: number): number {
  return Math.max(1, side >>> level);
}

/** How many levels there are down to one pixel. */
export function fullMipCount(width: number, height: number): number {
  return 32 - Math.clz32(Math.max(width, height));
}

export const hasPowerOfTwoSides = ({ width, height }: Size): boolean =>
  [width, height].every((side) => (side & (side - 1)) === 0);

export const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export const sizeInWords = ({ width, height }: Size): string => `${width} × ${height}`;
