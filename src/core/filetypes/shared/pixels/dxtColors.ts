import { fillDxtColors } from './dxt';

/** How much of the first end each code stands for. With a hole, code 3 is the hole. */
const FOUR_SHARES = [1, 0, 2 / 3, 1 / 3];
const THREE_SHARES = [1, 0, 1 / 2];
const CHANNELS = [
  { shift: 11, most: 31 },
  { shift: 5, most: 63 },
  { shift: 0, most: 31 },
];
const ROUNDS = 4;

interface Fit {
  first: number;
  second: number;
  /** Two bits for each texel. */
  codes: number;
  error: number;
}

const line = new Uint8Array(12);

function pack565(valueOf: (channel: number) => number): number {
  let color = 0;
  for (let channel = 0; channel < 3; channel++) {
    const { shift, most } = CHANNELS[channel];
    color |= Math.max(0, Math.min(most, Math.round((valueOf(channel) * most) / 255))) << shift;
  }
  return color;
}

/** The order of the ends tells a decoder whether there is a hole. `holes` has a bit for each texel. */
function fitWith(texels: Uint8Array, holes: number, one: number, other: number): Fit {
  const first = holes ? Math.min(one, other) : Math.max(one, other);
  const second = one + other - first;
  fillDxtColors(first, second, holes !== 0, line);
  const choices = holes ? 3 : first === second ? 1 : 4;
  let [codes, error] = [0, 0];
  for (let texel = 0; texel < 16; texel++) {
    let best = 3;
    let least = holes & (1 << texel) ? 0 : 1 << 20;
    for (let code = 0; code < choices && least > 0; code++) {
      const red = line[code * 3] - texels[texel * 4];
      const green = line[code * 3 + 1] - texels[texel * 4 + 1];
      const blue = line[code * 3 + 2] - texels[texel * 4 + 2];
      const distance = red * red + green * green + blue * blue;
      if (distance < least) {
        least = distance;
        best = code;
      }
    }
    codes |= best << (2 * texel);
    error += least;
  }
  return { first, second, codes, error };
}

/** The texels that lie furthest apart along the direction in which the colours vary most. */
function outermost(texels: Uint8Array, solid: number[]): number[] {
  const mean = [0, 1, 2].map(
    (channel) => solid.reduce((sum, at) => sum + texels[at + channel], 0) / solid.length,
  );
  const along = (axis: number[], at: number): number =>
    (texels[at] - mean[0]) * axis[0] +
    (texels[at + 1] - mean[1]) * axis[1] +
    (texels[at + 2] - mean[2]) * axis[2];
  let axis = [0.31, 0.57, 0.13];
  for (let round = 0; round < ROUNDS; round++) {
    const next = [0, 0, 0];
    for (const at of solid) {
      const reach = along(axis, at);
      for (let channel = 0; channel < 3; channel++)
        next[channel] += reach * (texels[at + channel] - mean[channel]);
    }
    axis = next;
  }
  return [1, -1].map((sign) =>
    solid.reduce((far, at) => (sign * along(axis, at) > sign * along(axis, far) ? at : far)),
  );
}

/** The ends that suit the fit's codes best, by least squares. */
function refit(texels: Uint8Array, holes: number, solid: number[], fit: Fit): Fit {
  let [aa, ab, bb] = [0, 0, 0];
  const [ax, bx] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (const at of solid) {
    const a = (holes ? THREE_SHARES : FOUR_SHARES)[(fit.codes >> (at / 2)) & 3];
    const b = 1 - a;
    aa += a * a;
    ab += a * b;
    bb += b * b;
    for (let channel = 0; channel < 3; channel++) {
      ax[channel] += a * texels[at + channel];
      bx[channel] += b * texels[at + channel];
    }
  }
  const determinant = aa * bb - ab * ab;
  if (determinant < 1e-6) return fit;
  const first = pack565((channel) => (ax[channel] * bb - bx[channel] * ab) / determinant);
  const second = pack565((channel) => (bx[channel] * aa - ax[channel] * ab) / determinant);
  return fitWith(texels, holes, first, second);
}

/** Rounding each end alone misses pairs whose in-between colours fit better, most of all in flat areas. */
function nudge(texels: Uint8Array, holes: number, fit: Fit): Fit {
  for (const { shift, most } of CHANNELS) {
    const moved = (end: number, step: number): number => {
      const value = ((end >> shift) & most) + step;
      return value < 0 || value > most ? end : end + (step << shift);
    };
    const { first, second } = fit;
    for (let steps = 0; steps < 9 && fit.error > 0; steps++) {
      if (steps === 4) continue;
      const tried = fitWith(
        texels,
        holes,
        moved(first, (steps % 3) - 1),
        moved(second, Math.floor(steps / 3) - 1),
      );
      if (tried.error < fit.error) fit = tried;
    }
  }
  return fit;
}

/**
 * The colour half of a DXT block: two 16-bit ends, and for each texel a place on the line between them.
 * `texels` are the 16 of the block, as red, green, blue and alpha.
 */
export function fitColors(texels: Uint8Array, mayHaveHoles: boolean): Omit<Fit, 'error'> {
  const solid: number[] = [];
  let holes = 0;
  for (let at = 0; at < 64; at += 4) {
    if (mayHaveHoles && texels[at + 3] < 128) holes |= 1 << (at / 4);
    else solid.push(at);
  }
  if (solid.length === 0) return fitWith(texels, holes, 0, 0);
  const [one, other] = outermost(texels, solid).map((at) => pack565((channel) => texels[at + channel]));
  let fit = fitWith(texels, holes, one, other);
  for (let round = 0; round < ROUNDS; round++) {
    const next = refit(texels, holes, solid, fit);
    if (next.error >= fit.error) break;
    fit = next;
  }
  return nudge(texels, holes, fit);
}
