import { problem, type Problem } from '../../../base/problems';
import type { SpritePicture } from '../../../contracts/conversion';
import type { Picture } from '../../../contracts/views/picture';
import { alphaBitsNeeded, alphaLosses, withAlphaOf } from '../pixels/alpha';
import { words } from './words';

/** Out of 255: what JPEG does to a flat colour beside an edge. */
const BACKGROUND_TOLERANCE = 40;
const NEARLY_ALL = 0.9;

/** A program that cannot save transparency puts black or white in its place. Undefined unless that was done. */
function clearBackground(picture: Picture, exported: Picture): Picture | undefined {
  for (const level of [0, 255]) {
    const rgba = picture.rgba.slice();
    const [behind, figure] = [
      { all: 0, flat: 0 },
      { all: 0, flat: 0 },
    ];
    const isNear = (at: number): boolean => Math.abs(rgba[at] - level) <= BACKGROUND_TOLERANCE;
    for (let at = 0; at < rgba.length; at += 4) {
      const part = exported.rgba[at + 3] === 0 ? behind : figure;
      part.all++;
      if (!isNear(at) || !isNear(at + 1) || !isNear(at + 2)) continue;
      part.flat++;
      if (part === behind) rgba.fill(0, at, at + 4);
    }
    if (behind.flat >= behind.all * NEARLY_ALL && figure.flat < figure.all) return { ...picture, rgba };
  }
  return undefined;
}

/** The picture with the transparency that the sprite will have, and what the user should know of that. */
export function fitTransparency(
  picture: SpritePicture,
  exported: Picture,
  alphaBits: number,
): { fitted: Picture; notes: Problem[] } {
  if (alphaBitsNeeded(picture) === 0 && exported.rgba.some((value, at) => at % 4 === 3 && value === 0)) {
    const isSameSize = picture.width === exported.width && picture.height === exported.height;
    const hasOutline = exported.rgba.some((value, at) => at % 4 === 3 && value > 0);
    if (!isSameSize || !hasOutline || picture.ownAlpha)
      return { fitted: picture, notes: [problem(words.allOpaque)] };
    const cleared = clearBackground(picture, exported);
    return {
      fitted: cleared ?? withAlphaOf(picture, exported),
      notes: [problem(cleared ? words.backgroundCleared : words.outlineKept)],
    };
  }
  const step = 255 / (2 ** alphaBits - 1);
  const rgba = picture.rgba.slice();
  for (let at = 3; at < rgba.length; at += 4) rgba[at] = Math.round(rgba[at] / step) * step;
  return { fitted: { ...picture, rgba }, notes: alphaLosses(picture, alphaBits) };
}
