import type { FileProblem, Job } from '../base/job';
import { localeTag } from '../base/locales';
import { baseName, folderOf, tidyPath } from '../base/paths';
import { fail, problem, toLocalProblem } from '../base/problems';
import { applyName, decodeName } from '../containers/shared/naming';
import type { Archive } from '../contracts/archive';
import { hasContent, itemOf, pathOf, type Item } from '../contracts/item';
import { FILE_TYPES } from '../filetypes/registry';
import { TITLE, winnerOf, type Content, type NewContent } from '../operations/edit/changes';
import { equalPairs } from '../operations/edit/equalPairs';
import { learnNames } from '../operations/edit/fileStager';
import type { Move } from '../operations/edit/stage';
import type { IncomingFile } from '../operations/edit/staged';
import type { PooledJob } from '../operations/jobs/job';
import { digestItems } from '../operations/verify/verify';
import { fileAt } from './browsing';
import { EditedArchive, storedTitleOf, type DocumentId } from './editedArchive';
import { emptyReport, type Edit } from './edits';
import { contentIn, isSameState, titleIn, type FileKey } from './history';
import {
  digestOf,
  fingerprintOf,
  NEW_ARCHIVE,
  revive,
  type Journal,
  type JournalSummary,
  type RevivedFile,
  type SaveMark,
} from './journal';
import { OpenedFile } from './openedFile';
import { stageEdit } from './staging';
import { Vault } from './vault';
import { words } from './words';
import { Workspace } from './workspace';

/** Where a journal's changes belong. */
interface Fit {
  target: EditedArchive;
  /** The target is the file that this one of the journal's saves wrote. */
  save?: number;
  /** It is not the journal's own archive, so its entries have other ids. */
  isOther?: boolean;
  /** The target is a save of other changes to the journal's archive, which changed these files. */
  rivals?: Set<FileKey>;
}

const INNER_ARCHIVE = new RegExp(
  `\\.(${FILE_TYPES.flatMap(({ kind, extensions }) => (kind === 'archive' ? extensions : [])).join('|')})$`,
  'i',
);

type Files = Map<FileKey, RevivedFile>;

export interface RestoreReport {
  /** How many files were changed. */
  restored: number;
  /** Files that are changed here too, and were left as they are here. */
  heldBack: string[];
  problems: FileProblem[];
}

async function isSave(
  archive: Archive,
  { size, digest, probes }: SaveMark,
  job: PooledJob,
): Promise<boolean> {
  if (size !== archive.source.size || digest !== (await digestOf(archive))) return false;
  const items = probes.map(([entry]) => itemOf(archive, archive.entries[entry]));
  const digests = await digestItems(items, false, job);
  return items
    .map((item) => digests.get(item)!)
    .every((found, at) => !found.problem && found.crc32 === probes[at][1]);
}

async function fitOf(
  file: OpenedFile,
  { size, fingerprint, marks }: JournalSummary,
  job: PooledJob,
): Promise<Fit | undefined> {
  const { root } = file;
  if (size === root.archive.source.size || fingerprint.startsWith(NEW_ARCHIVE))
    if (fingerprint === (await file.fingerprint())) return { target: root };
  for (const [save, mark] of [...marks.entries()].reverse())
    if (mark && (await isSave(root.archive, mark, job))) return { target: root, save, isOther: true };
  // The changes were made to one of its maps, when that was open by itself.
  for (const { id } of root.listing.matching(INNER_ARCHIVE)) {
    const target = root.authoredItem(id)?.size === size && (await root.openInner(id).catch(() => undefined));
    if (target && fingerprint === (await fingerprintOf(target.archive))) return { target };
  }
  return undefined;
}

/** For changes to the archive from which another tab's record, `savedBy`, saved this file. */
async function fitBeside(
  file: OpenedFile,
  savedBy: string | undefined,
  job: PooledJob,
): Promise<(Fit & { fingerprint: string }) | undefined> {
  const journal = savedBy === undefined ? undefined : await file.store!.read(savedBy);
  const save = journal && (await fitOf(file, journal.summary, job))?.save;
  if (save === undefined) return undefined;
  const rivals = new Set(
    journal!.saves[save].files.flatMap(({ key, state }) => (state.length > 0 ? key : [])),
  );
  return { target: file.root, isOther: true, rivals, fingerprint: journal!.summary.fingerprint };
}

/** Whether `later` was made from `earlier`, or is the same version. */
const follows = (later?: NewContent, earlier?: NewContent): boolean =>
  earlier?.stamps !== undefined &&
  Object.entries(earlier.stamps).every(([tab, time]) => (later?.stamps?.[tab] ?? 0) >= time);

/** What one stored file asks of an archive. */
interface Wish {
  /** The archive's file that it is, as the user has it there. */
  present?: Item;
  /** Absent for a file that is to go. */
  path?: string;
  isMoved: boolean;
  content?: NewContent;
  /** Its content is only in a file that has been overwritten. */
  isLost: boolean;
}

/** Makes an archive, which holds the `before` of some stored files, hold their `now`. It goes by path. */
class Merge {
  readonly report = emptyReport();
  readonly heldBack: string[] = [];
  /** How many edits it takes. */
  count = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly now: Files,
    private readonly job: PooledJob,
    private readonly choices: { overwrite?: boolean; isTrial?: boolean },
    private readonly rivals?: Set<FileKey>,
  ) {}

  /** `outerKey` is the stored key of the target itself. */
  async into(target: EditedArchive, outerKey: FileKey, before: Files, isOther = false): Promise<void> {
    const [deleted, moves, files, titles]: [number[], Move[], IncomingFile[], Edit[]] = [[], [], [], []];
    const inner: (Wish & { key: FileKey })[] = [];
    const stored = [...new Map([...before, ...this.now]).values()];
    const outerKeys = new Set(stored.map(({ key }) => folderOf(key)));
    for (const file of stored.filter(({ key }) => folderOf(key) === outerKey)) {
      const { key } = file;
      if (isSameState(before.get(key)?.state, this.now.get(key)?.state) && !outerKeys.has(key)) continue;
      if (Number(baseName(key)) === TITLE) {
        titles.push(...this.titleEdits(target, titleIn(this.now.get(key)?.state) ?? file.original!));
        continue;
      }
      const wish = this.wishOf(target, file, before.get(key), isOther);
      const { present, path, isMoved, isLost } = wish;
      const mine = present && target.stateOf(present.id);
      const isNews =
        wish.content && !follows(contentIn(mine), wish.content) && !(await this.holds(present, wish.content));
      const content = isNews ? wish.content : undefined;
      const isDeleted = path === undefined && present !== undefined && hasContent(present);
      const isOvertaken = mine?.length === 1 && !isMoved && follows(content, contentIn(mine));
      const isChangedHere =
        present !== undefined &&
        ((mine!.length > 0 && !isOvertaken) ||
          (!isMoved && target.hasInnerChanges(present.id)) ||
          Boolean(this.rivals && (this.rivals.has(key) || file.original === undefined)));
      if (isLost) this.report.problems.push({ path: path!, problem: problem(words.originalGone) });
      if ((isDeleted || isMoved || content) && this.holdsBack(isChangedHere, target, present?.path ?? ''))
        continue;
      if (isDeleted) deleted.push(present.id);
      if (isMoved) moves.push({ id: present!.id, path: path! });
      if (content)
        files.push({ ...content, isExact: content.isExact ?? false, path: path!, replaces: present?.id });
      if (path && !isLost && outerKeys.has(key)) inner.push({ ...wish, key });
    }

    this.count += deleted.length + moves.length + files.length + titles.length;
    if (this.choices.isTrial && this.count > 0) return;
    const edits: Edit[] = [
      { kind: 'delete', files: deleted },
      { kind: 'move', moves },
      { kind: 'add', folder: '', files, asIs: true },
      ...titles,
    ];
    if (!this.choices.isTrial)
      await stageEdit(this.workspace, target, { kind: 'several', edits }, this.report, this.job);

    for (const { key, path = '', present = target.listing.itemAt(path), content } of inner) {
      try {
        // Changes inside new content count from that content, and not from the save.
        await this.into(
          await target.openInner(present!.id),
          key,
          content ? new Map() : before,
          isOther && !content,
        );
      } catch (error) {
        this.report.problems.push({ path, problem: toLocalProblem(error) });
      }
    }
  }

  private titleEdits(target: EditedArchive, title: string): Edit[] {
    const isWanted = title !== (target.newTitle ?? storedTitleOf(target.archive) ?? title);
    return isWanted && !this.holdsBack(target.newTitle !== undefined, target, title)
      ? [{ kind: 'title', title }]
      : [];
  }

  private wishOf(
    target: EditedArchive,
    file: RevivedFile,
    earlier: RevivedFile | undefined,
    isOther: boolean,
  ): Wish {
    const [{ archive }, { key, rawName, locale }] = [target, file];
    if (rawName) applyName(archive, rawName, 'remembered');
    const entry = isOther ? undefined : archive.entries[Number(baseName(key))];
    const original = entry
      ? pathOf(entry)
      : (file.original ?? (rawName && tidyPath(decodeName(archive, rawName))));
    const [was, is] = [earlier?.state ?? [], this.now.get(key)?.state ?? []];
    const [from, path] = [was, is].map((state) =>
      state[0]?.kind === 'delete' ? undefined : (state.find((change) => 'path' in change)?.path ?? original),
    );
    // A new file can only meet one that was put at its path here. Any other is about to leave.
    const rival = (): Item | undefined =>
      target
        .itemsAt(path!)
        .find((item) => hasContent(item) && (this.rivals || target.stateOf(item.id).length > 0));
    const id = entry?.id ?? (from ? this.idAt(target, from, locale) : path && rival()?.id);
    const present = typeof id === 'number' ? (target.authoredItem(id) ?? target.item(id)) : undefined;
    if (path === undefined) return { present, isMoved: false, isLost: false };

    const wanted: NewContent | undefined = contentIn(is) ?? earlier?.former;
    return {
      present,
      path,
      isMoved: present !== undefined && path !== from && path !== present.path,
      content: present && wanted?.content === contentIn(was)?.content ? undefined : wanted,
      isLost: !wanted && (!present || contentIn(was) !== undefined),
    };
  }

  /** The entry that had this path when the archive was opened. */
  private idAt(target: EditedArchive, path: string, locale = 0): number | undefined {
    learnNames(target.archive, [path]);
    const found = winnerOf(target.originals.itemsAt(path).filter(({ entry }) => entry!.locale === locale));
    return found?.id ?? fileAt(this.workspace, { id: target.id, path, locale: localeTag(locale) });
  }

  private async holds(item: Item | undefined, { content, size }: Content): Promise<boolean> {
    if (!item || !hasContent(item)) return false;
    return (await equalPairs([[item, { ...item, content, size }]], this.job)).length > 0;
  }

  private holdsBack(isChangedHere: boolean, { outer, name }: EditedArchive, path: string): boolean {
    return (
      isChangedHere && !this.choices.overwrite && this.heldBack.push(outer ? `${name} › ${path}` : path) > 0
    );
  }
}

async function merged(
  workspace: Workspace,
  journal: Journal,
  { target, save, isOther, rivals }: Fit,
  job: PooledJob,
  choices: ConstructorParameters<typeof Merge>[3],
): Promise<Merge> {
  const { steps, saves } = revive(journal, new Vault(async (_, blob) => blob));
  const byKey = (files: RevivedFile[]): Files => new Map(files.map((file) => [file.key, file]));
  const now = byKey(steps.slice(0, journal.summary.position).flat());
  const merge = new Merge(workspace, now, job, choices, rivals);
  await merge.into(target, '', byKey(save === undefined ? [] : saves[save]), isOther);
  return merge;
}

/** Of the stored records, those that have something for this file which it lacks. `isSave`: the file is one of its saves. */
export async function restorable(
  workspace: Workspace,
  { id, records }: { id: DocumentId; records: (JournalSummary & { recordId: string })[] },
  job: Job,
): Promise<{ recordId: string; isSave: boolean; savedBy?: string }[]> {
  const [file, pooled] = [workspace.fileOf(id), workspace.pooled(job)];
  const found = [];
  const fits: (Fit | undefined)[] = [];
  for (const record of records) fits.push(await fitOf(file, record, pooled));
  const savedBy = records.find((_, at) => fits[at]?.save !== undefined)?.recordId;
  const beside = await fitBeside(file, savedBy, pooled);
  for (const [at, { recordId, ...summary }] of records.entries()) {
    const fit =
      fits[at] ?? (summary.fingerprint === beside?.fingerprint && summary.unsaved > 0 ? beside : undefined);
    if (!fit) continue;
    const isPlain = !fit.isOther && fit.target.counts.changed === 0;
    const journal = isPlain ? undefined : await file.store!.read(recordId);
    const trial = journal && (await merged(workspace, journal, fit, pooled, { isTrial: true }));
    if (
      trial
        ? trial.count + trial.heldBack.length + trial.report.problems.length > 0
        : isPlain && summary.changed > 0
    )
      found.push({ recordId, isSave: fit.save !== undefined, savedBy: fit.rivals && savedBy });
  }
  return found;
}

/**
 * Goes on with stored changes. Where this very file has none of its own, they come back with all their steps. Otherwise
 * they are added as one. `anywhere` takes them to a file that is neither theirs nor a save of it.
 */
export function restore(
  workspace: Workspace,
  {
    id,
    recordId,
    overwrite,
    anywhere,
    savedBy,
  }: { id: DocumentId; recordId: string; savedBy?: string; overwrite?: boolean; anywhere?: boolean },
  job: Job,
): Promise<RestoreReport> {
  const [file, pooled] = [workspace.fileOf(id), workspace.pooled(job)];
  return file.turns.run(async () => {
    const { root, store } = file;
    const journal = (await store!.read(recordId)) ?? fail(words.recordGone);
    const fit =
      (await fitOf(file, journal.summary, pooled)) ??
      (await fitBeside(file, savedBy, pooled)) ??
      (anywhere ? { target: root, isOther: true } : fail(words.otherArchive));
    if (fit.target === root && !fit.isOther && !anywhere && root.counts.changed + root.counts.unsaved === 0) {
      // A damaged journal must be refused before it has become this file's.
      revive(journal, file.vault!);
      await file.replay((await store!.adopt(recordId, file.journalId)) ?? fail(words.recordGone));
      return { restored: root.counts.changed, heldBack: [], problems: [] };
    }
    let merge!: Merge;
    await file.change(async () => {
      merge = await merged(workspace, journal, fit, pooled, { overwrite });
      file.settings[fit.target.prefix] = { ...journal.summary.settings[''], ...fit.target.settings };
    });
    return { restored: merge.count, heldBack: merge.heldBack, problems: merge.report.problems };
  });
}
