// x^300 + x^155 + x^117 + x^89 + 1 is a multiple of CRC-32's polynomial. So a byte can be taken off the front of
// a message and added to four later ones without changing the checksum, which needs no table and suits vectors.
import { pull, push } from '../wasm/host.as';
import { Status } from '../wasm/status.as';

const REST: u32 = 300;
const CHUNK: u32 = 16 * 1024;
const HISTORY: u32 = 304;
const START = memory.data(HISTORY + CHUNK + 16, 16) + HISTORY;
const TAIL = memory.data(REST + 16, 16);

/** What the bytes before `at` add to the sixteen there. */
function carriedTo(at: usize): v128 {
  return v128.xor(
    v128.xor(v128.load(at - 145), v128.load(at - 183)),
    v128.xor(v128.load(at - 211), v128.load(at - REST)),
  );
}

/** A CRC-32 starts from all ones, which is the same as inverting the first four bytes. */
function invertStart(at: usize): void {
  store<u32>(at, ~load<u32>(at));
}

/** Turns a message of `size` bytes, at least 304, into one of 300 with the same CRC-32. */
export function foldForCrc32(size: u32): Status {
  memory.fill(START - HISTORY, 0, HISTORY);
  for (let done: u32 = 0; done < size - REST;) {
    const length = pull(START, min(CHUNK, size - REST - done));
    if (done == 0) invertStart(START);
    for (let at = START; at < START + length; at += 16)
      v128.store(at, v128.xor(v128.load(at), carriedTo(at)));
    memory.copy(START - HISTORY, START + length - HISTORY, HISTORY);
    done += length;
  }
  memory.fill(START, 0, REST + 16);
  pull(TAIL, REST);
  for (let at: u32 = 0; at < REST; at += 16)
    v128.store(TAIL + at, v128.xor(v128.load(TAIL + at), carriedTo(START + at)));
  invertStart(TAIL);
  push(TAIL, REST);
  return Status.Ok;
}
