import type { Picture } from '../../../contracts/views/picture';
import { blankPicture } from './picture';

/** Puts `source` on `target`, with its top left corner at `left`, `top`. What falls outside is left out. */
export function paste(target: Picture, source: Picture, left: number, top: number): void {
  const [first, last] = [Math.max(0, -left), Math.min(source.width, target.width - left)];
  const endRow = first < last ? Math.min(source.height, target.height - top) : 0;
  for (let row = Math.max(0, -top); row < endRow; row++) {
    const pixels = source.rgba.subarray((row * source.width + first) * 4, (row * source.width + last) * 4);
    target.rgba.set(pixels, ((top + row) * target.width + left + first) * 4);
  }
}

/** Clear where it reaches past `source`. */
export function crop(source: Picture, left: number, top: number, width: number, height: number): Picture {
  const part = blankPicture(width, height);
  paste(part, source, -left, -top);
  return part;
}

export function mirror({ width, height, rgba }: Picture): void {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  for (let row = 0; row < height; row++) pixels.subarray(row * width, (row + 1) * width).reverse();
}
