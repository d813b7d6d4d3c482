import type { FileProblem, Job } from '../base/job';
import { localeTag } from '../base/locales';
import { baseName, folderOf, joinPath, tidyPath } from '../base/paths';
import { fail, problem, toLocalProblem } from '../base/problems';
import { applyName, decodeName } from '../containers/shared/naming';
import type { Archive } from '../contracts/archive';
import { hasContent, itemOf, pathOf, type Item } from '../contracts/item';
import { FILE_TYPES } from '../filetypes/registry';
import { TITLE, winnerOf, type Content, type NewContent } from '../operations/edit/changes';
import { learnNames } from '../operations/edit/fileStager';
import type { Move } from '../operations/edit/stage';
import type { IncomingFile } from '../operations/edit/staged';
import type { PooledJob } from '../operations/jobs/job';
import { digestItems } from '../operations/verify/verify';
import { fileAt } from './browsing';
import { EditedArchive, storedTitleOf, type DocumentId } from './editedArchive';
import { emptyReport, type Edit } from './edits';
import { contentIn, isSameState, titleIn, type FileKey, type FileState } from './history';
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
import { equalPairs, stageEdit } from './staging';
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

/** Where a stored file lies in a state. Undefined where there is none. */
function pathIn({ original, rawName }: RevivedFile, state: FileState, archive: Archive): string | undefined {
  if (state[0]?.kind === 'delete') return undefined;
  return (
    state.find((change) => 'path' in change)?.path ??
    original ??
    (rawName && tidyPath(decodeName(archive, rawName)))
  );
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
  ) {}

  /** `prefix` starts the stored keys of the target's files. */
  async into(target: EditedArchive, prefix: string, before: Files, isOther = false): Promise<void> {
    const [deleted, moves, files, title]: [number[], Move[], IncomingFile[], Edit[]] = [[], [], [], []];
    const inner: { key: FileKey; id?: number; path: string; isReplaced: boolean }[] = [];
    const stored = [...new Map([...before, ...this.now]).values()];
    const outers = new Set(stored.map(({ key }) => folderOf(key)));
    for (const file of stored.filter(({ key }) => joinPath(folderOf(key), '') === prefix)) {
      const { key, rawName } = file;
      const [id, was, is] = [
        Number(baseName(key)),
        before.get(key)?.state ?? [],
        this.now.get(key)?.state ?? [],
      ];
      if (isSameState(was, is) && !outers.has(key)) continue;
      if (id === TITLE) {
        const text = titleIn(is) ?? file.original!;
        const isWanted = text !== (target.newTitle ?? storedTitleOf(target.archive) ?? text);
        if (isWanted && !this.holdsBack(target.newTitle !== undefined, text))
          title.push({ kind: 'title', title: text });
        continue;
      }
      if (rawName) applyName(target.archive, rawName, 'remembered');
      const own = isOther ? undefined : target.archive.entries[id];
      const [from, to] = [was, is].map((state) =>
        pathIn(own ? { ...file, original: pathOf(own) } : file, state, target.archive),
      );
      // A new file can only meet one that was put at its path here. Any other is about to leave.
      const rival = (): Item | undefined =>
        winnerOf(
          target.itemsAt(to ?? '').filter((item) => hasContent(item) && target.stateOf(item.id).length > 0),
        );
      const present = own
        ? target.item(id)
        : from === undefined
          ? to === undefined
            ? undefined
            : rival()
          : this.find(target, from, file.locale);
      const wanted: NewContent | undefined = contentIn(is) ?? before.get(key)?.former;
      const content = wanted?.content === contentIn(was)?.content ? undefined : wanted;
      const isGone = to !== undefined && !wanted && (!present || contentIn(was) !== undefined);
      if (isGone) this.report.problems.push({ path: to, problem: problem(words.originalGone) });
      if (to && outers.has(key) && !isGone)
        inner.push({ key, id: present?.id, path: to, isReplaced: Boolean(content) });

      const mine = present ? (target.authoredItem(present.id) ?? present) : undefined;
      const isDeleted = to === undefined && mine !== undefined && hasContent(mine);
      const isMoved = to !== undefined && mine !== undefined && to !== from && to !== mine.path;
      const arriving =
        to !== undefined && (mine ? content && !(await this.holds(mine, content)) && content : wanted);
      const isChangedHere =
        mine !== undefined &&
        (target.stateOf(mine.id).length > 0 || (!isMoved && target.hasInnerChanges(mine.id)));
      if ((isDeleted || isMoved || arriving) && this.holdsBack(isChangedHere, mine?.path ?? to!)) {
        if (inner.at(-1)?.key === key) inner.pop();
        continue;
      }
      if (isDeleted) deleted.push(mine.id);
      if (isMoved) moves.push({ id: mine.id, path: to });
      if (arriving)
        files.push({ ...arriving, isExact: arriving.isExact ?? false, path: to, replaces: mine?.id });
    }
    this.count += deleted.length + moves.length + files.length + title.length;
    if (this.choices.isTrial && this.count > 0) return;
    const edits: Edit[] = [
      { kind: 'delete', files: deleted },
      { kind: 'move', moves },
      { kind: 'add', folder: '', files, asIs: true },
      ...title,
    ];
    if (!this.choices.isTrial)
      await stageEdit(this.workspace, target, { kind: 'several', edits }, this.report, this.job);

    for (const { key, path, isReplaced, id = target.listing.itemAt(path)?.id } of inner) {
      try {
        await this.into(
          await target.openInner(id!),
          `${key}/`,
          isReplaced ? new Map() : before,
          isOther && !isReplaced,
        );
      } catch (error) {
        this.report.problems.push({ path, problem: toLocalProblem(error) });
      }
    }
  }

  private find(target: EditedArchive, path: string | undefined, locale = 0): Item | undefined {
    if (path === undefined) return undefined;
    learnNames(target.archive, [path]);
    const found = winnerOf(target.originals.itemsAt(path).filter(({ entry }) => entry!.locale === locale));
    const id = found?.id ?? fileAt(this.workspace, { id: target.id, path, locale: localeTag(locale) });
    return id === undefined ? undefined : target.item(id);
  }

  private async holds(item: Item, { content, size }: Content): Promise<boolean> {
    return hasContent(item) && (await equalPairs([[item, { ...item, content, size }]], this.job)).length > 0;
  }

  private holdsBack(isChangedHere: boolean, path: string): boolean {
    return isChangedHere && !this.choices.overwrite && this.heldBack.push(path) > 0;
  }
}

async function merged(
  workspace: Workspace,
  journal: Journal,
  { target, save, isOther }: Fit,
  job: PooledJob,
  choices: ConstructorParameters<typeof Merge>[3],
): Promise<Merge> {
  const { steps, saves } = revive(journal, new Vault(async (_, blob) => blob));
  const byKey = (files: RevivedFile[]): Files => new Map(files.map((file) => [file.key, file]));
  const now = byKey(steps.slice(0, journal.summary.position).flat());
  const merge = new Merge(workspace, now, job, choices);
  await merge.into(target, '', byKey(save === undefined ? [] : saves[save]), isOther);
  return merge;
}

/** Of the stored records, those that have something for this file which it lacks. `isSave`: the file is one of its saves. */
export async function restorable(
  workspace: Workspace,
  { id, records }: { id: DocumentId; records: (JournalSummary & { recordId: string })[] },
  job: Job,
): Promise<{ recordId: string; isSave: boolean }[]> {
  const [file, pooled] = [workspace.fileOf(id), workspace.pooled(job)];
  const found = [];
  for (const { recordId, ...summary } of records) {
    const fit = await fitOf(file, summary, pooled);
    if (!fit) continue;
    const isPlain = fit.save === undefined && fit.target.counts.changed === 0;
    const journal = isPlain ? undefined : await file.store!.read(recordId);
    const trial = journal && (await merged(workspace, journal, fit, pooled, { isTrial: true }));
    if (
      trial
        ? trial.count + trial.heldBack.length + trial.report.problems.length > 0
        : isPlain && summary.changed > 0
    )
      found.push({ recordId, isSave: fit.save !== undefined });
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
  }: { id: DocumentId; recordId: string; overwrite?: boolean; anywhere?: boolean },
  job: Job,
): Promise<RestoreReport> {
  const [file, pooled] = [workspace.fileOf(id), workspace.pooled(job)];
  return file.turns.run(async () => {
    const { root, store } = file;
    const journal = (await store!.read(recordId)) ?? fail(words.recordGone);
    const fit =
      (await fitOf(file, journal.summary, pooled)) ??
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
