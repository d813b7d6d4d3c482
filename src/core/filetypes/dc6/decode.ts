import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Frame, SpriteFrames } from '../../contracts/views/sprite';
import { checkFrameCount, spritePixelBudget, type Budget } from '../shared/limits';
import { blankFrame, paint } from '../shared/sprites/sprite';

const VERSION = 6;
const END_OF_ROW = 0x80;

function readFrame(cursor: Cursor, spend: Budget): Frame {
  const isTopDown = cursor.u32() !== 0;
  const [width, height, x, y] = [cursor.u32(), cursor.u32(), cursor.i32(), cursor.i32()];
  const runs = new Cursor(cursor.bytes(cursor.skip(8).u32()));
  const frame = blankFrame({ x, y: isTopDown ? y : y - height, width, height }, spend);
  for (let row = 0, column = 0; row < height && runs.remaining > 0;) {
    const code = runs.u8();
    if (code === END_OF_ROW) {
      row++;
      column = 0;
    } else if (code > END_OF_ROW) {
      column += code - END_OF_ROW;
    } else if (code > 0) {
      if (column + code > width) fail('damagedFrame', { format: 'DC6' });
      paint(frame, (isTopDown ? row : height - 1 - row) * width + column, runs.bytes(code));
      column += code;
    }
  }
  // Runs that draw nothing cost time too, and frames may share them.
  spend(Math.max(0, runs.position - width * height));
  return frame;
}

export function decodeDc6(bytes: Uint8Array): SpriteFrames {
  const cursor = new Cursor(bytes);
  if (cursor.u32() !== VERSION) fail('notThisFormat', { format: 'DC6' });
  const [directionCount, framesEach] = [cursor.skip(12).u32(), cursor.u32()];
  if (framesEach === 0) fail('emptyPicture');
  checkFrameCount(directionCount * framesEach);
  const spend = spritePixelBudget();
  const directions = Array.from({ length: directionCount }, () =>
    Array.from({ length: framesEach }, () => readFrame(new Cursor(bytes, cursor.u32()), spend)),
  );
  return { format: 'DC6', directions, lacksWidth: false };
}
