import { useSyncExternalStore, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { t } from '../../i18n';
import { useActiveDoc, type Doc } from '../../state/documents';
import { useSearch } from '../../state/search';
import { FileBrowser } from '../browser/FileBrowser';
import { HexView } from '../hex/HexView';
import { Inspector } from '../inspector/Inspector';
import { SearchPanel } from '../search/SearchPanel';
import { DocumentTabs } from './DocumentTabs';
import { Toolbar } from './Toolbar';
import './workbench.css';

const phone = matchMedia('(width < 720px)');

function watchPhone(onChange: () => void): () => void {
  phone.addEventListener('change', onChange);
  return () => phone.removeEventListener('change', onChange);
}

function Panes({ doc }: { doc: Doc }): ReactNode {
  const stacked = useSyncExternalStore(watchPhone, () => phone.matches);
  const searching = useSearch(({ open }) => open);
  return (
    <Group className="panes" orientation={stacked ? 'vertical' : 'horizontal'}>
      <Panel className="pane" defaultSize={stacked ? '45%' : '34%'} minSize="15%">
        <FileBrowser key={doc.id} doc={doc} />
        {searching && <SearchPanel />}
      </Panel>
      <Separator className="pane-divider" aria-label={t('app.resize')} />
      <Panel className="pane" minSize="15%">
        <Inspector doc={doc} />
      </Panel>
    </Group>
  );
}

export default function Workbench(): ReactNode {
  const doc = useActiveDoc();
  if (!doc) return null;
  const { origin } = doc;
  return (
    <>
      <DocumentTabs />
      {origin.kind === 'rejected' ? (
        <>
          <p className="bar muted">{t('open.rawBytes', { name: doc.name })}</p>
          <HexView
            key={doc.id}
            contentKey={`raw:${doc.id}`}
            content={{ kind: 'blob', blob: origin.blob }}
            size={origin.blob.size}
          />
        </>
      ) : (
        <>
          <Toolbar doc={doc} />
          <Panes doc={doc} />
        </>
      )}
    </>
  );
}
