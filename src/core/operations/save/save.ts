import { MiB } from '../../base/bytes';
import type { FileProblem, Job, Sink } from '../../base/job';
import { fail, problem, ReliquaryError, toProblem } from '../../base/problems';
import { CHUNK_BYTES } from '../../base/source';
import { openSource } from '../../containers/openSource';
import { refuse } from '../../containers/shared/writing/limits';
import { copyPiece, PiecedFile, sizeOf } from '../../containers/shared/writing/piecedFile';
import type { Archive } from '../../contracts/archive';
import type { Item } from '../../contracts/item';
import type { Piece, WriteJob } from '../../contracts/pieces';
import type { SaveOptions } from '../../contracts/saveTypes';
import { rootOf, type SourceRef } from '../../contracts/sourceRef';
import type { ArchiveWriter, SavedArchive, SavePlan, Written } from '../../contracts/writer';
import type { PooledJob } from '../jobs/job';
import { BatchStore } from './batchStore';
import { checkWritten, soundEntries } from './check';
import { PooledPacker } from './packer';
import { planSave } from './plan';
import { words } from './words';

/** Browsers keep a Blob's own bytes in memory, at least in a private window. */
const MAX_BLOB_BYTES = 64 * MiB;
const MAX_BLOB_SLICES = 4096;

const writeJob = (job: Job): WriteJob => ({ ...job, open: openSource });

function sliceOf(ref: SourceRef, offset: number, size: number): Blob | undefined {
  if (ref.kind === 'blob') return ref.blob.slice(offset, offset + size);
  const isPlain = ref.kind === 'entry' && ref.recipe.kind === 'plain';
  return isPlain ? sliceOf(ref.parent, ref.recipe.offset + offset, size) : undefined;
}

/** The output as slices of the opened files plus the bytes between them, unless those are too many. */
async function blobOf(output: PiecedFile, job: Job): Promise<Blob | undefined> {
  const slices: { start: number; blob: Blob }[] = [];
  const slice = (piece: Piece): Blob | undefined =>
    piece.kind === 'copy' && slices.length < MAX_BLOB_SLICES
      ? sliceOf(piece.ref, piece.offset, piece.size)
      : undefined;
  output.pieces.forEach((piece, index) => {
    const blob = slice(piece);
    if (blob) slices.push({ start: output.starts[index], blob });
  });
  if (slices.reduce((own, { blob }) => own - blob.size, output.size) > MAX_BLOB_BYTES) return undefined;

  const source = output.source(writeJob(job));
  const parts: BlobPart[] = [];
  let at = 0;
  for (const { start, blob } of slices) {
    job.signal.throwIfAborted();
    if (start > at) parts.push(await source.read(at, start - at));
    parts.push(blob);
    at = start + blob.size;
  }
  return new Blob([...parts, await source.read(at, output.size - at)]);
}

async function writePieces(output: PiecedFile, sink: Sink, job: Job): Promise<void> {
  const source = output.source(writeJob(job));
  let chunk = await source.read(0, CHUNK_BYTES);
  for (let done = 0; done < output.size;) {
    job.signal.throwIfAborted();
    done += chunk.length;
    [chunk] = await Promise.all([source.read(done, CHUNK_BYTES), sink(chunk)]);
    job.report({ done, total: output.size, unit: 'bytes', phase: 'writing' });
  }
}

const PROBES_AT_ONCE = 64;

/** A browser refuses any read of a file that has changed since it was picked. */
function isReadable(ref: SourceRef): Promise<boolean> {
  return openSource(ref)
    .then((source) => source.read(0, 1))
    .then(
      () => true,
      () => false,
    );
}

/** Tries the opened file and up to `limit` staged ones. */
async function staleFiles({ archive, files, options }: SavePlan, limit: number): Promise<FileProblem[]> {
  const stale: FileProblem[] = [];
  if (!(await isReadable(rootOf(archive.ref))))
    stale.push({ path: options.fileName, problem: problem(words.archiveChanged) });
  const staged = [
    ...new Map(files.flatMap(({ content, path }) => (content ? [[rootOf(content), path] as const] : []))),
  ].slice(0, limit);
  for (let first = 0; first < staged.length; first += PROBES_AT_ONCE) {
    const batch = staged.slice(first, first + PROBES_AT_ONCE);
    const readable = await Promise.all(batch.map(([ref]) => isReadable(ref)));
    for (const [index, [, path]] of batch.entries())
      if (!readable[index]) stale.push({ path, problem: problem(words.stagedChanged, { name: path }) });
  }
  return stale;
}

/** Each probe is a read from disk. Packing reads the rest, and fails on any that changed. */
const QUICK_PROBES = 2048;

async function writerOf({ container }: Archive): Promise<ArchiveWriter> {
  return (await container.writer?.())?.default ?? fail(words.readOnly, { container: container.title });
}

/** The plan's review says what stands in the way of a save. It packs and writes nothing. */
export async function reviewedPlan(
  archive: Archive,
  items: readonly Item[],
  options: SaveOptions,
): Promise<SavePlan> {
  const writer = await writerOf(archive);
  const plan = await planSave(
    archive,
    items,
    { ...options, compact: options.compact || options.shrink },
    writer,
  );
  plan.review.refusals.push(...(await staleFiles(plan, QUICK_PROBES)));
  const hasChanges = items.some((item) => item.change);
  plan.hasEdits = Boolean(hasChanges || options.onlyChanges || writer.optionsChange(archive, options));
  plan.isUnchanged = !plan.hasEdits && !plan.options.compact;
  if (options.onlyChanges && options.mapTitle === undefined && !hasChanges)
    refuse(plan, options.fileName, problem(words.noChangesToSave));
  if (!plan.isUnchanged) writer.review(plan);
  return plan;
}

function exactCopy({ archive, files }: SavePlan): Written {
  const whole = { start: 0, end: archive.source.size };
  return {
    pieces: [copyPiece(archive.ref, whole)],
    expected: files.map((file) => ({ file, copied: whole })),
  };
}

async function laidOut(plan: SavePlan, job: PooledJob, store: BatchStore): Promise<Written> {
  if (plan.isUnchanged) return exactCopy(plan);
  const writer = await writerOf(plan.archive);
  const write = (variant: Partial<SavePlan>): Promise<Written> =>
    writer.write({ ...plan, ...variant }, new PooledPacker(job, store), writeJob(job));
  if (!plan.options.shrink) return write({});
  const shrunk = await write({ sound: await soundEntries(plan, job) });
  if (sizeOf(shrunk.pieces) < plan.archive.source.size) return shrunk;
  // Protectors let files and tables overlap, which takes more room once it is tidied.
  if (!plan.hasEdits) {
    plan.review.notes = [];
    return exactCopy(plan);
  }
  const usual = await write({ options: { ...plan.options, compact: false, shrink: false } });
  return sizeOf(usual.pieces) < sizeOf(shrunk.pieces) ? usual : shrunk;
}

/** Packs the new content, and checks the result by opening it. `store` bounds the memory that packed bytes take. */
export async function buildSave(
  plan: SavePlan,
  job: PooledJob,
  store = new BatchStore(),
): Promise<SavedArchive> {
  const { archive } = plan;
  const [refusal] = plan.review.refusals;
  if (refusal) throw new ReliquaryError(refusal.problem);

  async function nameStaleFile(error: unknown): Promise<never> {
    const [stale] = toProblem(error).code === 'sourceChanged' ? await staleFiles(plan, Infinity) : [];
    throw stale ? new ReliquaryError(stale.problem) : error;
  }
  try {
    const { pieces, expected } = await laidOut(plan, job, store);
    const output = new PiecedFile(archive.ref).add(pieces);
    const blob = await blobOf(output, job);
    // A Blob can go to the pool, and is the very thing that is offered.
    const ref: SourceRef = blob
      ? { kind: 'blob', blob }
      : { kind: 'local', source: output.source(writeJob(job)) };
    return {
      size: output.size,
      checked: { entries: 0, decoded: 0 },
      ...(expected && (await checkWritten(archive, { output, expected }, ref, job))),
      blob,
      writeTo: (sink, writing) => writePieces(output, sink, writing).catch(nameStaleFile),
    };
  } catch (error) {
    return nameStaleFile(error);
  }
}
