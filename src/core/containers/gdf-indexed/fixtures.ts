import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { encodeName } from '../gdf-hashed/fixtures';
import { bytesOf, words } from '../shared/storm/fixtures';

/** Builds indexed GDF archives for tests. It shares no code with the product's writer. */

export interface IndexedFile {
  /** Text is stored as GBK. */
  name: string | Uint8Array;
  data?: string | Uint8Array;
  stream?: 'zlib' | 'deflate' | 'gzip';
  level?: number;
  /** 1 for a stream and 0 otherwise by default. Set it without a stream for a false flag. */
  reserved?: number;
  /** Returns what is stored instead. The index is made as if nothing had changed. */
  editStored?(stored: Buffer): Uint8Array;
}

export interface IndexedFixture {
  files: IndexedFile[];
  magic?: 'GDF0' | 'GDF1' | 'GDF2';
  /** What follows the 16 known bytes of the header. */
  headerTail?: Uint8Array;
  alignment?: number;
  indexFirst?: boolean;
  /** What the length field of a compressed entry holds. */
  lengthMeans?: 'unpacked' | 'stored';
  /** More than 268 makes a variant with wider records. */
  recordBytes?: number;
  /** Records are `{ name, offset, length, reserved }`. */
  editRecords?(records): void;
}

const PACKERS = { zlib: deflateSync, deflate: deflateRawSync, gzip: gzipSync };

export function buildIndexedGdf(fixture: IndexedFixture): Uint8Array<ArrayBuffer> {
  const {
    files,
    magic = 'GDF0',
    headerTail = new Uint8Array(),
    alignment = 2048,
    recordBytes = 268,
  } = fixture;
  const aligned = (position) => Math.ceil(position / alignment) * alignment;
  const headerSize = 16 + headerTail.length;
  const indexBytes = files.length * recordBytes;

  let end = headerSize + indexBytes;
  const records = files.map(({ name, stream, level = 6, reserved = stream ? 1 : 0, ...file }) => {
    const data = bytesOf(file.data);
    const packed = stream && data.length > 0 ? PACKERS[stream](data, { level }) : data;
    const length = fixture.lengthMeans === 'stored' ? packed.length : data.length;
    const [offset, stored] = [aligned(end), file.editStored?.(packed) ?? packed];
    end = offset + stored.length;
    return { name: typeof name === 'string' ? encodeName(name) : name, offset, length, reserved, stored };
  });

  const indexOffset = fixture.indexFirst ? headerSize : aligned(end);
  const bytes = new Uint8Array(Math.max(end, indexOffset + indexBytes));
  bytes.set(Buffer.concat([Buffer.from(magic), words(headerSize, files.length, indexOffset), headerTail]));
  for (const { stored, offset } of records) bytes.set(stored, offset);
  fixture.editRecords?.(records);
  records.forEach(({ name, offset, length, reserved }, index) => {
    bytes.set(name, indexOffset + index * recordBytes);
    bytes.set(words(offset, length, reserved), indexOffset + index * recordBytes + 256);
  });
  return bytes;
}
