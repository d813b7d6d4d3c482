import { alignUp, fromByteString, MiB } from '../../../base/bytes';
import { FieldWriter } from '../../../base/fieldWriter';
import { groupBy } from '../../../base/groupBy';
import { problem } from '../../../base/problems';
import { contentOf, type Entry } from '../../../contracts/archive';
import type { Packer, PackRequest } from '../../../contracts/packing';
import type { Piece, Range, WriteJob } from '../../../contracts/pieces';
import type { ArchiveWriter, Expected, PlannedFile, SavePlan, Written } from '../../../contracts/writer';
import { words as containerWords } from '../../shared/words';
import {
  checkSize,
  MAX_I32,
  MAX_U32,
  refuse,
  refuseMisplacedEntries,
  reviewSizes,
} from '../../shared/writing/limits';
import { bytesPiece, copyPiece, PiecedFile, sizeOf } from '../../shared/writing/piecedFile';
import type { IndexedGdf } from '../archive';
import type { IndexedProfile } from '../profile';
import { INDEX_RECORD_BYTES, MIN_HEADER_BYTES, NAME_FIELD_BYTES, type IndexedHeader } from '../records';
import { probeEntry, StylePicker, wrapped, type Style } from './streams';
import { words } from './words';

function indexedHeader({ magic, headerSize, count, indexOffset }: IndexedHeader): Uint8Array<ArrayBuffer> {
  return new FieldWriter(new Uint8Array(MIN_HEADER_BYTES))
    .bytes(fromByteString(magic))
    .u32(headerSize)
    .u32(count)
    .u32(indexOffset).buffer;
}

function emptyIndexedGdf({ magic }: IndexedProfile): Uint8Array<ArrayBuffer> {
  return indexedHeader({ magic, headerSize: MIN_HEADER_BYTES, count: 0, indexOffset: MIN_HEADER_BYTES });
}

type Plan = SavePlan<IndexedGdf>;

interface Placed extends Expected {
  offset: number;
  length: number;
  reserved: number;
  /** Of new content. */
  pieces?: Piece[];
}

const MAX_ALIGNMENT = MiB;

const alignmentOf = ({ archive, options }: Plan): number => options.alignment ?? archive.alignment;
const maxBytesOf = ({ archive }: Plan): number => (archive.source.size > MAX_I32 ? MAX_U32 : MAX_I32);
const inDataOrder = (a: PlannedFile, b: PlannedFile): number =>
  (a.entry?.offset ?? MAX_U32) - (b.entry?.offset ?? MAX_U32);

async function packNew(
  plan: Plan,
  files: readonly PlannedFile[],
  packer: Packer,
  job: WriteJob,
): Promise<Map<PlannedFile, Placed>> {
  const picker = new StylePicker(plan.archive, job);
  const requests: (PackRequest & Style)[] = [];
  for (const file of files) {
    job.signal.throwIfAborted();
    const style = await picker.styleFor(file);
    const packing = {
      codec: style.stream === 'stored' ? 'stored' : 'deflate',
      checksums: style.stream === 'zlib',
      isThorough: plan.options.shrink,
    } as const;
    requests.push({ ...style, path: file.path, content: file.content!, size: file.size, packing });
  }
  const packed = await packer.pack(requests);
  return new Map(
    files.map((file, index) => {
      const { stream, reserved, countsStored } = requests[index];
      const pieces = wrapped(packed[index], stream);
      return [
        file,
        {
          file,
          digest: packed[index],
          pieces,
          reserved,
          offset: 0,
          length: countsStored ? sizeOf(pieces) : file.size,
        },
      ];
    }),
  );
}

/** Only inflating shows where a stream ends, so its padding is copied with it unless the gaps are to change. */
async function rangeOf(plan: Plan, entry: Entry): Promise<Range> {
  const { archive, options } = plan;
  const { offset, length, room } = archive.records[entry.id];
  const isTight = options.compact || alignmentOf(plan) !== archive.alignment;
  const plainSize = isTight ? length : Math.max(length, Math.min(room, alignUp(length, archive.alignment)));
  const size = entry.needsSurvey
    ? ((isTight ? await probeEntry(archive, entry) : undefined)?.storedSize ?? room)
    : plainSize;
  return { start: offset, end: offset + size };
}

/** The streams that come out shorter when they are deflated anew. */
async function shorterStreams(plan: Plan, packer: Packer, job: WriteJob): Promise<[PlannedFile, Placed][]> {
  const { archive, sound, files } = plan;
  const byOffset = groupBy(
    files.filter(({ entry }) => sound?.has(entry!)),
    ({ entry }) => entry!.offset,
  );
  const streams = [...byOffset.values()].flatMap(([file, other]) =>
    !other && file.entry!.storedSize < file.entry!.size ? file : [],
  );
  const sources = streams.map((file) => ({
    ...file,
    size: file.entry!.size,
    content: contentOf(archive, file.entry!),
  }));
  const packed = await packNew(plan, sources, packer, job);
  return streams
    .map((file, at): [PlannedFile, Placed] => [file, { ...packed.get(sources[at])!, file }])
    .filter(([{ entry }, { pieces }]) => sizeOf(pieces!) < entry!.storedSize);
}

async function writeData(plan: Plan, output: PiecedFile, packer: Packer, job: WriteJob): Promise<Placed[]> {
  const { archive } = plan;
  const files = plan.files.toSorted(inDataOrder);
  const placed = await packNew(
    plan,
    files.filter((file) => file.content),
    packer,
    job,
  );
  if (plan.options.shrink) for (const pair of await shorterStreams(plan, packer, job)) placed.set(...pair);
  let last: { copied: Range; offset: number } | undefined;
  for (const file of files) {
    job.signal.throwIfAborted();
    const offset = alignUp(output.size, alignmentOf(plan));
    const fresh = placed.get(file);
    if (fresh) {
      output.padTo((fresh.offset = offset)).add(fresh.pieces!);
      continue;
    }
    const { length, reserved } = archive.records[file.entry!.id];
    const copied = await rangeOf(plan, file.entry!);
    // Entries that shared their data go on sharing it.
    const shared =
      length > 0 && last?.copied.start === copied.start && last.copied.end >= copied.end ? last : undefined;
    if (!shared) output.padTo(offset).add([copyPiece(archive.ref, copied)]);
    if (!shared && length > 0) last = { copied, offset };
    placed.set(file, { file, copied, length, reserved, offset: shared?.offset ?? offset });
  }
  return plan.files.map((file) => placed.get(file)!);
}

/** An unchanged name keeps its whole field, with whatever follows its end. */
async function fillIndex(
  { source, header }: IndexedGdf,
  index: FieldWriter,
  placed: readonly Placed[],
): Promise<void> {
  const old = await source.read(header.indexOffset, header.count * INDEX_RECORD_BYTES);
  for (const { file, offset, length, reserved } of placed) {
    const at = (file.entry?.id ?? 0) * INDEX_RECORD_BYTES;
    index.buffer.set(
      file.newName === undefined ? old.subarray(at, at + NAME_FIELD_BYTES) : fromByteString(file.rawName!),
      index.length,
    );
    index.length += NAME_FIELD_BYTES;
    index.u32(offset).u32(length).u32(reserved);
  }
}

async function writeIndexed(plan: Plan, packer: Packer, job: WriteJob): Promise<Written> {
  const { archive, files } = plan;
  const { header, records } = archive;
  const firstData = records.reduce(
    (least, { offset, length }) => (length > 0 ? Math.min(least, offset) : least),
    Infinity,
  );
  const indexLeads = header.count > 0 && header.indexOffset < firstData && firstData < Infinity;
  const index = new FieldWriter(new Uint8Array(files.length * INDEX_RECORD_BYTES));
  const front = new Uint8Array(MIN_HEADER_BYTES);
  const headerEnd = indexLeads ? header.indexOffset : header.headerSize;
  const output = new PiecedFile(archive.ref).add([
    bytesPiece(front),
    copyPiece(archive.ref, { start: MIN_HEADER_BYTES, end: headerEnd }),
  ]);

  // The known packer leaves room for the index in front, and then writes it behind.
  if (indexLeads) output.add([bytesPiece(index.buffer)]);
  else if (firstData >= header.headerSize + header.count * INDEX_RECORD_BYTES)
    output.padTo(headerEnd + index.buffer.length);
  const placed = await writeData(plan, output, packer, job);
  const alignsIndex = !indexLeads && header.indexOffset % archive.alignment === 0;
  if (alignsIndex) output.padTo(alignUp(output.size, alignmentOf(plan)));
  const indexOffset = indexLeads ? header.indexOffset : output.size;
  if (!indexLeads) output.add([bytesPiece(index.buffer)]);
  checkSize(plan, output.size, maxBytesOf(plan));

  front.set(indexedHeader({ ...header, count: files.length, indexOffset }));
  await fillIndex(archive, index, placed);
  return { pieces: output.pieces, expected: placed };
}

function reviewIndexed(plan: Plan): void {
  const { archive, files, options, review, vacated } = plan;
  const alignment = alignmentOf(plan);
  if (alignment < 1 || alignment > MAX_ALIGNMENT || !Number.isInteger(Math.log2(alignment))) {
    return refuse(plan, options.fileName, problem(words.badAlignment, { alignment, limit: MAX_ALIGNMENT }));
  }
  const compresses = archive.entries.some((entry) => entry.needsSurvey);
  const isStored = ({ entry }: PlannedFile): boolean => (entry ? !entry.needsSurvey : !compresses);
  const sizes = new Map(
    files
      .filter(isStored)
      .map((file) => [
        file.content ? file : `${file.entry!.offset} ${file.size}`,
        alignUp(file.size, alignment),
      ]),
  );
  const leastSize = [...sizes.values()].reduce(
    (sum, size) => sum + size,
    files.length * INDEX_RECORD_BYTES - alignment,
  );
  reviewSizes(plan, leastSize, { archive: maxBytesOf(plan), file: maxBytesOf(plan) });
  refuseMisplacedEntries(plan);
  if (options.onlyChanges && vacated.length > 0)
    review.warnings.push(problem(containerWords.patchCannotDelete, { total: vacated.length }));
  if (archive.entries.length === 0)
    review.notes.push(problem(words.newAlignment, { alignment: String(alignment) }));
  else if (alignment < archive.alignment)
    review.warnings.push(problem(words.alignmentLowered, { alignment, inferred: archive.alignment }));
}

export default {
  maxNameBytes: NAME_FIELD_BYTES,
  optionsChange: (archive, { alignment = archive.alignment }) => alignment !== archive.alignment,
  review: reviewIndexed,
  write: writeIndexed,
  create: emptyIndexedGdf,
} satisfies ArchiveWriter<IndexedGdf>;
