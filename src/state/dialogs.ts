import { create } from 'zustand';
import type { Problem } from '../core/base/problems';
import type { Message } from '../i18n';

export type DialogName =
  | 'url'
  | 'newArchive'
  | 'extract'
  | 'save'
  | 'changes'
  | 'rename'
  | 'move'
  | 'tryName'
  | 'compare'
  | 'help'
  | 'pastNotices'
  | 'finder';

export interface Question {
  title: Message;
  lines: (Message | Problem)[];
  confirm: Message;
}

interface DialogState {
  dialog?: DialogName;
  question?: Question & { answer(yes: boolean): void };
}

export const useDialogs = create<DialogState>(() => ({}));

export const openDialog = (dialog: DialogName): void => useDialogs.setState({ dialog });
export const closeDialog = (): void => useDialogs.setState({ dialog: undefined });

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
