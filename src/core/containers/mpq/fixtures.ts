import { crc32 } from 'node:zlib';
import { bytesOf, encrypted, mpqHash, words } from '../shared/storm/fixtures';
import { blockOf, CODECS, md5, packedSector } from './blocks.fixtures';
import { blockBytes, extendedTables, placeSlots, roomySlotCount, slotBytes } from './tables.fixtures';

/** Builds MPQ archives for tests. It shares no code with the product's writer. */

export interface FixtureFile {
  /** Text is stored as UTF-8. */
  name: string | Uint8Array;
  data?: string | Uint8Array;
  locale?: number;
  platform?: number;
  /** Absent for a stored file. Without a mask, sectors are flagged as imploded. */
  codec?: keyof typeof CODECS | { mask?: number; pack(sector: Uint8Array, index: number): Uint8Array };
  encrypted?: boolean;
  /** Implies `encrypted`. */
  adjustedKey?: boolean;
  oneUnit?: boolean;
  checksums?: boolean | 'empty';
  /** Makes it a patch entry, with `data` as the patch. */
  patchedSize?: number;
  deletion?: boolean;
  /** Set on the block without changing how it is stored. */
  flags?: number;
  /** False keeps it out of (listfile). */
  listed?: boolean;
  /** Milliseconds since 1970, for (attributes). */
  modified?: number;
  /** From the header. Later files and the tables follow it. */
  offset?: number;
  /** Gives it only a slot, which points at this block. Blocks count the other files in order. */
  block?: number;
  /** Bytes between the sector table and the first sector. */
  tableGap?: number;
  /** Hooks run before encryption. This one runs after the checksums are taken. */
  editSectors?(sectors: Buffer[]): void;
  editOffsets?(offsets: number[]): void;
}

export interface MpqFixture {
  files: FixtureFile[];
  version?: 1 | 2 | 3 | 4;
  /** Sectors hold `512 << shift` bytes; 4096 by default. */
  shift?: number;
  slotCount?: number;
  /** On by default. An object overrides fields of the file, its `data` too. */
  listfile?: boolean | Partial<FixtureFile>;
  /** CRC-32, time and MD5. Off by default. */
  attributes?: boolean | Partial<FixtureFile>;
  /** Bytes before the header, such as `mapPrefix()` or `userDataPrefix()`. */
  prefix?: Uint8Array;
  suffix?: Uint8Array;
  /** HET and BET need version 3 or 4. */
  tables?: 'classic' | 'extended' | 'both';
  hashBits?: number;
  compressTables?: boolean;
  tablesFirst?: boolean;
  /** Slots are `{ hashA, hashB, locale, platform, block }`, in table order. */
  editSlots?(slots): void;
  /** Blocks are `{ offset, storedSize, size, flags }`. */
  editBlocks?(blocks): void;
  /** Gets the plain bytes of "HET", "BET", "hash", "block" or "high-block". */
  editTable?(name: string, bytes: Buffer): void;
  /** Runs before the header's MD5 is taken. */
  editHeader?(header: Buffer): void;
}

const HEADER_SIZES = { 1: 32, 2: 44, 3: 68, 4: 208 };
const high = (value) => Math.floor(value / 2 ** 32);
const wide = (...values) => words(...values.flatMap((value) => [value, high(value)]));
const halves = (values) => Buffer.from(Uint16Array.from(values).buffer);

export function mapPrefix(title = 'A map') {
  return new Uint8Array(Buffer.concat([Buffer.from(`HM3W\0\0\0\0${title}\0`)], 512));
}

export function userDataPrefix(data = 'replay') {
  const parts = [Buffer.from('MPQ\x1b'), words(512, 1024, bytesOf(data).length), bytesOf(data)];
  return new Uint8Array(Buffer.concat(parts, 1024));
}

function attributesOf(files) {
  const fileTime = ({ modified }) =>
    Buffer.from(BigUint64Array.of(modified ? BigInt(modified + 11_644_473_600_000) * 10_000n : 0n).buffer);
  const column = (width, item) => Buffer.concat(files.map(item), (files.length + 1) * width);
  return Buffer.concat([
    words(100, 7),
    column(4, (file) => words(crc32(bytesOf(file.data)))),
    column(8, fileTime),
    column(16, (file) => md5(bytesOf(file.data))),
  ]);
}

const ownsBlock = (file) => file.block === undefined;

function withSpecialFiles({ files, listfile = true, attributes = false }: MpqFixture) {
  const all = [...files];
  const special = (name, data, overrides) => all.push({ name, data, codec: 'zlib', ...overrides });
  const lines = files.flatMap((file) => (file.listed === false ? [] : [file.name, '\r\n']));
  if (listfile) special('(listfile)', Buffer.concat(lines.map(bytesOf)), listfile);
  if (attributes) special('(attributes)', attributesOf(all.filter(ownsBlock)), attributes);
  return all;
}

function storedTables(fixture: MpqFixture, files, slots, blocks) {
  const { tables = 'classic', hashBits = 64, compressTables } = fixture;
  const names = files.filter(ownsBlock).map((file) => file.name);
  const plain = tables === 'classic' ? {} : extendedTables(names, blocks, hashBits);
  if (tables !== 'extended') {
    Object.assign(plain, { hash: slotBytes(slots), block: blockBytes(blocks) });
    const highOffsets = blocks.map((block) => high(block.offset));
    if (fixture.version > 1 && highOffsets.some(Boolean)) plain['high-block'] = halves(highOffsets);
  }
  return Object.entries(plain).map(([name, bytes]) => {
    fixture.editTable?.(name, bytes);
    if (name === 'high-block') return [name, bytes];
    const key = mpqHash(name === 'hash' || name === 'HET' ? '(hash table)' : '(block table)', 3);
    const stored = encrypted(packedSector(bytes, compressTables && CODECS.zlib), key);
    const lead = name.endsWith('ET') ? [Buffer.from(`${name}\x1a`), words(1, bytes.length)] : [];
    return [name, Buffer.concat([...lead, stored])];
  });
}

function headerOf({ version = 1, shift = 3, editHeader }: MpqFixture, tables, counts, size) {
  const at = (name) => tables[name]?.offset ?? 0;
  const parts = [
    Buffer.from('MPQ\x1a'),
    words(HEADER_SIZES[version], size, (version - 1) | (shift << 16), at('hash'), at('block'), ...counts),
    wide(at('high-block')),
    halves([high(at('hash')), high(at('block'))]),
    wide(size, at('BET'), at('HET')),
    wide(...['hash', 'block', 'high-block', 'HET', 'BET'].map((name) => tables[name]?.stored.length ?? 0)),
    words(0),
    ...['block', 'hash', 'high-block', 'BET', 'HET'].map((name) =>
      tables[name] ? md5(tables[name].stored) : Buffer.alloc(16),
    ),
  ];
  const header = Buffer.concat(parts, HEADER_SIZES[version]);
  editHeader?.(header);
  if (version === 4) header.set(md5(header.subarray(0, 0xc0)), 0xc0);
  return header;
}

/** The archive as `pieces` of [position, bytes], with where its `blocks` and `tables` lie from the header. */
export function layOutMpq(fixture: MpqFixture) {
  const { version = 1, shift = 3, prefix = new Uint8Array(), suffix = new Uint8Array() } = fixture;
  const files = withSpecialFiles(fixture);
  const owners = files.filter(ownsBlock);
  const slotCount = fixture.slotCount ?? roomySlotCount(files.length);

  let end = HEADER_SIZES[version] + (fixture.tablesFirst ? 16 * (slotCount + owners.length) : 0);
  const blocks = owners.map((file) => {
    const block = blockOf(file, file.offset ?? end, 512 * 2 ** shift);
    end = block.offset + block.storedSize;
    return block;
  });
  const pieces = blocks.map(({ offset, stored }) => [offset, stored]);
  let nextBlock = 0;
  const slots = placeSlots(
    files.map(({ name, locale = 0, platform = 0, block = nextBlock++ }) => {
      const [home, hashA, hashB] = [0, 1, 2].map((row) => mpqHash(name, row));
      return { home, hashA, hashB, locale, platform, block };
    }),
    slotCount,
  );
  fixture.editSlots?.(slots);
  fixture.editBlocks?.(blocks);

  const tables = {};
  let offset = fixture.tablesFirst ? HEADER_SIZES[version] : end;
  for (const [name, stored] of storedTables(fixture, files, slots, blocks)) {
    tables[name] = { offset, stored };
    pieces.push([offset, stored]);
    offset += stored.length;
  }
  end = Math.max(end, offset);
  const counts = [tables.hash ? slots.length : 0, blocks.length];
  pieces.push([0, headerOf(fixture, tables, counts, end)], [end, suffix], [-prefix.length, prefix]);
  return {
    size: prefix.length + end + suffix.length,
    pieces: pieces.map(([at, bytes]) => [at + prefix.length, bytes]),
    blocks,
    tables,
  };
}

export function buildMpq(fixture: MpqFixture): Uint8Array<ArrayBuffer> {
  const { size, pieces } = layOutMpq(fixture);
  const bytes = new Uint8Array(size);
  for (const [at, piece] of pieces) bytes.set(piece, at);
  return bytes;
}
