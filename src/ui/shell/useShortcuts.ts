import { useEffect } from 'react';
import { openDialog, useDialogs } from '../../state/dialogs';
import { activeDoc } from '../../state/documents';
import { redo, undo } from '../../state/editing';
import { extract } from '../../state/extracting';
import { save } from '../../state/saving';
import { showSearch } from '../../state/search';
import { chordOf } from '../common/chord';
import { pickArchives } from './commands';

export const FILTER_INPUT_ID = 'filter';

function actionsFor(typing: boolean): Record<string, (() => unknown) | false | undefined> {
  const doc = activeDoc();
  const archive = doc?.origin.kind === 'archive' ? doc : undefined;
  const listed = doc?.summary && doc;
  return {
    'Ctrl+K': () => openDialog('finder'),
    'Ctrl+O': pickArchives,
    'Ctrl+S': archive && (() => save(archive.id)),
    'Ctrl+E': listed && (() => extract(listed, { scope: 'all' })),
    'Ctrl+Shift+F': listed && (() => showSearch(true)),
    'Ctrl+Z': !typing && archive && (() => undo(archive.id)),
    'Ctrl+Y': !typing && archive && (() => redo(archive.id)),
    'Ctrl+Shift+Z': !typing && archive && (() => redo(archive.id)),
    '/': !typing && listed && (() => document.getElementById(FILTER_INPUT_ID)?.focus()),
    '?': !typing && (() => openDialog('help')),
    F1: () => openDialog('help'),
  };
}

export function useShortcuts(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { dialog, question } = useDialogs.getState();
      if (event.defaultPrevented || dialog || question) return;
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
  }, []);
}
