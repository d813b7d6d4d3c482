import type { Problem } from '../core/base/problems';
import type { FramePlace } from '../core/contracts/conversion';
import { isFiltering } from '../core/operations/browse/filter';
import { convertsTo } from '../core/operations/convert/sourceNames';
import type { Move } from '../core/operations/edit/stage';
import type { IncomingFile } from '../core/operations/edit/staged';
import type { Row } from '../core/workspace/browsing';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Edit, EditReport } from '../core/workspace/edits';
import { message, t } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import { expandTo } from './browsing';
import { editJob, sendCommand, sendTyped } from './commands';
import { ask } from './dialogs';
import { docOf } from './documents';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { notify, type Notice } from './notices';
import { outbox, rootIdOf } from './outbox';
import { listedPaths } from './restoring';
import { words } from './words';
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

function titleOf(
  id: DocumentId,
  { kind }: Edit,
  { counts, unchanged, ignored, problems }: EditReport,
): Pick<Notice, 'title' | 'lines'> | undefined {
  if (kind !== 'import' && problems.length > 0) return { title: message('edit.notAll') };
  if (kind === 'import' || ignored.length > 0)
    return {
      title: message('import.done', {
        replaced: counts.replace,
        added: counts.add,
        deleted: counts.delete,
        unchanged,
      }),
    };
  const lines = isFiltering(docOf(id)!.query.filter) ? [message(words.onlyShown)] : [];
  if (counts.delete > 0) return { title: message(words.deletedCount, { count: counts.delete }), lines };
  if (counts.rename > 0) return { title: message(words.movedCount, { count: counts.rename }), lines };
  return unchanged > 0 && counts.add + counts.replace === 0
    ? { title: message(words.sameAsBefore) }
    : undefined;
}

function announce(id: DocumentId, edit: Edit, report: EditReport): void {
  const { firstId, ignored, problems, heldBack } = report;
  const heading = titleOf(id, edit, report);
  if (!heading) return;
  const overwrite = heldBack.map((file) => file.id);
  notify({
    ...heading,
    tone:
      problems.length > 0
        ? 'error'
        : heldBack.length > 0
          ? 'warning'
          : firstId === undefined
            ? 'info'
            : 'success',
    lists: [
      { heading: message('edit.refused'), files: problems },
      { heading: message(words.heldBack), files: heldBack.map(({ path }) => path) },
      { heading: message('edit.ignored'), files: ignored },
    ],
    action:
      edit.kind === 'import' && heldBack.length > 0
        ? { label: message(words.overwrite), run: () => applyEdit(id, { ...edit, overwrite }) }
        : undefined,
  });
}

/** Where an import and an edit made here both changed a file, the user decides. */
async function settleConflicts(id: DocumentId, edit: Edit, report: EditReport): Promise<void> {
  const conflicts = report.heldBack.filter(({ isOriginal }) => !isOriginal);
  if (edit.kind !== 'import' || conflicts.length === 0) return;
  const paths = listedPaths(conflicts.map(({ path }) => path));
  const line = message(words.overwriteBody, { count: conflicts.length, paths });
  if (await ask({ title: message(words.overwriteTitle), lines: [line], confirm: message(words.overwrite) }))
    await applyEdit(id, { ...edit, overwrite: conflicts.map((file) => file.id) });
}

export async function editInJob(
  id: DocumentId,
  wanted: Edit | Promise<Edit>,
  job: JobHandle,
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
  announce(id, edit, report);
  void settleConflicts(id, edit, report);
  return report;
}

/** Resolves with whether the edit changed a file. */
export async function applyEdit(id: DocumentId, edit: Edit | Promise<Edit>): Promise<boolean> {
  return (await runJob(editJob(id), (job) => editInJob(id, edit, job)))?.firstId !== undefined;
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

export const importChanges = async (
  id: DocumentId,
  picked: PickedFile[],
  { deleteMissing = false } = {},
): Promise<boolean> =>
  picked.length > 0 && applyEdit(id, { kind: 'import', files: picked.map(incoming), deleteMissing });

export const replaceFile = async (
  id: DocumentId,
  file: number,
  [picked]: PickedFile[],
  frame?: FramePlace,
): Promise<boolean> =>
  picked !== undefined && applyEdit(id, { kind: 'replace', file, content: incoming(picked), frame });

/** A file that is dropped on another goes into its folder, where one of the same name is replaced. A picture or sound takes the place of the one that it is dropped on. */
export function dropOnRow(id: DocumentId, row: Row, picked: PickedFile[]): Promise<boolean> {
  const isOneFile = picked.length === 1 && !picked[0].path.includes('/');
  // No name could match that of a nameless file.
  if (row.nameless) return isOneFile ? replaceFile(id, row.id, picked) : addFiles(id, undefined, picked);
  const isRepainted = isOneFile && row.kind !== 'folder' && convertsTo(picked[0].path, row.path);
  return isRepainted ? replaceFile(id, row.id, picked) : addFiles(id, row.id, picked);
}

const move = (id: DocumentId, moves: Promise<Move[]>): Promise<boolean> =>
  applyEdit(
    id,
    moves.then((found): Edit => ({ kind: 'move', moves: found })),
  );

export const moveRows = (id: DocumentId, rows: number[], folder: string): Promise<boolean> =>
  move(id, callWorkspace('movesInto', { id, rows, folder }));

export const renameRow = (id: DocumentId, row: number, path: string): Promise<boolean> =>
  move(id, callWorkspace('movesForRename', { id, row, path }));

const editRows = (kind: 'delete' | 'revert', id: DocumentId, rows: number[]): Promise<boolean> =>
  applyEdit(
    id,
    callWorkspace('filesOfRows', { id, rows }).then((files): Edit => ({ kind, files })),
  );

export const deleteRows = (id: DocumentId, rows: number[]): Promise<boolean> => editRows('delete', id, rows);
export const revertRows = (id: DocumentId, rows: number[]): Promise<boolean> => editRows('revert', id, rows);

export const titlePlaceOf = (id: DocumentId): string => `${id}:title`;

export function draftMapTitle(documentId: DocumentId, title: string): void {
  const send = (): Promise<Problem | undefined> =>
    sendTyped(documentId, { kind: 'title', title }, titlePlaceOf(documentId));
  outbox.put(titlePlaceOf(documentId), { documentId, label: t('fact.mapTitle'), value: title, send });
}
