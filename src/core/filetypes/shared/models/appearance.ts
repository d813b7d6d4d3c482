import type { Model, ModelAnimation, ModelTexture } from '../../../contracts/views/model';
import type { Picture } from '../../../contracts/views/picture';
import { blankPicture } from '../pixels/picture';
import { opacityAt, type Moment } from './tracks';

/** Lies outside every timeline, so no key applies. */
export const REST_POSE: ModelAnimation = { name: '', start: -(2 ** 32), end: -(2 ** 32) };

export const momentIn = (animation: ModelAnimation, time: number): Moment => ({
  animation,
  time,
  clock: time,
});

export const durationOf = ({ start, end }: ModelAnimation): number => Math.max(0, end - start);

/** Effects start and end invisible, so the middle comes first. */
const TELLING_SHARES = [0.4, 0.1, 0.7, 0];

/** What a model is first seen doing: standing, unless that shows nothing. */
export function openingMoment({ animations, meshes }: Model): Moment {
  const rank = ({ name }: ModelAnimation): number =>
    [/^\s*stand[\s\d-]*$/i, /stand/i, /birth/i, /./s].findIndex((pattern) => pattern.test(name || ' '));
  const moments = animations
    .toSorted((a, b) => rank(a) - rank(b) || (rank(a) === 0 ? a.name.length - b.name.length : 0))
    .slice(0, 32)
    .flatMap((animation) =>
      TELLING_SHARES.map((share) => momentIn(animation, share * durationOf(animation))),
    );
  const showsSomething = (moment: Moment): boolean =>
    meshes.some(({ layers }) => layers.some(({ opacities }) => opacityAt(opacities, moment) > 0.1));
  return moments.find(showsSomething) ?? moments[0] ?? momentIn(REST_POSE, 0);
}

const GREY = 0xb4b4b4;
const [GLOW_SIDE, GLOW_STRENGTH] = [32, 0.6];

/** With a stand-in for what the game would supply, or for a file that is missing. */
export function pictureOfTexture({ source, picture }: ModelTexture, teamColour = GREY): Picture {
  if (picture) return picture;
  const rgb = source === 'file' ? GREY : teamColour;
  const side = source === 'teamGlow' ? GLOW_SIDE : 1;
  const made = blankPicture(side, side);
  const offCentre = (place: number): number => (2 * place + 1) / side - 1;
  for (let at = 0; at < side * side; at++) {
    const fade = Math.max(0, 1 - Math.hypot(offCentre(at % side), offCentre(Math.floor(at / side)))) ** 2;
    const strength = source === 'teamGlow' ? fade * GLOW_STRENGTH : 1;
    made.rgba.set([...[16, 8, 0].map((shift) => ((rgb >> shift) & 0xff) * strength), 255], at * 4);
  }
  return made;
}

/** Below this, a pixel of a cutout is a hole. */
export const CUTOUT_ALPHA = 0.5;
