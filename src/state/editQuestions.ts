import type { Choices, ModOutcome } from '../core/operations/mods/outcome';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Review, ReviewAnswer } from '../core/workspace/edits';
import { decodeSound } from '../platform/decodeSound';
import type { EditQuestion } from '../workers/workspaceApi';
import { closeReview, useDialogs } from './dialogs';
import { useJobs, type JobHandle } from './jobs';

function showReview(
  documentId: DocumentId,
  review: Review | { outcomes: ModOutcome[] },
  signal: AbortSignal,
): Promise<unknown> {
  signal.throwIfAborted();
  const other = useDialogs.getState().review;
  if (other?.documentId !== documentId) other?.cancel();
  const cancel = (): void => {
    // A dialog also closes after its answer.
    if (!useDialogs.getState().review) return;
    useJobs
      .getState()
      .jobs.find((job) => job.controller.signal === signal)
      ?.controller.abort();
  };
  const shown = { ...review, documentId, cancel };
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    const answer = (choice: ReviewAnswer | Choices['answers']): void => {
      if ('outcomes' in review || 'apply' in choice!) closeReview(documentId);
      else useDialogs.setState({ review: { ...shown, ...choice } });
      resolve(choice);
    };
    useDialogs.setState({ review: { ...shown, answer } });
  });
}

export function answerEdit(id: DocumentId, question: EditQuestion, job: JobHandle): Promise<unknown> {
  if ('sound' in question) return decodeSound(question.sound);
  job.update({ progress: undefined });

  return showReview(id, 'mods' in question ? { outcomes: question.mods } : question.review, job.signal);
}
