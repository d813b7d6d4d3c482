import { binaryRecord, i32, u32 } from '../shared/records/record';

export const VERSION = 6;
export const END_OF_ROW = 0x80;
/** The most that Diablo II draws of one frame. It cuts larger pictures into tiles of this side. */
export const TILE_SIDE = 256;

/** The frames' offsets follow it. */
export const HEADER = binaryRecord(24, {
  version: [0, u32],
  flags: [4, u32],
  /** One byte, four times. Three of it also end each frame. */
  filler: [12, u32],
  directionCount: [16, u32],
  framesEach: [20, u32],
});

/** `y` is that of the edge where the rows start. */
export const FRAME_HEADER = binaryRecord(32, {
  isTopDown: [0, u32],
  width: [4, u32],
  height: [8, u32],
  x: [12, i32],
  y: [16, i32],
  nextFrame: [24, u32],
  size: [28, u32],
});
