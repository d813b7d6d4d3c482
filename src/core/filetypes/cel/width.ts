import { MAX_PICTURE_SIDE } from '../shared/limits';
import type { Strip } from './strip';

/** Enough to judge by, and it bounds the time that a guess takes. */
const MOST_COMPARED_PIXELS = 4096;

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The widths that cut `pixels` into whole rows, the narrowest first. */
export function widthsDividing(pixels: number): number[] {
  const widths = new Set<number>();
  for (let divisor = 1; divisor * divisor <= pixels; divisor++) {
    if (pixels % divisor === 0) widths.add(divisor).add(pixels / divisor);
  }
  return [...widths].filter((width) => width <= MAX_PICTURE_SIDE).sort((a, b) => a - b);
}

/** How unlike the drawn pixels are to those one row on: 0 to 1. */
function roughness({ indexes, alpha }: Strip, width: number): number {
  const start = Math.max(0, alpha.indexOf(255));
  const end = Math.min(alpha.length - width, start + MOST_COMPARED_PIXELS);
  let [unlike, compared] = [1, 1];
  for (let at = start; at < end; at++) {
    if (!alpha[at] && !alpha[at + width]) continue;
    compared++;
    if (alpha[at] !== alpha[at + width]) unlike++;
    else unlike += Math.min(Math.abs(indexes[at] - indexes[at + width]), 16) / 32;
  }
  return unlike / compared;
}

/** Of the widths that the runs allow, the one whose rows follow each other best. */
export function smoothestWidth(strip: Strip, widths: readonly number[]): number {
  if (widths.length === 0) return Math.max(1, Math.ceil(Math.sqrt(strip.indexes.length)));
  if (widths.length === 1) return widths[0];
  const scores = widths.map((width) => roughness(strip, width));
  return widths[scores.indexOf(Math.min(...scores))];
}
