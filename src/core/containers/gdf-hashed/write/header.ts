import { concatBytes, fromByteString } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { encrypt } from '../../shared/storm/cipher';
import { HASH_TABLE_KEY } from '../../shared/storm/nameHash';
import { RECORD_BYTES } from '../../mpq/tables';
import { HASHED_HEADER_BYTES, HASHED_MAGICS, type HashedGdf } from '../archive';

const NOISE_AT = 15;
const [FILLED, NEVER_FILLED] = [1, 2];

/** The hash table lies at `tablesAt`, and the block table follows it and ends the file. */
export function hashedHeader(tablesAt: number, slots: number, blocks: number, old?: HashedGdf): Uint8Array {
  const blocksAt = tablesAt + slots * RECORD_BYTES;
  const writer = new FieldWriter(new Uint8Array(HASHED_HEADER_BYTES)).bytes(
    fromByteString(old?.magic ?? HASHED_MAGICS[0]),
  );
  writer.u32(HASHED_HEADER_BYTES).u32(blocksAt + blocks * RECORD_BYTES);
  writer
    .u16(blocks > 0 ? FILLED : NEVER_FILLED)
    .u8(1)
    .u8(old?.headerBytes[NOISE_AT] ?? 0);
  writer.u32(tablesAt).u32(blocksAt).u32(slots).u32(blocks);
  return writer
    .u64(blocksAt)
    .u16(tablesAt & 0xffff)
    .u16(blocksAt & 0xffff).buffer;
}

export function emptyHashedGdf(): Uint8Array<ArrayBuffer> {
  const slots = 8;
  const table = encrypt(new Uint8Array(slots * RECORD_BYTES).fill(0xff), HASH_TABLE_KEY);
  return concatBytes([hashedHeader(HASHED_HEADER_BYTES, slots, 0), table]);
}
