import { create } from 'zustand';
import { groupBy } from '../core/base/groupBy';
import { extensionOf } from '../core/base/paths';
import type { Problem } from '../core/base/problems';
import { fileTypeOf } from '../core/filetypes/registry';
import { isPassedOver } from '../core/operations/open/lookalikes';
import { message, say, t } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import { reveal } from './browsing';
import { openDialog } from './dialogs';
import { activate, activeArchive, addDoc, archiveDocs, docOf, isLoose, newDoc, type Doc } from './documents';
import { importChanges } from './editing';
import { words } from './intakeWords';
import type { JobHandle } from './jobs';
import { applyListfile } from './names';
import { notify, type Notice } from './notices';
import { closeDoc, openOne, openRef } from './opening';
import { supplyPalette } from './palettes';
import { readers } from './readers';
import { words as stateWords } from './words';
import { callWorkspace } from './workspace';

/** A file that did not open as an archive. */
export interface Refused extends PickedFile {
  problem: Problem;
}

/** What the core says of a file that is simply something else, as opposed to a damaged archive. */
const NOT_AN_ARCHIVE: Problem['code'][] = [
  'notAnArchive',
  'otherFormat',
  'webPage',
  'olderReplay',
  'emptyFile',
];

/** A file with these names is good for nothing else. */
const NAMED_FOR = { palette: /(^|\/)pal\.dat$|\.(pal|pl2|wpe|act)$/i, listfile: /listfile|\.lst$/i };

export type Use = 'view' | 'add' | keyof typeof NAMED_FOR;

export interface Unclear {
  files: PickedFile[];
  uses: Use[];
  /** The archive that was on show. */
  target?: Doc;
}

/** The questions that wait for the user, the next one first. */
export const useUnclear = create<{ questions: Unclear[] }>(() => ({ questions: [] }));

function askUses(questions: Unclear[]): void {
  useUnclear.setState({ questions });
  if (questions.length > 0) openDialog('unclear');
}

const nameOf = (files: PickedFile[]): string =>
  files.length === 1 ? files[0].file.name : t(words.looseFiles);

async function openLoose(files: PickedFile[], job: JobHandle): Promise<Doc> {
  const blob = await callWorkspace('bundleOf', files);
  const doc = await openRef(nameOf(files), { kind: 'blob', blob }, job);
  await reveal(doc.id, 0);
  return doc;
}

export async function putToUse(use: Use, { files, target }: Omit<Unclear, 'uses'>): Promise<void> {
  if (use === 'view') await openOne(nameOf(files), (job) => openLoose(files, job));
  else if (use === 'add') {
    activate(target!.id);
    await importChanges(target!.id, files);
  } else for (const { file } of files) await (use === 'palette' ? supplyPalette(file) : applyListfile(file));
}

/** A game's folder is full of other files, and that is no error. */
function reportSkipped(files: Refused[], foundArchives: boolean): void {
  const holders = files.filter(({ problem }) => isPassedOver(problem));
  // A storage has hundreds of files, so each reason is given for the first that it fits.
  const lines = Array.from(groupBy(holders, ({ problem }) => problem.code).values(), ([{ path, problem }]) =>
    message(stateWords.inFile, { path, text: say(problem) }),
  );
  const action = { label: message(words.viewThem), run: () => putToUse('view', { files }) };
  if (!foundArchives)
    return notify({
      tone: 'error',
      title: message('open.noneInFolder', { name: files[0].path.split('/')[0] }),
      lines,
      action,
    });
  const lists = [{ heading: message('open.skippedList'), files: files.map(({ path }) => path) }];
  notify({ tone: 'info', title: message('open.skipped', { count: files.length }), lines, lists });
}

/** The tab was only a way to look at them, so it closes once they are added. */
export function offerToAdd(files: PickedFile[], shown: Doc, target: Doc): Notice['action'] {
  async function run(): Promise<void> {
    await closeDoc(shown.id);
    if (!docOf(shown.id)) await putToUse('add', { files, target });
  }
  return { label: message(words.add, { name: target.label }), run };
}

function showInHex({ problem, ...picked }: Refused, goThere: boolean, target?: Doc): void {
  const { name } = picked.file;
  const doc = newDoc(name, { kind: 'rejected', blob: picked.file, problem });
  const action = target && offerToAdd([picked], doc, target);
  notify({ tone: 'error', title: message('open.failed', { name }), lines: [problem], action });
  addDoc(doc);
  if (goThere) activate(doc.id);
}

/** Resolves with whether the list was meant as one: its name says so, or it gave a file its name. */
async function triedAsListfile({ file }: PickedFile): Promise<boolean> {
  const isNamedSo = NAMED_FOR.listfile.test(file.name);
  return (await applyListfile(file, { background: true, tentative: !isNamedSo })) || isNamedSo;
}

/** Views what has a viewer, uses palettes and listfiles as such, and asks where a file could be either. */
export async function takeOtherFiles(
  refused: Refused[],
  foundArchives: boolean,
  job: JobHandle,
): Promise<void> {
  const isOther = ({ problem }: Refused): boolean => NOT_AN_ARCHIVE.includes(problem.code);
  const skipped = new Set(
    refused.filter((each) => (isOther(each) || isPassedOver(each.problem)) && each.path.includes('/')),
  );
  const target = activeArchive();
  const isAlone = !foundArchives && skipped.size === refused.length;
  // It is most likely an extraction on its way back.
  if (isAlone && target && refused.every(isOther))
    return askUses([{ files: refused, target, uses: ['add', 'view'] }]);
  if (skipped.size > 0) reportSkipped([...skipped], !isAlone);

  const hasUsers = {
    palette: archiveDocs().length > 0,
    listfile: archiveDocs().some((doc) => !isLoose(doc)),
  };
  let viewed: PickedFile[] = [];
  const unclear = { palette: [] as PickedFile[], listfile: [] as PickedFile[] };
  const palettes: File[] = [];
  const unviewable: Refused[] = [];
  for (const each of refused.filter((file) => !skipped.has(file))) {
    const { file, path } = each;
    const could = isOther(each) ? await readers.call('usesOf', { file }, job.options) : {};
    if (could.palette && NAMED_FOR.palette.test(path) && (hasUsers.palette || refused.length > 1))
      palettes.push(file);
    else if (could.palette && hasUsers.palette) unclear.palette.push(each);
    else if (could.listfile && hasUsers.listfile) {
      if (!(await triedAsListfile(each))) unclear.listfile.push(each);
    } else if (could.view) viewed.push(each);
    else unviewable.push(each);
  }
  // A model comes first, with all that came with it: an M2 has its shape in a .skin.
  const models = viewed.filter(({ path }) => fileTypeOf(extensionOf(path))?.refersTo);
  const companions = models.length > 0 ? unviewable.filter(isOther) : [];
  for (const each of unviewable.filter((file) => !companions.includes(file)))
    showInHex(each, !foundArchives, isOther(each) && !foundArchives ? target : undefined);
  viewed = [...new Set([...models, ...viewed, ...companions])];

  if (viewed.length > 0) {
    const doc = await openLoose(viewed, job);
    if (target && foundArchives) activate(target.id);
    else if (target) {
      const title = message(words.openedAlone, { name: doc.label });
      notify({ tone: 'info', title, action: offerToAdd(viewed, doc, target) });
    }
  }
  for (const file of palettes) await supplyPalette(file);

  const questions = (['palette', 'listfile'] as const)
    .filter((use) => unclear[use].length > 0)
    .map((use): Unclear => ({
      files: unclear[use],
      target,
      uses: target ? ['view', 'add', use] : ['view', use],
    }));
  askUses(questions);
}
