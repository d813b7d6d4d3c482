import { concatBytes } from '../../base/bytes';
import { bytesOf, u32 } from '../shared/records/record';
import { runLength } from '../shared/sprites/sprite';
import type { Dc6Frame } from './decode';
import { END_OF_ROW, FRAME_HEADER, HEADER, VERSION } from './records';

const LONGEST_RUN = 127;
const USUAL_HEADER = bytesOf(HEADER, { version: VERSION, flags: 1, filler: 0xeeeeeeee });

function runsOf({ width, height, indexes, alpha, isTopDown }: Dc6Frame): Uint8Array {
  const runs: number[] = [];
  for (let row = 0; row < height; row++) {
    let at = (isTopDown ? row : height - 1 - row) * width;
    let end = at + width;
    while (end > at && alpha[end - 1] === 0) end--;
    while (at < end) {
      const isDrawn = alpha[at] > 0;
      const length = runLength(at, Math.min(end, at + LONGEST_RUN), (next) => alpha[next] > 0 === isDrawn);
      if (isDrawn) runs.push(length, ...indexes.subarray(at, at + length));
      else runs.push(END_OF_ROW + length);
      at += length;
    }
    runs.push(END_OF_ROW);
  }
  return Uint8Array.from(runs);
}

/** What the frames do not decide is taken from the header of `original`. */
export function encodeDc6(directions: Dc6Frame[][], original = USUAL_HEADER): Uint8Array {
  const header = original.slice(0, HEADER.size);
  HEADER.write(header, 0, { directionCount: directions.length, framesEach: directions[0].length });
  const ending = bytesOf(u32, HEADER.read(header, 0).filler).subarray(1);
  const frames = directions.flat();
  const offsets: Uint8Array[] = [];
  let nextFrame = HEADER.size + u32.size * frames.length;
  const bodies = frames.flatMap((frame) => {
    const runs = runsOf(frame);
    offsets.push(bytesOf(u32, nextFrame));
    nextFrame += FRAME_HEADER.size + runs.length + ending.length;
    const y = frame.isTopDown ? frame.y : frame.y + frame.height;
    const fields = { ...frame, isTopDown: Number(frame.isTopDown), y, nextFrame, size: runs.length };
    return [bytesOf(FRAME_HEADER, fields), runs, ending];
  });
  return concatBytes([header, ...offsets, ...bodies]);
}
