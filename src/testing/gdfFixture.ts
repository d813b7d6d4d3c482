import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { bytesOf, encrypted, mpqHash, plainHash, words } from './mpqCipher';
import { blockBytes, placeSlots, roomySlotCount, slotBytes } from './mpqFixtureTables';

/** Builds both GDF layouts for tests. It shares no code with the product's writers. */

export interface HashedFixture {
  /** `listed: false` keeps a file out of (listfile); `dead` leaves a block that no slot points to. */
  files: { name: string; data?: string | Uint8Array; listed?: boolean; dead?: boolean }[];
  codePage?: 'gbk' | 'big5';
  slotCount?: number;
  /** The lines of (listfile), where they are not the files' names; false for none. */
  listfile?: string[] | false;
  /** The lines of (patchstep). */
  patchSteps?: string[];
  /** Gets the plain bytes of "hash" or "block". */
  editTable?(name: string, bytes: Buffer): void;
  editHeader?(header: Buffer): void;
}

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

/** iconv-lite's "big5" picks the codes that Windows does where a character has two; its "cp950" does not. */
export const encodeName = (name: string, codePage = 'gbk') =>
  new Uint8Array(iconv.encode(name, codePage === 'gbk' ? 'cp936' : codePage));

function linesFile(name, lines) {
  const text = Buffer.from(lines.map((line) => `${line}\r\n`).join(''), 'utf16le');
  return { name, data: encrypted(text, mpqHash(name, 3)) };
}

export function buildHashedGdf(fixture: HashedFixture): Uint8Array<ArrayBuffer> {
  const listed = fixture.files.filter((file) => file.listed !== false && !file.dead);
  const { codePage, listfile = listed.map((file) => file.name), patchSteps } = fixture;
  const files = [...fixture.files];
  if (listfile) files.push(linesFile('(listfile)', listfile));
  if (patchSteps) files.push(linesFile('(patchstep)', patchSteps));

  let end = 44;
  const stored = files.map((file) => Buffer.concat([words(4), bytesOf(file.data)]));
  const blocks = stored.map(({ length }) => {
    end += length;
    return { offset: end - length, storedSize: length, size: length - 4, flags: 0x80000000 };
  });
  const items = files.flatMap(({ name, dead }, block) => {
    const text = name.replace(/[a-z]/g, (letter) => letter.toUpperCase()).replaceAll('/', '\\');
    const bytes = encodeName(text.replace(/^\.\\/, ''), codePage);
    const [home, hashA, hashB] = [0, 1, 2].map((row) => plainHash(bytes, row));
    return dead ? [] : [{ home, hashA, hashB, platform: 0xff00, block }];
  });
  const slots = placeSlots(items, fixture.slotCount ?? roomySlotCount(items.length));
  const tables = Object.entries({ hash: slotBytes(slots), block: blockBytes(blocks) }).map(
    ([name, bytes]) => {
      fixture.editTable?.(name, bytes);
      return encrypted(bytes, mpqHash(`(${name} table)`, 3));
    },
  );

  const blocksAt = end + tables[0].length;
  const header = Buffer.concat([
    Buffer.from('MPQ.'),
    words(44, blocksAt + tables[1].length, 0x10001, end, blocksAt, slots.length, blocks.length),
    words(blocksAt, 0, (end & 0xffff) | (blocksAt << 16)),
  ]);
  fixture.editHeader?.(header);
  return new Uint8Array(Buffer.concat([header, ...stored, ...tables]));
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
