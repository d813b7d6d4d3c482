import { fail } from '../../../base/problems';
import type { Box, Frame, Sprite, SpriteFrames } from '../../../contracts/views/sprite';
import { checkPictureSize, type Budget } from '../limits';

export interface SpriteOptions {
  /** For formats that lack a width. */
  width?: number;
}

export type SpriteDecoder = (bytes: Uint8Array, options: SpriteOptions) => SpriteFrames;

export function blankFrame({ x, y, width, height }: Box, spend: Budget): Frame {
  checkPictureSize(width, height);
  // An empty row still takes time.
  spend(Math.max(width, 1) * height);
  return {
    x,
    y,
    width,
    height,
    indexes: new Uint8Array(width * height),
    opaque: new Uint8Array(width * height),
  };
}

export function paint(frame: Frame, at: number, indexes: Uint8Array): void {
  frame.indexes.set(indexes, at);
  frame.opaque.fill(1, at, at + indexes.length);
}

export function markZeroTransparent({ indexes, opaque }: Frame): void {
  for (let at = 0; at < indexes.length; at++) opaque[at] = indexes[at] === 0 ? 0 : 1;
}

/** The first frame that shows much of the figure. An animation that fades in starts with next to nothing. */
export function tellingFrameIndex(frames: readonly Frame[]): number {
  const areas = frames.map(({ width, height }) => width * height);
  const largest = areas.reduce((most, area) => Math.max(most, area), 0);
  return areas.findIndex((area) => area >= largest / 4);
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

/** There is at least one direction, and each has at least one frame. */
export function spriteOf(frames: SpriteFrames): Sprite {
  const { directions } = frames;
  if (directions.length === 0 || directions.some((direction) => direction.length === 0)) fail('emptyPicture');
  const bounds = boxAround(directions.flat());
  checkPictureSize(bounds.width, bounds.height);
  return { ...frames, bounds };
}
