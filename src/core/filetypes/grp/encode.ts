import { concatBytes, toByteString } from '../../base/bytes';
import { fail } from '../../base/problems';
import type { IndexedFrame } from '../../contracts/views/sprite';
import { bytesOf, u16 } from '../shared/records/record';
import { runLength } from '../shared/sprites/sprite';
import { FRAME_ENTRY, HEADER, LONGEST_RUN, LONGEST_SKIP, REPEAT, SKIP, WIDE } from './records';
import { words } from './words';

/** A shorter one saves nothing, since it splits the run around it. */
const SHORTEST_REPEAT = 4;
const LONGEST_SIDE = 255;

function packRow({ indexes, alpha }: IndexedFrame, start: number, end: number): Uint8Array {
  const runs: number[] = [];
  const repeatsAt = (at: number, most: number): number =>
    runLength(at, Math.min(end, at + most), (next) => alpha[next] > 0 && indexes[next] === indexes[at]);
  const isLoose = (at: number): boolean => alpha[at] > 0 && repeatsAt(at, SHORTEST_REPEAT) < SHORTEST_REPEAT;
  for (let at = start, length; at < end; at += length) {
    if (alpha[at] === 0) {
      length = runLength(at, Math.min(end, at + LONGEST_SKIP), (next) => alpha[next] === 0);
      runs.push(SKIP + length);
    } else if (isLoose(at)) {
      length = runLength(at, Math.min(end, at + LONGEST_RUN), isLoose);
      runs.push(length, ...indexes.subarray(at, at + length));
    } else {
      length = repeatsAt(at, LONGEST_RUN);
      runs.push(REPEAT + length, indexes[at]);
    }
  }
  return Uint8Array.from(runs);
}

function packRows(frame: IndexedFrame): Uint8Array {
  const { width, height } = frame;
  const rows = Array.from({ length: height }, (_, row) => packRow(frame, row * width, (row + 1) * width));
  let next = u16.size * height;
  const offsets = rows.map(({ length }) => {
    if (next > 0xffff) fail(words.frameTooDetailed, { width, height });
    return bytesOf(u16, (next += length) - length);
  });
  return concatBytes([...offsets, ...rows]);
}

const plainRows = ({ indexes, alpha }: IndexedFrame): Uint8Array =>
  indexes.map((index, at) => (alpha[at] > 0 ? index : 0));

/** Equal frames are stored once, as in the game's own files. */
export function encodeGrp(
  frames: IndexedFrame[],
  canvas: { width: number; height: number },
  isPlain: boolean,
): Uint8Array {
  const offsets = new Map<string, number>();
  const bodies: Uint8Array[] = [];
  let end = HEADER.size + FRAME_ENTRY.size * frames.length;
  const entries = frames.map((frame) => {
    const { x, y, width, height } = frame;
    const widest = isPlain ? 256 + LONGEST_SIDE : LONGEST_SIDE;
    if (width > widest || height > LONGEST_SIDE) fail(words.frameTooLarge, { width, height, widest });
    if (Math.max(x, y) > LONGEST_SIDE) fail(words.frameTooFar);
    const body = isPlain ? plainRows(frame) : packRows(frame);
    const key = toByteString(body);
    if (!offsets.has(key)) {
      offsets.set(key, end);
      bodies.push(body);
      end += body.length;
    }
    const offset = offsets.get(key)! + (width > LONGEST_SIDE ? WIDE : 0);
    return bytesOf(FRAME_ENTRY, { x, y, width: width % 256, height, offset });
  });
  const header = bytesOf(HEADER, { frameCount: frames.length, width: canvas.width, height: canvas.height });
  return concatBytes([header, ...entries, ...bodies]);
}
