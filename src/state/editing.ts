import type { Change } from '../core/operations/edit/changes';
import type { IncomingFile, Staged } from '../core/operations/edit/staged';
import { message } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import type { Edit } from '../workers/workspace/editing';
import { expandTo, refresh } from './browsing';
import { changesOf, docOf, updateDoc, type Doc, type DocumentId } from './documents';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { callWorkspace } from './workspace';

/** Each edit is worked out against the result of the one before, so they take turns. */
let lastTurn: Promise<unknown> = Promise.resolve();

export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastTurn.then(work);
  lastTurn = result.catch(() => undefined);
  return result;
}

async function moveInHistory(id: DocumentId, move: (doc: Doc) => Partial<Doc>): Promise<void> {
  updateDoc(id, move);
  const doc = docOf(id);
  if (!doc) return;
  await callWorkspace('configure', { id, changes: changesOf(doc), nameEncoding: doc.nameEncoding });
  await refresh(id);
}

export const undo = (id: DocumentId): Promise<void> =>
  inTurn(() => moveInHistory(id, ({ cursor }) => ({ cursor: Math.max(0, cursor - 1) })));

export const redo = (id: DocumentId): Promise<void> =>
  inTurn(() =>
    moveInHistory(id, ({ cursor, history }) => ({ cursor: Math.min(history.length, cursor + 1) })),
  );

function announce({ kind }: Edit, { changes, unchanged, ignored, problems }: Staged): void {
  if (kind !== 'import' && ignored.length + problems.length === 0) return;
  const count = (wanted: string): number => changes.filter((change) => change.kind === wanted).length;
  const counts = { replaced: count('replace'), added: count('add'), deleted: count('delete'), unchanged };
  notify({
    tone: problems.length > 0 ? 'error' : changes.length > 0 ? 'success' : 'info',
    title:
      kind === 'import' || problems.length === 0 ? message('import.done', counts) : message('edit.notAll'),
    lists: [
      { heading: message('edit.refused'), files: problems },
      { heading: message('edit.ignored'), files: ignored },
    ],
  });
}

/** If `continued` is still the latest step, the new one takes its place. */
export async function stageInJob(
  id: DocumentId,
  edit: Edit,
  job: JobHandle,
  continued?: Change[],
): Promise<Staged> {
  // Paths are matched against names, so these must be in first.
  if (edit.kind === 'import' || edit.kind === 'add') await waitForNames([id], job);
  const staged = await callWorkspace('stage', { id, edit }, job.options);
  const step = staged.changes;
  await moveInHistory(id, ({ history, cursor }) => {
    const kept = history.slice(0, continued && history[cursor - 1] === continued ? cursor - 1 : cursor);
    return step.length > 0 ? { history: [...kept, step], cursor: kept.length + 1 } : {};
  });
  if (step.length > 0 && edit.kind !== 'delete' && edit.kind !== 'revert') await expandTo(id, step[0].id);
  announce(edit, staged);
  return staged;
}

/** Resolves with whether the edit is now among the pending changes. */
export async function applyEdit(id: DocumentId, edit: Edit): Promise<boolean> {
  if ('files' in edit && edit.files.length === 0) return false;
  const spec = { label: message('edit.job'), failure: message('edit.failed'), documentIds: [id] };
  const staged = await runJob(spec, (job) => inTurn(() => stageInJob(id, edit, job)));
  return staged !== undefined && staged.changes.length > 0;
}

export function incoming({ path, file }: PickedFile): IncomingFile {
  return { path, content: { kind: 'blob', blob: file }, size: file.size, modified: file.lastModified };
}

export const addFiles = (id: DocumentId, beside: number | undefined, files: PickedFile[]): Promise<boolean> =>
  applyEdit(id, { kind: 'add', beside, files: files.map(incoming) });

export const importChanges = (
  id: DocumentId,
  files: PickedFile[],
  { deleteMissing = false } = {},
): Promise<boolean> => applyEdit(id, { kind: 'import', files: files.map(incoming), deleteMissing });

export const replaceFile = async (id: DocumentId, row: number, [picked]: PickedFile[]): Promise<boolean> =>
  picked !== undefined && applyEdit(id, { kind: 'replace', row, file: incoming(picked) });

export const moveRows = (id: DocumentId, rows: number[], folder: string): Promise<boolean> =>
  applyEdit(id, { kind: 'move', rows, folder });
export const deleteRows = (id: DocumentId, rows: number[]): Promise<boolean> =>
  applyEdit(id, { kind: 'delete', rows });
export const revertRows = (id: DocumentId, rows: number[]): Promise<boolean> =>
  applyEdit(id, { kind: 'revert', rows });
