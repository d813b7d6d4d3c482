import type { Job } from '../base/job';
import { firstFew } from '../base/paths';
import { problem } from '../base/problems';
import { bundleOf } from '../containers/registry';
import { noted, type Finding } from '../contracts/rules';
import type { SaveOptions } from '../contracts/saveTypes';
import { rootOf } from '../contracts/sourceRef';
import type { SavedArchive, SavePlan } from '../contracts/writer';
import { resolverOver } from '../operations/files/openRequest';
import { openArchive } from '../operations/open/openArchive';
import { buildSave, reviewedPlan } from '../operations/save/save';
import { checkForSave } from './checking';
import { derive, findingsOfPlan, saveOptionsOf } from './deriving';
import { EditedArchive, storedTitleOf, type DocumentId } from './editedArchive';
import { digestOf, isDigestedWhole, SMALL_ARCHIVE_BYTES, type SaveMark } from './journal';
import { rememberNames } from './naming';
import { words } from './words';
import { Workspace } from './workspace';

export interface SaveJob extends Job {
  /** Hears the findings of a save that nothing stops. It ends the save by resolving with false. */
  confirm?(findings: Finding[]): Promise<boolean>;
  /** Takes the output, which has been opened again and checked. Once it resolves, the changes count as saved. */
  deliver(saved: SavedArchive, fileName: string): Promise<void>;
}

export interface SaveReport {
  fileName: string;
  /** Without those that the original had. */
  findings: Finding[];
  /** Absent where a finding stopped the save, or it was not confirmed. */
  saved?: Pick<SavedArchive, 'size' | 'checked'> & {
    /** Of the opened file. */
    formerSize: number;
    /** Something that could not be read before was copied as it is. */
    isDamaged: boolean;
    hasChanges: boolean;
    /** Those of the original that came up while the changes were checked. */
    oldErrors: number;
  };
}

interface SaveRequest {
  id: DocumentId;
  options?: Partial<SaveOptions>;
}

/** The changes count as saved only after `markDelivered`. */
type PreparedSave = { report: SaveReport } & (
  { output: SavedArchive; markDelivered(): Promise<void> } | { output?: undefined; markDelivered?: undefined }
);

const MOST_PROBES = 64;

/** The samples of a large archive can miss an edit, so its new files are named too, the latest ones first. */
async function markOf(
  { archive, files }: SavePlan,
  { blob, reopened }: SavedArchive,
  unsavedPaths: Set<string>,
): Promise<SaveMark | undefined> {
  // A loose file is opened again in a bundle of its own.
  if (archive.container.loose && blob && files.length === 1)
    reopened = {
      archive: await openArchive({ kind: 'blob', blob: bundleOf([{ path: files[0].path, file: blob }]) }),
      expected: [],
    };
  if (!reopened) return undefined;
  const { size } = reopened.archive.source;
  const probes = (isDigestedWhole(reopened.archive) ? [] : reopened.expected)
    .flatMap(({ digest, file }, entry) =>
      digest ? { entry, crc32: digest.crc32, isLate: unsavedPaths.has(file.path) } : [],
    )
    .sort((a, b) => Number(b.isLate) - Number(a.isLate))
    .slice(0, MOST_PROBES);
  return {
    size,
    digest: await digestOf(reopened.archive),
    probes: probes.map(({ entry, crc32 }) => [entry, crc32]),
  };
}

/** An archive that is made of a map's files gets a map's header, and not the name that a new patch would get. */
async function withNewMap(
  workspace: Workspace,
  opened: EditedArchive,
  options: SaveOptions,
): Promise<SaveOptions> {
  const { archive, game } = opened;
  if (archive.entries.length > 0 || storedTitleOf(archive) !== undefined) return options;
  const map = await (
    await game.newMap?.()
  )?.default(resolverOver(workspace.locator(opened.id, { alone: true })));
  if (!map) return options;
  const isUnnamed = game.newArchives?.some(({ fileName }) => fileName === options.fileName);
  return { ...options, newHeader: map.header, fileName: isUnnamed ? map.fileName : options.fileName };
}

/** Snapshot, derive, check, plan, write, verify. It holds every earlier edit, and later ones need not wait for it. */
export async function prepareSave(
  workspace: Workspace,
  { id, options: chosen }: SaveRequest,
  job: Omit<SaveJob, 'deliver'>,
): Promise<PreparedSave> {
  const [file, pooled] = [workspace.fileOf(id), workspace.pooled(job)];
  const { opened, plan, found, oldErrors, history, checkpoint, stored, unsavedPaths } = await file.turns.run(
    async () => {
      const opened = workspace.archive(id);
      await file.copySource();
      const derived = await derive(workspace, opened);
      const options = await withNewMap(
        workspace,
        opened,
        saveOptionsOf(opened, chosen, workspace.namesBeside(opened)),
      );
      let plan = await reviewedPlan(opened.archive, opened.items, options);
      const { revision } = opened.archive;
      const checked = plan.isUnchanged ? [] : await checkForSave(workspace, opened, plan.options, pooled);
      // The checks name the files that they look for, and a name can be an entry's key.
      if (opened.archive.revision !== revision)
        plan = await reviewedPlan(opened.archive, opened.items, options);
      const { history } = file;
      const checkpoint = history.checkpoint();
      const unsaved = opened.changedIds().filter((each) => !opened.isSaved(each));
      // An inner archive that cannot be packed also fails as a file, which says less.
      const own = findingsOfPlan(plan).filter(
        ({ at }) => !derived.some((other) => other.stopsSave && other.at?.path.startsWith(`${at?.path}/`)),
      );
      return {
        opened,
        plan,
        found: [...own, ...checked.filter(({ isOld }) => !isOld)],
        oldErrors: checked.filter(({ isOld, level }) => isOld && level === 'error').length,
        history,
        checkpoint,
        stored: await file.storedSave(checkpoint, job),
        unsavedPaths: new Set(unsaved.map((each) => opened.item(each)!.path)),
      };
    },
  );
  const { fileName, onlyChanges } = plan.options;
  if (found.some(({ stopsSave }) => stopsSave) || (await job.confirm?.(found)) === false)
    return { report: { fileName, findings: found } };

  const foreseen = [...plan.review.notes];
  const saved = await buildSave(plan, pooled);
  // Shrinking decides only now how the archive is written.
  const findings = [
    ...found.filter((each) => !foreseen.includes(each.problem)),
    ...plan.review.notes.map(noted),
  ];
  const { unreadable = [] } = saved;
  if (unreadable.length > 0)
    findings.push(
      noted(problem(words.copiedDamaged, { count: unreadable.length, paths: firstFew(unreadable) })),
    );
  const mark =
    file.store && !onlyChanges && !opened.outer ? await markOf(plan, saved, unsavedPaths) : undefined;
  // Slices of a file on disk would be read only after the check, and perhaps after the download has emptied that file.
  const root = rootOf(opened.archive.ref);
  const liesOnDisk = file.store && root.kind === 'blob' && root.blob.size > SMALL_ARCHIVE_BYTES;

  async function markDelivered(): Promise<void> {
    // An archive without a listfile will not know the new names when it is opened again.
    await rememberNames(
      workspace,
      opened.archive,
      plan.files.flatMap(({ newName, rawName }) => (newName ? rawName! : [])),
    );
    // A patch cannot hold deletions, and an inner archive's changes are saved only with the file that was opened.
    const savesAll =
      !opened.outer &&
      !(
        onlyChanges && [...checkpoint].some(([key, [first]]) => !key.includes('/') && first.kind === 'delete')
      );
    if (savesAll)
      await file.turns.run(() =>
        file.history === history ? file.markSaved(checkpoint, stored, mark) : undefined,
      );
  }
  const report = {
    fileName,
    findings,
    saved: {
      size: saved.size,
      checked: saved.checked,
      formerSize: opened.archive.source.size,
      isDamaged: unreadable.length + opened.archive.faults.length > 0,
      hasChanges: opened.counts.changed > 0,
      oldErrors,
    },
  };
  return { report, output: { ...saved, blob: liesOnDisk ? undefined : saved.blob }, markDelivered };
}

export async function save(workspace: Workspace, request: SaveRequest, job: SaveJob): Promise<SaveReport> {
  const { report, output, markDelivered } = await prepareSave(workspace, request, job);
  if (output) {
    await job.deliver(output, report.fileName);
    await markDelivered();
  }
  return report;
}
