import { problem, type Problem } from '../../../base/problems';
import type { Picture } from '../../../contracts/views/picture';
import { words } from './words';

/** The fewest bits that hold the picture's alpha exactly. */
export function alphaBitsNeeded({ rgba }: Picture): 0 | 1 | 4 | 8 {
  let bits: 0 | 1 | 4 = 0;
  for (let at = 3; at < rgba.length; at += 4) {
    if (rgba[at] % 17 !== 0) return 8;
    if (rgba[at] === 0) bits ||= 1;
    else if (rgba[at] !== 255) bits = 4;
  }
  return bits;
}

/** What becomes of the picture's alpha in a format that has so many bits for it. */
export function alphaLosses(picture: Picture, bits: number): Problem[] {
  if (alphaBitsNeeded(picture) <= bits) return [];
  return [bits === 0 ? problem(words.alphaLost) : problem(words.alphaRounded, { levels: 2 ** bits })];
}
