import { fromHex, viewOf } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { AttributeFlag, ATTRIBUTES_VERSION, toFileTime, type Attributes } from '../attributes';
import { Flag } from '../tables';
import { wordBytes } from './extendedTables';
import type { OutputBlock } from './placement';

const KNOWN_FLAGS = Object.values(AttributeFlag).reduce((all: number, flag) => all | flag, 0);

/** A file that was made here gets no time, so that equal inputs give equal bytes. */
function fileTimeBytes({ files: [{ modified }] }: OutputBlock): Uint8Array {
  const bytes = new Uint8Array(8);
  if (modified !== undefined) viewOf(bytes).setBigUint64(0, toFileTime(modified), true);
  return bytes;
}

/** The same kinds of record as before, for these blocks and for one more: (attributes) itself, with zeros. */
export function attributesBytes(old: Attributes, blocks: readonly OutputBlock[]): Uint8Array<ArrayBuffer> {
  const columns = [
    {
      flag: AttributeFlag.crc32,
      width: 4,
      before: old.crc32s,
      of: (block: OutputBlock) => wordBytes([block.digest!.crc32]),
    },
    { flag: AttributeFlag.fileTime, width: 8, before: old.fileTimes, of: fileTimeBytes },
    {
      flag: AttributeFlag.md5,
      width: 16,
      before: old.md5s,
      of: (block: OutputBlock) => fromHex(block.digest!.md5!),
    },
  ].filter(({ flag }) => old.flags & flag);
  const rows = blocks.length + 1;
  const patchBits = new Uint8Array(old.flags & AttributeFlag.patchBits ? Math.ceil(blocks.length / 8) : 0);
  const size = columns.reduce((sum, { width }) => sum + width * rows, 8 + patchBits.length);
  const writer = new FieldWriter(new Uint8Array(size)).u32(ATTRIBUTES_VERSION).u32(old.flags & KNOWN_FLAGS);

  for (const { flag, width, before, of } of columns) {
    blocks.forEach((block, row) => {
      const at = (block.oldIndex ?? old.length) * width;
      // A file that is only stored anew keeps its time.
      const isNew = block.digest && (flag !== AttributeFlag.fileTime || block.oldIndex === undefined);
      writer.buffer.set(isNew ? of(block) : before.subarray(at, at + width), writer.length + row * width);
    });
    writer.length += rows * width;
  }
  blocks.forEach(({ record }, row) => {
    if (record.flags & Flag.patch) patchBits[row >> 3] |= 0x80 >> (row & 7);
  });
  return writer.bytes(patchBits).buffer;
}
