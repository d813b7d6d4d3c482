import { fail, problem, ReliquaryError, toProblem } from '../../base/problems';
import { refuse } from '../../containers/shared/writing/limits';
import { copyPiece, PiecedFile } from '../../containers/shared/writing/piecedFile';
import type { Archive } from '../../contracts/archive';
import type { Item } from '../../contracts/item';
import type { SavedArchive, SaveOptions, SaveReview } from '../../contracts/saveTypes';
import type { ArchiveWriter, SavePlan, Written } from '../../contracts/writer';
import type { PooledJob } from '../jobs/job';
import { BatchStore } from './batchStore';
import { checkWritten } from './check';
import { blobOf, writeJob, writePieces } from './deliver';
import { buildLooseSave } from './looseSave';
import { PooledPacker } from './packer';
import { planSave } from './plan';
import { staleFiles } from './staleFiles';
import { words } from './words';

export { suggestFileName } from './fileName';
export type { SavedArchive, SaveOptions, SaveReview };

/** Each probe is a read from disk. Packing reads the rest, and fails on any that changed. */
const QUICK_PROBES = 2048;

async function writerOf({ container }: Archive): Promise<ArchiveWriter> {
  return (await container.writer?.())?.default ?? fail(words.readOnly, { container: container.title });
}

function changesNothing(
  { archive, options }: SavePlan,
  items: readonly Item[],
  writer: ArchiveWriter,
): boolean {
  const asked = options.compact || options.onlyChanges || writer.optionsChange(archive, options);
  return !asked && !items.some((item) => item.change);
}

async function reviewedPlan(
  archive: Archive,
  items: readonly Item[],
  options: SaveOptions,
): Promise<SavePlan> {
  const writer = await writerOf(archive);
  const plan = await planSave(archive, items, options, writer);
  plan.review.refusals.push(...(await staleFiles(plan, QUICK_PROBES)));
  if (changesNothing(plan, items, writer)) return plan;
  if (options.onlyChanges && options.mapTitle === undefined && !items.some((item) => item.change))
    refuse(plan, options.fileName, problem(words.noChangesToSave));
  writer.review(plan);
  (await plan.game.saveAdvice?.())?.default(plan);
  return plan;
}

/** Says what stands in the way of a save, and what the user should know. It packs and writes nothing. */
export async function reviewSave(
  archive: Archive,
  items: readonly Item[],
  options: SaveOptions,
): Promise<SaveReview> {
  if (archive.container.loose) return { refusals: [], warnings: [], notes: [] };
  return (await reviewedPlan(archive, items, options)).review;
}

function exactCopy({ archive, files }: SavePlan): Written {
  const whole = { start: 0, end: archive.source.size };
  return {
    pieces: [copyPiece(archive.ref, whole)],
    expected: files.map((file) => ({ file, copied: whole })),
  };
}

/** Packs the new content, and checks the result by opening it. `store` bounds the memory that packed bytes take. */
export async function buildSave(
  archive: Archive,
  items: readonly Item[],
  options: SaveOptions,
  job: PooledJob,
  store = new BatchStore(),
): Promise<SavedArchive> {
  if (archive.container.loose) return buildLooseSave(items, job);
  const plan = await reviewedPlan(archive, items, options);
  const [refusal] = plan.review.refusals;
  if (refusal) throw new ReliquaryError(refusal.problem);

  async function nameStaleFile(error: unknown): Promise<never> {
    const [stale] = toProblem(error).code === 'sourceChanged' ? await staleFiles(plan, Infinity) : [];
    throw stale ? new ReliquaryError(stale.problem) : error;
  }
  try {
    const writer = await writerOf(archive);
    const { pieces, expected } = changesNothing(plan, items, writer)
      ? exactCopy(plan)
      : await writer.write(plan, new PooledPacker(job, store), writeJob(job));
    const output = new PiecedFile(archive.ref).add(pieces);
    const blob = await blobOf(output, job);
    // A Blob can go to the pool, and is the very thing that is offered.
    const checked = await checkWritten(
      archive,
      { output, expected },
      blob ? { kind: 'blob', blob } : { kind: 'local', source: output.source(writeJob(job)) },
      job,
    );
    return {
      size: output.size,
      checked,
      blob,
      writeTo: (sink, writing) => writePieces(output, sink, writing).catch(nameStaleFile),
    };
  } catch (error) {
    return nameStaleFile(error);
  }
}
