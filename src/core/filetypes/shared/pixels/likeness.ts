import type { Picture } from '../../../contracts/views/picture';

/**
 * Paint programs that premultiply alpha round the colour of a faint pixel and drop that of an invisible one,
 * so a difference of less than one step after premultiplying is none.
 */
export function looksTheSame(one: Picture, other: Picture): boolean {
  if (one.width !== other.width || one.height !== other.height) return false;
  const [a, b] = [one.rgba, other.rgba];
  for (let at = 0; at < a.length; at += 4) {
    const apart = Math.max(
      Math.abs(a[at] - b[at]),
      Math.abs(a[at + 1] - b[at + 1]),
      Math.abs(a[at + 2] - b[at + 2]),
    );
    if (a[at + 3] !== b[at + 3] || apart * a[at + 3] >= 255) return false;
  }
  return true;
}

/** The peak signal-to-noise ratio of the colours that `source` shows. Infinity where they are equal. */
export function colorDecibels(source: Picture, copy: Picture): number {
  let [squares, samples] = [0, 0];
  for (let at = 0; at < source.rgba.length; at++) {
    if ((at & 3) === 3 || source.rgba[at | 3] === 0) continue;
    squares += (source.rgba[at] - copy.rgba[at]) ** 2;
    samples++;
  }
  return squares === 0 ? Infinity : 10 * Math.log10((255 * 255 * samples) / squares);
}
