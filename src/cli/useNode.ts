import zlib from 'node:zlib';
import { native } from '../core/base/native';
import { writeFile } from './diskTarget';
import { readDisk } from './files';

/** Setting a stream up is much of the cost of a sector, so its window and buffer are no larger than needed. */
function deflate(bytes: Uint8Array, level: number): Uint8Array {
  const windowBits = Math.min(15, Math.max(9, 32 - Math.clz32(bytes.length)));
  return zlib.deflateSync(bytes, {
    level,
    windowBits,
    memLevel: Math.min(8, windowBits - 6),
    chunkSize: bytes.length + 64,
  });
}

/** Node's zlib packs and checksums faster than what a page has. Unpacking sectors, it is the slower one. */
export function useNode(): void {
  Object.assign(native, { readDisk, writeFile, deflate, crc32: (zlib as { crc32?: unknown }).crc32 });
}
