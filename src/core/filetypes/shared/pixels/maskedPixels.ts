import type { Picture } from '../../../contracts/views/picture';
import { blankPicture } from './picture';

/** Which bits of a little-endian pixel hold each channel. */
export interface PixelLayout {
  bytesPerPixel: number;
  masks: readonly [red: number, green: number, blue: number, alpha: number];
}

export const BGRA: PixelLayout = { bytesPerPixel: 4, masks: [0xff0000, 0xff00, 0xff, 0xff000000] };

/** A channel without a mask is full. `data` holds at least width × height pixels. */
export function decodeMasked(data: Uint8Array, layout: PixelLayout, width: number, height: number): Picture {
  const picture = blankPicture(width, height);
  const { rgba } = picture;
  const { bytesPerPixel, masks } = layout;
  rgba.fill(255);
  masks.forEach((mask, channel) => {
    if (mask === 0) return;
    const shift = 31 - Math.clz32(mask & -mask);
    const scale = 255 / (mask >>> shift);
    for (let to = channel, from = 0; to < rgba.length; to += 4, from += bytesPerPixel) {
      let pixel = 0;
      for (let byte = 0; byte < bytesPerPixel; byte++) pixel |= data[from + byte] << (8 * byte);
      rgba[to] = ((pixel & mask) >>> shift) * scale;
    }
  });
  return picture;
}

export function makeOpaque({ rgba }: Picture): void {
  for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
}
