import type { FieldWriter } from '../../base/fieldWriter';
import { utf8Length } from '../../base/text';

/** The records of a zip, after PKWARE's APPNOTE. */

const MAX_32 = 0xffffffff;
const MAX_16 = 0xffff;
const UTF8_NAMES = 0x800;
const SIZES_FOLLOW = 0x8;
const METHOD = { stored: 0, deflated: 8 };
const VERSION = { plain: 20, zip64: 45 };
/** Unzip recodes names that claim to come from MS-DOS, even with the UTF-8 flag set. */
const MADE_ON_UNIX = 3 << 8;
const REGULAR_FILE_MODE = 0o100644 * 2 ** 16;

export interface ZipEntry {
  path: string;
  size: number;
  /** Absent where it is stored. */
  deflatedSize?: number;
  crc32: number;
  modified: number;
  /**
   * The checksum and the sizes are known only after the data, and follow it in a descriptor.
   * Java's ZipInputStream allows that only after deflated data.
   */
  streamed?: boolean;
}

export interface ZipFile extends ZipEntry {
  /** Of the local header. */
  offset: number;
}

const storedSizeOf = ({ size, deflatedSize = size }: ZipEntry): number => deflatedSize;
const isLarge = (file: ZipEntry): boolean => Math.max(file.size, storedSizeOf(file)) >= MAX_32;

const DOS_TIME_RANGE = [new Date(1980, 0, 1).getTime(), new Date(2107, 11, 31).getTime()];
const TIMESTAMP_FIELD_BYTES = 9;

/** For a file under 4 GiB. */
export const localHeaderBytes = (path: string): number => 30 + TIMESTAMP_FIELD_BYTES + utf8Length(path);

function dosDateTime(milliseconds: number): number {
  const date = new Date(Math.min(Math.max(milliseconds, DOS_TIME_RANGE[0]), DOS_TIME_RANGE[1]));
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return day * 2 ** 16 + ((date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1));
}

/** The fields that local and central headers share, from the version needed to the length of the extra fields. */
function writeCommon(
  out: FieldWriter,
  file: ZipEntry,
  sizes: [stored: number, whole: number],
  zip64Values: number[],
): void {
  out.u16(zip64Values.length > 0 ? VERSION.zip64 : VERSION.plain);
  out
    .u16(UTF8_NAMES | (file.streamed ? SIZES_FOLLOW : 0))
    .u16(file.deflatedSize === undefined ? METHOD.stored : METHOD.deflated)
    .u32(dosDateTime(file.modified));
  out.u32(file.crc32).u32(sizes[0]).u32(sizes[1]).u16(utf8Length(file.path));
  out.u16(TIMESTAMP_FIELD_BYTES + (zip64Values.length > 0 ? 4 + 8 * zip64Values.length : 0));
}

function writeNameAndExtras(out: FieldWriter, file: ZipEntry, zip64Values: number[]): void {
  out.utf8(file.path);
  if (zip64Values.length > 0) out.u16(1).u16(8 * zip64Values.length);
  for (const value of zip64Values) out.u64(value);
  // The DOS time has no zone, so the time in UTC goes beside it.
  out
    .u16(0x5455)
    .u16(5)
    .u8(1)
    .u32(Math.min(Math.max(0, Math.floor(file.modified / 1000)), MAX_32));
}

export function writeLocalHeader(out: FieldWriter, file: ZipEntry): void {
  const [stored, size] = file.streamed ? [0, 0] : [storedSizeOf(file), file.size];
  const zip64Values = isLarge(file) ? [size, stored] : [];
  writeCommon(out.u32(0x04034b50), file, isLarge(file) ? [MAX_32, MAX_32] : [stored, size], zip64Values);
  writeNameAndExtras(out, file, zip64Values);
}

export function writeDescriptor(out: FieldWriter, file: ZipEntry): void {
  out.u32(0x08074b50).u32(file.crc32);
  if (isLarge(file)) out.u64(storedSizeOf(file)).u64(file.size);
  else out.u32(storedSizeOf(file)).u32(file.size);
}

export function writeCentralHeader(out: FieldWriter, file: ZipFile): void {
  // Some readers mistake a Zip64 field that holds the offset alone, so it always has all three values.
  const stored = storedSizeOf(file);
  const zip64 = isLarge(file) || file.offset >= MAX_32;
  const zip64Values = zip64 ? [file.size, stored, file.offset] : [];
  writeCommon(
    out.u32(0x02014b50).u16(MADE_ON_UNIX | VERSION.zip64),
    file,
    zip64 ? [MAX_32, MAX_32] : [stored, file.size],
    zip64Values,
  );
  out
    .u16(0)
    .u16(0)
    .u16(0)
    .u32(REGULAR_FILE_MODE)
    .u32(zip64 ? MAX_32 : file.offset);
  writeNameAndExtras(out, file, zip64Values);
}

export function writeEnd(
  out: FieldWriter,
  count: number,
  directoryOffset: number,
  directorySize: number,
): void {
  if (count >= MAX_16 || directoryOffset >= MAX_32 || directorySize >= MAX_32) {
    out
      .u32(0x06064b50)
      .u64(44)
      .u16(MADE_ON_UNIX | VERSION.zip64)
      .u16(VERSION.zip64)
      .u32(0)
      .u32(0);
    out.u64(count).u64(count).u64(directorySize).u64(directoryOffset);
    out
      .u32(0x07064b50)
      .u32(0)
      .u64(directoryOffset + directorySize)
      .u32(1);
  }
  const shortCount = Math.min(count, MAX_16);
  out.u32(0x06054b50).u32(0).u16(shortCount).u16(shortCount);
  out.u32(Math.min(directorySize, MAX_32)).u32(Math.min(directoryOffset, MAX_32)).u16(0);
}
