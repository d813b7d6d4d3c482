import { Archive, ChevronLeft, FileQuestion, GitCompare, Layers, X } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { t } from '../../i18n';
import { clearSelection } from '../../state/browsing';
import {
  activate,
  allDocs,
  docOf,
  unsavedCount,
  useActiveDoc,
  useDocuments,
  type Doc,
} from '../../state/documents';
import { closeDoc } from '../../state/opening';
import { goBack, useShowsInspector } from '../../state/panes';
import { IconButton } from '../common/IconButton';
import { Menu } from '../common/Menu';
import { useElementSize } from '../common/useElementSize';
import { usePhone } from '../common/useMedia';
import { words } from './words';

const ICONS = { archive: Archive, merged: Layers, comparison: GitCompare, rejected: FileQuestion };

const keepInView = (tab: HTMLElement | null): void =>
  void tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

const nameOf = (doc: Doc): string => (doc.origin.kind === 'merged' ? t('merged.name') : doc.label);

/** Stops at the first tab that the user keeps. */
async function closeAll(): Promise<void> {
  for (const { id } of allDocs().toReversed()) {
    await closeDoc(id);
    if (docOf(id)) return;
  }
}

function AllTabs({ documents, activeId }: { documents: Doc[]; activeId?: DocumentId }): ReactNode {
  const tabs = documents.map((doc) => ({
    label: nameOf(doc),
    note: [doc.id === activeId && t(words.onShow), unsavedCount(doc) > 0 && t('tabs.unsaved')]
      .filter(Boolean)
      .join(' · '),
    run: () => activate(doc.id),
  }));
  return (
    <Menu
      label={t(words.allTabs, { count: documents.length })}
      className="quiet all-tabs"
      groups={[tabs, [{ label: t(words.closeAll), run: closeAll }]]}
    />
  );
}

export default function DocumentTabs(): ReactNode {
  const { documents, activeId } = useDocuments();
  const shown = useActiveDoc();
  const [onPhone, inInspector] = [usePhone(), useShowsInspector(shown)];
  const strip = useRef<HTMLElement>(null);
  const { width } = useElementSize(strip);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(
    () => setOverflows(strip.current!.scrollWidth > strip.current!.clientWidth),
    [width, documents],
  );
  return (
    <>
      {onPhone && inInspector && (
        <IconButton icon={ChevronLeft} label={t(words.back)} onClick={() => goBack(shown!)} />
      )}
      <nav ref={strip} className="document-tabs" aria-label={t('tabs.label')}>
        {documents.map((doc) => {
          const [Icon, active] = [ICONS[doc.origin.kind], doc.id === activeId];
          const name = nameOf(doc);
          return (
            <div
              key={doc.id}
              className="document-tab"
              data-active={active}
              ref={active ? keepInView : undefined}
            >
              <button
                className="quiet"
                aria-current={active}
                title={doc.from ? `${doc.from}/${doc.name}` : name}
                onClick={() => (active ? clearSelection(doc.id) : activate(doc.id))}
              >
                <Icon />
                {/* What tells namesakes apart is at the end. */}
                <span className={doc.label === doc.name ? 'clip' : 'clip clip-start'}>
                  <bdi dir="ltr">{name}</bdi>
                </span>
                {unsavedCount(doc) > 0 && (
                  <span className="unsaved-dot" role="img" aria-label={t('tabs.unsaved')} />
                )}
              </button>
              <IconButton icon={X} label={t('tabs.close', { name })} onClick={() => void closeDoc(doc.id)} />
            </div>
          );
        })}
      </nav>
      {overflows && documents.length > 1 && <AllTabs documents={documents} activeId={activeId} />}
    </>
  );
}
