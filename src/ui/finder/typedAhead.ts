import { useEffect } from 'react';
import { closeDialog, useDialogs } from '../../state/dialogs';

/** What was typed after Ctrl+K, while the finder's code was still loading. */
export const typedAhead = { text: '' };

function hold(event: KeyboardEvent): void {
  if (useDialogs.getState().dialog !== 'finder' || document.querySelector('.finder')) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) typedAhead.text += event.key;
  if (event.key !== 'Escape') return;
  typedAhead.text = '';
  closeDialog();
}

/** Until the finder has the focus, no key may reach the cell or the text that had it before. */
export function useTypedAhead(): void {
  useEffect(() => {
    addEventListener('keydown', hold, true);
    return () => removeEventListener('keydown', hold, true);
  }, []);
}
