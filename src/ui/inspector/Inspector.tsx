import type { ReactNode } from 'react';
import { words } from '../../core/operations/compare/words';
import { t } from '../../i18n';
import { compareAgain } from '../../state/comparing';
import type { Doc } from '../../state/documents';
import { previewedFileId } from '../../state/gallery';
import { onDemand } from '../common/onDemand';
import { ArchivePage } from './ArchivePage';
import { FilePane } from './FilePane';
import './inspector.css';
import { SelectionPage } from './SelectionPage';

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
