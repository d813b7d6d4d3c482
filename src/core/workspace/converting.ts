import { groupBy } from '../base/groupBy';
import { baseName, pathKey, withoutExtension } from '../base/paths';
import { toLocalProblem } from '../base/problems';
import { contentOf } from '../contracts/archive';
import type { Samples } from '../contracts/conversion';
import { itemContent, itemOf, itemProblem, type Item } from '../contracts/item';
import { checksOf } from '../filetypes/openFile';
import { fileTypeOf, kindOfExtension } from '../filetypes/registry';
import { kindOf } from '../operations/browse/filter';
import type {
  ConversionOutcome,
  ConversionSettings,
  ConversionSource,
} from '../operations/convert/conversion';
import { frameNamed, sourceKindOf } from '../operations/convert/sourceNames';
import type { Admission } from '../operations/convert/tasks';
import type { NewContent } from '../operations/edit/changes';
import { asItem, wantedTypeOf } from '../operations/import/comparing';
import type { Arrival } from '../operations/import/placing';
import { outcomesOf } from '../operations/jobs/batches';
import type { EditedArchive } from './editedArchive';
import { newContent, type Conversion, type EditJob } from './edits';
import type { Workspace } from './workspace';

/** Whether a file is a picture or sound for one of another format. `misfit` is its type, where that is not the wanted one. */
export function isConvertible(arrival: Arrival, misfit: string | undefined, takesSounds: boolean): boolean {
  const { item, ownPath, file } = arrival;
  if (ownPath || !item) return ownPath !== undefined;
  const [kind, found] = [kindOf(item), misfit ?? wantedTypeOf(arrival)];
  // Even a WAV may need another rate.
  if (kind === 'sound')
    return (
      takesSounds &&
      file.size > 0 &&
      (sourceKindOf(file.path) === 'sound' || ['sound', 'video'].includes(kindOfExtension(found)))
    );
  if (!misfit || (kind !== 'picture' && kind !== 'sprite')) return false;
  return (
    sourceKindOf(file.path) === 'picture' ||
    (kindOfExtension(found) === 'picture' && !!fileTypeOf(found)!.views)
  );
}

function sourceOf({ file, item, frame }: Arrival): ConversionSource {
  const name = baseName(file.path);
  const named = item && kindOf(item) === 'sprite' ? frameNamed(name) : undefined;
  const isOwnFrame = named && pathKey(named.stem) === pathKey(withoutExtension(baseName(item!.path)));
  return { name, content: file.content, frame: frame ?? (isOwnFrame ? named.frame : undefined) };
}

export interface Attempt {
  outcome: ConversionOutcome['kind'] | 'failed';
  /** For "converted" and "original". */
  content?: NewContent;
  /** For "converted" and "failed". */
  shown?: Conversion;
}

/** The archive's own version of a file whose content has been replaced. */
function originalOf(item?: Item): Item | undefined {
  const original = item?.content && item.entry && itemOf(item.archive, item.entry);
  return original && !itemProblem(original) ? original : undefined;
}

/** Makes one file from all that are meant for it, which are several only for a sprite's frames. */
export async function convert(
  workspace: Workspace,
  target: EditedArchive,
  arrivals: readonly Arrival[],
  settings: ConversionSettings,
  job: EditJob,
): Promise<Attempt> {
  const [first] = arrivals;
  const { item, file: source } = first;
  const [replaced, original] = [item && !itemProblem(item) ? item : undefined, originalOf(item)];
  const file = workspace.requestFor(replaced ?? asItem(first, target));
  const request = {
    ...settings,
    target: { ...file, content: replaced && file.content },
    original: original && itemContent(original),
    sources: arrivals.map(sourceOf),
  };
  const before = replaced
    ? { ...file, size: replaced.size }
    : { ...file, path: baseName(source.path), size: source.size };
  try {
    const run = (samples?: Samples): Promise<ConversionOutcome> =>
      job.runner.run('convertFile', { ...request, samples }, job.signal, workspace.locator(target.id));
    let outcome = await run();
    if (outcome.kind === 'wantsSamples') outcome = await run(await job.attendant!.decodeSound(outcome));
    if (outcome.kind === 'original')
      return { outcome: 'original', content: { content: request.original!, size: original!.size } };
    if (outcome.kind !== 'converted') return { outcome: outcome.kind };
    const { bytes, frame, differsInSize, isOversized, lacksAlpha, losses, findings = [] } = outcome;
    const content = newContent(bytes);
    const after = { ...file, content: content.content, size: content.size };
    return {
      outcome: 'converted',
      content,
      shown: { before, after, frame, differsInSize, isOversized, lacksAlpha, losses, findings },
    };
  } catch (error) {
    return { outcome: 'failed', shown: { before, problem: toLocalProblem(error), losses: [], findings: [] } };
  }
}

/** What the game's rules make of the files that they have a say in. */
export async function admissionsOf(
  workspace: Workspace,
  target: EditedArchive,
  arrivals: readonly Arrival[],
  job: EditJob,
): Promise<Map<Arrival, Admission>> {
  const judged = new Map<Item, Arrival>();
  for (const [extension, alike] of groupBy(arrivals, wantedTypeOf))
    if ((await checksOf({ extension, path: alike[0].path, game: target.game })).length > 0)
      for (const arrival of alike) judged.set(asItem(arrival, target), arrival);
  function run(_: unknown, batch: Item[]): Promise<Admission[]> {
    const files = batch.map((brought) => {
      const { archive, entry } = judged.get(brought)!.item ?? brought;
      return {
        ...workspace.requestFor(brought),
        original: entry && !entry.problem ? contentOf(archive, entry) : undefined,
      };
    });
    return job.runner.run('admitFiles', { files }, job.signal, workspace.locator(target.id));
  }
  const admissions = new Map<Arrival, Admission>();
  for await (const [brought, admission] of outcomesOf([...judged.keys()], run, job))
    admissions.set(judged.get(brought)!, admission);
  return admissions;
}
