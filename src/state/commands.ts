import { toProblem, type Problem } from '../core/base/problems';
import { uniqueKey } from '../core/base/uniqueKey';
import type { FileEdit, ViewOptions } from '../core/contracts/views';
import type { FileHandle } from '../core/workspace/describing';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Command, Edit, EditReport } from '../core/workspace/edits';
import { message } from '../i18n';
import type { EditQuestion } from '../workers/workspaceApi';
import { refresh } from './browsing';
import { closeReview } from './dialogs';
import { runJob, type JobHandle, type JobSpec } from './jobs';
import { outbox, placeOfFile, type Draft } from './outbox';
import { callWorkspace } from './workspace';

export const editJob = (id: DocumentId, background = false): JobSpec => ({
  label: message('edit.job'),
  failure: message('edit.failed'),
  documentIds: [id],
  background,
});

/** Call it in the outbox's turn. After a worker's death it is sent again, with a token against being done twice. */
export function deliver(
  id: DocumentId,
  command: Command,
  job: JobHandle,
  group?: string,
): Promise<EditReport> {
  const input = { id, command, group, token: uniqueKey() };
  const onEvent = async (question: EditQuestion): Promise<unknown> =>
    (await import('./editQuestions')).answerEdit(id, question, job);
  const send = (): Promise<EditReport> => callWorkspace('edit', input, { ...job.options, onEvent });
  return send()
    .catch((error: unknown) => {
      if (toProblem(error).code !== 'workerDied') throw error;
      return send().finally(() => refresh(id));
    })
    .finally(() => closeReview(id));
}

/** `command` may still be in the making. It keeps its place in the queue. */
export function sendCommand(
  id: DocumentId,
  command: Command | Promise<Command>,
  job: JobHandle,
  group?: string,
): Promise<EditReport> {
  // A failure surfaces in its turn.
  Promise.resolve(command).catch(() => undefined);
  return outbox.inTurn(id, async () => deliver(id, await command, job, group));
}

/** Sends what was typed. Resolves with why it was refused, if it was. */
export function sendTyped(id: DocumentId, edit: Edit, group?: string): Promise<Problem | undefined> {
  return runJob(editJob(id, true), (job) =>
    sendCommand(id, edit, job, group).then(({ problems }) => problems[0]?.problem, toProblem),
  );
}

/** Puts what is typed into a file's viewer into the outbox. Drafts of one group are one step to undo. */
export function draftFileEdit(
  file: FileHandle,
  value: () => FileEdit,
  group: string,
  options?: ViewOptions,
): void {
  const { documentId, id, type, path: label } = file;
  const send = (): Promise<Problem | undefined> =>
    sendTyped(documentId, { kind: 'content', file: id, edit: value(), type, options }, group);
  outbox.put(placeOfFile(file), { documentId, label, value, send });
}

export const draftedEditOf = (
  file: FileHandle,
  drafts?: ReadonlyMap<string, Draft>,
): Draft<(() => FileEdit) | undefined> | undefined => outbox.draftAt(placeOfFile(file), drafts);
