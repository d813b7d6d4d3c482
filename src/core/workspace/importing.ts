// The one way in for files: place them, compare, convert, let the user review what is more than it says, and stage.
import { groupBy } from '../base/groupBy';
import type { FileProblem } from '../base/job';
import { extensionOf, pathKey, tidyPath, withoutExtension } from '../base/paths';
import { fail, followedBy, problem, type Problem } from '../base/problems';
import { isSpecialName } from '../containers/shared/naming';
import { isNameless, itemOf, type Item } from '../contracts/item';
import type { Finding } from '../contracts/rules';
import { kindOf } from '../operations/browse/filter';
import { pathInFormat } from '../operations/convert/newFormats';
import { sourceKindOf, type SourceKind } from '../operations/convert/sourceNames';
import type { Admission } from '../operations/convert/tasks';
import { words as convertWords } from '../operations/convert/words';
import { isTyped, type EditedItem, type NewContent } from '../operations/edit/changes';
import { equalPairs } from '../operations/edit/equalPairs';
import { FileStager } from '../operations/edit/fileStager';
import { words as pathWords } from '../operations/edit/pathWords';
import { replaceProblem } from '../operations/edit/stage';
import { newPathProblem, type Staged } from '../operations/edit/staged';
import {
  asItem,
  compareArrivals,
  misfitsAmong,
  missingFiles,
  wantedTypeOf,
} from '../operations/import/comparing';
import { Destinations } from '../operations/import/destinations';
import { hasNamelessName } from '../operations/import/exportMap';
import { Placing, type Arrival } from '../operations/import/placing';
import { rootsOf } from '../operations/import/roots';
import { words } from '../operations/import/words';
import { inOrder } from '../operations/jobs/job';
import { surveyItems, unsurveyedItems } from '../operations/jobs/survey';
import { isManifest } from '../operations/mods/mod';
import { admissionsOf, convert, isConvertible, type Attempt } from './converting';
import { derive } from './deriving';
import type { EditedArchive } from './editedArchive';
import {
  newContent,
  type ArrivingEdit,
  type EditJob,
  type EditReport,
  type ReviewedFile,
  type ReviewSettings,
} from './edits';
import { contentIn } from './history';
import { readReferences } from './searching';
import { words as workspaceWords } from './words';
import type { Workspace } from './workspace';

/** A line of the review, with what carries it out. */
interface Step extends ReviewedFile {
  item?: EditedItem;
  content?: NewContent;
  /** The game may refuse it, which the user should see before it goes in. */
  isDoubted?: boolean;
}

interface Plan {
  placing: Placing;
  steps: Step[];
  unchanged: number;
  warnings: FileProblem[];
}

const placeOf = ({ item, path }: Pick<Step, 'item' | 'path'>): number | string => item?.id ?? pathKey(path);

function stepOf(arrivals: readonly Arrival[]): Step {
  const [{ key, path, item, file, question, objection, note }] = arrivals;
  const sources = arrivals.map((each) => each.file.path);
  return {
    key,
    sources,
    path,
    item,
    action: item ? 'replaced' : 'added',
    content: file,
    question,
    objection,
    notes: note ? [note] : [],
  };
}

const refused = (step: Step, objection: Problem): Step => ({ ...step, action: 'refused', objection });

/** Plans one edit that brings files, anew for each of the user's settings. */
class Planner {
  /** By the files and the settings, so that an answer about one file does not convert all the others again. */
  private readonly attempts = new Map<string, Attempt>();
  private readonly converts: SourceKind[];

  constructor(
    private readonly workspace: Workspace,
    private readonly target: EditedArchive,
    private readonly edit: ArrivingEdit,
    private readonly job: EditJob,
  ) {
    this.converts = edit.asIs ? [] : job.attendant ? ['picture', 'sound'] : ['picture'];
  }

  async plan(settings: ReviewSettings): Promise<Plan> {
    const { target, edit, job } = this;
    const placing = await this.place(settings);
    if (!edit.asIs && placing.arrivals.some(({ file, item }) => !item && isManifest(file.path)))
      fail(words.modNotFiles);
    const plan: Plan = { placing, steps: [], unchanged: 0, warnings: [...placing.warnings] };
    const isOpen = ({ question }: Arrival): boolean =>
      question !== undefined && question.chosen === undefined;
    const placed = placing.arrivals.filter((arrival) => !isOpen(arrival));
    const verdicts = await compareArrivals(placed, target, job);
    const differing: Arrival[] = [];
    for (const arrival of placing.arrivals) {
      const verdict = verdicts.get(arrival);
      if (isOpen(arrival))
        plan.steps.push({ ...stepOf([arrival]), action: 'undecided', objection: arrival.question!.refusal });
      else if (verdict === 'unchanged') this.leave([arrival], plan);
      else if (verdict) plan.steps.push(refused(stepOf([arrival]), verdict));
      else differing.push(arrival);
    }
    await this.planContents(differing, settings, plan);
    await this.objectToOverrides(plan.steps);
    plan.steps = this.withRefusals(plan.steps);
    if (edit.kind === 'import' && edit.deleteMissing) await this.planDeletions(plan);
    return plan;
  }

  private async place({ answers = {}, newFormat, asIs }: ReviewSettings): Promise<Placing> {
    const { workspace, target, edit, job } = this;
    const placing = new Placing({
      destinations: new Destinations(target, newFormat ? [] : this.converts),
      open: workspace.archives,
      answers,
      signal: job.signal,
      referencesOf: async (models) =>
        (
          await readReferences(
            workspace,
            target.id,
            models.map((model) => asItem(model, target)),
            job,
          )
        ).map((outcome) => (outcome.problem ? [] : outcome.references)),
    });
    if (edit.kind === 'replace') {
      const item = target.item(edit.file) ?? fail(workspaceWords.fileGone);
      if (isSpecialName(item.path)) placing.ignored.add(item.path);
      else
        placing.arrivals.push({
          key: '',
          path: item.path,
          item,
          frame: edit.frame,
          file: { path: item.path, ...edit.content },
        });
    } else if (edit.kind === 'add')
      await placing.add(
        edit.folder,
        edit.files,
        newFormat && !asIs ? (path) => pathInFormat(path, newFormat) : undefined,
      );
    else
      await (edit.fromTopLevel ? placing.importExactly(edit.files, edit.asIs) : placing.import(edit.files));
    return placing;
  }

  /** An unchanged file is only counted, unless the user has just said where it goes. */
  private leave(arrivals: readonly Arrival[], plan: Plan): void {
    plan.unchanged += arrivals.length;
    if (arrivals[0].isAnswered) plan.steps.push({ ...stepOf(arrivals), action: 'unchanged' });
  }

  private async planContents(
    arrivals: readonly Arrival[],
    settings: ReviewSettings,
    plan: Plan,
  ): Promise<void> {
    const { target, edit, job } = this;
    const misfits = edit.asIs ? new Map<Arrival, string>() : await misfitsAmong(arrivals, target, job);
    const needsConverting = (arrival: Arrival): boolean =>
      settings.newFormat
        ? !settings.asIs
        : !edit.asIs && isConvertible(arrival, misfits.get(arrival), this.converts.includes('sound'));
    const fitting = arrivals.filter((arrival) => !needsConverting(arrival) && !misfits.has(arrival));
    const admissions = await admissionsOf(
      this.workspace,
      target,
      edit.asIs || settings.asIs ? [] : fitting,
      job,
    );
    // A program hears of doubts when it saves.
    const doubtsAbout = (arrival: Arrival): Finding[] =>
      (job.attendant && !arrival.ownPath && admissions.get(arrival)?.doubts) || [];
    // A texture from another game has the right extension, and still needs the format of the one that it replaces.
    const isConverted = (arrival: Arrival): boolean =>
      needsConverting(arrival) ||
      (doubtsAbout(arrival).length > 0 && !!arrival.item && kindOf(arrival.item) === 'picture');
    const plain = (arrival: Arrival): Step => {
      const step = stepOf([
        arrival.ownPath ? { ...arrival, path: arrival.ownPath, item: undefined } : arrival,
      ]);
      for (const { level, problem: doubt } of doubtsAbout(arrival)) {
        step.isDoubted = true;
        if (level === 'error') step.objection ??= doubt;
        else step.notes.push(doubt);
      }
      return settings.asIs
        ? { ...step, content: { ...arrival.file, isExact: true } }
        : this.admitted(this.judged(step, arrival, misfits.get(arrival)), admissions.get(arrival));
    };
    for (const arrival of arrivals) if (!isConverted(arrival)) plan.steps.push(plain(arrival));

    const groups = [...groupBy(arrivals.filter(isConverted), placeOf).values()];
    let done = 0;
    for await (const [group, { outcome, content, shown }] of inOrder(
      groups,
      (each) => this.attempt(each, settings),
      job,
    )) {
      job.report({ done: ++done, total: groups.length, unit: 'items' });
      const step = { ...stepOf(group), content, conversion: shown };
      const isNoCure = doubtsAbout(group[0]).length > 0 && (!shown?.after || shown.findings.length > 0);
      if (outcome === 'unchanged') this.leave(group, plan);
      else if (outcome === 'asIs' || isNoCure || (shown && settings.asIs))
        plan.steps.push(...group.map(plain));
      else {
        const cause = shown?.problem ?? shown?.findings.find(({ stopsSave }) => stopsSave)?.problem;
        plan.steps.push(cause ? refused(step, cause) : step);
      }
    }
  }

  private async attempt(
    arrivals: Arrival[],
    { newFormat, keepSize, ownAlpha }: ReviewSettings,
  ): Promise<Attempt> {
    const settings = { newFormat, keepSize, ownAlpha, isExtraction: this.edit.kind === 'import' };
    const key = JSON.stringify([settings, placeOf(arrivals[0]), arrivals.map((each) => each.key)]);
    if (!this.attempts.has(key))
      this.attempts.set(key, await convert(this.workspace, this.target, arrivals, settings, this.job));
    return this.attempts.get(key)!;
  }

  /** What the game's rules refuse can be taken only by a user who is there to say so, and then stays as it is. */
  private admitted(step: Step, { repaired, refusal }: Admission = {}): Step {
    if (!refusal)
      return repaired
        ? { ...step, repair: repaired.done, content: { ...step.content!, ...newContent(repaired.bytes) } }
        : step;
    const { row, column } = refusal.at ?? {};
    const place = row && (column ? problem(words.inCell, { row, column }) : problem(words.inRow, { row }));
    const objection = place ? followedBy(place, refusal.problem) : refusal.problem;
    return this.job.attendant
      ? { ...step, objection, content: { ...step.content!, isExact: true } }
      : refused(step, objection);
  }

  /** Says what is wrong with storing a file as it is. Nobody can be asked in a program, so a misfit replaces nothing there. */
  private judged(step: Step, arrival: Arrival, misfit?: string): Step {
    const { target, edit, job } = this;
    if (misfit) {
      const [found, wanted] = [misfit.toUpperCase(), wantedTypeOf(arrival).toUpperCase()];
      const cause = ['bin', 'txt'].includes(misfit)
        ? problem(words.noFormatInside, { wanted })
        : problem(words.otherFormatInside, { found, wanted });
      if (job.attendant) return { ...step, objection: cause, content: { ...arrival.file, isExact: true } };
      if (step.item) return refused(step, problem(words.misfitRefused, { wanted }));
      step.notes.push(cause);
    }
    if (step.item || edit.asIs) return step;
    const [stem, extension] = [withoutExtension(step.path), extensionOf(step.path)];
    const [wav] = sourceKindOf(step.path) === 'sound' ? target.itemsAt(`${stem}.wav`) : [];
    if (wav) return refused(step, problem(words.soundUnconverted, { path: wav.path }));
    if (target.game.pictureFormat && ['png', 'webp'].includes(extension))
      step.notes.push(problem(words.pictureUnconverted, { format: extension.toUpperCase() }));
    if (/ \([a-z]{2}-[A-Z]{2}\)$| \(0x[0-9a-f]{4}\)$/.test(stem))
      step.notes.push(problem(words.localeInName));
    return step;
  }

  /** An extraction can be older than the work that was done here. To replace one file is to mean it. */
  private async objectToOverrides(steps: readonly Step[]): Promise<void> {
    const { target, edit, job } = this;
    if (edit.kind === 'replace' || !job.attendant) return;
    const overReplaced = new Map<Item, Step>();
    for (const step of steps.filter(({ action }) => action === 'replaced')) {
      const { id, entry, change } = step.item!;
      const own = contentIn(target.stateOf(id));
      if (isTyped(own) || target.hasInnerChanges(id)) step.objection ??= problem(words.overridesTyping);
      else if (edit.kind === 'add') continue;
      else if (change === 'deleted') step.objection ??= problem(words.overridesDeletion);
      else if (entry && !entry.problem && own?.author === 'user')
        overReplaced.set(itemOf(target.archive, entry), step);
    }
    const pairs = Array.from(
      overReplaced,
      ([original, { content }]) =>
        [original, { ...original, content: content!.content, size: content!.size }] as const,
    );
    for (const [original] of await equalPairs(pairs, job))
      overReplaced.get(original)!.objection ??= problem(words.overridesReplacement);
  }

  /** Of several for one file, the first counts. */
  private withRefusals(steps: readonly Step[]): Step[] {
    const first = new Map<number | string, Step>();
    return steps.map((step) => {
      if (step.action !== 'added' && step.action !== 'replaced') return step;
      const rival = first.get(placeOf(step));
      const cause =
        (step.item ? replaceProblem(this.target, step.item) : newPathProblem(step.path)) ??
        (rival &&
          (step.conversion
            ? problem(convertWords.severalSources)
            : problem(pathWords.sameFileTwice, { other: rival.sources[0] })));
      if (!cause && !step.objection) first.set(placeOf(step), step);
      return cause ? refused({ ...step, conversion: undefined }, cause) : step;
    });
  }

  private async planDeletions({ placing, steps, warnings }: Plan): Promise<void> {
    const { target, job } = this;
    const unplaced = placing.problems[0]?.path ?? steps.find(({ action }) => action === 'undecided')?.path;
    if (unplaced !== undefined)
      return void warnings.push({ path: unplaced, problem: problem(words.nothingDeleted) });
    const { missing, unreadable } = await missingFiles(target, placing.scopes, placing.arrivals, job);
    for (const { path } of unreadable) warnings.push({ path, problem: problem(words.keptUnreadable) });
    const addsFiles = steps.some(({ action }) => action === 'added');
    for (const item of missing) {
      const state = target.stateOf(item.id);
      // What only follows from other changes goes when they do.
      if (!item.entry && state.length === 0) continue;
      const isOwn =
        target.hasInnerChanges(item.id) ||
        state.some((change) => !('author' in change) || change.author !== 'import');
      if (addsFiles && isNameless(item))
        warnings.push({ path: item.path, problem: problem(words.namelessDeleted) });
      const objection = isOwn ? problem(words.deletesOwnWork) : undefined;
      steps.push({
        key: `#${item.id}`,
        sources: [],
        path: item.path,
        item,
        action: 'deleted',
        objection,
        notes: [],
      });
    }
  }
}

/** An extraction had all that is derived, and the types of nameless files. Both cost more than a small import. */
async function prepareImport(
  workspace: Workspace,
  target: EditedArchive,
  { files, fromTopLevel }: Extract<ArrivingEdit, { kind: 'import' }>,
  job: EditJob,
): Promise<void> {
  const paths = files.map(({ path }) => path);
  const mayHoldAnything =
    !fromTopLevel && paths.some((path) => path.includes('/') || extensionOf(path) === 'zip');
  const isDerived = ({ id }: Item): boolean => target.isDerived(id) || target.hasInnerChanges(id);
  if (mayHoldAnything || paths.some((path) => target.itemsAt(path).some(isDerived)))
    await derive(workspace, target);
  if (target.listing.tally.nameless > 0 && (mayHoldAnything || paths.some(hasNamelessName)))
    await surveyItems(unsurveyedItems(target.archive).filter(isNameless), job);
}

/** Whether it does anything but add or replace at exact paths. */
const needsReview = ({ placing, steps }: Plan): boolean =>
  placing.questions.length > 0 ||
  steps.some(
    ({ action, question, conversion, repair, objection, isDoubted }) =>
      isDoubted ||
      question ||
      conversion ||
      repair ||
      action === 'deleted' ||
      (objection && action !== 'refused'),
  );

function carryOut(
  target: EditedArchive,
  edit: ArrivingEdit,
  plan: Plan,
  taken: ReadonlySet<string> | undefined,
  report: EditReport,
): Staged {
  const { placing, steps, unchanged, warnings } = plan;
  const stager = new FileStager(target);
  const { staged } = stager;
  Object.assign(staged, { unchanged, ignored: [...placing.ignored], problems: [...placing.problems] });
  report.skipped = [...report.skipped, ...placing.skipped];
  report.warnings = report.warnings.concat(warnings);
  for (const { chosen, refusal } of placing.questions)
    if (chosen === undefined) staged.problems.push({ path: target.name, problem: refusal });

  for (const { key, sources, path, item, action, content, conversion, repair, objection, notes } of steps) {
    const shownPath = edit.kind === 'import' && sources.length === 1 ? sources[0] : path;
    if (action === 'unchanged') continue;
    if (action === 'refused' || (action === 'undecided' && !taken))
      staged.problems.push({ path: shownPath, problem: objection! });
    else if (taken && (action === 'undecided' || !taken.has(key))) report.skipped.push(path);
    else if (action === 'deleted') staged.changes.push({ kind: 'delete', id: item!.id });
    else if (stager.claim(item ?? path, shownPath)) {
      const author = content!.author ?? (edit.kind === 'import' ? 'import' : 'user');
      stager.put(item ?? path, { ...content!, author, isExact: content!.isExact ?? edit.asIs });
      // The review has told the user already.
      if (taken) continue;
      const losses = [
        ...(conversion?.findings.map((finding) => finding.problem) ?? []),
        ...(conversion?.losses ?? []),
        ...(repair ? [repair] : []),
      ];
      report.warnings.push(
        ...notes.map((note) => ({ path, problem: note })),
        ...losses.map((loss) => ({ path, problem: loss, isLoss: true })),
      );
    }
  }
  return staged;
}

/** A folder that is added at the top, and whose contents the archive has already, is an extraction. */
function asMeant({ archives }: Workspace, target: EditedArchive, edit: ArrivingEdit): ArrivingEdit {
  if (edit.kind !== 'add' || edit.folder !== '' || edit.newFormat) return edit;
  const paths = edit.files.map(({ path }) => tidyPath(path));
  if (!paths.every((path) => path.includes('/'))) return edit;
  const { all } = rootsOf(paths, new Destinations(target, ['picture', 'sound']), archives, false);
  return all.length > 1 ? { kind: 'import', files: edit.files } : edit;
}

/** Without an attendant, every plan is carried out as it stands, and what would have to be asked is refused. */
export async function stageArriving(
  workspace: Workspace,
  target: EditedArchive,
  asked: ArrivingEdit,
  report: EditReport,
  job: EditJob,
): Promise<Staged> {
  const edit = job.attendant ? asMeant(workspace, target, asked) : asked;
  if (edit.kind === 'import') await prepareImport(workspace, target, edit, job);
  const planner = new Planner(workspace, target, edit, job);
  let settings: ReviewSettings = { newFormat: edit.kind === 'add' ? edit.newFormat : undefined };
  let plan = await planner.plan(settings);
  if (!job.attendant || !needsReview(plan)) return carryOut(target, edit, plan, undefined, report);
  for (;;) {
    const { placing, steps, unchanged, warnings } = plan;
    const files = steps.map((step) => ({ ...step, item: undefined, content: undefined }));
    const answer = await job.attendant.review({
      files,
      unchanged,
      questions: placing.questions,
      problems: [...placing.problems, ...warnings],
      settings,
    });
    if ('apply' in answer) return carryOut(target, edit, plan, new Set(answer.apply), report);
    plan = await planner.plan((settings = answer.settings));
  }
}
