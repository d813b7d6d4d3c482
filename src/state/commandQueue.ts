import { toProblem } from '../core/base/problems';
import { uniqueKey } from '../core/base/uniqueKey';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Command, EditReport } from '../core/workspace/edits';
import { message } from '../i18n';
import type { EditQuestion } from '../workers/workspace/calls';
import { refresh } from './browsing';
import { closeReview } from './dialogs';
import { docOf, unsavedCount } from './documents';
import { runJob, type JobHandle, type JobSpec } from './jobs';
import { notify } from './notices';
import { words } from './words';
import { callWorkspace, whenArchivesChange } from './workspace';

export const editJob = (id: DocumentId, background = false): JobSpec => ({
  label: message('edit.job'),
  failure: message('edit.failed'),
  documentIds: [id],
  background,
});

const lastTurns = new Map<DocumentId, Promise<unknown>>();

/** The page sends one command at a time, so that after a worker's death only that one is in doubt. */
export function inTurn<Result>(id: DocumentId, work: () => Promise<Result>): Promise<Result> {
  const result = (lastTurns.get(id) ?? Promise.resolve()).then(work);
  lastTurns.set(
    id,
    result.catch(() => undefined),
  );
  return result;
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
  return inTurn(id, async () => {
    const input = { id, command: await command, group, token: uniqueKey() };
    const onEvent = async (question: EditQuestion): Promise<unknown> =>
      (await import('./editQuestions')).answerEdit(id, question, job);
    const options = { ...job.options, onEvent };
    return callWorkspace('edit', input, options)
      .catch((error: unknown) => {
        if (toProblem(error).code !== 'workerDied') throw error;
        return callWorkspace('edit', input, options).finally(() => refresh(id));
      })
      .finally(() => closeReview(id));
  });
}

/** Packing an inner archive takes a while, so it waits for a pause in the editing. */
const CARRY_AFTER_MS = 1000;
const carryTimers = new Map<DocumentId, ReturnType<typeof setTimeout>>();

export async function takeInInnerChanges(id: DocumentId): Promise<void> {
  const doc = docOf(id);
  if (!doc) return;
  const failure = message(words.innerFailed, { name: doc.name });
  await runJob(
    { label: message('edit.job'), failure, documentIds: [id], background: true },
    async ({ options }) => {
      const files = await callWorkspace('settle', { id }, options);
      if (files.length > 0)
        notify({ tone: 'error', title: failure, lists: [{ heading: message('edit.refused'), files }] });
    },
  );
}

whenArchivesChange(async (ids) => {
  await refresh(...ids);
  for (const doc of ids.flatMap((id) => docOf(id) ?? [])) {
    const outerId = doc.origin.kind === 'archive' ? doc.origin.inside?.id : undefined;
    if (outerId === undefined || unsavedCount(doc) === 0) continue;
    clearTimeout(carryTimers.get(outerId));
    carryTimers.set(
      outerId,
      setTimeout(() => void takeInInnerChanges(outerId), CARRY_AFTER_MS),
    );
  }
});
