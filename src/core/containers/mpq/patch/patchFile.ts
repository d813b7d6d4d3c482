import { hasMagic, hex32, toByteString, toHex } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { LIMITS } from '../../../base/limits';
import { fail } from '../../../base/problems';
import { words as containerWords } from '../../shared/words';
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
function unpackRuns(packed: Uint8Array, size: number): Uint8Array {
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
function applyBsdiff(patch: Uint8Array, before: Uint8Array, sizeAfter: number): Uint8Array {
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

export const PATCH_HEADER_BYTES = 68;
/** The XFRM part counts its own magic, size and kind. */
const TRANSFORM_HEADER_BYTES = 12;

export interface PatchHeader {
  kind: 'COPY' | 'BSD0';
  sizeBefore: number;
  sizeAfter: number;
  md5Before: string;
  md5After: string;
  storedPayloadSize: number;
  payloadSize: number;
}

export function checkUnitSize(size: number): void {
  if (size > LIMITS.unitBytes) fail(containerWords.unitTooLarge, { found: size, limit: LIMITS.unitBytes });
}

export function parsePatchHeader(bytes: Uint8Array): PatchHeader {
  const cursor = new Cursor(bytes);
  const part = (magic: string): number => {
    if (!hasMagic(cursor.bytes(4), magic)) fail(words.patchDamaged, { part: magic });
    return cursor.u32();
  };
  const payloadSize = part('PTCH') - PATCH_HEADER_BYTES;
  const [sizeBefore, sizeAfter] = [cursor.u32(), cursor.u32()];
  part('MD5_');
  const [md5Before, md5After] = [toHex(cursor.bytes(16)), toHex(cursor.bytes(16))];
  const storedPayloadSize = part('XFRM') - TRANSFORM_HEADER_BYTES;
  const kind = toByteString(cursor.bytes(4));
  if (kind !== 'COPY' && kind !== 'BSD0') {
    const shown = /^\w+$/.test(kind) ? kind : hex32(cursor.seek(cursor.position - 4).u32());
    fail(words.patchUnknownKind, { kind: shown });
  }
  if (payloadSize < 0 || storedPayloadSize < 0) fail(words.patchDamaged, { part: 'XFRM' });
  [payloadSize, storedPayloadSize, sizeAfter].forEach(checkUnitSize);
  return { kind, sizeBefore, sizeAfter, md5Before, md5After, storedPayloadSize, payloadSize };
}

/** `payload` is what follows the header. The MD5s are the caller's to check. */
export function applyPatch(header: PatchHeader, payload: Uint8Array, before: Uint8Array): Uint8Array {
  if (payload.length !== header.storedPayloadSize) fail(words.patchDamaged, { part: 'XFRM' });
  if (header.kind === 'COPY') {
    if (payload.length !== header.sizeAfter) fail(words.patchDamaged, { part: 'COPY' });
    return payload;
  }
  const packed = payload.length < header.payloadSize;
  return applyBsdiff(packed ? unpackRuns(payload, header.payloadSize) : payload, before, header.sizeAfter);
}
