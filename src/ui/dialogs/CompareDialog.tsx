import { useState, type ReactNode } from 'react';
import { currentLanguage, t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { compareDocs } from '../../state/comparing';
import { archiveDocs, type Doc, type DocumentId } from '../../state/documents';
import { SelectField } from '../common/fields';
import { Modal } from './Modal';

/** Of two archives of one name, the size and the date say which is the newer. */
function describe({ name, label, origin, summary }: Doc): string {
  if (archiveDocs().filter((other) => other.name === name).length === 1) return label;
  const file = origin.kind === 'archive' && origin.ref?.kind === 'blob' && origin.ref.blob;
  const date = file instanceof File && new Date(file.lastModified).toLocaleString(currentLanguage());
  return [label, formatSize(summary?.archive?.fileSize ?? 0), date].filter(Boolean).join(' · ');
}

export function CompareDialog(): ReactNode {
  const options = archiveDocs().map((doc): [DocumentId, string] => [doc.id, describe(doc)]);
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
