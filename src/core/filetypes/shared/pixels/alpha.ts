import { problem, type Problem } from '../../../base/problems';
import type { Picture } from '../../../contracts/views/picture';
import { resize } from './resize';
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

/** The picture's colours with the alpha of another, which is scaled to fit. */
export function withAlphaOf(picture: Picture, other: Picture): Picture {
  const { width, height } = picture;
  const from = width === other.width && height === other.height ? other : resize(other, width, height);
  const rgba = picture.rgba.slice();
  for (let at = 3; at < rgba.length; at += 4) rgba[at] = from.rgba[at];
  return { ...picture, rgba };
}

/**
 * Games show the colours under an alpha of 0 where alpha means team colour, or is ignored. Many paint programs
 * save black or white there. This gives the picture those of `exported` back if that was done, and else itself.
 */
export function withHiddenColors(picture: Picture, exported: Picture): Picture {
  if (picture.width !== exported.width || picture.height !== exported.height) return picture;
  const [brought, before] = [picture.rgba, exported.rgba];
  // Where nothing is visible, the hidden colours are all that can have been painted.
  if (brought.every((value, at) => at % 4 < 3 || value === 0)) return picture;
  let [rgba, fill] = [brought, -1];
  for (let at = 0; at < brought.length; at += 4) {
    if (brought[at + 3] > 0 || before[at + 3] > 0) continue;
    if (fill < 0) [rgba, fill] = [brought.slice(), brought[at] ? 255 : 0];
    if (brought[at] !== fill || brought[at + 1] !== fill || brought[at + 2] !== fill) return picture;
    for (let channel = at; channel < at + 3; channel++) rgba[channel] = before[channel];
  }
  return { ...picture, rgba };
}

/** Whether two pictures of one size have other colours where both are invisible. */
export function hiddenColorsDiffer({ rgba: a }: Picture, { rgba: b }: Picture): boolean {
  for (let at = 0; at < a.length; at++) if (a[at | 3] + b[at | 3] === 0 && a[at] !== b[at]) return true;
  return false;
}
