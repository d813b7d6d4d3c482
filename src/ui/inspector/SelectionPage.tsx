import { Download, Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { updateDoc, type Doc } from '../../state/documents';
import { extractSelection } from '../../state/extracting';
import { useSelectedFiles } from '../common/useSelectedFiles';

export function SelectionPage({ doc }: { doc: Doc }): ReactNode {
  const value = useSelectedFiles(doc);
  if (!value) return null;
  return (
    <div className="page stack">
      <div>
        <h2 className="wrap">{value.path ?? t('status.selected', { count: value.files })}</h2>
        <p className="muted">
          {t('count.files', { count: value.files })} · {formatSize(value.size)}
        </p>
      </div>
      <div className="row">
        <button onClick={() => void extractSelection(doc)}>
          <Download />
          {t('extract.selection')}
        </button>
        <button onClick={() => updateDoc(doc.id, { gallery: true })}>
          <Images />
          {t('browse.showPictures')}
        </button>
      </div>
    </div>
  );
}
