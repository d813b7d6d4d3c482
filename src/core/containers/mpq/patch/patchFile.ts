import { hasMagic, hex32, toByteString, toHex } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { LIMITS } from '../../../base/limits';
import { fail } from '../../../base/problems';
import { applyBsdiff, unpackRuns } from './bsdiff';
import { words as containerWords } from '../../shared/words';
import { words } from './words';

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
