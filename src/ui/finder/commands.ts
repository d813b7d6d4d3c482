import { words as helpWords } from '../help/words';
import { LANGUAGES, t, type Language } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { setQuery } from '../../state/browsing';
import { openDialog } from '../../state/dialogs';
import { activate, allDocs, pendingCount, type Doc } from '../../state/documents';
import { toggleGallery } from '../../state/gallery';
import { importChanges, redo, undo } from '../../state/editing';
import { extract } from '../../state/extracting';
import { verify } from '../../state/verifying';
import { closeDoc } from '../../state/opening';
import { forgetRecent } from '../../state/recent';
import { forgetChanges } from '../../state/restoring';
import { showArchivePage } from '../../state/panes';
import { words as structureWords } from '../structure/words';
import { save } from '../../state/saving';
import { chooseLanguage } from '../../state/settings';
import { words as stateWords } from '../../state/words';
import type { Command, CommandGroups } from '../common/Menu';
import { pickArchives, startCommands } from '../shell/commands';
import { words as shellWords } from '../shell/words';
import {
  editCommands,
  extractCommands,
  nameCommands,
  saveCommands,
  saveLabel,
  toolCommands,
} from '../workbench/commands';
import { words } from './words';

function changingCommands(doc: Doc): CommandGroups {
  const { position = 0, length = 0 } = doc.summary?.archive?.history ?? {};
  return [
    [
      { label: saveLabel(doc), shortcut: 'Ctrl+S', run: () => save(doc.id) },
      {
        label: t('import.label'),
        run: async () => importChanges(doc.id, await pickFiles({ multiple: true })),
      },
      { label: t('edit.undo'), shortcut: 'Ctrl+Z', disabled: position === 0, run: () => undo(doc.id) },
      { label: t('edit.redo'), shortcut: 'Ctrl+Y', disabled: position === length, run: () => redo(doc.id) },
      { label: t('changes.title'), disabled: pendingCount(doc) === 0, run: () => openDialog('changes') },
    ],
    ...saveCommands(doc),
    ...editCommands(doc),
    ...nameCommands(doc),
  ];
}

function listingCommands(doc: Doc): CommandGroups {
  return [
    [
      { label: t('extract.all'), shortcut: 'Ctrl+E', run: () => extract(doc, { scope: 'all' }) },
      { label: t('verify.label'), run: () => verify(doc) },
      { label: t(structureWords.overview), run: () => showArchivePage(doc.id) },
      { label: t('browse.gallery'), run: () => toggleGallery(doc) },
      { label: t('browse.flat'), run: () => setQuery(doc.id, { flat: !doc.query.flat }) },
    ],
    ...toolCommands(doc),
    ...extractCommands(doc),
  ];
}

function pageCommands(doc: Doc | undefined): CommandGroups {
  return [
    [{ label: t('open.archives'), shortcut: 'Ctrl+O', run: pickArchives }, ...startCommands()],
    allDocs().map(
      ({ id, label: name }) =>
        id !== doc?.id && { label: t(words.switchTo, { name }), run: () => activate(id) },
    ),
    [
      doc && { label: t(words.close), run: () => closeDoc(doc.id) },
      { label: t(shellWords.pastNotices), run: () => openDialog('pastNotices') },
      { label: t(helpWords.command), shortcut: 'F1', run: () => openDialog('help') },
      { label: t(helpWords.shortcuts), shortcut: '?', run: () => openDialog('shortcuts') },
      { label: t(stateWords.forgetAll), run: () => forgetChanges() },
      { label: t(stateWords.forgetRecent), isFinal: true, run: forgetRecent },
    ],
    Object.entries(LANGUAGES).map(([tag, name]) => ({
      label: t(words.language, { name }),
      run: () => chooseLanguage(tag as Language),
    })),
  ];
}

/** Every command that can be carried out now. */
export function availableCommands(doc: Doc | undefined): Command[] {
  const groups = [
    ...(doc?.summary ? listingCommands(doc) : []),
    ...(doc?.origin.kind === 'archive' ? changingCommands(doc) : []),
    ...pageCommands(doc),
  ];
  return groups.flat().flatMap((command) => (command && !command.disabled ? command : []));
}
