// A mod is made by trying it: whatever its cells and texts do not bring about in a draft goes in whole.
import type { FileProblem, Job } from '../../base/job';
import { pathKey } from '../../base/paths';
import { fail, problem, toLocalProblem, type Problem } from '../../base/problems';
import { hasContent, isNameless, itemContent, itemOf, typeOf, type Item } from '../../contracts/item';
import type { Locate } from '../../contracts/locate';
import type { FileChange } from '../../contracts/rules';
import { fileTypeOf } from '../../filetypes/registry';
import { compareArchives, keptDigests } from '../../operations/compare/compare';
import type { Author } from '../../operations/edit/changes';
import { isClutter } from '../../operations/edit/staged';
import type { Digest } from '../../operations/jobs/contentTasks';
import { inOrder, type PooledJob } from '../../operations/jobs/job';
import { localeOf } from '../../operations/merge/pending';
import { labelOf } from '../../operations/mods/changeLines';
import type { Changes, Mod, ModContent, ModEntry, TableChanges } from '../../operations/mods/mod';
import { modPathProblem } from '../../operations/mods/readMod';
import { recordTexts } from '../../operations/mods/textLines';
import { words } from '../../operations/mods/words';
import { derive } from '../deriving';
import { EditedArchive, storedTitleOf, type DocumentId } from '../editedArchive';
import { contentIn } from '../history';
import { ownTextSheet, textFilesOf } from '../texts';
import { Workspace } from '../workspace';
import { Application } from './applying';
import { areOtherGames, baseOf } from './base';
import { followingIn, hasError } from './derivedFiles';
import { digestTableIn, Draft, hashesOf, itemFor } from './draft';

export interface MadeMod {
  mod: Mod;
  /** The changed files that follow from the others, and are made anew. */
  derived: string[];
  /** The differences that a mod cannot hold. */
  leftOut: FileProblem[];
}

/** A file that the modded archive has, and the original has otherwise or not at all. */
interface Changed {
  /** Without what it does. */
  entry: ModEntry;
  before?: Item;
  after: Item;
  content: ModContent;
  /** Who changed it, where that was done here and began on the original. */
  author?: Author;
  isTable?: boolean;
  way: 'whole' | 'lines' | 'derived';
}

function objectionTo({ path, was, locale }: ModEntry, after?: Item): Problem | undefined {
  if (!was && isNameless(after!)) return problem(words.modNeedsName);
  return !was && locale ? problem(words.modNeedsLocale) : modPathProblem(path);
}

/** Records what one archive has made of another. */
class Recording {
  readonly derived: string[] = [];
  readonly leftOut: FileProblem[] = [];
  private readonly changed: Changed[] = [];
  /** The rules cannot make them from the original and the mod alone. */
  private carriesDerived = false;
  /** Deletions, and the changes inside other archives. */
  private readonly settled: ModEntry[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly original: Draft,
    private readonly modded: EditedArchive,
    private readonly keepsMissing: boolean,
  ) {}

  private get job(): PooledJob {
    return this.original.job;
  }

  async record(): Promise<Changes> {
    await this.compare();
    await this.withholdDerived();
    let entries: ModEntry[] | undefined;
    while (!(entries = await this.attempt()));
    for (const { entry, content } of this.changed.filter(({ way }) => way === 'derived')) {
      // A new one stands in no derivation's way, and another mod may bring one of that name.
      const isReserve = entry.was ? true : undefined;
      if (this.carriesDerived) entries.push({ ...entry, file: content, isDerived: isReserve });
      if (!this.carriesDerived || isReserve) this.derived.push(entry.path);
    }
    const [was, is] = [
      storedTitleOf(this.original.opened.archive),
      this.modded.newTitle ?? storedTitleOf(this.modded.archive),
    ];
    const keyOf = (entry: ModEntry): string => pathKey(labelOf(entry));
    return {
      title: was && is && was !== is ? { was, is } : undefined,
      entries: entries.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)),
    };
  }

  private async compare(): Promise<void> {
    const { original, modded, job } = this;
    // A protected map names its files only when it is asked for them.
    await Promise.all([original.opened, modded].map(textFilesOf));
    const changed = modded
      .changedIds()
      .flatMap((id) => (modded.hasInnerChanges(id) ? modded.item(id) : modded.authoredItem(id)) ?? []);
    const differences = await compareArchives(
      original.opened.archive,
      modded.archive,
      job,
      new Map([[modded.archive, changed.filter(({ change }) => change)]]),
    );
    const pairs = differences
      .map(({ before, after }) =>
        [before, after].map((item) => (item && hasContent(item) ? item : undefined)),
      )
      .filter(([before, after], at) => after ?? (before && (differences[at].after || !this.keepsMissing)));
    const stored = (item?: Item): Item | undefined => item?.entry && itemOf(item.archive, item.entry);
    const items = pairs
      .flatMap(([before, after]) => [before, after, before && stored(after)])
      .filter((item) => item !== undefined);
    const [hashOf, digestOf] = [await hashesOf(items, job), await keptDigests(items, job)];
    for (const [before, after] of pairs) {
      const { path } = before && !isNameless(before) ? before : (after ?? before)!;
      const entry: ModEntry = {
        path,
        locale: localeOf((after ?? before)!) || undefined,
        was: hashOf(before),
      };
      const hash = hashOf(after);
      // Decoys cannot be read on either side, and a file manager's leavings are no part of a mod.
      if (hash === entry.was || (!before && isClutter(path))) continue;
      const digest = after && digestOf(after);
      const objection = digest?.problem ?? objectionTo(entry, after);
      if (objection) this.leftOut.push({ path: labelOf(entry), problem: objection });
      else if (!after) this.settled.push({ ...entry, isDeleted: true });
      else if (!before || !(await this.recordInside(entry, before, after))) {
        const content = { content: itemContent(after), size: (digest as Digest).size, hash: hash! };
        const pending = contentIn(modded.stateOf(after.id));
        const author = !pending?.base && hashOf(stored(after)) === entry.was ? pending?.author : undefined;
        const { format } = (before && (await fileTypeOf(typeOf(after), after.path)?.load?.())) ?? {};
        this.changed.push({
          entry,
          before,
          after,
          content,
          author,
          isTable: format?.isItsTable,
          way: (format?.isItsTable ?? format?.texts) ? 'lines' : 'whole',
        });
      }
    }
  }

  /** False for a file that is no archive, or whose changes a mod cannot hold. */
  private async recordInside(entry: ModEntry, before: Item, after: Item): Promise<boolean> {
    const { workspace, original, modded } = this;
    if (!modded.game.innerArchives?.test(entry.path) && !modded.hasInnerChanges(after.id)) return false;
    const both = await Promise.all([original.inner(before.id), modded.openInner(after.id)]).catch(
      (error: unknown) => void toLocalProblem(error),
    );
    if (!both) return false;
    const inside = new Recording(workspace, ...both, false);
    const inner = await inside.record();
    if (inside.leftOut.length > 0 || (inner.entries.length === 0 && !inner.title)) return false;
    this.settled.push({ ...entry, inner });
    this.derived.push(...inside.derived.map((path) => `${entry.path}/${path}`));
    return true;
  }

  private following(
    place: Parameters<typeof followingIn>[0],
    files: readonly Changed[],
  ): Promise<Set<string>> {
    const changes = [
      ...this.changed.map(({ entry: { path }, before }): FileChange => ({
        from: before && path,
        to: path,
        content: 'replaced',
      })),
      ...this.settled.flatMap(({ path, isDeleted }) => (isDeleted ? { from: path } : [])),
    ];
    return followingIn(
      place,
      changes,
      files.map(({ entry }) => entry.path),
    );
  }

  private async withholdDerived(): Promise<void> {
    const { workspace, modded: opened, job } = this;
    const paths = await this.following({ workspace, opened, job }, this.changed);
    for (const file of this.changed) if (paths.has(file.entry.path)) file.way = 'derived';
  }

  /** A file that was only moved needs no bytes. */
  private wholeEntries(): ModEntry[] {
    const moved = new Map(
      this.settled.flatMap(({ path, was, isDeleted, locale }) => (isDeleted && !locale ? [[was, path]] : [])),
    );
    return this.changed
      .filter(({ way }) => way === 'whole')
      .map(({ entry, content }) =>
        moved.has(content.hash)
          ? { ...entry, copy: { path: moved.get(content.hash)!, hash: content.hash } }
          : { ...entry, file: content },
      );
  }

  /** The entries, if they give the modded archive's files. Otherwise more files are whole in the next attempt. */
  private async attempt(): Promise<ModEntry[] | undefined> {
    const draft = Draft.of(this.original.workspace, this.original.opened, 'none', this.job);
    const apply = (entries: ModEntry[]): Promise<void> =>
      new Application('', '', {}).apply(draft, { entries });
    const whole = [...this.wholeEntries(), ...this.settled];
    await apply(whole.filter(({ inner }) => !inner));

    const files = this.changed.filter(({ way }) => way === 'lines');
    const entries = new Map(files.map((file) => [file, { ...file.entry }]));
    await this.recordTexts(draft, entries);
    // Whatever cannot be stored shows when the files are compared.
    await apply([...entries.values()].filter(({ texts }) => texts)).catch(toLocalProblem);
    await this.recordTables(draft, entries);
    await apply(
      [...entries.values()].flatMap((entry) => (entry.table ? { ...entry, texts: undefined } : [])),
    );

    const failed = [...(await this.unmatched(draft, entries)), ...(await this.underived(draft))];
    for (const file of failed) file.way = 'whole';
    return failed.length > 0
      ? undefined
      : whole.concat([...entries.values()].filter(({ texts, table }) => texts ?? table));
  }

  /** Outside a map, a table's texts are cells like the others, unless they were translated here. */
  private async recordTexts(draft: Draft, entries: Map<Changed, ModEntry>): Promise<void> {
    const { modded, job } = this;
    const wanted = [...entries].filter(
      ([{ author, isTable }]) => draft.opened.archive.mapGame || author === 'translation' || !isTable,
    );
    const { files } = await textFilesOf(draft.opened);
    const byLabel = new Map(
      wanted.map(([, entry]) => [labelOf(entry), entry] as const).filter(([label]) => files.has(label)),
    );
    if (byLabel.size === 0) return;
    const [{ rows: places }, { rows: changed }] = [
      await ownTextSheet(draft.opened, job),
      await ownTextSheet(modded, job, draft.opened),
    ];
    for (const { label, ...line } of recordTexts(places, changed)) {
      const entry = byLabel.get(label);
      if (entry) (entry.texts ??= []).push(line);
    }
  }

  private async recordTables(draft: Draft, entries: Map<Changed, ModEntry>): Promise<void> {
    const { workspace, modded, job } = this;
    const [locateBefore, locateAfter] = [
      draft.locate,
      workspace.locator(modded.id, { alone: true, authored: true }),
    ];
    const locate: Locate = (wanted, version) => (version ? locateBefore : locateAfter)(wanted);
    const record = ([{ before, after }]: [Changed, ModEntry]): Promise<TableChanges | undefined> => {
      const files = {
        before: draft.opened.requestFor(draft.opened.authoredItem(before!.id)!),
        after: modded.requestFor(after),
      };
      return job.runner.run('recordTable', files, job.signal, locate);
    };
    const tables = [...entries].filter(([{ isTable }]) => isTable);
    let done = 0;
    for await (const [[, entry], table] of inOrder(tables, record, job)) {
      if (table?.lines.length) entry.table = table;
      job.report({ done: ++done, total: tables.length, unit: 'items' });
    }
  }

  /** The files that the draft does not have as the modded archive has them. */
  private async unmatched(draft: Draft, entries: Map<Changed, ModEntry>): Promise<Changed[]> {
    const { workspace, modded, job } = this;
    const { opened } = draft;
    const made = new Map(this.changed.map((file) => [file, itemFor(opened, file.entry)]));
    const hashOf = await hashesOf([...made.values()], job);
    const differs = (file: Changed): boolean => hashOf(made.get(file)) !== file.content.hash;
    // A table may write to another file, such as the one that holds its long texts.
    const expected = new Set(
      [...this.changed, ...this.settled.map((entry) => ({ entry }))].map(({ entry }) => pathKey(entry.path)),
    );
    const hasSpilled =
      opened
        .changedIds()
        .some((id) => !expected.has(pathKey(opened.item(id)!.path)) && hasContent(opened.item(id)!)) ||
      this.changed.some((file) => file.way === 'whole' && differs(file));

    const failed: Changed[] = [];
    for (const [file, entry] of [...entries].filter(([each]) => differs(each))) {
      const encoding = entry.table?.encoding;
      // Translations that were typed one by one leave other bytes than all at once.
      if (file.author === 'translation' && entry.texts) continue;
      const [ours, theirs] =
        (entry.texts ?? entry.table)
          ? await Promise.all([
              draft.digestTable(made.get(file)!, encoding),
              digestTableIn(workspace, modded, file.after, encoding, job),
            ])
          : [];
      if (!ours || ours !== theirs) failed.push(file);
      else if (file.author !== 'editor') entry.exact = file.content;
    }
    return hasSpilled && failed.length === 0 ? [...entries.keys()] : failed;
  }

  /** The withheld files that the rules pass over without a word. */
  private async underived(draft: Draft): Promise<Changed[]> {
    const { workspace, opened } = draft;
    const withheld = this.changed.filter(({ way }) => way === 'derived');
    if (withheld.length === 0) return [];
    this.carriesDerived =
      hasError(await derive(workspace, opened)) && !opened.changedIds().some((id) => opened.isDerived(id));
    if (this.carriesDerived) return [];
    const paths = await this.following(draft, withheld);
    return withheld.filter(({ entry }) => !paths.has(entry.path));
  }
}

export interface ModRequest {
  /** The modded archive, with its pending changes. */
  id: DocumentId;
  /** The original, as it was opened. By default, the same archive. */
  base?: DocumentId;
  /** The modded archive lies over the original, so what it lacks is not deleted. */
  keepsMissing?: boolean;
}

export function makeMod(
  workspace: Workspace,
  { id, base = id, keepsMissing = false }: ModRequest,
  job: Job,
): Promise<MadeMod> {
  return workspace.fileOf(id).turns.run(async () => {
    const [modded, source] = [workspace.archive(id), workspace.archive(base)];
    if (areOtherGames(source.game.id, modded.game.id))
      fail(words.modGamesDiffer, { base: source.name, archive: modded.name });
    await derive(workspace, modded);
    const original = Draft.of(workspace, source, 'none', workspace.pooled(job));
    const recording = new Recording(workspace, original, modded, keepsMissing);
    const changes = await recording.record();
    const mod = { name: modded.name, game: source.game.id, base: await baseOf(original), ...changes };
    return { mod, derived: recording.derived, leftOut: recording.leftOut };
  });
}
