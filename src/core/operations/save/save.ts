import { fail, problem, ReliquaryError, toProblem } from '../../base/problems';
import { refuse } from '../../containers/shared/writing/limits';
import { copyPiece, PiecedFile } from '../../containers/shared/writing/piecedFile';
import type { Archive } from '../../contracts/archive';
import type { Item } from '../../contracts/item';
import type { SaveOptions } from '../../contracts/saveTypes';
import type { SourceRef } from '../../contracts/sourceRef';
import type { ArchiveWriter, SavedArchive, SavePlan, Written } from '../../contracts/writer';
import type { PooledJob } from '../jobs/job';
import { BatchStore } from './batchStore';
import { checkWritten } from './check';
import { blobOf, writeJob, writePieces } from './deliver';
import { PooledPacker } from './packer';
import { planSave } from './plan';
import { staleFiles } from './staleFiles';
import { words } from './words';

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
  const plan = await planSave(archive, items, { ...options }, writer);
  plan.review.refusals.push(...(await staleFiles(plan, QUICK_PROBES)));
  const hasChanges = items.some((item) => item.change);
  plan.isUnchanged = !(
    hasChanges ||
    options.compact ||
    options.onlyChanges ||
    writer.optionsChange(archive, options)
  );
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
    const writer = await writerOf(archive);
    const { pieces, expected } = plan.isUnchanged
      ? exactCopy(plan)
      : await writer.write(plan, new PooledPacker(job, store), writeJob(job));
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
