import { fail, type Problem } from '../../../base/problems';
import { checkPictureSize } from '../limits';

export interface Picture {
  width: number;
  height: number;
  /** Rows from the top; alpha is not premultiplied. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface DecodedPicture extends Picture {
  mipCount: number;
  /** Such as "BLP2 DXT5". */
  format: string;
  /** Damage that still leaves something to show. */
  warning?: Problem;
}

export type PictureDecoder = (bytes: Uint8Array, mipLevel: number) => DecodedPicture;

export function checkPicture(width: number, height: number): void {
  if (width < 1 || height < 1) fail('emptyPicture');
  checkPictureSize(width, height);
}

export function blankPicture(width: number, height: number): Picture {
  checkPicture(width, height);
  return { width, height, rgba: new Uint8ClampedArray(width * height * 4) };
}

export function checkMipLevel(level: number, mipCount: number): void {
  if (!Number.isInteger(level) || level < 0 || level >= mipCount) {
    fail('noSuchMipLevel', { level, last: mipCount - 1 });
  }
}

export function mipSide(side: number, level: number): number {
  return Math.max(1, side >>> level);
}

/** How many levels there are down to one pixel. */
export function fullMipCount(width: number, height: number): number {
  return 32 - Math.clz32(Math.max(width, height));
}
