import { isFiltering } from '../../core/operations/browse/filter';
import { t } from '../../i18n';
import { canWriteFolders, pickFiles } from '../../platform/pickedFiles';
import { useCollection } from '../../state/arrivals';
import { changedFiles, trueArchives } from '../../state/batches/members';
import { selectedFileId, soleSelection } from '../../state/browsing';
import { showMerged } from '../../state/combining';
import { addPictures } from '../../state/converting';
import { openDialog } from '../../state/dialogs';
import { archiveDocs, isLoose, pendingCount, type Doc } from '../../state/documents';
import { addFiles, deleteSelection, importChanges, replaceFile, revertRows } from '../../state/editing';
import { exportManifest, extract, extractSelection } from '../../state/extracting';
import { words as intakeWords } from '../../state/intakeWords';
import { copyLink, urlOf } from '../../state/links';
import { applyListfile, exportListfile, forgetNames, recoverNames } from '../../state/names';
import { showArchivePage } from '../../state/panes';
import { objectsOfGame, showObjects } from '../../state/objects/show';
import { showProblems } from '../../state/problems/problems';
import { save } from '../../state/saving';
import { showSearch } from '../../state/search';
import { showTranslate } from '../../state/showTranslate';
import { words as verifyWords } from '../../state/verifyWords';
import { showFindings } from '../../state/verifying';
import type { Command, CommandGroups } from '../common/Menu';
import { words as problemsWords } from '../problems/words';
import { words } from './words';

const FOLDER = { webkitdirectory: true };

function extractSelected(doc: Doc): Command {
  const label = t(selectedFileId(doc) === undefined ? 'extract.selection' : 'extract.download');
  return { label, disabled: doc.selection.size === 0, run: () => extractSelection(doc) };
}

function linkCommand(doc: Doc): Command | false {
  return urlOf(doc) !== undefined && { label: t('link.copy'), run: () => copyLink(doc) };
}

export function extractCommands(doc: Doc): CommandGroups {
  return [
    [
      isFiltering(doc.query.filter) && { label: t('extract.all'), run: () => extract(doc, { scope: 'all' }) },
      extractSelected(doc),
      {
        label: t('extract.matches'),
        disabled: !isFiltering(doc.query.filter),
        run: () => extract(doc, { scope: 'matches' }),
      },
      canWriteFolders() && {
        label: t('extract.toFolder'),
        run: () => extract(doc, { scope: 'all', toFolder: true }),
      },
      { label: t('extract.options'), run: () => openDialog('extract') },
    ],
    [
      {
        label: t(doc.origin.kind === 'comparison' ? 'compare.export' : 'extract.manifest'),
        run: () => exportManifest(doc),
      },
      trueArchives().length > 1 && {
        label: t(words.manifestOfAll),
        run: () => exportManifest(...trueArchives()),
      },
      doc.origin.kind === 'comparison' && modCommand(doc),
    ],
  ];
}

/** Files are added to the selected folder, or beside the selected file. */
function addCommands(doc: Doc): Command[] {
  const target = soleSelection(doc);
  return [
    {
      label: t('edit.addFiles'),
      run: async () => addFiles(doc.id, target, await pickFiles({ multiple: true })),
    },
    {
      label: t(words.addPictures),
      run: async () => addPictures(doc, target, await pickFiles({ multiple: true })),
    },
    { label: t('edit.addFolder'), run: async () => addFiles(doc.id, target, await pickFiles(FOLDER)) },
  ];
}

function selectionEdits(doc: Doc): Command[] {
  const [ids, file] = [[...doc.selection], selectedFileId(doc)];
  const disabled = ids.length === 0;
  return [
    {
      label: t('edit.replace'),
      disabled: file === undefined,
      run: async () => replaceFile(doc.id, file!, await pickFiles()),
    },
    { label: t('edit.rename'), shortcut: 'F2', disabled: ids.length !== 1, run: () => openDialog('rename') },
    { label: t('edit.move'), disabled, run: () => openDialog('move') },
    { label: t('edit.delete'), shortcut: 'Del', disabled, run: () => deleteSelection(doc) },
    {
      label: t('edit.revert'),
      disabled: disabled || pendingCount(doc) === 0,
      run: () => revertRows(doc.id, ids),
    },
  ];
}

export function editCommands(doc: Doc): CommandGroups {
  const imports = (label: string, folder: boolean, deleteMissing: boolean): Command => ({
    label,
    run: async () =>
      importChanges(doc.id, await pickFiles(folder ? FOLDER : { multiple: true }), { deleteMissing }),
  });
  return [
    [
      imports(t('import.folder'), true, false),
      imports(t('import.mirrorFolder'), true, true),
      imports(t('import.mirrorZip'), false, true),
    ],
    addCommands(doc),
    selectionEdits(doc),
  ];
}

export function rowCommands(doc: Doc): CommandGroups {
  const editable = doc.origin.kind === 'archive';
  return [
    [extractSelected(doc), linkCommand(doc)],
    editable ? addCommands(doc) : [],
    editable ? selectionEdits(doc) : [],
  ];
}

export const saveLabel = (doc: Doc): string =>
  t(isLoose(doc) ? intakeWords.saveFiles : 'save.label', { count: doc.summary?.files ?? 0 });

export function modCommand({ id, origin, summary }: Doc): Command {
  const [base, modded] = origin.kind === 'comparison' ? origin.members : [undefined, id];
  return {
    label: t(words.saveMod),
    disabled: !base && !summary?.archive?.history.changed,
    run: async () => (await import('../../state/mods')).saveMod(modded, base),
  };
}

export function saveCommands(doc: Doc): CommandGroups {
  if (isLoose(doc)) return [];
  const onlyChanges = {
    label: t('save.onlyChanges'),
    disabled: pendingCount(doc) === 0,
    run: () => save(doc.id, { onlyChanges: true }),
  };
  const count = changedFiles().length;
  return [
    [
      archiveDocs().length > 1 && {
        label: t(words.saveAll, { count }),
        disabled: count === 0,
        run: async () => (await import('../../state/batches/saving')).saveAll(),
      },
    ],
    [
      ...(doc.summary?.archive?.isMap ? [] : [onlyChanges]),
      modCommand(doc),
      { label: t('save.compact'), run: () => save(doc.id, { compact: true }) },
      { label: t(problemsWords.shrinkAndSave), run: () => save(doc.id, { shrink: true }) },
      { label: t(problemsWords.makeSmallerCommand), run: () => openDialog('size') },
      { label: t('save.options'), run: () => openDialog('save') },
    ],
  ];
}

export function nameCommands(doc: Doc): CommandGroups {
  if (isLoose(doc)) return [];
  const loadList = async (): Promise<void> => {
    for (const { file } of await pickFiles({ multiple: true })) await applyListfile(file);
  };
  return [
    [
      { label: t('names.try'), run: () => openDialog('tryName') },
      { label: t('listfile.load'), run: loadList },
      {
        label: t('names.again'),
        disabled: !doc.summary?.nameless,
        run: () => recoverNames([doc.id], { thorough: true }),
      },
    ],
    [
      { label: t('names.export'), run: () => exportListfile(doc) },
      { label: t('names.forget'), isFinal: true, run: forgetNames },
    ],
  ];
}

export function toolCommands(doc: Doc): CommandGroups {
  const alone = archiveDocs().length < 2;
  const count = useCollection.getState().archives.length;
  return [
    [
      { label: t('search.title'), shortcut: 'Ctrl+Shift+H', run: () => showSearch(true) },
      doc.origin.kind === 'archive' && {
        label: t(problemsWords.problems),
        shortcut: 'Ctrl+Shift+M',
        run: () => showProblems(true),
      },
      doc.origin.kind === 'archive' && { label: t(words.translate), run: () => showTranslate(doc.id) },
      doc.origin.kind === 'archive' &&
        !isLoose(doc) && { label: t(words.structure), run: () => showArchivePage(doc.id, {}) },
      objectsOfGame(doc) && { label: t(words.objects), run: () => showObjects(doc.id) },
      { label: t('merged.command'), disabled: alone || archiveDocs().every(isLoose), run: showMerged },
      { label: t('compare.command'), disabled: alone, run: () => openDialog('compare') },
      count > 0 && { label: t(intakeWords.collection, { count }), run: () => openDialog('collection') },
      linkCommand(doc),
    ],
    [
      trueArchives().length > 1 && {
        label: t(words.verifyAll),
        run: async () => (await import('../../state/batches/verifying')).verifyAll(trueArchives()),
      },
      doc.origin.kind === 'archive' && { label: t(words.verifyAgainst), run: () => openDialog('verify') },
      doc.verified !== undefined && { label: t(verifyWords.showFindings), run: () => showFindings(doc.id) },
    ],
  ];
}
