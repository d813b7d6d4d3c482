import { toProblem, type Problem } from '../core/base/problems';
import type { FramePlace } from '../core/contracts/conversion';
import { isFiltering } from '../core/operations/browse/filter';
import type { Move } from '../core/operations/edit/stage';
import type { IncomingFile } from '../core/operations/edit/staged';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Edit, EditReport } from '../core/workspace/edits';
import { message, t, type Message } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import { expandTo, isPickingInGallery, selectedFileId } from './browsing';
import { editJob, sendCommand, sendTyped } from './commands';
import { ask } from './dialogs';
import { archiveDocs, docOf, type Doc } from './documents';
import { words } from './editingWords';
import { galleryScope } from './gallery';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { batchOf, inBatchOrder } from './namesakes';
import { notify, type Notice } from './notices';
import { outbox, rootIdOf } from './outbox';
import { hiddenOf } from './selection';
import { callWorkspace } from './workspace';

function travel(id: DocumentId, kind: 'undo' | 'redo'): Promise<unknown> {
  void outbox.flushAll(id);
  return runJob(editJob(id, true), async (job) => {
    const { isElsewhere } = await sendCommand(id, { kind }, job);
    if (isElsewhere)
      notify({ tone: 'info', title: message(words.wasElsewhere, { name: docOf(rootIdOf(id))!.label }) });
  });
}

export const undo = (id: DocumentId): Promise<unknown> => travel(id, 'undo');
export const redo = (id: DocumentId): Promise<unknown> => travel(id, 'redo');

export const tallyOf = ({ counts, unchanged }: EditReport): Message =>
  message('import.done', { replaced: counts.replace, added: counts.add, deleted: counts.delete, unchanged });

function titleOf(
  id: DocumentId,
  { kind }: Edit,
  report: EditReport,
): Pick<Notice, 'title' | 'lines'> | undefined {
  const { counts, unchanged, ignored, skipped, problems, warnings } = report;
  if (kind !== 'import' && problems.length > 0) return { title: message('edit.notAll') };
  if (kind === 'import' || ignored.length + skipped.length + warnings.length > 0)
    return { title: tallyOf(report) };
  const lines = isFiltering(docOf(id)!.query.filter) ? [message(words.onlyShown)] : [];
  if (counts.delete > 0) return { title: message(words.deletedCount, { count: counts.delete }), lines };
  if (counts.rename > 0) return { title: message(words.movedCount, { count: counts.rename }), lines };
  return unchanged > 0 && counts.add + counts.replace === 0
    ? { title: message(words.sameAsBefore) }
    : undefined;
}

/** How an edit went, and the files that it has something to say of. */
export function outcomeOf(
  report: Pick<EditReport, 'firstId' | 'ignored' | 'skipped' | 'problems' | 'warnings'>,
): Required<Pick<Notice, 'tone' | 'lists'>> {
  const { firstId, ignored, skipped, problems, warnings } = report;
  const isWhole = skipped.length + warnings.length === 0;
  return {
    tone: problems.length > 0 ? 'error' : !isWhole ? 'warning' : firstId === undefined ? 'info' : 'success',
    lists: [
      { heading: message('edit.refused'), files: problems },
      { heading: message(words.takeNote), files: warnings },
      { heading: message(words.leftOutInReview), files: skipped },
      { heading: message('edit.ignored'), files: ignored },
    ],
  };
}

export async function editInJob(
  id: DocumentId,
  wanted: Edit | Promise<Edit>,
  job: JobHandle,
  { isQuiet = false } = {},
): Promise<EditReport> {
  void outbox.flushAll(id);
  const ready = Promise.resolve(wanted).then(async (edit) => {
    // Paths are matched against names, so these must be in first.
    if ('files' in edit && typeof edit.files[0] === 'object') await waitForNames([id], job);
    return edit;
  });
  const report = await sendCommand(id, ready, job);
  const edit = await ready;
  if (report.firstId !== undefined && edit.kind !== 'delete' && edit.kind !== 'revert')
    await expandTo(id, report.firstId);
  const heading = !isQuiet && titleOf(id, edit, report);
  if (heading) notify({ ...heading, ...outcomeOf(report) });
  return report;
}

/** Resolves with whether the edit changed a file. */
export async function applyEdit(id: DocumentId, edit: Edit | Promise<Edit>): Promise<boolean> {
  let bringsMods = false;
  const report = await runJob(editJob(id), (job) =>
    editInJob(id, edit, job).catch((error: unknown) => {
      if (!(bringsMods = toProblem(error).code === 'modNotFiles')) throw error;
    }),
  );
  if (bringsMods) {
    const [{ takeMods, modSourcesAmong }, { files }] = [
      await import('./mods'),
      (await edit) as { files: IncomingFile[] },
    ];
    await takeMods(modSourcesAmong(files), [docOf(id)!]);
  }
  return report?.firstId !== undefined;
}

export function incoming({ path, file }: PickedFile): IncomingFile {
  return { path, content: { kind: 'blob', blob: file }, size: file.size, modified: file.lastModified };
}

/** Into the folder of that row, or else at the top. */
export async function addFiles(
  id: DocumentId,
  row: number | undefined,
  picked: PickedFile[],
  newFormat?: string,
): Promise<boolean> {
  if (picked.length === 0) return false;
  const folder = row === undefined ? Promise.resolve('') : callWorkspace('folderOfRow', { id, row });
  return applyEdit(
    id,
    folder.then((path): Edit => ({ kind: 'add', folder: path, files: picked.map(incoming), newFormat })),
  );
}

/** A zip or folder that is the extraction of several open archives goes back into each of them. */
export async function importChanges(
  id: DocumentId,
  picked: PickedFile[],
  { deleteMissing = false } = {},
): Promise<boolean> {
  if (picked.length === 0) return false;
  const [files, docs] = [picked.map(incoming), inBatchOrder(archiveDocs())];
  const edit = { kind: 'import', files, deleteMissing } as const;
  if (docs.length < 2) return applyEdit(id, edit);
  const splitting = callWorkspace('splitImport', { id, files, ...batchOf(docs) });
  // It takes its turn at once, so that a save cannot overtake it.
  const isChanged = await applyEdit(
    id,
    splitting.then((split): Edit => (split ? { kind: 'several', edits: [] } : edit)),
  );
  const split = await splitting.catch(() => undefined);
  return split ? (await import('./batches/importing')).importBatch(id, edit, split) : isChanged;
}

export const replaceFile = async (
  id: DocumentId,
  file: number,
  [picked]: PickedFile[],
  frame?: FramePlace,
): Promise<boolean> =>
  picked !== undefined && applyEdit(id, { kind: 'replace', file, content: incoming(picked), frame });

export const move = (id: DocumentId, moves: Promise<Move[]>): Promise<boolean> =>
  applyEdit(
    id,
    moves.then((found): Edit => ({ kind: 'move', moves: found })),
  );

export const moveRows = (id: DocumentId, rows: number[], folder: string): Promise<boolean> =>
  move(id, callWorkspace('movesInto', { id, rows, folder }));

const editRows = (kind: 'delete' | 'revert', id: DocumentId, rows: number[]): Promise<boolean> =>
  applyEdit(
    id,
    callWorkspace('filesOfRows', { id, rows }).then((files): Edit => ({ kind, files })),
  );

/** The selection outlasts a closed folder and a filter, so deleting what is out of sight is asked about. */
export async function deleteSelection(doc: Doc): Promise<boolean> {
  const { id, selection, layout } = doc;
  const inSight = isPickingInGallery(doc)
    ? await callWorkspace('galleryFiles', { id, scope: galleryScope(doc) })
    : (layout?.ids ?? []);
  const count = selectedFileId(doc) === undefined ? hiddenOf(inSight, selection).length : 0;
  const question = {
    title: message(words.deleteHidden),
    lines: [message(words.deleteHiddenBody, { count })],
    confirm: message('edit.delete'),
  };
  return (count === 0 || (await ask(question))) && editRows('delete', id, [...selection]);
}

export const revertRows = (id: DocumentId, rows: number[]): Promise<boolean> => editRows('revert', id, rows);

export const titlePlaceOf = (id: DocumentId): string => `${id}:title`;

export function draftMapTitle(documentId: DocumentId, title: string): void {
  const send = (): Promise<Problem | undefined> =>
    sendTyped(documentId, { kind: 'title', title }, titlePlaceOf(documentId));
  outbox.put(titlePlaceOf(documentId), { documentId, label: t('fact.mapTitle'), value: title, send });
}
