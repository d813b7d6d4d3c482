import { fail } from '../../base/problems';
import { BitReader } from './bitReader';
import { readBlock } from './readBlock';
import { words as codecWords } from '../words';

const codec = 'bzip2';

const SIGNATURE = 0x425a68;
const BLOCK_MARK = 0x314159265359;
const END_MARK = 0x177245385090;

/** CRC-32 taken highest bit first, unlike zip's. */
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

function crcOf(bytes: Uint8Array, start: number, end: number): number {
  let crc = -1;
  for (let at = start; at < end; at++) crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ bytes[at]];
  return ~crc;
}

const nextRow = new Int32Array(256);

/** Undoes the Burrows-Wheeler sort: above each cell's byte goes the index of the cell that follows it. */
function linkCells(block: Int32Array, size: number): void {
  const counts = nextRow.fill(0);
  for (let index = 0; index < size; index++) counts[block[index]]++;
  for (let byte = 0, row = 0; byte < 256; byte++) {
    const count = counts[byte];
    nextRow[byte] = row;
    row += count;
  }
  for (let index = 0; index < size; index++) block[nextRow[block[index] & 0xff]++] |= index << 8;
}

/** Follows the links. After four equal bytes, the next says how many more there are. Returns the new end. */
function writeBlock(
  block: Int32Array,
  size: number,
  origin: number,
  output: Uint8Array,
  start: number,
): number {
  let written = start;
  let cell = block[origin];
  let previous = 0;
  let streak = 0;
  for (let left = size; left > 0; left--) {
    cell = block[cell >> 8];
    const byte = cell & 0xff;
    const end = written + (streak === 4 ? byte : 1);
    if (end > output.length) fail(codecWords.streamTooLong, { codec, size: output.length });
    if (streak === 4) {
      while (written < end) output[written++] = previous;
      streak = 0;
    } else {
      streak = byte === previous ? streak + 1 : 1;
      output[written++] = previous = byte;
    }
  }
  return written;
}

export function decodeBzip2(input: Uint8Array, output: Uint8Array): number {
  const source = new BitReader(input);
  if (source.read(24) !== SIGNATURE) fail(codecWords.streamDamaged, { codec });
  const level = source.read(8) - 0x30;
  if (level < 1 || level > 9) fail(codecWords.streamDamaged, { codec });
  // At worst a block spends five bytes on four.
  const blockLimit = level * 100_000;
  const block = new Int32Array(Math.min(blockLimit, Math.ceil(output.length * 1.25)));

  let written = 0;
  let streamCrc = 0;
  for (;;) {
    const mark = source.read(24) * 2 ** 24 + source.read(24);
    if (mark !== BLOCK_MARK && mark !== END_MARK) fail(codecWords.streamDamaged, { codec });
    const crc = source.readInt32();
    if (mark === END_MARK) return crc === streamCrc ? written : fail(codecWords.streamChecksum, { codec });

    // This bit marks a randomised block, which bzip2 stopped writing years before MPQ adopted it.
    if (source.read(1)) fail(codecWords.streamDamaged, { codec });
    const origin = source.read(24);
    const size = readBlock(source, block);
    if (size === undefined && block.length < blockLimit)
      fail(codecWords.streamTooLong, { codec, size: output.length });
    if (size === undefined || origin >= size) fail(codecWords.streamDamaged, { codec });

    linkCells(block, size);
    const end = writeBlock(block, size, origin, output, written);
    if (crcOf(output, written, end) !== crc) fail(codecWords.streamChecksum, { codec });
    streamCrc = ((streamCrc << 1) | (streamCrc >>> 31)) ^ crc;
    written = end;
  }
}
