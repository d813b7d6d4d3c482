import { groupBy } from '../../base/groupBy';
import { pathKey } from '../../base/paths';
import { fail, followedBy, problem, toLocalProblem } from '../../base/problems';
import { itemContent, itemProblem, type Item } from '../../contracts/item';
import type { IncomingFile } from '../../operations/edit/staged';
import { labelOf, linesOfChange, TITLE_LABEL } from '../../operations/mods/changeLines';
import type { Renumbering } from '../../operations/mods/mergeRows';
import type { Changes, Mod, ModEntry } from '../../operations/mods/mod';
import {
  openConflicts,
  settlerOf,
  type Choices,
  type LeftText,
  type ModOutcome,
  type Settle,
} from '../../operations/mods/outcome';
import { namelessStemIn } from '../../operations/mods/readMod';
import type { TableMerge } from '../../operations/mods/tasks';
import { mergeTexts, type PlacedLine } from '../../operations/mods/textLines';
import { words } from '../../operations/mods/words';
import { derive } from '../deriving';
import { EditedArchive } from '../editedArchive';
import type { Edit, EditJob, EditReport } from '../edits';
import { contentIn } from '../history';
import { ownTextSheet } from '../texts';
import { Workspace } from '../workspace';
import { checkGame, resemblesBase } from './base';
import { derivedPutInto, deriveFrom, hasError } from './derivedFiles';
import { adopt, Draft, hashesOf, itemFor, NO_HASH, putEdit, storedItemFor } from './draft';

/** An entry, and what the archive has in its place when the mod's turn comes. */
interface Target {
  entry: ModEntry;
  item?: Item;
  hash?: string;
  /** The file that the mod was made from, where it is there or was when the archive was opened. */
  original?: Item;
}

/** Lays one mod over a draft: its whole files, then its texts, then its tables. */
export class Application {
  readonly outcome: ModOutcome;
  /** How well the archive fits: whether a file is the very one expected, and how many old values were found. */
  readonly evidence = { hasSameFile: false, hasFile: false, sought: 0, found: 0 };

  constructor(
    name: string,
    private readonly scope: string,
    private readonly choices: Choices,
  ) {
    this.outcome = {
      name,
      files: [],
      present: 0,
      conflicts: [],
      unplaced: [],
      untranslated: [],
      warnings: [],
    };
  }

  async apply(draft: Draft, { title, entries }: Changes, prefix = ''): Promise<void> {
    const targets = await this.bringBack(draft, await this.targetsOf(draft, entries), prefix);
    await this.putFiles(draft, targets, prefix);
    await this.putTexts(draft, targets, title, prefix);
    await this.putTables(draft, targets, prefix);
    await this.useExactBytes(draft, targets);
    for (const { entry, item } of targets.filter((each) => each.entry.inner)) {
      const path = prefix + labelOf(entry);
      const inner = await this.attempt(path, item, () => draft.inner(item!.id));
      if (inner) await this.apply(inner, entry.inner!, `${path}/`);
    }
  }

  private settlerFor(path: string, part: string): Settle {
    return settlerOf(`${this.scope}:${part}:${path}`, path, this.choices, this.outcome.conflicts);
  }

  private async targetsOf({ opened, job }: Draft, entries: readonly ModEntry[]): Promise<Target[]> {
    const items = entries.map((entry) => itemFor(opened, entry));
    const originals = entries.map((entry) => (entry.was ? storedItemFor(opened, entry) : undefined));
    const hashOf = await hashesOf([...items, ...originals], job);
    return entries.map((entry, at) => {
      const item = items[at];
      const original = entry.was
        ? [item, originals[at]].find((each) => hashOf(each) === entry.was)
        : undefined;
      this.evidence.hasFile ||= Boolean(item && entry.was);
      this.evidence.hasSameFile ||= Boolean(original ?? (item && hashOf(item) === entry.file?.hash));
      return {
        entry,
        item,
        original,
        hash: item && opened.hasInnerChanges(item.id) ? NO_HASH : hashOf(item),
      };
    });
  }

  /** A file that was deleted since the archive was opened comes back, if the mod that edits it gets its way. */
  private async bringBack(draft: Draft, targets: readonly Target[], prefix: string): Promise<Target[]> {
    const kept: Target[] = [];
    const conflict = { cells: [], reason: problem(words.modFileGone) };
    for (const target of targets) {
      const { entry, item, original } = target;
      if (item || !original || !(entry.table ?? entry.texts ?? entry.inner)) kept.push(target);
      else if (this.settlerFor(prefix + labelOf(entry), 'return')('', conflict)) {
        await draft.stage({ kind: 'revert', files: [original.id] });
        kept.push({ ...target, item: draft.opened.authoredItem(original.id), hash: entry.was });
      }
    }
    return kept;
  }

  /** A file that is missing or refuses its changes is a conflict, which no choice can put right. */
  private async attempt<Result>(
    path: string,
    item: Item | undefined,
    work: () => Promise<Result>,
  ): Promise<Result | undefined> {
    let reason = problem(words.modFileGone);
    try {
      if (item) return await work();
    } catch (error) {
      reason = followedBy(problem(words.modCannotEdit), toLocalProblem(error));
    }
    this.settlerFor(path, 'file')('', { cells: [], reason, isHomeless: true });
    return undefined;
  }

  private async putFiles(draft: Draft, targets: readonly Target[], prefix: string): Promise<void> {
    const whole = targets.filter(
      ({ entry }) => !entry.isDerived && (entry.file ?? entry.copy ?? entry.isDeleted),
    );
    const sources = whole.map(({ entry: { copy } }) =>
      copy ? [itemFor, storedItemFor].flatMap((find) => find(draft.opened, copy) ?? []) : [],
    );
    const hashOf = await hashesOf(sources.flat(), draft.job);
    const [files, deleted] = [[] as IncomingFile[], [] as number[]];
    whole.forEach(({ entry, item, hash }, at) => {
      const { was, file, copy, isDeleted, locale } = entry;
      const path = prefix + labelOf(entry);
      if (hash === (file ?? copy)?.hash) return void this.outcome.present++;
      // A file that the mod renames must get its new name even if it has changed, since it loses its old one.
      const meant = sources[at].find((each) => hashOf(each) === copy!.hash);
      const source = meant ?? sources[at].find((each) => !itemProblem(each));
      const isSourceOther = Boolean(copy && !meant);
      const content = file ?? (source && { content: itemContent(source), size: source.size });
      const isHomeless = !isDeleted && (!content || (!item && Boolean(locale || namelessStemIn(entry.path))));
      const cause = !item
        ? words.modFileGone
        : isDeleted
          ? words.modDeletesChanged
          : was
            ? words.modFileDiffers
            : words.modFileExists;
      const reason = isSourceOther
        ? problem(source ? words.modCopyDiffers : words.modCopyGone, copy!)
        : problem(cause);
      if (
        (hash !== was || isHomeless || isSourceOther) &&
        !this.settlerFor(path, 'file')('', { cells: [], reason, isHomeless })
      )
        return;
      if (isDeleted) deleted.push(item!.id);
      else files.push({ ...content!, path: entry.path, replaces: item?.id, author: 'import' });
      this.outcome.files.push({
        path,
        action: isDeleted ? 'deleted' : item ? 'replaced' : 'added',
        lines: [],
      });
    });
    await draft.stage({ kind: 'several', edits: [{ kind: 'delete', files: deleted }, putEdit(files)] });
  }

  private async putTexts(
    draft: Draft,
    targets: readonly Target[],
    title: Changes['title'],
    prefix: string,
  ): Promise<void> {
    const withTexts = targets.filter(({ entry }) => entry.texts);
    const lines: PlacedLine[] = withTexts.flatMap(({ entry, item }) =>
      entry.texts!.map((line) => ({ ...line, label: labelOf({ ...entry, path: item?.path ?? entry.path }) })),
    );
    if (title) lines.push({ ...title, label: '', at: 'title' });
    if (lines.length === 0) return;
    const pathOf = (label: string): string => prefix + (label || TITLE_LABEL);
    const { changes, shown, present, recognised, unplaced, untranslated } = await mergeTexts(
      await ownTextSheet(draft.opened, draft.job),
      lines,
      withTexts.every(({ original }) => original),
      (label) => this.settlerFor(pathOf(label), 'text'),
    );
    await draft.stage({ kind: 'texts', changes });

    const { outcome, evidence } = this;
    const placed = (text: LeftText): LeftText => ({ ...text, where: prefix + text.where });
    for (const [label, own] of groupBy(shown, (line) => line.label))
      outcome.files.push({ path: pathOf(label), action: 'edited', lines: own });
    outcome.present += present;
    outcome.unplaced = outcome.unplaced.concat(unplaced.map(placed));
    outcome.untranslated = outcome.untranslated.concat(untranslated.map(placed));
    [evidence.sought, evidence.found] = [evidence.sought + lines.length, evidence.found + recognised];
  }

  private async putTables(draft: Draft, targets: readonly Target[], prefix: string): Promise<void> {
    const { opened, job } = draft;
    const { outcome, evidence, choices } = this;
    const renumbering: Renumbering = {};
    // Tables whose new rows may get other numbers come before those that could hold these numbers.
    const tables = targets.filter(({ entry }) => entry.table?.lines.length);
    const grows = ({ entry }: Target): number => Number(entry.table!.count !== undefined);
    for (const [done, { entry, item, original }] of tables
      .toSorted((a, b) => grows(b) - grows(a))
      .entries()) {
      job.report({ done, total: tables.length, unit: 'items' });
      const [path, changes] = [prefix + labelOf(entry), entry.table!];
      evidence.sought += changes.lines.filter((line) => 'was' in line).length;
      const merged = await this.attempt(path, item, async () => {
        // The texts may have changed it.
        const now = opened.authoredItem(item!.id)!;
        const input: TableMerge = {
          file: opened.requestFor(now),
          original: original && (original.content === now.content ? 'same' : itemContent(original)),
          changes,
          renumbering,
          choices,
          scope: `${this.scope}:table:${path}`,
        };
        const found = await job.runner.run('mergeTable', input, job.signal, draft.locate);
        const { edit, options, applied } = found;
        if (applied.length > 0)
          await draft.stage({ kind: 'content', file: now.id, edit: { kind: 'table', ...edit }, options });
        return found;
      });
      if (!merged) continue;
      const { applied, present, recognised, conflicts, displaced } = merged;
      const lines = applied
        .sort((a, b) => a - b)
        .flatMap((index) => linesOfChange(changes.lines[index], changes));
      if (lines.length > 0) outcome.files.push({ path, action: 'edited', lines });
      for (const conflict of conflicts) outcome.conflicts.push({ ...conflict, path });
      if (displaced?.count)
        outcome.warnings.push({
          path,
          problem: problem(words.modRowsDisplaced, displaced as { count: number }),
        });
      renumbering[pathKey(entry.path)] = displaced?.positions;
      outcome.present += present;
      evidence.found += recognised;
    }
  }

  /** They are used only where they say what the lines say, so that a line that was edited by hand counts. */
  private async useExactBytes(draft: Draft, targets: readonly Target[]): Promise<void> {
    for (const { entry, item, hash } of targets) {
      const { exact, was, table, path } = entry;
      if (!exact || !item || hash !== was) continue;
      const now = draft.opened.authoredItem(item.id)!;
      const [ours, theirs] = await Promise.all(
        [now, { ...now, ...exact }].map((each) => draft.digestTable(each, table?.encoding)),
      );
      const author = contentIn(draft.opened.stateOf(item.id))?.author ?? 'editor';
      if (ours && ours === theirs)
        await draft.stage(putEdit([{ ...exact, path, replaces: item.id, author }]));
    }
  }
}

/** Names, for each conflict, the last of the earlier mods that changed its cell, its row or its file. */
function attribute(outcomes: readonly ModOutcome[]): void {
  const authors = new Map<string, string>();
  const placeOf = (path: string, ...rest: (string | undefined)[]): string =>
    [pathKey(path), ...rest].join('\0');
  for (const { name, conflicts, files } of outcomes) {
    for (const conflict of conflicts) {
      const { path, row, cells, reason } = conflict;
      const isCell = cells.length === 1 && !reason;
      const places = [
        placeOf(path, row, cells[0]?.column),
        placeOf(path, row, 'any', 'cell'),
        placeOf(path, 'whole'),
      ];
      conflict.heldBy = (
        isCell
          ? [places[0], placeOf(path, row, 'added'), places[2]]
          : row === undefined
            ? [placeOf(path)]
            : places.slice(1)
      )
        .map((place) => authors.get(place))
        .find(Boolean);
    }
    for (const { path, action, lines } of files) {
      authors.set(placeOf(path), name);
      if (action !== 'edited') authors.set(placeOf(path, 'whole'), name);
      for (const { kind, row, column } of lines) {
        authors.set(placeOf(path, row, kind === 'changed' ? column : kind), name);
        // The conflict of an object goes by its id, which starts the labels of its rows.
        for (const label of [row, row.split(' ')[0]]) authors.set(placeOf(path, label, 'any', 'cell'), name);
      }
    }
  }
}

async function tryMods(draft: Draft, mods: readonly Mod[], choices: Choices): Promise<ModOutcome[]> {
  const outcomes: ModOutcome[] = [];
  for (const [index, mod] of mods.entries()) {
    checkGame(mod, draft.opened);
    const application = new Application(mod.name, String(index), choices);
    const isKnown = await resemblesBase(mod.base, draft);
    await application.apply(draft, mod);
    const { hasSameFile, hasFile, sought, found } = application.evidence;
    const fits = mod.base.isMap ? hasSameFile || (sought > 0 && 2 * found >= sought) : hasFile;
    if (!isKnown && !fits)
      fail(words.modOtherArchive, { mod: mod.name, base: mod.base.name, archive: draft.opened.name });
    outcomes.push(application.outcome);
  }
  attribute(outcomes);
  return outcomes;
}

/** Where the rules cannot work from the original, they start from the derived files that a mod has brought. */
async function deriveAnew(
  workspace: Workspace,
  target: EditedArchive,
  before: Draft,
  mods: readonly Mod[],
  report: EditReport,
): Promise<void> {
  if (!hasError(await derive(workspace, target))) return;
  const replaceable = await derivedPutInto(before);
  if (await deriveFrom(before, { paths: replaceable, replaceable }, workspace, target, report)) return;
  for (const { entries } of mods) {
    const carried = entries.filter(({ isDerived }) => isDerived);
    if (carried.length === 0) continue;
    const [alone, application] = [
      Draft.of(workspace, target, 'none', before.job),
      new Application('', '', {}),
    ];
    await application.apply(alone, { entries: entries.map((entry) => ({ ...entry, isDerived: false })) });
    const paths = await derivedPutInto(alone);
    const isSound =
      application.outcome.conflicts.length === 0 &&
      carried.every((entry) => paths.has(itemFor(alone.opened, entry)?.path ?? ''));
    if (isSound && (await deriveFrom(alone, { paths, replaceable }, workspace, target, report))) return;
  }
}

/** Changes nothing while a conflict is open. Someone who attends sees the outcome first, and settles those. */
export async function stageMods(
  workspace: Workspace,
  target: EditedArchive,
  { mods, ...given }: Extract<Edit, { kind: 'mods' }>,
  report: EditReport,
  job: EditJob,
): Promise<void> {
  let choices: Choices = given;
  for (let isSeen = !job.attendant; ; isSeen = true) {
    const draft = Draft.of(workspace, target, 'pending', job);
    const outcomes = (report.mods = await tryMods(draft, mods, choices));
    const isOpen = openConflicts(outcomes).length > 0;
    if (isOpen && !job.attendant) return;
    // A choice can bring another conflict with a later mod.
    if (isOpen || !isSeen) {
      const answers = await job.attendant!.reviewMods(outcomes);
      choices = { ...choices, answers: { ...choices.answers, ...answers } };
      if (outcomes.some(({ conflicts }) => conflicts.length > 0)) continue;
    }
    const before = Draft.of(workspace, target, 'pending', job);
    await adopt(workspace, target, draft, report);
    return deriveAnew(workspace, target, before, mods, report);
  }
}
