import { KiB } from '../../base/bytes';
import { FieldWriter } from '../../base/fieldWriter';
import { fail, problem, type Problem } from '../../base/problems';
import {
  lengthWithin,
  memorySource,
  sliceSource,
  type ByteSource,
  type EntrySource,
} from '../../base/source';
import { words as baseWords } from '../../base/words';
import { codecNames, decoderFor, Mask, type Decoder } from '../../codecs';
import { writeStoredBlocks } from '../../codecs/zlib/blocks';
import { sectorChecksum } from '../shared/sectorChecksum';
import { decrypt } from '../shared/storm/cipher';
import { plainLength, readSectorLayout, sectorStart, storedLength, type SectorLayout } from './sectorLayout';
import { Flag } from './tables';
import { words } from './words';

/** The flag is often set with the checksum sector empty or absent; then there are none. */
async function readSectorChecksums(
  source: ByteSource,
  layout: SectorLayout,
): Promise<Uint32Array | undefined> {
  const { offsets, sectorCount } = layout;
  if (offsets?.length !== sectorCount + 2 || offsets[0] < offsets.byteLength) return undefined;
  const checksums = new Uint32Array(sectorCount);
  const plain = new Uint8Array(checksums.buffer);
  const length = storedLength(layout, sectorCount);
  if (length === 0 || length > plain.length) return undefined;

  const stored = await source.read(sectorStart(layout, sectorCount), length);
  if (stored.length === plain.length) {
    plain.set(stored);
    return checksums;
  }
  const written = await decoderFor(stored[0] ?? 0)
    .then((decode) => decode(stored.subarray(1), plain))
    .catch(() => 0);
  return written === plain.length ? checksums : undefined;
}

export interface MpqRecipe {
  kind: 'mpq';
  /** From the start of the file. */
  offset: number;
  storedSize: number;
  size: number;
  /** Without those that the archive's game ignores. */
  flags: number;
  sectorSize: number;
  /** Already adjusted. Without it, an encrypted block's key is recovered from its data. */
  key?: number;
  /** Read as StarCraft and Warcraft III read a map. */
  mapRules: boolean;
  /** Its block record is missing, so the size of 0 does not mean an empty file. */
  lost?: boolean;
}

export async function openMpqContent(source: ByteSource, recipe: MpqRecipe): Promise<EntrySource> {
  if (recipe.lost) fail(words.blockRecordLost);
  if (recipe.size === 0 && !(recipe.flags & Flag.patch && recipe.storedSize))
    return memorySource(new Uint8Array());
  const layout = await readSectorLayout(source, recipe);
  if (!layout.offsets && layout.storedSize === layout.size && layout.key === undefined)
    return { ...sliceSource(source, layout.start, layout.size), md5: layout.patchMd5 };
  return new SectorSource(source, recipe, layout, await readSectorChecksums(source, layout));
}

/** A sector may claim far more bytes than it unpacks to. It is raw then, and the rest need not be read. */
function usefulLength(layout: SectorLayout, sector: number): number {
  return Math.min(storedLength(layout, sector), plainLength(layout, sector) + 4 * KiB);
}

/** By mask. Thousands of small files should not each have to wait for theirs. */
const loadedCodecs = new Map<number, { decode: Decoder; names: string[] }>();

const decodeNothing: Decoder = () => 0;

/** Decodes only the sectors that a read touches. */
class SectorSource implements EntrySource {
  readonly size: number;
  readonly md5?: string;
  readonly unitSize: number;
  readonly codecs = new Set<string>();
  warning?: Problem;
  private lastMask?: number;
  /** A sector can be 16 MiB or a whole file, and the hex view reads it in small pages. */
  private partlyRead?: { sector: number; bytes: Uint8Array };

  constructor(
    private readonly source: ByteSource,
    private readonly recipe: MpqRecipe,
    private readonly layout: SectorLayout,
    private readonly checksums: Uint32Array | undefined,
  ) {
    this.size = layout.size;
    this.md5 = layout.patchMd5;
    this.unitSize = plainLength(layout, 0);
  }

  async read(offset: number, wanted: number): Promise<Uint8Array> {
    const { layout } = this;
    const length = lengthWithin(this.size, offset, wanted);
    if (length === 0) return new Uint8Array();

    const first = Math.floor(offset / layout.sectorSize);
    const last = Math.floor((offset + length - 1) / layout.sectorSize);
    const cached = first === last && this.partlyRead?.sector === first;
    const bytes = cached ? this.partlyRead!.bytes : await this.decodeSectors(first, last);
    if (first === last && length < bytes.length) this.partlyRead = { sector: first, bytes };
    const skipped = offset - first * layout.sectorSize;
    return bytes.subarray(skipped, skipped + length);
  }

  async decodeInto(target: Uint8Array, offset: number, blocks?: FieldWriter): Promise<void> {
    if (target.length === 0) return;
    const { sectorSize } = this.layout;
    const last = Math.floor((offset + target.length - 1) / sectorSize);
    await this.decodeSectors(offset / sectorSize, last, target, blocks);
  }

  private async decodeSectors(
    first: number,
    last: number,
    target?: Uint8Array,
    blocks?: FieldWriter,
  ): Promise<Uint8Array> {
    const { layout } = this;
    const start = sectorStart(layout, first);
    const run = await this.source.read(start, sectorStart(layout, last) + usefulLength(layout, last) - start);
    const output = target ?? new Uint8Array((last - first) * layout.sectorSize + plainLength(layout, last));

    for (let sector = first, at = 0; sector <= last; sector++) {
      const length = usefulLength(layout, sector);
      let stored = run.subarray(at, at + length);
      at += storedLength(layout, sector);
      if (stored.length < length && !this.recipe.mapRules) fail(baseWords.entryOutside);
      if (layout.key !== undefined) stored = decrypt(stored, layout.key + sector);
      this.checkSum(sector, stored);

      const plainAt = (sector - first) * layout.sectorSize;
      const plain = output.subarray(plainAt, plainAt + plainLength(layout, sector));
      if (length >= plain.length) {
        if (stored.length < plain.length) fail(baseWords.entryOutside);
        plain.set(stored.subarray(0, plain.length));
        if (blocks) writeStoredBlocks(blocks, plain);
        continue;
      }
      const masked = Boolean(this.recipe.flags & Flag.compressed);
      const mask = masked ? (stored[0] ?? 0) : Mask.pkware;
      if (length > 0 && !loadedCodecs.has(mask))
        loadedCodecs.set(mask, { decode: await decoderFor(mask), names: codecNames(mask) });
      const decode = length === 0 ? decodeNothing : this.decoderOf(mask);
      const blocksStart = blocks?.length ?? 0;
      const written = decode(masked ? stored.subarray(1) : stored, plain, blocks);
      if (written < plain.length) {
        const values = { sector, found: written, expected: plain.length };
        if (!this.recipe.mapRules) fail(words.sectorShort, values);
        this.warning ??= problem(words.sectorZeroFilled, values);
        plain.fill(0, written);
      }
      if (blocks) writeStoredBlocks(blocks, plain.subarray(blocks.length > blocksStart ? written : 0));
    }
    return output;
  }

  private decoderOf(mask: number): Decoder {
    const { decode, names } = loadedCodecs.get(mask)!;
    if (mask !== this.lastMask) for (const name of names) this.codecs.add(name);
    this.lastMask = mask;
    return decode;
  }

  private checkSum(sector: number, stored: Uint8Array): void {
    const expected = this.checksums?.[sector];
    if (!expected || expected === 0xffffffff || expected === sectorChecksum(stored)) return;
    fail(words.sectorChecksum, { sector });
  }
}
