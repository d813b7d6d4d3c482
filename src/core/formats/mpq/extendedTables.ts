import { Cursor } from '../../io/cursor';
import { LIMITS } from '../../limits';
import { fail } from '../../problems';
import type { BlockTable } from './tables';

/** HET and BET, in the shape of the classic tables. */
export interface ExtendedTables {
  hashBits: number;
  slotCount: number;
  blocks: BlockTable;
  /** The whole name hash of each block that a HET slot points to. */
  hashes: Map<number, bigint>;
}

/** Bit fields are packed from the lowest bit up. */
function readBits(bytes: Uint8Array, position: number, width: number): bigint {
  const first = Math.floor(position / 8);
  let value = 0n;
  for (let at = Math.ceil((position + width) / 8) - 1; at >= first; at--)
    value = (value << 8n) | BigInt(bytes[at]);
  return BigInt.asUintN(width, value >> BigInt(position % 8));
}

const words = (cursor: Cursor, length: number): number[] => Array.from({ length }, () => cursor.u32());

/** Both arguments are decrypted and unpacked, without their 12 plain bytes. */
export function parseExtendedTables(hetBytes: Uint8Array, betBytes: Uint8Array): ExtendedTables {
  const bet = new Cursor(betBytes);
  const [, blockCount, , recordBits] = words(bet, 4);
  const positions = words(bet, 5);
  const widths = words(bet, 5);
  const [hashStride, , lowHashBits, , flagCount] = words(bet, 5);
  if (blockCount > LIMITS.entries) fail('tooManyEntries', { found: blockCount, limit: LIMITS.entries });
  const fieldsFit = widths
    .slice(0, 4)
    .every((width, field) => width <= 64 && positions[field] + width <= recordBits);
  if (!fieldsFit || lowHashBits > Math.min(hashStride, 56)) fail('badTable', { table: 'BET' });
  const flags = new Cursor(bet.bytes(flagCount * 4));
  const records = bet.bytes(Math.ceil((blockCount * recordBits) / 8));
  const lowHashes = bet.bytes(Math.ceil((blockCount * hashStride) / 8));

  const het = new Cursor(hetBytes);
  const [, , slotCount, hashBits, indexStride, , indexBits] = words(het, 8);
  if (hashBits < 8 || hashBits > 64 || indexBits > Math.min(indexStride, 32))
    fail('badTable', { table: 'HET' });
  const topBytes = het.bytes(slotCount);
  const indexes = het.bytes(Math.ceil((slotCount * indexStride) / 8));

  const hashes = new Map<number, bigint>();
  topBytes.forEach((topByte, slot) => {
    if (topByte === 0) return;
    const block = Number(readBits(indexes, slot * indexStride, indexBits));
    if (block >= blockCount) return;
    hashes.set(
      block,
      (BigInt(topByte) << BigInt(hashBits - 8)) | readBits(lowHashes, block * hashStride, lowHashBits),
    );
  });

  const field = (block: number, index: number): number =>
    Number(readBits(records, block * recordBits + positions[index], widths[index]));
  return {
    hashBits,
    slotCount,
    hashes,
    blocks: {
      length: blockCount,
      at: (block) => ({
        offset: field(block, 0),
        size: field(block, 1),
        storedSize: field(block, 2),
        flags: flagCount === 0 ? 0 : flags.seek(field(block, 3) * 4).u32(),
      }),
    },
  };
}
