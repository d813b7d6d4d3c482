import type { Recorded } from '../../contracts/archive';
import { toHex, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';

export const ATTRIBUTES_VERSION = 100;
export const AttributeFlag = { crc32: 1, fileTime: 2, md5: 4, patchBits: 8 } as const;
const FILETIME_AT_1970_MS = 11_644_473_600_000;

/** One array per recorded kind, with an item per block. An array that is not recorded is empty. */
export interface Attributes {
  flags: number;
  length: number;
  crc32s: Uint8Array;
  fileTimes: Uint8Array;
  md5s: Uint8Array;
}

/** Some tools leave out the last item, and protectors inflate the block count. */
function itemCount(bytes: number, itemBytes: number, blockCount: number, flags: number): number {
  // Patch bits can take more room than the item that is left out.
  const spare = bytes - (blockCount - 1) * itemBytes;
  const arePatchBits = spare === Math.ceil(blockCount / 8) || spare === Math.ceil((blockCount - 1) / 8);
  if (flags & AttributeFlag.patchBits && arePatchBits && spare > itemBytes) return blockCount - 1;
  return Math.min(blockCount, Math.floor(bytes / itemBytes));
}

export function parseAttributes(bytes: Uint8Array, blockCount: number): Attributes | undefined {
  const cursor = new Cursor(bytes);
  if (cursor.remaining < 8 || cursor.u32() !== ATTRIBUTES_VERSION) return undefined;
  const flags = cursor.u32();
  const widths = [
    flags & AttributeFlag.crc32 ? 4 : 0,
    flags & AttributeFlag.fileTime ? 8 : 0,
    flags & AttributeFlag.md5 ? 16 : 0,
  ];
  const itemBytes = widths[0] + widths[1] + widths[2];
  const length = itemBytes === 0 ? blockCount : itemCount(cursor.remaining, itemBytes, blockCount, flags);
  const [crc32s, fileTimes, md5s] = widths.map((width) => cursor.bytes(width * length));
  return { flags, length, crc32s, fileTimes, md5s };
}

/** Zero stands for "unknown" in every array. */
export function recordedFor({ crc32s, fileTimes, md5s }: Attributes, block: number): Recorded {
  const recorded: Recorded = {};
  if (block * 4 < crc32s.length) recorded.crc32 = viewOf(crc32s).getUint32(block * 4, true) || undefined;
  if (block * 8 < fileTimes.length) {
    const fileTime = viewOf(fileTimes).getBigUint64(block * 8, true);
    if (fileTime) recorded.modified = Number(fileTime / 10_000n) - FILETIME_AT_1970_MS;
  }
  const md5 = md5s.subarray(block * 16, block * 16 + 16);
  if (md5.some(Boolean)) recorded.md5 = toHex(md5);
  return recorded;
}

export function toFileTime(milliseconds: number): bigint {
  return BigInt(Math.round(milliseconds) + FILETIME_AT_1970_MS) * 10_000n;
}
