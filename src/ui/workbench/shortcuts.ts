import { activeDoc } from '../../state/documents';
import { redo, undo } from '../../state/editing';
import { extract } from '../../state/extracting';
import { toggleProblems } from '../../state/problems/problems';
import { save } from '../../state/saving';
import { showSearch } from '../../state/search';
import { FILTER_INPUT_ID } from '../browser/FileBrowser';
import type { Shortcuts } from '../common/useShortcuts';

export const documentShortcuts: Shortcuts = (typing) => {
  const doc = activeDoc();
  const archive = doc?.origin.kind === 'archive' ? doc : undefined;
  const listed = doc?.summary && doc;
  const search = listed && (() => showSearch(true));
  return {
    'Ctrl+S': archive && (() => save(archive.id)),
    'Ctrl+E': listed && (() => extract(listed, { scope: 'all' })),
    'Ctrl+Shift+M': archive && toggleProblems,
    'Ctrl+Shift+F': search,
    // Microsoft Pinyin keeps Ctrl+Shift+F for itself.
    'Ctrl+Shift+H': search,
    'Ctrl+Z': !typing && archive && (() => undo(archive.id)),
    'Ctrl+Y': !typing && archive && (() => redo(archive.id)),
    'Ctrl+Shift+Z': !typing && archive && (() => redo(archive.id)),
    '/': !typing && listed && (() => document.getElementById(FILTER_INPUT_ID)?.focus()),
  };
};
