import type { Picture } from '../../../contracts/views/picture';
import { blankPicture } from './picture';

/** Which bits of a little-endian pixel hold each channel. */
export interface PixelLayout {
  bytesPerPixel: number;
  masks: readonly [red: number, green: number, blue: number, alpha: number];
}

export const BGRA: PixelLayout = { bytesPerPixel: 4, masks: [0xff0000, 0xff00, 0xff, 0xff000000] };

const shiftOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const alphaBitsOf = ({ masks }: PixelLayout): number =>
  32 - Math.clz32(masks[3] >>> shiftOf(masks[3]));

/** A channel without a mask is full. `data` holds at least width × height pixels. */
export function decodeMasked(data: Uint8Array, layout: PixelLayout, width: number, height: number): Picture {
  const picture = blankPicture(width, height);
  const { rgba } = picture;
  const { bytesPerPixel, masks } = layout;
  rgba.fill(255);
  masks.forEach((mask, channel) => {
    if (mask === 0) return;
    const shift = shiftOf(mask);
    const scale = 255 / (mask >>> shift);
    for (let to = channel, from = 0; to < rgba.length; to += 4, from += bytesPerPixel) {
      let pixel = 0;
      for (let byte = 0; byte < bytesPerPixel; byte++) pixel |= data[from + byte] << (8 * byte);
      rgba[to] = ((pixel & mask) >>> shift) * scale;
    }
  });
  return picture;
}

/** Where the colours share one mask, it gets their brightness. */
export function encodeMasked({ rgba }: Picture, { bytesPerPixel, masks }: PixelLayout): Uint8Array {
  const data = new Uint8Array((rgba.length / 4) * bytesPerPixel);
  const isGrey = masks[0] === masks[1];
  masks.forEach((mask, channel) => {
    if (mask === 0 || masks.indexOf(mask) < channel) return;
    const shift = shiftOf(mask);
    const scale = (mask >>> shift) / 255;
    for (let from = channel, to = 0; from < rgba.length; from += 4, to += bytesPerPixel) {
      const value =
        isGrey && channel === 0
          ? 0.299 * rgba[from] + 0.587 * rgba[from + 1] + 0.114 * rgba[from + 2]
          : rgba[from];
      const bits = Math.round(value * scale) << shift;
      for (let byte = 0; byte < bytesPerPixel; byte++) data[to + byte] |= bits >>> (8 * byte);
    }
  });
  return data;
}

export function makeOpaque({ rgba }: Picture): void {
  for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
}
