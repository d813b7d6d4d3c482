import { create } from 'zustand';
import type { Problem } from '../core/base/problems';
import type { Message } from '../i18n';
import { closeDialog, openDialog, useDialogs } from './dialogs';

export interface Option<Value = unknown> {
  value: Value;
  label: Message;
  /** Lines that show what it would give. */
  sample: string[];
}

interface Choice<Value = unknown> {
  title: Message;
  reason: Message | Problem;
  options: Option<Value>[];
}

export const useChoice = create<{ choice?: Choice & { answer(value: unknown): void } }>(() => ({}));

/** Asks which reading of an input is meant. Closing the dialog cancels the job that asks. */
export function choose<Value>(choice: Choice<Value>, signal: AbortSignal): Promise<Value> {
  signal.throwIfAborted();
  closeDialog();
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', closeDialog);
    useChoice.setState({ choice: { ...choice, answer: resolve } });
    openDialog('choice');
    const stopWatching = useDialogs.subscribe(({ dialog }) => {
      if (dialog === 'choice') return;
      stopWatching();
      signal.removeEventListener('abort', closeDialog);
      useChoice.setState({ choice: undefined });
      // After an answer, this changes nothing.
      reject(signal.reason ?? AbortSignal.abort().reason);
    });
  });
}
