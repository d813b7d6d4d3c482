import { fail } from '../../base/problems';
import type { IndexedFrame } from '../../contracts/views/sprite';
import { MAX_PICTURE_SIDE, type Budget } from '../shared/limits';
import { blankFrame } from '../shared/sprites/sprite';
import { words as filetypeWords } from '../words';
import { words } from './words';

export type RunKind = 'skip' | 'copy' | 'fill';

export interface RunCode {
  kind: RunKind;
  length: number;
}

/** What each of the 256 control bytes means. */
export type RunCodes = readonly RunCode[];

/** What differs between CEL and CL2. */
export interface CelDialect {
  format: string;
  codes: RunCodes;
  /** The widths that a frame of these runs and this many pixels could have. */
  possibleWidths(runs: Uint8Array, pixels: number): number[];
  /** Whether a frame may take its width from the one before, where that fits. */
  sharesWidth: boolean;
}

/** A frame's pixels before they are cut into rows, which run from the bottom. */
export interface Strip {
  indexes: Uint8Array;
  alpha: Uint8Array;
}

const HEADER_BYTES = 10;
const ROWS_PER_BAND = 32;

const bytesAfter = ({ kind, length }: RunCode): number =>
  kind === 'copy' ? length : kind === 'fill' ? 1 : 0;

/** How many pixels the runs give, or undefined unless the last one ends with the data. */
export function measure(runs: Uint8Array, codes: RunCodes): number | undefined {
  let pixels = 0;
  let at = 0;
  for (; at < runs.length; at += 1 + bytesAfter(codes[runs[at]])) pixels += codes[runs[at]].length;
  return at === runs.length ? pixels : undefined;
}

/** A header gives where every 32nd row starts, and so the width of a frame that is taller than that. */
export function splitHeader(frame: Uint8Array, codes: RunCodes): { runs: Uint8Array; width?: number } {
  if (frame.length < HEADER_BYTES || frame[0] !== HEADER_BYTES || frame[1] !== 0) return { runs: frame };
  const bands = [2, 4, 6, 8].map((at) => frame[at] | (frame[at + 1] << 8));
  const runs = frame.subarray(HEADER_BYTES);
  const fits = bands.every((start) => start === 0 || (start >= HEADER_BYTES && start <= frame.length));
  if (!fits && measure(frame, codes) !== undefined) return { runs: frame };
  const width = (measure(frame.subarray(HEADER_BYTES, bands[0]), codes) ?? 0) / ROWS_PER_BAND;
  return width > 0 && Number.isInteger(width) ? { runs, width } : { runs };
}

export function forEachRun(
  runs: Uint8Array,
  codes: RunCodes,
  visit: (code: RunCode, pixel: number, dataAt: number) => void,
): void {
  for (let at = 0, pixel = 0; at < runs.length;) {
    const code = codes[runs[at++]];
    visit(code, pixel, at);
    pixel += code.length;
    at += bytesAfter(code);
  }
}

export function unpackStrip(runs: Uint8Array, codes: RunCodes, format: string, spend: Budget): Strip {
  const pixels = measure(runs, codes) ?? fail(filetypeWords.damagedFrame, { format });
  spend(Math.max(pixels, runs.length));
  const indexes = new Uint8Array(pixels);
  const alpha = new Uint8Array(pixels);
  forEachRun(runs, codes, ({ kind, length }, pixel, dataAt) => {
    if (kind === 'skip') return;
    if (kind === 'fill') indexes.fill(runs[dataAt], pixel, pixel + length);
    else indexes.set(runs.subarray(dataAt, dataAt + length), pixel);
    alpha.fill(255, pixel, pixel + length);
  });
  return { indexes, alpha };
}

/** The game draws these from their bottom left corner. */
export function cutIntoRows({ indexes, alpha }: Strip, width: number, spend: Budget): IndexedFrame {
  if (!Number.isInteger(width) || width < 1 || width > MAX_PICTURE_SIDE) {
    fail(words.badSpriteWidth, { limit: MAX_PICTURE_SIDE });
  }
  const height = Math.ceil(indexes.length / width);
  const frame = blankFrame({ x: 0, y: 0 - height, width, height }, spend);
  for (let from = 0, to = (height - 1) * width; to >= 0; from += width, to -= width) {
    frame.indexes.set(indexes.subarray(from, from + width), to);
    frame.alpha.set(alpha.subarray(from, from + width), to);
  }
  return frame;
}
