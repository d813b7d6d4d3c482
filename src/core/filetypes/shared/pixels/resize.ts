import type { Picture } from '../../../contracts/views/picture';
import { blankPicture } from './picture';

/** Each pixel is the mean of the area that it covers. Transparent ones hardly count, or they would darken edges. */
export function resize(source: Picture, width: number, height: number): Picture {
  const resized = blankPicture(width, height);
  const from = source.rgba;
  const [across, down] = [source.width / width, source.height / height];
  for (let y = 0, to = 0; y < height; y++) {
    const top = y * down;
    const bottom = Math.min(top + down, source.height);
    for (let x = 0; x < width; x++) {
      const left = x * across;
      const right = Math.min(left + across, source.width);
      let red = 0,
        green = 0,
        blue = 0,
        weights = 0;
      for (let row = Math.floor(top); row < bottom; row++) {
        const rowShare = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = Math.floor(left); column < right; column++) {
          const at = (row * source.width + column) * 4;
          const weight =
            (from[at + 3] + 1) * rowShare * (Math.min(column + 1, right) - Math.max(column, left));
          red += from[at] * weight;
          green += from[at + 1] * weight;
          blue += from[at + 2] * weight;
          weights += weight;
        }
      }
      resized.rgba[to++] = red / weights;
      resized.rgba[to++] = green / weights;
      resized.rgba[to++] = blue / weights;
      resized.rgba[to++] = weights / (across * down) - 1;
    }
  }
  return resized;
}
