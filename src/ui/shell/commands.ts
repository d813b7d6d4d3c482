import { FilePlus2, FolderOpen, Link, type LucideIcon } from 'lucide-react';
import { t } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { closeDialog, openDialog, useDialogs } from '../../state/dialogs';
import { openFiles } from '../../state/intake';
import type { Command } from '../common/Menu';
import type { Shortcuts } from '../common/useShortcuts';

export const pickArchives = async (): Promise<void> => openFiles(await pickFiles({ multiple: true }));

/** What was typed after Ctrl+K, while the finder's code was still loading. */
export const typedAhead = { text: '' };

/** Until the finder has the focus, no key may reach what had it before. */
function openFinder(): void {
  const hold = (event: KeyboardEvent): void => {
    if (useDialogs.getState().dialog !== 'finder' || document.querySelector('.finder'))
      return removeEventListener('keydown', hold, true);
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') closeDialog();
    else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) typedAhead.text += event.key;
  };
  typedAhead.text = '';
  addEventListener('keydown', hold, true);
  openDialog('finder');
}

export const pageShortcuts: Shortcuts = (typing) => ({
  'Ctrl+K': openFinder,
  'Ctrl+O': pickArchives,
  '?': !typing && (() => openDialog('help')),
  F1: () => openDialog('help'),
});

/** The ways to begin, besides picking files. */
export function startCommands(): (Command & { icon: LucideIcon })[] {
  return [
    {
      label: t('open.folder'),
      icon: FolderOpen,
      run: async () => openFiles(await pickFiles({ webkitdirectory: true })),
    },
    { label: t('open.url'), icon: Link, run: () => openDialog('url') },
    { label: t('new.title'), icon: FilePlus2, run: () => openDialog('newArchive') },
  ];
}
