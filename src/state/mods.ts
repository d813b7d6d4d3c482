// Mods in the page: bringing them, finding their archive, applying them, and saving changes as one.
import { groupBy } from '../core/base/groupBy';
import type { FileProblem } from '../core/base/job';
import { baseName, firstFew, withoutExtension } from '../core/base/paths';
import { fail, isAbort, problem, refuse, toProblem } from '../core/base/problems';
import type { Finding } from '../core/contracts/rules';
import { tallyOf } from '../core/operations/mods/changeLines';
import { MANIFEST, MOD_EXTENSION, modFolderFinder, type Mod } from '../core/operations/mods/mod';
import { changeCountOf, type ModOutcome } from '../core/operations/mods/outcome';
import type { ModSource } from '../core/operations/mods/readMod';
import { words as coreWords } from '../core/operations/mods/words';
import type { Brought } from '../core/operations/open/unzip';
import type { DocumentId } from '../core/workspace/editedArchive';
import { message } from '../i18n';
import { downloadFrom } from '../platform/download';
import { expandTo } from './browsing';
import { sendCommand } from './commands';
import { useDialogs } from './dialogs';
import { activate, archiveDocs, docOf, isLoose, type Doc } from './documents';
import { runJob, type JobHandle } from './jobs';
import { words } from './modWords';
import { waitForNames } from './names';
import { notify, type NoticeList } from './notices';
import { outbox } from './outbox';
import { showTranslate } from './showTranslate';
import { callWorkspace } from './workspace';

const REFUSALS: string[] = [coreWords.modOtherGame.code, coreWords.modOtherArchive.code];

const namesOf = (mods: readonly Pick<Mod, 'name'>[]): string => firstFew(mods.map(({ name }) => name));

export const forgetWaitingMods = (): void => useDialogs.setState({ waitingMods: undefined });

/** The archive that last refused each mod. */
const refusers = new WeakMap<Mod, DocumentId>();

/** One archive is asked for at a time, so mods for another game give way. */
function letWait(mods: Mod[]): void {
  const { waitingMods = [] } = useDialogs.getState();
  useDialogs.setState({ waitingMods: [...waitingMods.filter(({ game }) => game === mods[0].game), ...mods] });
}

function announce(id: DocumentId, outcomes: ModOutcome[], findings: Finding[]): void {
  const count = outcomes.reduce((sum, outcome) => sum + changeCountOf(outcome), 0);
  const unplaced = outcomes.flatMap(({ unplaced, conflicts }): FileProblem[] => [
    ...unplaced.map(({ text, problem }) => ({ path: text, problem: problem! })),
    ...conflicts.flatMap(({ isHomeless, path, row, reason }) =>
      isHomeless ? { path: [path, row].filter(Boolean).join(' › '), problem: reason! } : [],
    ),
  ]);
  const warnings = [
    ...findings.flatMap(({ level, at, problem }) =>
      level === 'error' ? { path: at?.path ?? docOf(id)!.label, problem } : [],
    ),
    ...outcomes.flatMap((outcome) => outcome.warnings),
  ];
  const untranslated = outcomes.at(-1)!.untranslated.length;
  const values = { count, mods: namesOf(outcomes), name: docOf(id)!.label };
  notify({
    tone: unplaced.length + warnings.length + untranslated > 0 ? 'warning' : count > 0 ? 'success' : 'info',
    title: message(count > 0 ? words.applied : words.nothingApplied, values),
    lines: untranslated > 0 ? [message(words.untranslatedCount, { count: untranslated })] : [],
    lists: [
      { heading: message(words.leftOut), files: unplaced },
      { heading: message(words.toCheck), files: warnings },
    ],
    action:
      untranslated > 0
        ? { label: message(words.translateRest), run: () => (activate(id), showTranslate(id)) }
        : undefined,
  });
}

/** The mods are in by now, so a check that fails or is cancelled must not say that they are not. */
const findingsAfter = (id: DocumentId, job: JobHandle): Promise<Finding[]> =>
  callWorkspace('check', { id }, job.options).catch((error: unknown): Finding[] => [
    { level: 'error', problem: isAbort(error) ? problem(words.checkCancelled) : toProblem(error) },
  ]);

/** Mods that the archive refuses go on waiting for theirs. */
async function applyTo(id: DocumentId, mods: Mod[], job: JobHandle): Promise<void> {
  activate(id);
  job.update(({ documentIds }) => ({
    label: message(words.applying, { mods: namesOf(mods) }),
    documentIds: [...documentIds, id],
  }));
  await waitForNames([id], job);
  await outbox.settle(id);
  try {
    const { mods: outcomes, firstId } = await sendCommand(id, { kind: 'mods', mods }, job);
    if (firstId !== undefined) await expandTo(id, firstId);
    // A command that was carried out before its worker died is not reported on again.
    if (outcomes) announce(id, outcomes, await findingsAfter(id, job));
  } catch (error) {
    if (REFUSALS.includes(toProblem(error).code)) {
      for (const mod of mods) refusers.set(mod, id);
      letWait(mods);
    }
    throw error;
  }
}

const applyingJob = (mods: Pick<Mod, 'name'>[], work: (job: JobHandle) => Promise<void>): Promise<void> =>
  runJob(
    {
      label: message(words.applying, { mods: namesOf(mods) }),
      failure: message(words.notApplied, { mods: namesOf(mods) }),
    },
    work,
  );

/**
 * Applies these mods, after any that were waiting, to the likeliest of `candidates`: the one with the name that they
 * ask for, or else the first. Without any, they wait for an archive to be opened. Those that an archive has refused
 * are not tried on it again, or they would take the new ones down with them.
 */
export function takeMods(sources: ModSource[], candidates: Doc[]): Promise<void> {
  const waiting = useDialogs.getState().waitingMods ?? [];
  return applyingJob(sources.length > 0 ? sources : waiting, async (job) => {
    const earlier = waiting.filter(({ name }) => !sources.some((source) => source.name === name));
    const brought: Mod[] = [];
    for (const source of sources) brought.push(await callWorkspace('readMod', source, job.options));
    const [{ base, game }] = [...brought, ...earlier];
    const isWanted = ({ name }: Doc): boolean => name.toLowerCase() === base.name.toLowerCase();
    const archives = archiveDocs(candidates).filter((doc) => !isLoose(docOf(doc.id)));
    const target = archives.find(isWanted) ?? archives.at(0) ?? archiveDocs().find(isWanted);
    const joins = (mod: Mod): boolean =>
      brought.length === 0 || (mod.game === game && !(target && refusers.get(mod) === target.id));
    const [mods, left] = [[...earlier.filter(joins), ...brought], earlier.filter((mod) => !joins(mod))];
    useDialogs.setState({ waitingMods: left.length > 0 ? left : undefined });
    if (target) await applyTo(target.id, mods, job);
    else letWait(mods);
  });
}

/** Files that lie in no mod's folder are taken for zips. */
export function modSourcesAmong(files: readonly Brought[]): ModSource[] {
  const modFolderOf = modFolderFinder(files.map(({ path }) => path));
  const groups = groupBy(files, ({ path }) => modFolderOf(path));
  return [...groups].flatMap(([folder, own]): ModSource[] =>
    folder === undefined
      ? own.map(({ path, content }) => ({ name: baseName(path), zip: content }))
      : [
          {
            name: baseName(folder) || MANIFEST,
            files: own.map(({ path, content, size }) => ({ path, content, size })),
          },
        ],
  );
}

const leftOutList = (files: FileProblem[]): NoticeList => ({ heading: message(words.leftOut), files });

/** What `id` has changed since it was opened, or else how it differs from `base`. */
export function saveMod(id: DocumentId, base?: DocumentId): Promise<void> {
  const documentIds = base ? [id, base] : [id];
  const name = withoutExtension(docOf(id)!.name) + MOD_EXTENSION;
  return runJob(
    {
      label: message(words.making, { name }),
      failure: message(words.notMade, { name }),
      documentIds,
      key: `mod ${id}`,
    },
    async (job) => {
      await waitForNames(documentIds, job);
      await outbox.settle(id);
      const [refused] = outbox.draftsIn(id);
      if (refused) fail(words.refusedTyping, { label: refused[1].label });
      const { mod, leftOut } = await callWorkspace('makeMod', { id, base }, job.options);
      const { lines, files } = tallyOf(mod);
      if (lines + files === 0) refuse(leftOut[0]?.problem ?? problem(coreWords.modIsEmpty));
      await downloadFrom(name, (sink) =>
        callWorkspace('writeMod', mod, { ...job.options, onEvent: ({ bytes }) => sink(bytes) }),
      );
      notify({
        tone: leftOut.length > 0 ? 'warning' : 'success',
        title: message(words.made, { name }),
        lines: [message(words.holds, { lines, files, base: mod.base.name })],
        lists: [leftOutList(leftOut)],
      });
    },
  );
}

/** Makes a mod of each archive that lies over `base`, and applies them to that. */
export function mergeAsMods(base: DocumentId, ids: DocumentId[]): Promise<void> {
  return applyingJob(
    ids.map((id) => ({ name: docOf(id)!.label })),
    async (job) => {
      job.update({ documentIds: ids });
      await waitForNames([base, ...ids], job);
      const mods: Mod[] = [];
      for (const id of ids) {
        await outbox.settle(id);
        const { mod, leftOut } = await callWorkspace(
          'makeMod',
          { id, base, keepsMissing: true },
          job.options,
        );
        const name = docOf(id)!.label;
        if (leftOut.length > 0)
          notify({ tone: 'warning', title: message(words.partly, { name }), lists: [leftOutList(leftOut)] });
        mods.push({ ...mod, name });
      }
      await applyTo(base, mods, job);
    },
  );
}
