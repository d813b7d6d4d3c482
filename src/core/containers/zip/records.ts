import type { FieldWriter } from '../../base/fieldWriter';
import { utf8Length } from '../../base/text';

/** The records of a zip whose files are not compressed, after PKWARE's APPNOTE. */

const MAX_32 = 0xffffffff;
const MAX_16 = 0xffff;
const UTF8_NAMES = 0x800;
const SIZES_FOLLOW = 0x8;
const METHOD = { stored: 0, deflated: 8 };
const VERSION = { plain: 20, zip64: 45 };
/** Unzip recodes names that claim to come from MS-DOS, even with the UTF-8 flag set. */
const MADE_ON_UNIX = 3 << 8;
const REGULAR_FILE_MODE = 0o100644 * 2 ** 16;

export interface ZipFile {
  path: string;
  size: number;
  crc32: number;
  /** Of the local header. */
  offset: number;
  modified: number;
  /**
   * The checksum is known only after the data, and follows it in a descriptor. Java's ZipInputStream allows
   * that only after deflated data, so the data goes into deflate's uncompressed blocks.
   */
  streamed: boolean;
}

export const BLOCK_BYTES = MAX_16;
const BLOCK_HEADER_BYTES = 5;

export function writeBlockHeader(out: FieldWriter, length: number): void {
  out
    .u8(Number(length === 0))
    .u16(length)
    .u16(length ^ MAX_16);
}

/** The blocks are full but for the last, and an empty one ends them. */
const storedSizeOf = ({ streamed }: ZipFile, size: number): number =>
  streamed ? size + BLOCK_HEADER_BYTES * (Math.ceil(size / BLOCK_BYTES) + 1) : size;

const isLarge = (file: ZipFile): boolean => storedSizeOf(file, file.size) >= MAX_32;

const DOS_TIME_RANGE = [new Date(1980, 0, 1).getTime(), new Date(2107, 11, 31).getTime()];
const TIMESTAMP_FIELD_BYTES = 9;
/** Without the name, for a file under 4 GiB. */
export const LOCAL_HEADER_BYTES = 30 + TIMESTAMP_FIELD_BYTES;

function dosDateTime(milliseconds: number): number {
  const date = new Date(Math.min(Math.max(milliseconds, DOS_TIME_RANGE[0]), DOS_TIME_RANGE[1]));
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return day * 2 ** 16 + ((date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1));
}

/** The fields that local and central headers share, from the version needed to the length of the extra fields. */
function writeCommon(
  out: FieldWriter,
  file: ZipFile,
  sizes: [stored: number, whole: number],
  zip64Values: number[],
): void {
  out.u16(zip64Values.length > 0 ? VERSION.zip64 : VERSION.plain);
  out
    .u16(UTF8_NAMES | (file.streamed ? SIZES_FOLLOW : 0))
    .u16(file.streamed ? METHOD.deflated : METHOD.stored)
    .u32(dosDateTime(file.modified));
  out.u32(file.crc32).u32(sizes[0]).u32(sizes[1]).u16(utf8Length(file.path));
  out.u16(TIMESTAMP_FIELD_BYTES + (zip64Values.length > 0 ? 4 + 8 * zip64Values.length : 0));
}

function writeNameAndExtras(out: FieldWriter, file: ZipFile, zip64Values: number[]): void {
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

export function writeLocalHeader(out: FieldWriter, file: ZipFile): void {
  const size = file.streamed ? 0 : file.size;
  const zip64Values = isLarge(file) ? [size, size] : [];
  writeCommon(out.u32(0x04034b50), file, isLarge(file) ? [MAX_32, MAX_32] : [size, size], zip64Values);
  writeNameAndExtras(out, file, zip64Values);
}

export function writeDescriptor(out: FieldWriter, file: ZipFile, written = file.size): void {
  out.u32(0x08074b50).u32(file.crc32);
  if (isLarge(file)) out.u64(storedSizeOf(file, written)).u64(written);
  else out.u32(storedSizeOf(file, written)).u32(written);
}

export function writeCentralHeader(out: FieldWriter, file: ZipFile): void {
  // Some readers mistake a Zip64 field that holds the offset alone, so it always has all three values.
  const stored = storedSizeOf(file, file.size);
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
