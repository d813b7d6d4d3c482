import { problem, toLocalProblem } from '../base/problems';
import type { Samples } from '../contracts/conversion';
import { itemContent, itemOf, itemProblem, type Item } from '../contracts/item';
import type { ConversionOutcome, ConversionSettings } from '../operations/convert/conversion';
import { words } from '../operations/convert/words';
import type { Change, NewContent } from '../operations/edit/changes';
import type { Staged } from '../operations/edit/staged';
import { inOrder } from '../operations/jobs/job';
import { planAdditions, planConversions, type PlannedConversion } from './conversionPlan';
import type { Conversion } from './conversionReview';
import { newContent, type ArrivingEdit, type EditReport } from './edits';
import type { Editable, EditJob } from './editable';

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
  target: Editable,
  planned: PlannedConversion,
  settings: ConversionSettings,
  job: EditJob,
): Promise<Attempt> {
  const { path, item, sources } = planned;
  const [{ change, name }] = sources;
  const [replaced, original] = [item && !itemProblem(item) ? item : undefined, originalOf(item)];
  const file = target.requestFor(replaced ?? { ...change, path, archive: target.archive });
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
      job.runner.run('convertFile', { ...request, samples }, job.signal, target.locate);
    let outcome = await convert();
    if (outcome.kind === 'wantsSamples') outcome = await convert(await job.attendant!.decodeSound(outcome));
    if (outcome.kind === 'original')
      return {
        ...planned,
        outcome: 'original',
        content: { content: request.original!, size: original!.size },
      };
    if (outcome.kind !== 'converted') return { ...planned, outcome: outcome.kind };
    const { bytes, frame, differsInSize, losses, refusals = [] } = outcome;
    const content = newContent(bytes);
    const after = { ...file, content: content.content, size: content.size };
    return {
      ...planned,
      outcome: 'converted',
      content,
      shown: { ...about, after, frame, differsInSize, losses, refusals },
    };
  } catch (error) {
    return {
      ...planned,
      outcome: 'failed',
      shown: { ...about, problem: toLocalProblem(error), losses: [], refusals: [] },
    };
  }
}

async function attemptAll(
  target: Editable,
  plans: PlannedConversion[],
  settings: ConversionSettings,
  job: EditJob,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for await (const [, done] of inOrder(plans, (planned) => attempt(target, planned, settings, job), job))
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
      const { origin } = change;
      changes.push(
        item
          ? { kind: 'replace', id: item.id, origin, ...content }
          : { kind: 'add', id: change.id, path, origin, ...content },
      );
    }
  }
  return result;
}

/** Converts the pictures and sounds among an edit's plain changes to the types of the files that they are meant for. */
export async function withConversions(
  target: Editable,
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
    const attempts = await attemptAll(target, plans, settings, job);
    const conversions = attempts.flatMap(({ shown }) => shown ?? []);
    const choice =
      (conversions.length > 0 && (await job.attendant?.review({ conversions, settings }))) || 'convert';
    if (choice === 'asIs' && settings.newFormat) return plain;
    if (choice === 'asIs')
      return withResults(
        plain,
        attempts.map((each) => (each.shown ? { ...each, outcome: 'asIs' } : each)),
      );
    if (choice === 'convert') {
      for (const { path, losses, refusals } of conversions)
        report.warnings.push(...[...refusals, ...losses].map((found) => ({ path, problem: found })));
      return withResults(staged, attempts);
    }
    settings = choice;
  }
}
