import { fromByteString, fromHex, KiB } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { FieldWriter } from '../../../base/fieldWriter';
import type { MapHeader } from '../../../contracts/saveTypes';
import { encrypt } from '../../shared/storm/cipher';
import { HASH_TABLE_KEY } from '../../shared/storm/nameHash';
import {
  HEADER_MAGIC,
  HEADER_SIZES,
  MAP_PREFIX_MAGIC,
  type MpqHeader,
  type TableName,
  type TablePlace,
} from '../header';
import type { MpqProfile } from '../profile';
import { RECORD_BYTES } from '../tables';

const ABSENT: TablePlace = { offset: 0, storedSize: 0 };
export const MAP_PREFIX_BYTES = 512;
const TITLE_AT = 8;
/** The map's flags and its number of players. */
const AFTER_TITLE_BYTES = 8;
export const MAX_TITLE_BYTES = MAP_PREFIX_BYTES - TITLE_AT - 1 - AFTER_TITLE_BYTES;

/** The games take the shift modulo 32. Where a map spells 0 that way it stays so, since StormLib refuses a plain 0. */
function sectorShift({ sectorSize, oddities }: Pick<MpqHeader, 'sectorSize' | 'oddities'>): number {
  return Math.log2(sectorSize / 512) || (oddities.some(({ code }) => code === 'oddShift') ? 32 : 0);
}

/** The MD5 that closes a version 4 header is left as zeros. */
export function headerBytes(header: Omit<MpqHeader, 'position'>): Uint8Array<ArrayBuffer> {
  const { version, archiveSize } = header;
  const order: TableName[] = ['hash', 'block', 'high-block', 'HET', 'BET'];
  const [hash, block, highBlock, het, bet] = order.map((name) => header.tables[name] ?? ABSENT);
  const writer = new FieldWriter(new Uint8Array(HEADER_SIZES[version]));
  writer
    .bytes(fromByteString(HEADER_MAGIC))
    .u32(HEADER_SIZES[version])
    .u32(archiveSize % 2 ** 32);
  writer.u16(version - 1).u16(sectorShift(header));
  writer
    .u32(hash.offset % 2 ** 32)
    .u32(block.offset % 2 ** 32)
    .u32(header.slotCount)
    .u32(header.blockCount);
  if (version >= 2)
    writer
      .u64(highBlock.offset)
      .u16(Math.floor(hash.offset / 2 ** 32))
      .u16(Math.floor(block.offset / 2 ** 32));
  if (version >= 3) writer.u64(archiveSize).u64(bet.offset).u64(het.offset);
  if (version === 4) {
    for (const table of [hash, block, highBlock, het, bet]) writer.u64(table.storedSize);
    writer.u32(header.rawChunkSize);
    for (const { md5 } of [block, hash, highBlock, bet, het])
      writer.bytes(md5 ? fromHex(md5) : new Uint8Array(16));
  }
  return writer.buffer;
}

export function emptyMpq({ version, sectorSize }: MpqProfile): Uint8Array<ArrayBuffer> {
  const slotCount = 16;
  const hash = { offset: HEADER_SIZES[version], storedSize: slotCount * RECORD_BYTES };
  const archiveSize = hash.offset + hash.storedSize;
  const tables = { hash, block: { offset: archiveSize, storedSize: 0 } };
  return new FieldWriter(new Uint8Array(archiveSize))
    .bytes(
      headerBytes({
        version,
        archiveSize,
        sectorSize,
        slotCount,
        blockCount: 0,
        tables,
        rawChunkSize: 16 * KiB,
        oddities: [],
      }),
    )
    .bytes(encrypt(new Uint8Array(hash.storedSize).fill(0xff), HASH_TABLE_KEY)).buffer;
}

/** The start of an HM3W block with another title, as far as either title reaches. */
export function retitled(prefix: Uint8Array, title: string): Uint8Array {
  const cursor = new Cursor(Uint8Array.of(...prefix, ...new Uint8Array(1 + AFTER_TITLE_BYTES)), TITLE_AT);
  cursor.zeroTerminated();
  const writer = new FieldWriter(new Uint8Array(MAP_PREFIX_BYTES));
  writer
    .bytes(prefix.subarray(0, TITLE_AT))
    .bytes(new TextEncoder().encode(title))
    .u8(0)
    .bytes(cursor.bytes(AFTER_TITLE_BYTES));
  return writer.buffer.subarray(0, Math.max(writer.length, cursor.position));
}

/** A title that is too long is cut. */
export function mapPrefix({ title, flags, players }: MapHeader): Uint8Array {
  const stored = new Uint8Array(MAX_TITLE_BYTES);
  const { written } = new TextEncoder().encodeInto(title, stored);
  const writer = new FieldWriter(new Uint8Array(MAP_PREFIX_BYTES)).utf8(MAP_PREFIX_MAGIC).u32(0);
  return writer.bytes(stored.subarray(0, written)).u8(0).u32(flags).u32(players).buffer;
}
