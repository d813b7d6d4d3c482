import { baseName, extensionOf, pathKey, withoutExtension } from '../base/paths';
import { problem, toLocalProblem } from '../base/problems';
import { openSource } from '../containers/openSource';
import type { Samples } from '../contracts/conversion';
import { itemContent, itemOf, itemProblem, typeOf, type Item } from '../contracts/item';
import { detectExtension, SNIFF_BYTES } from '../filetypes/detect';
import { image } from '../filetypes/image';
import { fileTypeOf, kindOfExtension } from '../filetypes/registry';
import { kindOf } from '../operations/browse/filter';
import type {
  ConversionOutcome,
  ConversionSettings,
  ConversionSource,
} from '../operations/convert/conversion';
import { pathInFormat } from '../operations/convert/newFormats';
import { frameNamed, sourceKindOf } from '../operations/convert/sourceNames';
import { words } from '../operations/convert/words';
import type { Change, NewContent } from '../operations/edit/changes';
import { stageAdd } from '../operations/edit/stage';
import type { Staged } from '../operations/edit/staged';
import { ExportMap } from '../operations/import/exportMap';
import { inOrder } from '../operations/jobs/job';
import { EditedArchive } from './editedArchive';
import { newContent, type ArrivingEdit, type Conversion, type EditJob, type EditReport } from './edits';
import { Workspace } from './workspace';

type Arrival = Extract<Change, { content: unknown }>;

/** One file to make, and the staged changes that it would stand in for. */
interface PlannedConversion {
  path: string;
  /** Absent for a new file. */
  item?: Item;
  sources: (ConversionSource & { change: Arrival })[];
}

async function detectedType({ content, size }: Arrival, name: string): Promise<string> {
  try {
    const head = await (await openSource(content)).read(0, Math.min(size, SNIFF_BYTES));
    return detectExtension(head, size, extensionOf(name));
  } catch (error) {
    // Storing it will report the cause.
    toLocalProblem(error);
    return 'bin';
  }
}

/** Whether what is put in an item's place is a picture or sound, but not one of the item's type. */
async function isForeign(item: Item, change: Arrival, name: string): Promise<boolean> {
  const kind = kindOf(item);
  if (kind !== 'picture' && kind !== 'sprite' && kind !== 'sound') return false;
  const [found, wanted] = [await detectedType(change, name), typeOf(item)];
  // Even a WAV may need another rate.
  if (kind === 'sound')
    return sourceKindOf(name) === 'sound' || ['sound', 'video'].includes(kindOfExtension(found));
  if (found.replace('jpeg', 'jpg') === wanted.replace('jpeg', 'jpg')) return false;
  // Modders give a TGA a BLP's name on purpose, and some archives come with JPEGs under other names.
  if (extensionOf(name) === wanted) return fileTypeOf(found) === image && found !== item.entry?.detectedType;
  return (
    sourceKindOf(name) === 'picture' || (kindOfExtension(found) === 'picture' && !!fileTypeOf(found)!.views)
  );
}

/** Finds, among an edit's plain changes, those that bring a picture or sound for a file of another type. */
async function planConversions(
  target: EditedArchive,
  edit: ArrivingEdit,
  changes: readonly Change[],
  takesSounds: boolean,
): Promise<PlannedConversion[]> {
  const planned = new Map<number, PlannedConversion>();
  function plan(item: Item, source: PlannedConversion['sources'][number]): void {
    if (!takesSounds && kindOf(item) === 'sound') return;
    if (!planned.get(item.id)?.sources.push(source))
      planned.set(item.id, { path: item.path, item, sources: [source] });
  }
  let map: ExportMap | undefined;
  for (const change of changes) {
    if (change.kind === 'add' && sourceKindOf(change.path)) {
      map ??= new ExportMap(target);
      const found = map.conversions.targetOf(change.path);
      if (found)
        plan(found.item, {
          name: baseName(change.path),
          content: change.content,
          frame: found.frame,
          change,
        });
    } else if (change.kind === 'replace') {
      const item = target.item(change.id)!;
      const picked = edit.kind === 'replace' ? edit : undefined;
      const name = baseName(picked?.content.path ?? item.path);
      const named = frameNamed(name);
      const isOwnFrame =
        kindOf(item) === 'sprite' &&
        named &&
        pathKey(named.stem) === pathKey(withoutExtension(baseName(item.path)));
      const frame = picked?.frame ?? (isOwnFrame ? named.frame : undefined);
      if (await isForeign(item, change, name)) plan(item, { name, content: change.content, frame, change });
    }
  }
  return [...planned.values()];
}

/** Stages each file under the extension of the chosen format, to be made from what it holds. */
function planAdditions(
  target: EditedArchive,
  { folder, files }: Extract<ArrivingEdit, { kind: 'add' }>,
  format: string,
): { staged: Staged; plans: PlannedConversion[] } {
  const names = new Map(files.map(({ content, path }) => [content, baseName(path)]));
  const renamed = files.map((file) => ({ ...file, path: pathInFormat(file.path, format) }));
  const staged = stageAdd(target, folder, renamed);
  const plans = (staged.changes as Arrival[]).map((change) => {
    const item = target.item(change.id);
    const sources = [{ name: names.get(change.content)!, content: change.content, change }];
    return { path: change.kind === 'add' ? change.path : item!.path, item, sources };
  });
  return { staged, plans };
}

interface Attempt extends PlannedConversion {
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

async function attempt(
  workspace: Workspace,
  target: EditedArchive,
  planned: PlannedConversion,
  settings: ConversionSettings,
  job: EditJob,
): Promise<Attempt> {
  const { path, item, sources } = planned;
  const [{ change, name }] = sources;
  const [replaced, original] = [item && !itemProblem(item) ? item : undefined, originalOf(item)];
  const file = workspace.requestFor(replaced ?? { ...change, path, archive: target.archive });
  const request = {
    ...settings,
    target: { ...file, content: replaced && file.content },
    original: original && itemContent(original),
    sources: sources.map(({ name, content, frame }) => ({ name, content, frame })),
  };
  const about = {
    path,
    sourceNames: sources.map(({ name }) => name),
    before: replaced ? { ...file, size: replaced.size } : { ...file, path: name, size: change.size },
  };
  try {
    const convert = (samples?: Samples): Promise<ConversionOutcome> =>
      job.runner.run('convertFile', { ...request, samples }, job.signal, workspace.locator(target.id));
    let outcome = await convert();
    if (outcome.kind === 'wantsSamples') outcome = await convert(await job.attendant!.decodeSound(outcome));
    if (outcome.kind === 'original')
      return {
        ...planned,
        outcome: 'original',
        content: { content: request.original!, size: original!.size },
      };
    if (outcome.kind !== 'converted') return { ...planned, outcome: outcome.kind };
    const { bytes, frame, differsInSize, losses, findings = [] } = outcome;
    const content = newContent(bytes);
    const after = { ...file, content: content.content, size: content.size };
    return {
      ...planned,
      outcome: 'converted',
      content,
      shown: { ...about, after, frame, differsInSize, losses, findings },
    };
  } catch (error) {
    return {
      ...planned,
      outcome: 'failed',
      shown: { ...about, problem: toLocalProblem(error), losses: [], findings: [] },
    };
  }
}

async function attemptAll(
  workspace: Workspace,
  target: EditedArchive,
  plans: PlannedConversion[],
  settings: ConversionSettings,
  job: EditJob,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for await (const [, done] of inOrder(
    plans,
    (planned) => attempt(workspace, target, planned, settings, job),
    job,
  ))
    job.report({ done: attempts.push(done), total: plans.length, unit: 'items' });
  return attempts;
}

/** Puts each attempt's result in place of the plain changes that it was made from. */
function withResults(staged: Staged, attempts: Attempt[]): Staged {
  const taken = attempts.filter(({ outcome }) => outcome !== 'asIs');
  const used = new Set<Change>(taken.flatMap(({ sources }) => sources.map(({ change }) => change)));
  // A file that came back as a PNG is not missing.
  const present = new Set(attempts.map(({ item }) => item?.id));
  const changes = staged.changes.filter(
    (change) => !used.has(change) && !(change.kind === 'delete' && present.has(change.id)),
  );
  const replaced = new Set(changes.map(({ id }) => id));
  const result = { ...staged, changes, problems: [...staged.problems] };
  for (const { path, item, sources, outcome, content, shown } of taken) {
    const [{ change }] = sources;
    const isTwice = item !== undefined && replaced.has(item.id);
    const refusal =
      shown?.problem ?? (outcome === 'converted' && isTwice ? problem(words.severalSources) : undefined);
    if (refusal)
      result.problems.push({
        path: sources.length === 1 && change.kind === 'add' ? change.path : path,
        problem: refusal,
      });
    else if (!content || isTwice) result.unchanged += sources.length;
    else {
      const { author } = change;
      changes.push(
        item
          ? { kind: 'replace', id: item.id, author, ...content }
          : { kind: 'add', id: change.id, path, author, ...content },
      );
    }
  }
  return result;
}

/** Converts the pictures and sounds among an edit's plain changes to the types of the files that they are meant for. */
export async function withConversions(
  workspace: Workspace,
  target: EditedArchive,
  edit: ArrivingEdit,
  plain: Staged,
  report: EditReport,
  job: EditJob,
): Promise<Staged> {
  let settings: ConversionSettings = { newFormat: edit.kind === 'add' ? edit.newFormat : undefined };
  for (;;) {
    const { staged, plans } =
      edit.kind === 'add' && settings.newFormat
        ? planAdditions(target, edit, settings.newFormat)
        : {
            staged: plain,
            plans: await planConversions(target, edit, plain.changes, job.attendant !== undefined),
          };
    const attempts = await attemptAll(workspace, target, plans, settings, job);
    const conversions = attempts.flatMap(({ shown }) => shown ?? []);
    const choice =
      (conversions.length > 0 && (await job.attendant?.review({ conversions, settings }))) || 'convert';
    if (choice === 'asIs')
      for (const { sources, shown } of attempts)
        for (const { change } of sources) change.isExact ||= Boolean(shown);
    if (choice === 'asIs' && settings.newFormat) return plain;
    if (choice === 'asIs')
      return withResults(
        plain,
        attempts.map((each) => (each.shown ? { ...each, outcome: 'asIs' } : each)),
      );
    if (choice === 'convert') {
      for (const { path, losses, findings } of conversions)
        report.warnings.push(
          ...[...findings.map((finding) => finding.problem), ...losses].map((found) => ({
            path,
            problem: found,
          })),
        );
      return withResults(staged, attempts);
    }
    settings = choice;
  }
}
