import type { Picture } from '../../../contracts/views/picture';
import { blankPicture } from './picture';

/** BC5, of normal maps, has only red and green, each stored as DXT5 stores alpha. */
export type DxtKind = 'DXT1' | 'DXT3' | 'DXT5' | 'BC5';

const blockBytes = (kind: DxtKind): number => (kind === 'DXT1' ? 8 : 16);

export function dxtSize(kind: DxtKind, width: number, height: number): number {
  return Math.ceil(width / 4) * Math.ceil(height / 4) * blockBytes(kind);
}

function expand565(color: number, colors: Uint8Array, at: number): void {
  const [red, green, blue] = [color >> 11, (color >> 5) & 63, color & 31];
  colors[at] = (red << 3) | (red >> 2);
  colors[at + 1] = (green << 2) | (green >> 4);
  colors[at + 2] = (blue << 3) | (blue >> 2);
}

/** A block's four colours from its two ends. With a hole, the last stands for transparency. */
export function fillDxtColors(first: number, second: number, hasHole: boolean, colors: Uint8Array): void {
  expand565(first, colors, 0);
  expand565(second, colors, 3);
  for (let channel = 0; channel < 3; channel++) {
    const a = colors[channel];
    const b = colors[3 + channel];
    colors[6 + channel] = hasHole ? (a + b) / 2 : (2 * a + b) / 3;
    colors[9 + channel] = hasHole ? 0 : (a + 2 * b) / 3;
  }
}

/** Says whether the block has a hole. */
function readColors(data: Uint8Array, at: number, kind: DxtKind, colors: Uint8Array): boolean {
  const first = data[at] | (data[at + 1] << 8);
  const second = data[at + 2] | (data[at + 3] << 8);
  const hasHole = kind === 'DXT1' && first <= second;
  fillDxtColors(first, second, hasHole, colors);
  return hasHole;
}

export function dxt5Alpha(first: number, second: number, code: number): number {
  if (code < 2) return code === 0 ? first : second;
  const steps = first > second ? 7 : 5;
  if (code > steps) return code === 6 ? 0 : 255;
  return Math.floor(((steps + 1 - code) * first + (code - 1) * second) / steps);
}

function explicitAlpha(data: Uint8Array, block: number, texel: number): number {
  return ((data[block + (texel >> 1)] >> ((texel & 1) * 4)) & 15) * 17;
}

function interpolatedAlpha(data: Uint8Array, block: number, texel: number): number {
  const at = block + 2 + ((texel * 3) >> 3);
  const code = ((data[at] | (data[at + 1] << 8)) >> ((texel * 3) & 7)) & 7;
  return dxt5Alpha(data[block], data[block + 1], code);
}

/** `data` holds at least `dxtSize` bytes. */
export function decodeDxt(data: Uint8Array, kind: DxtKind, width: number, height: number): Picture {
  const picture = blankPicture(width, height);
  const { rgba } = picture;
  const colors = new Uint8Array(12);
  const step = blockBytes(kind);
  const alphaOf = { DXT1: undefined, DXT3: explicitAlpha, DXT5: interpolatedAlpha, BC5: undefined }[kind];
  for (let top = 0, block = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, block += step) {
      const colorsAt = block + step - 8;
      const hasHole = readColors(data, colorsAt, kind, colors);
      for (let y = 0; y < 4 && top + y < height; y++) {
        for (let x = 0; x < 4 && left + x < width; x++) {
          const code = (data[colorsAt + 4 + y] >> (2 * x)) & 3;
          const to = ((top + y) * width + left + x) * 4;
          if (kind === 'BC5') {
            rgba[to] = interpolatedAlpha(data, block, y * 4 + x);
            rgba[to + 1] = interpolatedAlpha(data, colorsAt, y * 4 + x);
            rgba[to + 3] = 255;
            continue;
          }
          rgba[to] = colors[code * 3];
          rgba[to + 1] = colors[code * 3 + 1];
          rgba[to + 2] = colors[code * 3 + 2];
          rgba[to + 3] = alphaOf ? alphaOf(data, block, y * 4 + x) : hasHole && code === 3 ? 0 : 255;
        }
      }
    }
  }
  return picture;
}
