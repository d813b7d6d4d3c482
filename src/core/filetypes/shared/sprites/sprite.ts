import { fail } from '../../../base/problems';
import type { FramePlace } from '../../../contracts/conversion';
import type { Size } from '../../../contracts/views/picture';
import type {
  Box,
  Coloring,
  Frame,
  IndexedFrame,
  Sprite,
  SpriteFrames,
} from '../../../contracts/views/sprite';
import { words as filetypeWords } from '../../words';
import { checkPictureSize, type Budget } from '../limits';
import { words } from './words';

export interface SpriteOptions {
  /** For formats that lack a width. */
  width?: number;
}

export type SpriteDecoder = (bytes: Uint8Array, options: SpriteOptions) => SpriteFrames;

export function blankFrame({ x, y, width, height }: Box, spend: Budget): IndexedFrame {
  checkPictureSize(width, height);
  // An empty row still takes time.
  spend(Math.max(width, 1) * height);
  return {
    x,
    y,
    width,
    height,
    indexes: new Uint8Array(width * height),
    alpha: new Uint8Array(width * height),
  };
}

export function paint(frame: IndexedFrame, at: number, indexes: Uint8Array): void {
  frame.indexes.set(indexes, at);
  frame.alpha.fill(255, at, at + indexes.length);
}

export function markZeroTransparent({ indexes, alpha }: IndexedFrame): void {
  for (let at = 0; at < indexes.length; at++) alpha[at] = indexes[at] === 0 ? 0 : 255;
}

/** How many of the pixels from `start` on pass `test`, up to `end`. */
export function runLength(start: number, end: number, test: (at: number) => boolean): number {
  let at = start;
  while (at < end && test(at)) at++;
  return at - start;
}

/** Never empty, so that there is always something to draw on. */
export function boxAround(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    if (width === 0 || height === 0) continue;
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  if (left === Infinity) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function frameAt({ directions }: SpriteFrames, { direction, index }: FramePlace): Frame {
  return directions[direction]?.[index] ?? fail(words.noSuchFrame, { row: direction + 1, frame: index + 1 });
}

/** There is at least one direction, and each has at least one frame. */
export function spriteOf(frames: SpriteFrames, coloring?: Coloring): Sprite {
  const { directions } = frames;
  if (directions.length === 0 || directions.some((direction) => direction.length === 0))
    fail(filetypeWords.emptyPicture);
  const bounds = boxAround(directions.flat());
  checkPictureSize(bounds.width, bounds.height);
  return { ...frames, bounds, coloring };
}

/** The first frame that breaks a rule which the original's frame in its place kept. */
export function newlyBreaking(
  { directions }: SpriteFrames,
  original: SpriteFrames | undefined,
  breaks: (frame: Box) => boolean,
): Box | undefined {
  const before = original?.directions.flat() ?? [];
  return directions.flat().find((frame, index) => breaks(frame) && !(before[index] && breaks(before[index])));
}

/** The first frame with a side that is longer than the limit, and than that of the original's frame in its place. */
export function frameGrownPast(
  limit: number,
  frames: readonly Size[],
  original: readonly Size[] = [],
): Size | undefined {
  return frames.find((frame, index) =>
    (['width', 'height'] as const).some(
      (side) => frame[side] > Math.max(limit, original[index]?.[side] ?? 0),
    ),
  );
}
