import { toHex } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem, type Problem } from '../../base/problems';
import { INDEX_MASK, RECORD_BYTES } from './tables';
import { words } from './words';

export const HEADER_MAGIC = 'MPQ\x1a';
export const USER_DATA_MAGIC = 'MPQ\x1b';
export const MAP_PREFIX_MAGIC = 'HM3W';
/** By version, counted from 1. */
export const HEADER_SIZES: Record<number, number> = { 1: 32, 2: 44, 3: 68, 4: 208 };
/** Behind the archive: NGIS, and a number of 2,048 bits. */
export const STRONG_SIGNATURE_BYTES = 260;
export const HEADER_DIGEST_AT = 0xc0;
const MAX_SHIFT = 22;

export type TableName = 'hash' | 'block' | 'high-block' | 'HET' | 'BET';

export interface TablePlace {
  /** From the header. */
  offset: number;
  storedSize: number;
  md5?: string;
}

/** Every version in one shape. */
export interface MpqHeader {
  /** From the start of the file. */
  position: number;
  version: number;
  archiveSize: number;
  sectorSize: number;
  slotCount: number;
  blockCount: number;
  tables: Partial<Record<TableName, TablePlace>>;
  rawChunkSize: number;
  oddities: Problem[];
}

/** The version that the header claims, where its size bears that out; otherwise 1, as the games assume. */
export function credibleVersion(bytes: Uint8Array): number {
  const cursor = new Cursor(bytes, 4);
  const size = cursor.u32();
  const version = cursor.skip(4).u16() + 1;
  return size >= HEADER_SIZES[version] && size <= HEADER_SIZES[4] ? version : 1;
}

export function parseHeader(bytes: Uint8Array, position: number, version: number): MpqHeader {
  const cursor = new Cursor(bytes, 4);
  const [headerSize, archiveSize, claimedVersion] = [cursor.u32(), cursor.u32(), cursor.u16() + 1];
  const shiftField = cursor.u16();
  // The games shift a 32-bit register, which uses five bits of the count.
  const shift = shiftField & 31;
  const [hashOffset, blockOffset, slots, blocks] = [cursor.u32(), cursor.u32(), cursor.u32(), cursor.u32()];
  if (headerSize < HEADER_SIZES[1]) fail(words.badHeaderSize, { size: headerSize });
  if (shift > MAX_SHIFT) fail(words.badSectorSize, { shift });

  const oddities: Problem[] = [];
  if (version === 1 && headerSize !== HEADER_SIZES[1])
    oddities.push(problem(words.oddHeaderSize, { size: headerSize }));
  if (claimedVersion !== version) oddities.push(problem(words.oddVersion, { version: claimedVersion }));
  if (shiftField !== shift) oddities.push(problem(words.oddShift));
  if (Math.max(slots, blocks) > INDEX_MASK) oddities.push(problem(words.oddTableCounts));

  const [slotCount, blockCount] = [slots & INDEX_MASK, blocks & INDEX_MASK];
  if (slotCount === 0 && slots > 0 && version < 3) fail(words.impossibleSlots, { slots });
  const hash: TablePlace = { offset: hashOffset, storedSize: slotCount * RECORD_BYTES };
  const block: TablePlace = { offset: blockOffset, storedSize: blockCount * RECORD_BYTES };
  const header: MpqHeader = {
    position,
    version,
    archiveSize,
    sectorSize: 512 * 2 ** shift,
    slotCount,
    blockCount,
    tables: { hash, block },
    rawChunkSize: 0,
    oddities,
  };
  if (version > 1) parseExtension(cursor, header, hash, block);
  return header;
}

function parseExtension(cursor: Cursor, header: MpqHeader, hash: TablePlace, block: TablePlace): void {
  const highBlock: TablePlace = { offset: cursor.u64(), storedSize: header.blockCount * 2 };
  hash.offset += cursor.u16() * 2 ** 32;
  block.offset += cursor.u16() * 2 ** 32;
  const bet: TablePlace = { offset: 0, storedSize: Infinity };
  const het: TablePlace = { offset: 0, storedSize: Infinity };
  if (header.version >= 3) {
    [header.archiveSize, bet.offset, het.offset] = [cursor.u64(), cursor.u64(), cursor.u64()];
  } else {
    header.archiveSize = widenedSize(header.archiveSize, [hash, block, highBlock]);
  }

  const all = { hash, block, 'high-block': highBlock, HET: het, BET: bet };
  const present = Object.entries(all).filter(([, table]) => table.offset > 0 && table.storedSize > 0);
  header.tables = Object.fromEntries(present);

  if (header.version === 4) {
    for (const table of [hash, block, highBlock, het, bet])
      table.storedSize = Math.min(table.storedSize, cursor.u64());
    header.rawChunkSize = cursor.u32();
    for (const table of [block, hash, highBlock, bet, het]) table.md5 = toHex(cursor.bytes(16));
    return;
  }
  // Without stored sizes, a table ends at the latest where the next thing starts.
  const edges = [...present.map(([, table]) => table.offset), header.archiveSize];
  for (const [, table] of present) {
    const room = Math.min(...edges.filter((edge) => edge > table.offset)) - table.offset;
    table.storedSize = Math.min(table.storedSize, room);
  }
}

/** Version 2 has only the low 32 bits of the archive's size. The last table tells the rest. */
function widenedSize(lowBits: number, tables: TablePlace[]): number {
  const last = tables.reduce((a, b) => (b.offset > a.offset ? b : a));
  if (last.offset + last.storedSize < 2 ** 32) return lowBits;
  const room = (lowBits - last.offset) >>> 0;
  return last.offset + Math.min(room || Infinity, last.storedSize);
}

/** Version 1 offsets wrap at 2^32, which lets protected maps put things before their header. */
export function filePosition(header: MpqHeader, offset: number, fileSize: number): number {
  const position = header.position + offset;
  return header.version === 1 && position > fileSize ? position % 2 ** 32 : position;
}

/** Where the last table ends, from the header. */
export function tablesEnd(header: MpqHeader): number {
  return Math.max(0, ...Object.values(header.tables).map((table) => table.offset + table.storedSize));
}
