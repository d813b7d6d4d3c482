import { Cursor } from '../../base/cursor';
import { LIMITS } from '../../base/limits';
import { fail } from '../../base/problems';
import type { BlockTable } from './tables';
import { words as containerWords } from '../shared/words';

/** HET and BET, in the shape of the classic tables. */
export interface ExtendedTables {
  hashBits: number;
  slotCount: number;
  /** A top byte of 0 marks a free slot. */
  slotAt(slot: number): { topByte: number; block: number };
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

/** The fields of a table say how long its parts are, so running out of bytes means that they are wrong. */
function take(cursor: Cursor, length: number, table: 'HET' | 'BET'): Uint8Array {
  return length <= cursor.remaining ? cursor.bytes(length) : fail(containerWords.badTable, { table });
}

function words(cursor: Cursor, length: number, table: 'HET' | 'BET'): number[] {
  const fields = new Cursor(take(cursor, length * 4, table));
  return Array.from({ length }, () => fields.u32());
}

/** Both arguments are decrypted and unpacked, without their 12 plain bytes. */
export function parseExtendedTables(hetBytes: Uint8Array, betBytes: Uint8Array): ExtendedTables {
  const bet = new Cursor(betBytes);
  const [, blockCount, , recordBits] = words(bet, 4, 'BET');
  const positions = words(bet, 5, 'BET');
  const widths = words(bet, 5, 'BET');
  const [hashStride, , lowHashBits, , flagCount] = words(bet, 5, 'BET');
  if (blockCount > LIMITS.entries)
    fail(containerWords.tooManyEntries, { found: blockCount, limit: LIMITS.entries });
  const fieldsFit = widths
    .slice(0, 4)
    .every((width, field) => width <= 64 && positions[field] + width <= recordBits);
  if (!fieldsFit || lowHashBits > Math.min(hashStride, 56)) fail(containerWords.badTable, { table: 'BET' });
  const flags = new Cursor(take(bet, flagCount * 4, 'BET'));
  const records = take(bet, Math.ceil((blockCount * recordBits) / 8), 'BET');
  const lowHashes = take(bet, Math.ceil((blockCount * hashStride) / 8), 'BET');

  const het = new Cursor(hetBytes);
  const [, , slotCount, hashBits, indexStride, , indexBits] = words(het, 8, 'HET');
  if (hashBits < 8 || hashBits > 64 || indexBits > Math.min(indexStride, 32))
    fail(containerWords.badTable, { table: 'HET' });
  const topBytes = take(het, slotCount, 'HET');
  const indexes = take(het, Math.ceil((slotCount * indexStride) / 8), 'HET');
  let found = 0;
  for (let slot = 0; slot < slotCount; slot++) if (topBytes[slot] !== 0) found++;
  if (found > LIMITS.entries) fail(containerWords.tooManyEntries, { found, limit: LIMITS.entries });

  const blockAt = (slot: number): number => Number(readBits(indexes, slot * indexStride, indexBits));
  const hashes = new Map<number, bigint>();
  topBytes.forEach((topByte, slot) => {
    if (topByte === 0) return;
    const block = blockAt(slot);
    if (block >= blockCount) return;
    hashes.set(
      block,
      (BigInt(topByte) << BigInt(hashBits - 8)) | readBits(lowHashes, block * hashStride, lowHashBits),
    );
  });

  const field = (block: number, index: number): number =>
    Number(readBits(records, block * recordBits + positions[index], widths[index]));
  const flagsAt = (index: number): number => (index < flagCount ? flags.seek(index * 4).u32() : 0);
  return {
    hashBits,
    slotCount,
    slotAt: (slot) => ({ topByte: topBytes[slot], block: blockAt(slot) }),
    hashes,
    blocks: {
      length: blockCount,
      at: (block) => ({
        offset: field(block, 0),
        size: field(block, 1),
        storedSize: field(block, 2),
        flags: flagsAt(field(block, 3)),
      }),
    },
  };
}
