import { concatBytes, fromByteString } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { encrypt } from '../../shared/storm/cipher';
import { BLOCK_TABLE_KEY, HASH_TABLE_KEY } from '../../shared/storm/nameHash';
import type { Block } from '../tables';

const BET_CONSTANT = 0x10;

export function wordBytes(words: readonly number[]): Uint8Array {
  const writer = new FieldWriter(new Uint8Array(words.length * 4));
  for (const word of words) writer.u32(word);
  return writer.buffer;
}

const bitsFor = (value: number): number => (value === 0 ? 0 : value.toString(2).length);

/** Packs rows of fields from the lowest bit up. */
function packBits(
  rows: number,
  widths: readonly number[],
  fieldsOf: (row: number) => (number | bigint)[],
): Uint8Array {
  const bytes = new Uint8Array(Math.ceil((rows * widths.reduce((sum, width) => sum + width)) / 8));
  let [at, held, pending] = [0, 0, 0n];
  for (let row = 0; row < rows; row++) {
    fieldsOf(row).forEach((value, field) => {
      pending |= BigInt.asUintN(widths[field], BigInt(value)) << BigInt(held);
      for (held += widths[field]; held >= 8; held -= 8, pending >>= 8n) bytes[at++] = Number(pending & 255n);
    });
  }
  if (held > 0) bytes[at] = Number(pending);
  return bytes;
}

function storedTable(magic: string, key: number, fields: number[], arrays: Uint8Array[]): Uint8Array {
  const rest = concatBytes([wordBytes(fields), ...arrays]);
  const size = rest.length + 4;
  return concatBytes([
    fromByteString(`${magic}\x1a`),
    wordBytes([1, size]),
    encrypt(concatBytes([wordBytes([size]), rest]), key),
  ]);
}

/** `hashes` has the name hash of each block, where there is one. */
export function hetBytes(hashes: readonly (bigint | undefined)[], hashBits: number): Uint8Array {
  const slotCount = Math.floor((hashes.length * 4) / 3) + 1;
  const indexBits = bitsFor(hashes.length);
  const topBytes = new Uint8Array(slotCount);
  const blocks = new Int32Array(slotCount).fill(-1);
  hashes.forEach((hash, block) => {
    if (hash === undefined) return;
    let slot = Number(hash % BigInt(slotCount));
    while (topBytes[slot] !== 0) slot = (slot + 1) % slotCount;
    topBytes[slot] = Number(hash >> BigInt(hashBits - 8));
    blocks[slot] = block;
  });
  const indexes = packBits(slotCount, [indexBits], (slot) => [blocks[slot]]);
  const fields = [hashes.length, slotCount, hashBits, indexBits, 0, indexBits, indexes.length];
  return storedTable('HET', HASH_TABLE_KEY, fields, [topBytes, indexes]);
}

export function betBytes(
  blocks: readonly Block[],
  hashes: readonly (bigint | undefined)[],
  hashBits: number,
): Uint8Array {
  const flags = [...new Set(blocks.map((block) => block.flags))];
  const widthOf = (field: keyof Block): number =>
    bitsFor(blocks.reduce((most, block) => Math.max(most, block[field]), 0));
  const widths = [widthOf('offset'), widthOf('size'), widthOf('storedSize'), bitsFor(flags.length), 0];
  const positions = widths.map((_, field) => widths.slice(0, field).reduce((sum, width) => sum + width, 0));
  const records = packBits(blocks.length, widths, (index) => {
    const block = blocks[index];
    return [block.offset, block.size, block.storedSize, flags.indexOf(block.flags)];
  });
  const lowBits = hashBits - 8;
  const lowHashes = packBits(blocks.length, [lowBits], (index) => [hashes[index] ?? 0]);
  const fields = [
    blocks.length,
    BET_CONSTANT,
    positions[4],
    ...positions,
    ...widths,
    lowBits,
    0,
    lowBits,
    lowHashes.length,
    flags.length,
  ];
  return storedTable('BET', BLOCK_TABLE_KEY, fields, [wordBytes(flags), records, lowHashes]);
}
