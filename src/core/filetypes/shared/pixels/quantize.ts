import type { Picture } from '../../../contracts/views/picture';
import { colorMatcher } from './nearestColor';

/** A picture of more pixels is sampled, once it is known to have too many colours. */
const MOST_SAMPLES = 1 << 17;
const REFINEMENTS = 6;
const CHANNEL_SHIFTS = [0, 8, 16];

/** Colours, with red in the lowest byte. */
interface Cluster {
  colors: Uint32Array;
  /** The sum of squared distances from the mean, in the channel where that is greatest. */
  spread: number;
  widestShift: number;
  mean: number[];
}

function clusterOf(colors: Uint32Array): Cluster {
  const channels = CHANNEL_SHIFTS.map((shift) => {
    let [sum, squares] = [0, 0];
    for (const color of colors) {
      const value = (color >> shift) & 255;
      sum += value;
      squares += value * value;
    }
    return { shift, mean: sum / colors.length, spread: squares - (sum * sum) / colors.length };
  });
  const { spread, shift } = channels.reduce((most, next) => (next.spread > most.spread ? next : most));
  return { colors, spread, widestShift: shift, mean: channels.map(({ mean }) => mean) };
}

function splitIntoClusters(colors: Uint32Array, count: number): Cluster[] {
  const clusters = [clusterOf(colors)];
  while (clusters.length < count && clusters.at(-1)!.spread > 0) {
    const { colors, widestShift, mean } = clusters.pop()!;
    const isLow = (color: number): boolean => ((color >> widestShift) & 255) <= mean[widestShift / 8];
    clusters.push(clusterOf(colors.filter(isLow)), clusterOf(colors.filter((color) => !isLow(color))));
    clusters.sort((a, b) => a.spread - b.spread);
  }
  return clusters;
}

/** Moves each of the palette's colours to the mean of those that it stands for. */
function refine(palette: Uint8Array, colors: Uint32Array): void {
  const nearest = colorMatcher(palette);
  const [sums, counts] = [new Float64Array(palette.length), new Uint32Array(palette.length / 3)];
  for (const color of colors) {
    const index = nearest(color & 255, (color >> 8) & 255, color >> 16);
    counts[index]++;
    for (let channel = 0; channel < 3; channel++) sums[index * 3 + channel] += (color >> (8 * channel)) & 255;
  }
  sums.forEach((sum, at) => {
    const count = counts[Math.floor(at / 3)];
    if (count > 0) palette[at] = Math.round(sum / count);
  });
}

function fewColors(pixels: Uint32Array, count: number): number[] | undefined {
  const seen = new Set<number>();
  for (const pixel of pixels) if (seen.add(pixel & 0xffffff).size > count) return undefined;
  return [...seen];
}

/** A palette of `count` colours for a picture: its own, if it has no more than that. */
export function choosePalette({ rgba }: Picture, count = 256): Uint8Array {
  const all = new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const visible = all.filter((pixel) => pixel >>> 24 > 0);
  const palette = new Uint8Array(count * 3);
  const own = fewColors(all, count) ?? fewColors(visible, count);
  if (own) {
    palette.set(own.flatMap((color) => CHANNEL_SHIFTS.map((shift) => (color >> shift) & 255)));
    return palette;
  }
  // Colours under transparent pixels count too, since a game may use alpha as a mask for something else.
  const length = Math.min(all.length, MOST_SAMPLES);
  const step = all.length / length;
  const colors = Uint32Array.from(
    { length },
    (_, at) => all[Math.floor((at + ((at * 0.618) % 1)) * step)] & 0xffffff,
  );
  palette.set(splitIntoClusters(colors, count).flatMap(({ mean }) => mean.map(Math.round)));
  for (let round = 0; round < REFINEMENTS; round++) refine(palette, colors);
  return palette;
}

export function toIndexes(
  { rgba }: Picture,
  palette: Uint8Array,
  isAllowed?: (index: number) => boolean,
): Uint8Array {
  const nearest = colorMatcher(palette, isAllowed);
  const indexes = new Uint8Array(rgba.length / 4);
  for (let pixel = 0, at = 0; at < rgba.length; at += 4)
    indexes[pixel++] = nearest(rgba[at], rgba[at + 1], rgba[at + 2]);
  return indexes;
}
