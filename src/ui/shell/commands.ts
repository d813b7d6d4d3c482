import { FilePlus2, FolderOpen, Link, type LucideIcon } from 'lucide-react';
import { t } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { openDialog } from '../../state/dialogs';
import { openFiles } from '../../state/intake';
import type { Command } from '../common/Menu';
import type { Shortcuts } from '../common/useShortcuts';

export const pickArchives = async (): Promise<void> => openFiles(await pickFiles({ multiple: true }));

export const pageShortcuts: Shortcuts = (typing) => ({
  'Ctrl+K': () => openDialog('finder'),
  'Ctrl+O': pickArchives,
  '?': !typing && (() => openDialog('shortcuts')),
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
