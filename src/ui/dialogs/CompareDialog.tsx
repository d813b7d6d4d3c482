import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { compareDocs } from '../../state/combining';
import { archiveDocs, type DocumentId } from '../../state/documents';
import { SelectField } from '../common/fields';
import { Modal } from './Modal';

export function CompareDialog(): ReactNode {
  const options = archiveDocs().map(({ id, name }): [DocumentId, string] => [id, name]);
  const [before, setBefore] = useState(options.at(-2)![0]);
  const [after, setAfter] = useState(options.at(-1)![0]);
  return (
    <Modal
      title={t('compare.title')}
      action={{
        label: t('compare.confirm'),
        disabled: before === after,
        run: () => compareDocs([before, after]),
      }}
    >
      <SelectField label={t('compare.before')} options={options} value={before} onChange={setBefore} />
      <SelectField label={t('compare.after')} options={options} value={after} onChange={setAfter} />
    </Modal>
  );
}
