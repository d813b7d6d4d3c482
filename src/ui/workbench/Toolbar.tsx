import { Download, FileInput, ListChecks, Redo2, Save, ShieldCheck, Tags, Undo2, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { isFiltering } from '../../core/operations/browse/filter';
import { formatNumber, t } from '../../i18n';
import { changedFiles } from '../../state/batches/members';
import { openDialog } from '../../state/dialogs';
import { isLoose, pendingCount, unsavedCount, useDocuments, type Doc } from '../../state/documents';
import { importChanges, redo, undo } from '../../state/editing';
import { extract } from '../../state/extracting';
import { save } from '../../state/saving';
import { verify } from '../../state/verifying';
import { FileButton } from '../common/FileButton';
import { IconButton } from '../common/IconButton';
import { Menu } from '../common/Menu';
import {
  editCommands,
  extractCommands,
  nameCommands,
  saveCommands,
  saveLabel,
  toolCommands,
} from './commands';
import { words } from './words';

function EditTools({ doc }: { doc: Doc }): ReactNode {
  // Save all counts the other tabs too.
  useDocuments(() => changedFiles().length);
  const pending = pendingCount(doc);
  const { position = 0, length = 0 } = doc.summary?.archive?.history ?? {};
  const emphasis = unsavedCount(doc) > 0 ? 'primary' : '';
  return (
    <div className="row toolbar-edit">
      <span className="row undo-redo">
        <IconButton
          icon={Undo2}
          label={t('edit.undo')}
          disabled={position === 0}
          onClick={() => void undo(doc.id)}
        />
        <IconButton
          icon={Redo2}
          label={t('edit.redo')}
          disabled={position === length}
          onClick={() => void redo(doc.id)}
        />
      </span>
      {pending > 0 && (
        <button
          className="quiet change-count"
          data-count={formatNumber(pending)}
          onClick={() => openDialog('changes')}
        >
          <ListChecks />
          <span className="wide-only">{t('changes.count', { count: pending })}</span>
        </button>
      )}
      <span className="split-button">
        <FileButton
          label={t('import.label')}
          icon={<FileInput />}
          onPick={(files) => importChanges(doc.id, files)}
        />
        <Menu label={t('edit.menu')} groups={editCommands(doc)} />
      </span>
      <span className={isLoose(doc) ? 'main-step' : 'split-button main-step'}>
        <button className={emphasis} onClick={() => void save(doc.id)}>
          <Save />
          {saveLabel(doc)}
        </button>
        {!isLoose(doc) && <Menu label={t('save.menu')} className={emphasis} groups={saveCommands(doc)} />}
      </span>
    </div>
  );
}

export function Toolbar({ doc, children }: { doc: Doc; children?: ReactNode }): ReactNode {
  const editable = doc.origin.kind === 'archive';
  const emphasis = unsavedCount(doc) > 0 ? '' : 'primary';
  const shown = isFiltering(doc.query.filter) ? (doc.layout?.matches ?? 0) : undefined;
  return (
    <div className="bar toolbar">
      {children}
      <span className="split-button main-step">
        <button
          className={emphasis}
          disabled={shown === 0}
          onClick={() => void extract(doc, { scope: shown === undefined ? 'all' : 'matches' })}
        >
          <Download />
          {shown === undefined ? t('extract.all') : t(words.extractShown, { count: shown })}
        </button>
        <Menu label={t('extract.menu')} className={emphasis} groups={extractCommands(doc)} />
      </span>
      <button className="quiet" title={t('verify.label')} onClick={() => void verify(doc)}>
        <ShieldCheck />
        <span className="wide-only">{t('verify.label')}</span>
      </button>
      {editable && !isLoose(doc) && (
        <Menu label={t('names.menu')} icon={<Tags />} className="quiet" groups={nameCommands(doc)} />
      )}
      <Menu label={t('tools.menu')} icon={<Wrench />} className="quiet" groups={toolCommands(doc)} />
      {editable && <EditTools doc={doc} />}
    </div>
  );
}
