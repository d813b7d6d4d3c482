import { useState, type ReactNode } from 'react';
import { NEW_ARCHIVES } from '../../core/games/registry';
import type { NewFormat } from '../../core/operations/save/newArchive';
import { t } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { closeDialog } from '../../state/dialogs';
import { createArchive } from '../../state/saving';
import { SelectField } from '../common/fields';
import { Modal } from './Modal';

export function NewArchiveDialog(): ReactNode {
  const [format, setFormat] = useState<NewFormat>(NEW_ARCHIVES[0].id);
  async function create(picker: Parameters<typeof pickFiles>[0]): Promise<void> {
    const files = await pickFiles(picker);
    if (files.length === 0) return;
    closeDialog();
    await createArchive(format, files);
  }
  const options = NEW_ARCHIVES.map(({ id, title, profile }): [NewFormat, string] => [
    id,
    `${profile.container.title} · ${t(title)}`,
  ]);
  return (
    <Modal title={t('new.title')}>
      <SelectField
        label={t('fact.format')}
        hint={t('new.hint')}
        value={format}
        options={options}
        onChange={setFormat}
      />
      <div className="row modal-buttons">
        <button type="button" onClick={() => void create({ multiple: true })}>
          {t('new.fromZip')}
        </button>
        <button type="button" className="primary" onClick={() => void create({ webkitdirectory: true })}>
          {t('new.fromFolder')}
        </button>
      </div>
    </Modal>
  );
}
