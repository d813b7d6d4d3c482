import { useEffect } from 'react';
import { useDialogs } from '../../state/dialogs';
import { chordOf } from './chord';

/** By chord. `typing` says that a field has the focus. */
export type Shortcuts = (typing: boolean) => Record<string, (() => unknown) | false | undefined>;

export function useShortcuts(actionsFor: Shortcuts): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { dialog, question, review } = useDialogs.getState();
      if (event.defaultPrevented || dialog || question || review) return;
      const typing = Boolean(
        (event.target as Element).closest('input:not([type=file]), select, textarea, [contenteditable]'),
      );
      const action = actionsFor(typing)[chordOf(event)];
      if (!action) return;
      event.preventDefault();
      void action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [actionsFor]);
}
