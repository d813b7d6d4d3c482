import { itemContent, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';
import { openRecipe, openSource } from '../../containers/openSource';
import { MiB } from '../../base/bytes';
import { bufferedSource, CHUNK_BYTES, type ByteSource, type EntrySource } from '../../base/source';
import { toLocalProblem, type Problem } from '../../base/problems';
import { inOrder, type PooledJob } from './job';

const BATCH_BYTES = 4 * MiB;
const BATCH_ITEMS = 2048;
/** Reading over a gap this small is cheaper than a second read. */
const NEGLIGIBLE_GAP = MiB / 4;

export type Outcome<Result> = (Result & { problem?: undefined }) | { problem: Problem };

/** Groups items into jobs for a worker, in the order in which their data lies in the file. */
export function* batchesOf(
  items: readonly Item[],
  weigh = ({ size }: Item): number => size,
): Generator<Item[]> {
  const archiveOrder = new Map(
    [...new Set(items.map((item) => item.archive))].map((archive, rank) => [archive, rank]),
  );
  const sorted = items.toSorted(
    (a, b) =>
      archiveOrder.get(a.archive)! - archiveOrder.get(b.archive)! ||
      (a.entry?.offset ?? 0) - (b.entry?.offset ?? 0),
  );
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of sorted) {
    if (batch.length === BATCH_ITEMS || (batch.length > 0 && bytes + weigh(item) > BATCH_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += weigh(item);
  }
  if (batch.length > 0) yield batch;
}

/** Runs a task over the items' contents, batch by batch, and pairs each item with its outcome. */
export async function* outcomesOf<Result>(
  items: readonly Item[],
  task: (contents: SourceRef[], batch: Item[]) => Promise<Result[]>,
  job: PooledJob,
): AsyncGenerator<[Item, Result]> {
  const total = items.reduce((sum, item) => sum + item.size, 0);
  let done = 0;
  for await (const [batch, results] of inOrder(
    batchesOf(items),
    (batch) => task(batch.map(itemContent), batch),
    job,
  )) {
    done += batch.reduce((sum, item) => sum + item.size, 0);
    for (const [index, item] of batch.entries()) yield [item, results[index]];
    job.report({ done: Math.min(done, total), total, unit: 'bytes' });
  }
}

/** Where the run of neighbouring entries that starts at `first` ends, so that one read can serve them all. */
function endOfRun(
  contents: readonly SourceRef[],
  first: number,
  parent: SourceRef,
): { last: number; end: number } {
  let [last, end] = [first, 0];
  for (let index = first; index < contents.length; index++) {
    const next = contents[index];
    if (next.kind !== 'entry' || next.parent !== parent) break;
    if (index > first && next.recipe.offset > end + NEGLIGIBLE_GAP) break;
    [last, end] = [index, Math.max(end, next.recipe.offset + next.recipe.storedSize)];
  }
  return { last, end };
}

/** The worker's side of a batch: opens each content in turn, and keeps one entry's failure from the others. */
export async function eachContent<Result extends object>(
  contents: readonly SourceRef[],
  signal: AbortSignal,
  use: (content: EntrySource, index: number) => Promise<Result>,
): Promise<Outcome<Result>[]> {
  let run: { source: ByteSource; last: number } | undefined;
  const outcomes: Outcome<Result>[] = [];
  for (const [index, ref] of contents.entries()) {
    signal.throwIfAborted();
    try {
      if (ref.kind === 'entry' && (!run || index > run.last)) {
        const { last, end } = endOfRun(contents, index, ref.parent);
        run = { source: bufferedSource(await openSource(ref.parent), CHUNK_BYTES, end), last };
      }
      outcomes.push(
        await use(
          await (ref.kind === 'entry' ? openRecipe(run!.source, ref.recipe) : openSource(ref)),
          index,
        ),
      );
    } catch (error) {
      outcomes.push({ problem: toLocalProblem(error) });
    }
  }
  return outcomes;
}
