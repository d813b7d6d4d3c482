import { fromByteString, toHex, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import type { ByteSource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { fail, ReliquaryError } from '../../base/problems';
import { decrypt, keysForFirstWord } from '../shared/storm/cipher';
import type { MpqRecipe } from './content';
import { checkTableSize } from './readTables';
import { Flag, PACKED_FLAGS } from './tables';
import { words as containerWords } from '../shared/words';
import { words as baseWords } from '../../base/words';
import { words } from './words';

/** Where a block's sectors lie and how they are locked. */
export interface SectorLayout {
  /** Of the content; for a patch, of the patch itself. */
  size: number;
  sectorSize: number;
  sectorCount: number;
  oneUnit: boolean;
  /** In the file, behind any patch header. */
  start: number;
  /** From `start`, one more than there are sectors, and another where a checksum sector follows. */
  offsets?: Uint32Array;
  /** Stored bytes from `start`, where there are no offsets. */
  storedSize: number;
  /** Of sector 0; undefined where the block is not encrypted. */
  key?: number;
  patchMd5?: string;
}

const PATCH_HEADER_BYTES = 28;
/** Decoys claim tables of megabytes. So many offsets are enough to tell, and to choose between keys. */
const TRIAL_SECTORS = 1024;

/** Enough of a file's start to recover its key where it has no offset table. */
const KNOWN_STARTS = [
  'BLP1\0\0\0\0',
  'BLP1\x01\0\0\0',
  'BLP2\x01\0\0\0',
  'MDLXVERS',
  '<?xml ve',
  'MZ\x90\0\x03\0\0\0',
  '\x89PNG\r\n\x1a\n',
  'DDS |\0\0\0',
  'HM3W\0\0\0\0',
  'MPQ\x1a \0\0\0',
  '\x06\0\0\0\x01\0\0\0',
  '\x10BZh91AY',
].map(fromByteString);

export function sectorStart({ offsets, start, sectorSize }: SectorLayout, sector: number): number {
  // An offset is signed in effect: protected maps put sectors before their own table.
  if (offsets) return start + (offsets[0] | 0) + ((offsets[sector] - offsets[0]) >>> 0);
  return start + sector * sectorSize;
}

export function plainLength({ size, sectorSize }: SectorLayout, sector: number): number {
  return Math.min(sectorSize, size - sector * sectorSize);
}

export function storedLength(layout: SectorLayout, sector: number): number {
  if (layout.offsets) return (layout.offsets[sector + 1] - layout.offsets[sector]) >>> 0;
  return layout.oneUnit ? layout.storedSize : plainLength(layout, sector);
}

export async function readSectorLayout(source: ByteSource, recipe: MpqRecipe): Promise<SectorLayout> {
  if (!recipe.mapRules) return readLayout(source, recipe, Boolean(recipe.flags & Flag.oneUnit));
  // The games ignore the one-unit flag in maps. Some tools do mean it, which the missing table shows.
  return readLayout(source, recipe, false).catch((error: unknown) => {
    if (error instanceof ReliquaryError && recipe.flags & Flag.oneUnit)
      return readLayout(source, recipe, true);
    throw error;
  });
}

async function readLayout(source: ByteSource, recipe: MpqRecipe, oneUnit: boolean): Promise<SectorLayout> {
  let { offset: start, size, storedSize } = recipe;
  let patchMd5: string | undefined;
  if (start >= source.size) fail(baseWords.entryOutside);
  if (recipe.flags & Flag.patch) {
    const cursor = new Cursor(await source.read(start, PATCH_HEADER_BYTES));
    const length = cursor.u32();
    if (length < PATCH_HEADER_BYTES || length > storedSize) fail(words.badPatchHeader);
    size = cursor.skip(4).u32();
    patchMd5 = toHex(cursor.bytes(16));
    start += length;
    storedSize -= length;
  }

  const packed = Boolean(recipe.flags & PACKED_FLAGS);
  const sectorSize = oneUnit ? Math.max(size, 1) : recipe.sectorSize;
  const unit = Math.min(size, sectorSize);
  if (unit > LIMITS.unitBytes) fail(containerWords.unitTooLarge, { found: unit, limit: LIMITS.unitBytes });
  const layout: SectorLayout = {
    size,
    sectorSize,
    sectorCount: Math.ceil(size / sectorSize),
    oneUnit,
    start,
    storedSize: packed ? Math.min(storedSize, size) : size,
    patchMd5,
    offsets: undefined,
    key: undefined,
  };

  const encrypted = Boolean(recipe.flags & Flag.encrypted);
  if (packed && !oneUnit) {
    const tableBytes = (layout.sectorCount + 1) * 4;
    if (start + tableBytes > source.size) fail(baseWords.entryOutside);
    const trialSectors = Math.min(layout.sectorCount, TRIAL_SECTORS);
    const checksumOffset = recipe.flags & Flag.sectorChecksums ? 4 : 0;
    const head = await source.read(start, (trialSectors + 1) * 4 + checksumOffset);
    if (encrypted)
      layout.key = recipe.key ?? keyFromOffsetTable(head, layout, trialSectors) ?? fail(words.keyUnknown);
    layout.offsets = offsetsOf(head, layout.key);
    if (trialSectors < layout.sectorCount) {
      checkOffsets(layout, trialSectors, source.size, recipe.mapRules);
      checkTableSize(tableBytes);
      layout.offsets = offsetsOf(await source.read(start, tableBytes + checksumOffset), layout.key);
    }
    checkOffsets(layout, layout.sectorCount, source.size, recipe.mapRules);
  } else {
    if (start + layout.storedSize > source.size) fail(baseWords.entryOutside);
    // The cipher leaves less than a word as it is.
    if (encrypted && layout.storedSize >= 4) {
      layout.key = recipe.key ?? keyFromContent(await source.read(start, 8), size) ?? fail(words.keyUnknown);
    }
  }
  return layout;
}

function offsetsOf(table: Uint8Array, key: number | undefined): Uint32Array {
  const plain = key === undefined ? table : decrypt(table, key - 1);
  // A view would be shorter, but costs a buffer of its own for each of many small files.
  const offsets = new Uint32Array(plain.length >>> 2);
  for (let at = 0; at < offsets.length * 4; at++) offsets[at >>> 2] |= plain[at] << (8 * (at & 3));
  return offsets;
}

/** In a map an empty sector stands for zeros, but a table of nothing else is a decoy's. */
function checkOffsets(layout: SectorLayout, sectors: number, fileSize: number, mayBeEmpty: boolean): void {
  let total = 0;
  for (let sector = 0; sector < sectors; sector++) {
    const length = storedLength(layout, sector);
    total += length;
    if ((length === 0 && !mayBeEmpty) || total > 2 ** 32 || length > 2 * layout.sectorSize)
      fail(words.badSectorTable);
  }
  if ((sectors > 0 && total === 0) || sectorStart(layout, 0) < 0) fail(words.badSectorTable);
  if (sectorStart(layout, Math.max(0, sectors - 1)) >= fileSize) fail(baseWords.entryOutside);
}

/** The table's first word is its own length; protectors add up to 3, and checksums another 4. */
function keyFromOffsetTable(table: Uint8Array, layout: SectorLayout, sectors: number): number | undefined {
  const firstWord = viewOf(table).getUint32(0, true);
  for (const extra of [0, 4, 1, 2, 3, 5, 6, 7]) {
    for (const tableKey of keysForFirstWord(firstWord, (layout.sectorCount + 1) * 4 + extra)) {
      const trial = { ...layout, offsets: offsetsOf(table, tableKey + 1) };
      let sector = 0;
      while (sector < sectors && storedLength(trial, sector) <= plainLength(trial, sector)) sector++;
      if (sector === sectors) return (tableKey + 1) >>> 0;
    }
  }
  return undefined;
}

function keyFromContent(head: Uint8Array, size: number): number | undefined {
  if (head.length < 8 || size < 8) return undefined;
  const riff = fromByteString('RIFF\0\0\0\0');
  viewOf(riff).setUint32(4, size - 8, true);
  for (const known of [riff, ...KNOWN_STARTS].map(viewOf)) {
    const key = keysForFirstWord(viewOf(head).getUint32(0, true), known.getUint32(0, true)).find(
      (candidate) => viewOf(decrypt(head, candidate)).getUint32(4, true) === known.getUint32(4, true),
    );
    if (key !== undefined) return key;
  }
  return undefined;
}
