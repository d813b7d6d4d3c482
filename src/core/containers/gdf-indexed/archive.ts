import { alignUp, hex32, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { groupBy } from '../../base/groupBy';
import { LIMITS } from '../../base/limits';
import { pathKey } from '../../base/paths';
import { fail, problem, type Problem } from '../../base/problems';
import type { ByteSource } from '../../base/source';
import type { CodePage } from '../../base/text';
import { words as baseWords } from '../../base/words';
import type { Archive, Entry, Fact, RawName, Recorded } from '../../contracts/archive';
import type { Container, Opening } from '../../contracts/container';
import type { Game } from '../../contracts/game';
import type { Recipe, SourceRef } from '../../contracts/sourceRef';
import { checkTableSize } from '../mpq/readTables';
import { decodeName } from '../shared/naming';
import { words as containerWords } from '../shared/words';
import {
  INDEX_RECORD_BYTES,
  INDEXED_MAGICS,
  MIN_HEADER_BYTES,
  parseIndex,
  type IndexedHeader,
  type IndexRecord,
} from './records';
import { words } from './words';

const USUAL_ALIGNMENT = 2048;
const WIDE_ALIGNMENT = 4096;
const LARGEST_ALIGNMENT = 65536;
/** So many streams do not all end in the second half of 4096 bytes by chance. */
const CONVINCING_STREAMS = 4;

interface Placed {
  offset: number;
  /** Undefined where the entry is compressed, so that the index does not tell. */
  storedSize?: number;
}

/**
 * The alignment is stored nowhere, so it is inferred from where the entries with data start.
 * `dataStart` is where the packer starts the data before it rounds up.
 */
function inferAlignment(placed: readonly Placed[], dataStart = Infinity): number {
  if (placed.length === 0) return USUAL_ALIGNMENT;
  let largest = LARGEST_ALIGNMENT;
  for (const { offset } of placed) while (offset % largest !== 0) largest /= 2;
  if (largest <= USUAL_ALIGNMENT) return largest;

  // A few offsets can share a larger power of two by chance. Only a gap that needs it shows that it is meant.
  const sorted = placed.toSorted((a, b) => a.offset - b.offset);
  const explains = (alignment: number): boolean =>
    sorted.slice(1).every(({ offset }, previous) => {
      const before = sorted[previous];
      return (
        before.storedSize === undefined || alignUp(before.offset + before.storedSize, alignment) >= offset
      );
    });
  const streams = sorted.slice(0, -1).filter(({ storedSize }) => storedSize === undefined).length;
  if (streams === sorted.length - 1) return WIDE_ALIGNMENT;
  const startsLate = alignUp(dataStart, USUAL_ALIGNMENT) < sorted[0].offset;
  let alignment = startsLate || streams >= CONVINCING_STREAMS ? WIDE_ALIGNMENT : USUAL_ALIGNMENT;
  while (alignment < largest && !explains(alignment)) alignment *= 2;
  return alignment;
}

export class IndexedGdf implements Archive {
  readonly container: Container;
  readonly ref: SourceRef;
  readonly source: ByteSource;
  game: Game;
  readonly codePage = 'gbk';
  readonly entries: Entry[];
  readonly alignment: number;
  readonly oddities: Problem[] = [];
  readonly faults: Problem[] = [];
  nameEncoding?: CodePage;
  private byName?: Map<string, Entry[]>;

  constructor(
    { container, ref, source, game }: Opening,
    readonly header: IndexedHeader,
    /** By entry id. */
    readonly records: IndexRecord[],
  ) {
    [this.container, this.ref, this.source, this.game] = [container, ref, source, game];
    this.entries = records.map((record, id) => this.toEntry(record, id));
    const withData = records.filter((record) => record.length > 0 && !record.invalid);
    this.alignment = inferAlignment(
      withData.map(({ offset, length, reserved }) => ({ offset, storedSize: reserved ? undefined : length })),
      header.headerSize + records.length * INDEX_RECORD_BYTES,
    );
    const end = withData.reduce(
      (most, { offset, length, reserved }) => Math.max(most, offset + (reserved ? 1 : length)),
      0,
    );
    if (end > source.size)
      this.faults.push(problem(containerWords.cutShort, { expected: end, found: source.size }));
  }

  find(rawName: RawName): Entry[] {
    const keyOf = (name: RawName): string => pathKey(decodeName(this, name));
    this.byName ??= groupBy(this.entries, (entry) => keyOf(entry.rawName!));
    return this.byName.get(keyOf(rawName)) ?? [];
  }

  recipe(entry: Entry): Recipe {
    const { offset, length, room } = this.records[entry.id];
    if (entry.needsSurvey) return { kind: 'gdf-indexed', offset, storedSize: room, size: length };
    return { kind: 'plain', offset, storedSize: length, size: length };
  }

  recorded(): Recorded {
    return {};
  }

  facts(): Fact[] {
    return [
      { label: 'format', value: this.header.magic },
      { label: 'headerSize', value: this.header.headerSize },
      { label: 'indexOffset', value: this.header.indexOffset },
      { label: 'alignment', value: this.alignment },
      { label: 'codePage', value: 'GBK' },
    ];
  }

  entryFacts(entry: Entry): Fact[] {
    const { reserved, length } = this.records[entry.id];
    return [
      { label: 'reserved', value: hex32(reserved) },
      { label: 'recordedLength', value: length },
    ];
  }

  private toEntry({ rawName, offset, length, reserved, room, invalid }: IndexRecord, id: number): Entry {
    const marked = reserved !== 0 && length > 0;
    const outside = length > 0 && offset + (marked ? 1 : length) > this.source.size;
    const overlaps = !marked && length > room;
    return {
      id,
      rawName,
      name: decodeName(this, rawName),
      nameSource: 'index',
      hashA: 0,
      hashB: 0,
      locale: 0,
      block: id,
      offset,
      size: length,
      storedSize: Math.min(length, room),
      codec: marked ? 'compressed' : 'stored',
      role: 'file',
      needsSurvey: marked,
      problem: invalid
        ? problem(words.badIndexRecord)
        : outside
          ? problem(baseWords.entryOutside)
          : overlaps
            ? problem(words.overlapsNext, { length })
            : undefined,
    };
  }
}

export async function openIndexedGdf(opening: Opening): Promise<Archive | undefined> {
  const { source, head } = opening;
  const magic = toByteString(head.subarray(0, 4));
  if (!INDEXED_MAGICS.includes(magic)) return undefined;
  if (source.size < MIN_HEADER_BYTES)
    fail(containerWords.cutShort, { expected: MIN_HEADER_BYTES, found: source.size });
  const cursor = new Cursor(head, 4);
  const header = { magic, headerSize: cursor.u32(), count: cursor.u32(), indexOffset: cursor.u32() };
  if (header.headerSize < MIN_HEADER_BYTES || header.headerSize > header.indexOffset)
    fail(words.badGdfHeader);
  if (header.count > LIMITS.entries)
    fail(containerWords.tooManyEntries, { found: header.count, limit: LIMITS.entries });
  const indexBytes = header.count * INDEX_RECORD_BYTES;
  const expected = header.indexOffset + indexBytes;
  if (expected > source.size) fail(containerWords.cutShort, { expected, found: source.size });
  checkTableSize(indexBytes);
  const records = parseIndex(await source.read(header.indexOffset, indexBytes), header, source.size);
  return new IndexedGdf(opening, header, records);
}
