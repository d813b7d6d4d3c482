import type { Archive } from '../../contracts/archive';
import type { Item } from '../../contracts/item';
import { hashedGdfWriter } from '../../containers/gdf-hashed/write/writer';
import { indexedGdfWriter } from '../../containers/gdf-indexed/write/writer';
import { mpqWriter } from '../../containers/mpq/write/writer';
import type { PooledJob } from '../jobs/job';
import { problem, ReliquaryError, toProblem } from '../../base/problems';
import { BatchStore } from './batchStore';
import { checkWritten } from './check';
import { blobOf, writeLayout } from './deliver';
import { copyPiece, Layout } from '../../containers/writing/layout';
import { Packer } from './packer';
import { planSave, refuse } from './plan';
import type { SavedArchive, SaveOptions, SaveReview } from '../../contracts/saveTypes';
import { staleFiles } from './staleFiles';
import type { ArchiveWriter, SavePlan, Written } from '../../contracts/writer';

export { suggestFileName } from './fileName';
export type { SavedArchive, SaveOptions, SaveReview };

const WRITERS: Record<string, ArchiveWriter> = {
  mpq: mpqWriter,
  'gdf-hashed': hashedGdfWriter,
  'gdf-indexed': indexedGdfWriter,
};

/** Each probe is a read from disk. Packing reads the rest, and fails on any that changed. */
const QUICK_PROBES = 2048;

function changesNothing(archive: Archive, items: readonly Item[], options: SaveOptions): boolean {
  const asked =
    options.compact || options.onlyChanges || WRITERS[archive.container.id].optionsChange(archive, options);
  return !asked && !items.some((item) => item.change);
}

async function reviewedPlan(
  archive: Archive,
  items: readonly Item[],
  options: SaveOptions,
): Promise<SavePlan> {
  const writer = WRITERS[archive.container.id];
  const plan = await planSave(archive, items, options, writer);
  plan.review.refusals.push(...(await staleFiles(plan, QUICK_PROBES)));
  if (changesNothing(archive, items, options)) return plan;
  if (options.onlyChanges && !items.some((item) => item.change))
    refuse(plan, options.fileName, problem('noChangesToSave'));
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
  return (await reviewedPlan(archive, items, options)).review;
}

function exactCopy({ archive, files }: SavePlan): Written {
  const whole = { start: 0, end: archive.source.size };
  return {
    layout: new Layout(archive.ref).add([copyPiece(archive.ref, whole)]),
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
  const plan = await reviewedPlan(archive, items, options);
  const [refusal] = plan.review.refusals;
  if (refusal) throw new ReliquaryError(refusal.problem);

  async function nameStaleFile(error: unknown): Promise<never> {
    const [stale] = toProblem(error).code === 'sourceChanged' ? await staleFiles(plan, Infinity) : [];
    throw stale ? new ReliquaryError(stale.problem) : error;
  }
  try {
    const written = changesNothing(archive, items, options)
      ? exactCopy(plan)
      : await WRITERS[archive.container.id].write(plan, new Packer(job, store), job);
    const { layout } = written;
    const blob = await blobOf(layout, job);
    // A Blob can go to the pool, and is the very thing that is offered.
    const checked = await checkWritten(
      archive,
      written,
      blob ? { kind: 'blob', blob } : { kind: 'local', source: layout.source(job) },
      job,
    );
    return {
      size: layout.size,
      checked,
      blob,
      writeTo: (sink, writing) => writeLayout(layout, sink, writing).catch(nameStaleFile),
    };
  } catch (error) {
    return nameStaleFile(error);
  }
}
