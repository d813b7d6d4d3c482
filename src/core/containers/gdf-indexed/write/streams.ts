import { groupBy } from '../../../base/groupBy';
import type { Entry } from '../../../contracts/archive';
import { extensionOf } from '../../../base/paths';
import { bytesPiece } from '../../shared/writing/piecedFile';
import type { Piece } from '../../../contracts/pieces';
import type { PackedContent } from '../../../contracts/packing';
import type { PlannedFile } from '../../../contracts/writer';
import { fromByteString } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { toLocalProblem } from '../../../base/problems';
import type { IndexedGdf } from '../archive';
import { probeMarked, type Probe } from '../content';
import type { WriteJob } from '../../../contracts/pieces';

/** How an entry is written. */
export interface Style {
  stream: Probe['stream'];
  reserved: number;
  /** The index gives the stored size, not the unpacked one. */
  countsStored: boolean;
}

const PLAIN: Style = { stream: 'stored', reserved: 0, countsStored: false };
const ADLER_MODULUS = 65521;
const ZLIB_HEADER = fromByteString('\x78\x9c');
const GZIP_HEADER = fromByteString('\x1f\x8b\x08\0\0\0\0\0\0\xff');

/** Undefined where the entry is damaged. */
export function probeEntry({ records, source }: IndexedGdf, entry: Entry): Promise<Probe | undefined> {
  const { offset, room, length } = records[entry.id];
  return probeMarked(source, { kind: 'gdf-indexed', offset, storedSize: room, size: length }).catch(
    (error: unknown) => void toLocalProblem(error),
  );
}

/** A replacement is written like the entry it replaces, and a new file like most others of its type. */
export class StylePicker {
  private readonly styles = new Map<Entry, Promise<Style | undefined>>();
  private readonly models = new Map<string, Entry | undefined>();
  private readonly byType: Map<string, Entry[]>;
  private readonly all: Entry[];

  constructor(
    private readonly archive: IndexedGdf,
    private readonly job: WriteJob,
  ) {
    this.all = archive.entries.filter((entry) => archive.records[entry.id].length > 0 && !entry.problem);
    this.byType = groupBy(this.all, (entry) => extensionOf(entry.name!.replaceAll('\\', '/')));
  }

  async styleFor(file: PlannedFile): Promise<Style> {
    if (file.size === 0)
      return { ...PLAIN, reserved: file.entry ? this.archive.records[file.entry.id].reserved : 0 };
    const own = await this.styleOf(file.entry);
    const style = own ?? (await this.styleOf(this.modelFor(extensionOf(file.path)))) ?? PLAIN;
    if (style.stream !== 'stored' || style.reserved === 0) return style;
    // A plain entry keeps a false mark, unless that would make its new content pass for a stream.
    return own && (await readsAsStored(file, this.job)) ? style : PLAIN;
  }

  private modelFor(type: string): Entry | undefined {
    const key = this.byType.has(type) ? type : '/';
    if (!this.models.has(key)) {
      const peers = this.byType.get(type) ?? this.all;
      const marked = peers.filter((entry) => entry.needsSurvey);
      this.models.set(key, marked.length * 2 > peers.length ? marked.at(-1) : undefined);
    }
    return this.models.get(key);
  }

  private styleOf(entry: Entry | undefined): Promise<Style | undefined> | undefined {
    if (!entry) return undefined;
    if (!this.styles.has(entry)) this.styles.set(entry, this.probeStyle(entry));
    return this.styles.get(entry);
  }

  private async probeStyle(entry: Entry): Promise<Style | undefined> {
    const { length, reserved } = this.archive.records[entry.id];
    if (length === 0) return undefined;
    if (reserved === 0) return PLAIN;
    const probe = await probeEntry(this.archive, entry);
    return probe && { stream: probe.stream, reserved, countsStored: probe.size !== length };
  }
}

async function readsAsStored({ content, size }: PlannedFile, job: WriteJob): Promise<boolean> {
  const probe = await probeMarked(await job.open(content!), {
    kind: 'gdf-indexed',
    offset: 0,
    storedSize: size,
    size,
  }).catch((error: unknown) => void toLocalProblem(error));
  return probe?.stream === 'stored';
}

/** Joins the sums of the stretches, each of which was started from 0. */
function adlerOf({ stretches }: PackedContent): Uint8Array {
  let [low, high] = [1, 0];
  for (const {
    checksums: [sums],
    plainSize,
  } of stretches) {
    high = (high + low * plainSize + (sums >>> 16)) % ADLER_MODULUS;
    low = (low + (sums & 0xffff)) % ADLER_MODULUS;
  }
  return Uint8Array.of(high >> 8, high, low >> 8, low);
}

/** The packed content inside the header and trailer of its kind of stream. */
export function wrapped(packed: PackedContent, stream: Style['stream']): Piece[] {
  if (stream === 'zlib') return [bytesPiece(ZLIB_HEADER), ...packed.pieces, bytesPiece(adlerOf(packed))];
  if (stream !== 'gzip') return packed.pieces;
  const trailer = new FieldWriter(new Uint8Array(8)).u32(packed.crc32).u32(packed.size).buffer;
  return [bytesPiece(GZIP_HEADER), ...packed.pieces, bytesPiece(trailer)];
}
