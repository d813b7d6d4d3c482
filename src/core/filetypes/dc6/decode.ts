import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { IndexedFrame, SpriteFrames } from '../../contracts/views/sprite';
import { checkFrameCount, spritePixelBudget, type Budget } from '../shared/limits';
import { readNext } from '../shared/records/record';
import { blankFrame, paint } from '../shared/sprites/sprite';
import { words as filetypeWords } from '../words';
import { END_OF_ROW, FRAME_HEADER, HEADER, TILE_SIDE, VERSION } from './records';
import { tileGridOf } from './tiles';

export interface Dc6Frame extends IndexedFrame {
  isTopDown: boolean;
}

function readFrame(cursor: Cursor, spend: Budget): Dc6Frame {
  const { isTopDown, width, height, x, y, size } = readNext(cursor, FRAME_HEADER);
  const runs = new Cursor(cursor.bytes(size));
  // Each row ends with a byte. No frame of the game is so tall that it could lack this many.
  if (height - size > TILE_SIDE) fail(filetypeWords.damagedFrame, { format: 'DC6' });
  const frame = blankFrame({ x, y: isTopDown ? y : y - height, width, height }, spend);
  for (let row = 0, column = 0; row < height && runs.remaining > 0;) {
    const code = runs.u8();
    if (code === END_OF_ROW) {
      row++;
      column = 0;
    } else if (code > END_OF_ROW) {
      column += code - END_OF_ROW;
    } else if (code > 0) {
      if (column + code > width) fail(filetypeWords.damagedFrame, { format: 'DC6' });
      paint(frame, (isTopDown ? row : height - 1 - row) * width + column, runs.bytes(code));
      column += code;
    }
  }
  // Runs that draw nothing cost time too, and frames may share them.
  spend(Math.max(0, runs.position - width * height));
  return { ...frame, isTopDown: isTopDown !== 0 };
}

export function decodeDc6(bytes: Uint8Array): SpriteFrames<Dc6Frame> {
  const cursor = new Cursor(bytes);
  const { version, directionCount, framesEach } = readNext(cursor, HEADER);
  if (version !== VERSION) fail(filetypeWords.notThisFormat, { format: 'DC6' });
  if (framesEach === 0) fail(filetypeWords.emptyPicture);
  checkFrameCount(directionCount * framesEach);
  const spend = spritePixelBudget();
  const directions = Array.from({ length: directionCount }, () =>
    Array.from({ length: framesEach }, () => readFrame(new Cursor(bytes, cursor.u32()), spend)),
  );
  const tiles = directionCount === 1 ? tileGridOf(directions[0]) : undefined;
  return { format: 'DC6', directions, lacksWidth: false, tiles };
}
