import { Download, Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { words } from '../../core/operations/compare/words';
import { t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { compareAgain } from '../../state/comparing';
import { updateDoc, type Doc } from '../../state/documents';
import { extractSelection } from '../../state/extracting';
import { previewedFileId } from '../../state/gallery';
import { onDemand } from '../common/onDemand';
import { useSelectedFiles } from '../common/useSelectedFiles';
import { ArchivePage } from './ArchivePage';
import { FilePane } from './FilePane';
import './inspector.css';

function SelectionPage({ doc }: { doc: Doc }): ReactNode {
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

const Gallery = onDemand(() => import('../previews/gallery/Gallery'));

/** The right-hand pane: the selected file, the selected files and folders, or the archive itself. */
export function Inspector({ doc }: { doc: Doc }): ReactNode {
  const fileId = previewedFileId(doc);
  if (doc.outdated) {
    return (
      <p className="empty">
        {t(words.outdated)} <button onClick={() => void compareAgain(doc.id)}>{t(words.again)}</button>
      </p>
    );
  }
  if (fileId !== undefined) return <FilePane doc={doc} fileId={fileId} />;
  if (doc.gallery) {
    return <Gallery key={doc.id} doc={doc} />;
  }
  return doc.selection.size > 0 ? <SelectionPage doc={doc} /> : <ArchivePage key={doc.id} doc={doc} />;
}
