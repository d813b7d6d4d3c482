import { hasMagic } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { fail } from '../../../base/problems';
import { words } from './words';

const MAGIC = 'BSDIFF40';
const HEADER_BYTES = 32;
const CONTROL_ITEM_BYTES = 12;
const SIGN_BIT = 0x80000000;
const RUNS_START = 4;

function damaged(): never {
  fail(words.patchDamaged, { part: 'BSD0' });
}

/** Runs of literal bytes and of zeros. Zeros at the end may be left out. */
export function unpackRuns(packed: Uint8Array, size: number): Uint8Array {
  const plain = new Uint8Array(size);
  for (let from = RUNS_START, to = 0; from < packed.length && to < size;) {
    const code = packed[from++];
    const length = Math.min((code & 127) + 1, size - to);
    if (code & 128) plain.set(packed.subarray(from, (from += length)), to);
    to += length;
  }
  return plain;
}

/** Blizzard's form of bsdiff: nothing is compressed, and control values have 32 bits. */
export function applyBsdiff(patch: Uint8Array, before: Uint8Array, sizeAfter: number): Uint8Array {
  if (patch.length < HEADER_BYTES || !hasMagic(patch, MAGIC)) damaged();
  const cursor = new Cursor(patch, MAGIC.length);
  const [controlSize, diffSize, size] = [cursor.u64(), cursor.u64(), cursor.u64()];
  // Each byte of the result takes one byte of diff or extra data.
  if (size !== sizeAfter || controlSize + Math.max(diffSize, size) > cursor.remaining) damaged();
  const control = new Cursor(cursor.bytes(controlSize));
  const diff = new Cursor(cursor.bytes(diffSize));
  const extra = new Cursor(cursor.bytes(cursor.remaining));

  const after = new Uint8Array(size);
  for (let to = 0, from = 0; to < size;) {
    if (control.remaining < CONTROL_ITEM_BYTES) damaged();
    const [added, copied, seek] = [control.u32(), control.u32(), control.u32()];
    if (added > diff.remaining || copied > extra.remaining || to + added + copied > size) damaged();
    after.set(diff.bytes(added), to);
    const overlap = Math.min(added, before.length - from);
    for (let at = Math.max(0, -from); at < overlap; at++) after[to + at] += before[from + at];
    after.set(extra.bytes(copied), to + added);
    to += added + copied;
    from += added + (seek >= SIGN_BIT ? SIGN_BIT - seek : seek);
  }
  return after;
}
