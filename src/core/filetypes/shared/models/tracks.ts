import type { Animated, ModelAnimation, Motion, Track } from '../../../contracts/views/model';

/** `time` is in milliseconds from the animation's start. Tracks that loop by themselves follow `clock`. */
export interface Moment {
  animation: ModelAnimation;
  time: number;
  clock: number;
}

export const still = (...rest: number[]): Animated => ({ rest });

export function motionOf(translation?: Track, rotation?: Track, scale?: Track): Motion {
  return {
    translation: { rest: [0, 0, 0], track: translation },
    rotation: { rest: [0, 0, 0, 1], track: rotation },
    scale: { rest: [1, 1, 1], track: scale },
  };
}

function countUpTo(times: Float64Array, time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first key that counts in this animation, and the one after the last. Times are whole numbers. */
export function keyRange({ times, loop }: Track, { start, end }: ModelAnimation): [number, number] {
  return loop === undefined
    ? [countUpTo(times, start - 1), countUpTo(times, end)]
    : [0, Math.max(1, countUpTo(times, loop))];
}

function unitQuaternion(parts: number[]): number[] {
  const length = Math.hypot(...parts);
  return length > 1e-6 ? parts.map((part) => part / length) : [0, 0, 0, 1];
}

function slerp(from: number[], to: number[], share: number): number[] {
  const cosine = from.reduce((sum, part, index) => sum + part * to[index], 0);
  const angle = Math.acos(Math.min(1, Math.abs(cosine)));
  const weight = (of: number): number => (angle < 1e-4 ? of : Math.sin(of * angle) / Math.sin(angle));
  const [left, right] = [weight(1 - share), weight(share) * (cosine < 0 ? -1 : 1)];
  return from.map((part, index) => part * left + to[index] * right);
}

/** The weights of a key, its outgoing tangent, the next key's incoming tangent, and that key. */
const CURVES = {
  hermite: (t: number) => [t * t * (2 * t - 3) + 1, t * (t - 1) ** 2, t * t * (t - 1), t * t * (3 - 2 * t)],
  bezier: (t: number) => [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3],
};

function between(
  { interpolation, values, tangents }: Track,
  size: number,
  key: number,
  share: number,
): number[] {
  const read = (array: Float32Array, at: number): number[] => {
    const parts = [];
    for (let part = 0; part < size; part++) parts.push(array[at * size + part]);
    return parts;
  };
  const from = read(values, key);
  if (interpolation === 'step' || !(share > 0)) return from;
  const to = read(values, key + 1);
  if (interpolation === 'linear')
    return size === 4 ? slerp(from, to, share) : from.map((part, index) => part + (to[index] - part) * share);
  const [leaving, arriving] = [read(tangents!.out, key), read(tangents!.in, key + 1)];
  if (size === 4)
    return slerp(slerp(from, to, share), slerp(leaving, arriving, share), 2 * share * (1 - share));
  const [a, b, c, d] = CURVES[interpolation](share);
  return from.map((part, index) => a * part + b * leaving[index] + c * arriving[index] + d * to[index]);
}

export function valueAt({ rest, track }: Animated, { animation, time, clock }: Moment): readonly number[] {
  if (!track) return rest;
  const [first, after] = keyRange(track, animation);
  if (first >= after) return rest;
  const { times, loop } = track;
  const now = loop === undefined ? animation.start + time : clock % loop || 0;
  const key = Math.min(Math.max(countUpTo(times, now) - 1, first), after - 1);
  const span = key + 1 < after ? times[key + 1] - times[key] : 0;
  const value = between(track, rest.length, key, span > 0 ? Math.min(1, (now - times[key]) / span) : 0);
  return rest.length === 4 ? unitQuaternion(value) : value;
}

export function opacityAt(opacities: Animated[], moment: Moment): number {
  const product = opacities.reduce((all, opacity) => all * valueAt(opacity, moment)[0], 1);
  return Math.min(Math.max(product, 0), 1);
}
