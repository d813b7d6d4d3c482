import type { Picture } from '../../../core/contracts/views/picture.ts';

const SIDE = 256;

/** Left, top, width and height, as shares of the picture. */
export const PATCHES = {
  wood: [0, 0, 1, 0.5],
  gold: [0, 0.5, 0.5, 0.25],
  gem: [0, 0.75, 0.25, 0.25],
  coins: [0.25, 0.75, 0.25, 0.25],
  banner: [0.5, 0.5, 0.5, 0.5],
} as const;

export type Patch = keyof typeof PATCHES;

const GOLD = [250, 200, 90];
const shaded = (colour: number[], light: number, alpha = 255): number[] => [
  ...colour.map((value) => value * light),
  alpha,
];
const toEdge = (...places: number[]): number => Math.min(...places.flatMap((place) => [place, 1 - place]));

/** Each is given a place in its patch, from 0 to 1. */
const PAINTERS: Record<Patch, (u: number, v: number) => number[]> = {
  wood(u, v) {
    const plank = Math.floor(v * 4);
    const grain = Math.sin(v * 170 + 2.5 * Math.sin(u * 9 + plank * 2) + Math.sin(u * 31 + v * 40));
    return shaded(
      [164, 106, 58],
      toEdge((v * 4) % 1) < 0.05 ? 0.45 : 0.92 + 0.07 * grain + 0.07 * Math.sin(plank * 5),
    );
  },
  gold: (u, v) => shaded(GOLD, toEdge(u) < 0.14 ? 0.72 : 0.95 + 0.08 * Math.sin(u * 5 + v * 6)),
  gem: (u, v) => [70 + 150 * (1 - v) ** 2 + 30 * u, 200 + 55 * (1 - v), 205 + 45 * u, 255],
  coins(u, v) {
    const row = Math.floor(v * 5);
    const offCentre = Math.hypot(((u * 7 + row / 2) % 1) - 0.5, ((v * 5) % 1) - 0.5);
    return shaded(GOLD, offCentre > 0.5 ? 0.4 : offCentre > 0.36 ? 1.05 : 0.85);
  },
  // The team's colour shows where it is transparent.
  banner(u, v) {
    const diamond = Math.abs(u - 0.5) + Math.abs(v - 0.5);
    const isTrim = toEdge(u) < 0.07 || Math.abs(diamond - 0.27) < 0.03 || diamond < 0.1;
    return isTrim ? shaded(GOLD, 1) : [0, 0, 0, 50 + 25 * Math.sin(u * 22)];
  },
};

export function chestSkin(): Picture {
  const rgba = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (const [patch, shares] of Object.entries(PATCHES)) {
    const [left, top, width, height] = shares.map((share) => share * SIDE);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++)
        rgba.set(
          PAINTERS[patch as Patch]((x + 0.5) / width, (y + 0.5) / height),
          ((top + y) * SIDE + left + x) * 4,
        );
  }
  return { width: SIDE, height: SIDE, rgba };
}
