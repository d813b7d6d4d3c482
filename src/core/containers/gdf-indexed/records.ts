import type { RawName } from '../../contracts/archive';
import { toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { words } from './words';

export const INDEXED_MAGICS = ['GDF0', 'GDF1', 'GDF2'];
export const MIN_HEADER_BYTES = 16;
export const NAME_FIELD_BYTES = 256;
export const INDEX_RECORD_BYTES = 268;

export interface IndexedHeader {
  magic: string;
  headerSize: number;
  count: number;
  indexOffset: number;
}

export interface IndexRecord {
  rawName: RawName;
  offset: number;
  length: number;
  reserved: number;
  /** Bytes from its offset to whatever comes next in the file. */
  room: number;
  invalid?: boolean;
}

export function parseIndex(bytes: Uint8Array, header: IndexedHeader, fileSize: number): IndexRecord[] {
  const cursor = new Cursor(bytes);
  const indexEnd = header.indexOffset + bytes.length;
  const records: IndexRecord[] = [];
  const invalid: number[] = [];
  while (cursor.remaining > 0) {
    const field = cursor.bytes(NAME_FIELD_BYTES);
    const name = field.subarray(0, field.includes(0) ? field.indexOf(0) : NAME_FIELD_BYTES);
    const record = {
      rawName: toByteString(name),
      offset: cursor.u32(),
      length: cursor.u32(),
      reserved: cursor.u32(),
      room: 0,
    };
    const inStructure =
      record.offset < header.headerSize || (record.offset >= header.indexOffset && record.offset < indexEnd);
    records.push(record);
    if (name.length === 0 || name.some((byte) => byte < 0x20) || (record.length > 0 && inStructure))
      invalid.push(records.length);
  }
  // Wider records put every record but the first out of step; a lone bad one is damage to that entry.
  if (invalid.length * 2 >= records.length && invalid.length > 0)
    fail(words.unknownGdfVariant, { record: invalid[0] });
  // A wider name field shows its padding where the numbers should be, and leaves index bytes over.
  if (
    records.length > 0 &&
    indexEnd < fileSize &&
    records.every(({ offset, length }) => offset + length === 0)
  )
    fail(words.unknownGdfVariant, { record: 1 });
  for (const number of invalid) records[number - 1].invalid = true;

  const starts = records
    .filter((record) => record.length > 0 && !record.invalid)
    .map((record) => record.offset);
  const edges = Float64Array.from([...starts, header.indexOffset, fileSize]).sort();
  const following = new Map<number, number>();
  for (let index = 1; index < edges.length; index++) following.set(edges[index - 1], edges[index]);
  for (const record of records) record.room = (following.get(record.offset) ?? record.offset) - record.offset;
  return records;
}
