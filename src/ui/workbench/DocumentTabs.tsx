import { Archive, ChevronLeft, FileQuestion, GitCompare, Layers, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { clearSelection } from '../../state/browsing';
import { activate, unsavedCount, useActiveDoc, useDocuments } from '../../state/documents';
import { closeDoc } from '../../state/opening';
import { goBack, useShowsInspector } from '../../state/panes';
import { IconButton } from '../common/IconButton';
import { usePhone } from '../common/useMedia';
import { words } from './words';

const ICONS = { archive: Archive, merged: Layers, comparison: GitCompare, rejected: FileQuestion };

const keepInView = (tab: HTMLElement | null): void =>
  void tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

export default function DocumentTabs(): ReactNode {
  const { documents, activeId } = useDocuments();
  const shown = useActiveDoc();
  const [onPhone, inInspector] = [usePhone(), useShowsInspector(shown)];
  return (
    <>
      {onPhone && inInspector && (
        <IconButton icon={ChevronLeft} label={t(words.back)} onClick={() => goBack(shown!)} />
      )}
      <nav className="document-tabs" aria-label={t('tabs.label')}>
        {documents.map((doc) => {
          const [Icon, active] = [ICONS[doc.origin.kind], doc.id === activeId];
          const name = doc.origin.kind === 'merged' ? t('merged.name') : doc.label;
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
                title={name}
                onClick={() => (active ? clearSelection(doc.id) : activate(doc.id))}
              >
                <Icon />
                <span className="clip">{name}</span>
                {unsavedCount(doc) > 0 && (
                  <span className="unsaved-dot" role="img" aria-label={t('tabs.unsaved')} />
                )}
              </button>
              <IconButton icon={X} label={t('tabs.close', { name })} onClick={() => void closeDoc(doc.id)} />
            </div>
          );
        })}
      </nav>
    </>
  );
}
