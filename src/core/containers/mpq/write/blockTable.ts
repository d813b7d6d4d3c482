import { FieldWriter } from '../../../base/fieldWriter';
import { RECORD_BYTES, type Block } from '../tables';

/** Records past the blocks are zeros, which stands for unused. */
export function blockTableBytes(blocks: readonly Block[], records = blocks.length): Uint8Array {
  const writer = new FieldWriter(new Uint8Array(records * RECORD_BYTES));
  for (const { offset, storedSize, size, flags } of blocks)
    writer
      .u32(offset % 2 ** 32)
      .u32(storedSize)
      .u32(size)
      .u32(flags);
  return writer.buffer;
}

/** Undefined where every offset fits in 32 bits. */
export function highBlockTableBytes(blocks: readonly Block[]): Uint8Array | undefined {
  if (blocks.every(({ offset }) => offset < 2 ** 32)) return undefined;
  const writer = new FieldWriter(new Uint8Array(blocks.length * 2));
  for (const { offset } of blocks) writer.u16(Math.floor(offset / 2 ** 32));
  return writer.buffer;
}
