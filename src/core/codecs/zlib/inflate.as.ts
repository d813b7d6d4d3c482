// A zlib decoder (RFC 1950 and 1951).
import {
  isOverrun,
  openInput,
  position,
  read,
  safeEnd,
  seek,
  skipToByte,
  tell,
  topUp,
} from '../wasm/input.as';
import { adler, advanceTo, cursor, drain, openOutput, stop } from '../wasm/output.as';
import { Progress, Status } from '../wasm/status.as';
import { readDynamicCodes, useFixedCodes } from './blockCodes.as';
import { decodeSymbols } from './symbols.as';

let lastStart: u32 = 0;
let lastEnd: u32 = 0;

/** In bits, of the stream that was last inflated. */
export function lastBlockStart(): u32 {
  return lastStart;
}

export function blocksEnd(): u32 {
  return lastEnd;
}

function makeRoom(): Status {
  if (!topUp()) return Status.Cut;
  return cursor <= stop || drain() ? Status.Ok : Status.TooLong;
}

function copyStoredBlock(): Status {
  skipToByte();
  let left = read(16);
  if (read(16) != (left ^ 0xffff)) return Status.Damaged;
  while (left) {
    const status = makeRoom();
    if (status != Status.Ok) return status;
    // Going one byte past either buffer's mark makes the next `makeRoom` act.
    const size = min(left, min((safeEnd - position) >> 3, u32(stop - cursor)) + 1);
    memory.copy(cursor, position >> 3, size);
    seek(position + (size << 3));
    advanceTo(cursor + size);
    left -= size;
  }
  return Status.Ok;
}

function decodeBlock(kind: u32): Status {
  if (kind == 0) return copyStoredBlock();
  if (kind == 1) useFixedCodes();
  else if (kind == 3 || !readDynamicCodes()) return Status.Damaged;

  let progress = decodeSymbols();
  for (; progress == Progress.Paused; progress = decodeSymbols()) {
    const status = makeRoom();
    if (status != Status.Ok) return status;
  }
  return progress == Progress.Ended ? Status.Ok : Status.Damaged;
}

function decodeStream(): Status {
  const method = read(8);
  const flags = read(8);
  const isDeflate = (method & 0x8f) == 8;
  const needsDictionary = (flags & 0x20) != 0;
  if (!isDeflate || needsDictionary || ((method << 8) | flags) % 31 != 0) return Status.Damaged;

  let isLast = false;
  while (!isLast) {
    lastStart = tell();
    isLast = read(1) == 1;
    let status = decodeBlock(read(2));
    if (status == Status.Ok) status = makeRoom();
    if (status != Status.Ok) return status;
  }
  lastEnd = tell();
  if (!drain()) return Status.TooLong;

  skipToByte();
  let expected: u32 = 0;
  for (let index = 0; index < 4; index++) expected = (expected << 8) | read(8);
  return expected == adler ? Status.Ok : Status.Checksum;
}

export function inflate(outputSize: u32): Status {
  openInput();
  openOutput(outputSize, true);
  const status = decodeStream();
  // Whatever was made of bits past the end, the cause is the cut.
  return isOverrun() ? Status.Cut : status;
}
