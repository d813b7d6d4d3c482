// Deflate blocks that refer to nothing before them, and end on a whole byte, can be chained into one stream.
import type { FieldWriter } from '../../base/fieldWriter';

const MAX_STORED_BYTES = 0xffff;
const STORED_HEADER_BYTES = 5;
/** Whether a block is the last, and its kind. All are 0 for a stored block. */
const OPENING_BITS = 3;

export function writeStoredBlocks(out: FieldWriter, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += MAX_STORED_BYTES) {
    const block = bytes.subarray(at, at + MAX_STORED_BYTES);
    out.reserve(STORED_HEADER_BYTES + block.length);
    out
      .u8(0)
      .u16(block.length)
      .u16(block.length ^ MAX_STORED_BYTES)
      .bytes(block);
  }
}

/** Where only `usedBits` of the last byte belong to a block, an empty stored block takes up the rest. */
export function endOnByte(out: FieldWriter, usedBits: number): void {
  if (usedBits === 0) return;
  out.reserve(STORED_HEADER_BYTES);
  out.buffer[out.length - 1] &= (1 << usedBits) - 1;
  if (usedBits + OPENING_BITS > 8) out.u8(0);
  out.u16(0).u16(MAX_STORED_BYTES);
}

/** An empty block with the fixed codes. */
export function writeLastBlock(out: FieldWriter): void {
  out.reserve(2).u16(3);
}
