import { create } from 'zustand';
import type { Problem } from '../core/base/problems';
import type { Mod } from '../core/operations/mods/mod';
import type { Choices, ModOutcome } from '../core/operations/mods/outcome';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Review, ReviewAnswer } from '../core/workspace/edits';
import { message, type Message } from '../i18n';
import { notify } from './notices';

export type DialogName =
  | 'url'
  | 'newArchive'
  | 'extract'
  | 'verify'
  | 'save'
  | 'size'
  | 'changes'
  | 'rename'
  | 'move'
  | 'tryName'
  | 'compare'
  | 'help'
  | 'shortcuts'
  | 'collection'
  | 'choice'
  | 'unclear'
  | 'pastNotices'
  | 'finder';

export interface Question {
  title: Message;
  lines: (Message | Problem)[];
  /** Below the lines, where it scrolls. */
  list?: Message[];
  confirm: Message;
  /** A third way, which also answers no. */
  instead?: { label: Message; run(): unknown };
}

/** An edit waits for the user's word on what it would do. */
export interface OpenReview extends Review {
  documentId: DocumentId;
  /** Absent while the files are being planned again with other settings. */
  answer?(answer: ReviewAnswer): void;
  cancel(): void;
}

/** Mods wait for the user's word on what they would do, and on their conflicts. */
export interface OpenModReview extends Pick<OpenReview, 'documentId' | 'cancel'> {
  outcomes: ModOutcome[];
  answer?(answers: Choices['answers']): void;
}

interface DialogState {
  review?: OpenReview | OpenModReview;
  /** They were brought before their archive. */
  waitingMods?: Mod[];
  dialog?: DialogName;
  question?: Question & { answer(yes: boolean): void };
}

export const useDialogs = create<DialogState>(() => ({}));

export const openDialog = (dialog: DialogName): void => useDialogs.setState({ dialog });
export const closeDialog = (): void => useDialogs.setState({ dialog: undefined });

export function closeReview(id: DocumentId): void {
  if (useDialogs.getState().review?.documentId === id) useDialogs.setState({ review: undefined });
}

export function ask(question: Question): Promise<boolean> {
  useDialogs.getState().question?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      useDialogs.setState({ question: undefined });
      resolve(yes);
    };
    useDialogs.setState({ question: { ...question, answer } });
  });
}

/** A dialog that cannot be shown counts as cancelled, or the page would wait for it for ever. */
export function abandonDialog(problem: Problem): void {
  const { question, review } = useDialogs.getState();
  question?.answer(false);
  review?.cancel();
  closeDialog();
  notify({ tone: 'error', title: message('app.actionFailed'), lines: [problem] });
}
