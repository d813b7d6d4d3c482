import { PanelRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { t } from '../../i18n';
import { useActiveDoc, type Doc } from '../../state/documents';
import { rootIdOf } from '../../state/outbox';
import { backToFiles, choosePane, useShowsInspector } from '../../state/panes';
import { useProblems } from '../../state/problems/problems';
import { useSearch } from '../../state/search';
import { FileBrowser } from '../browser/FileBrowser';
import { IconButton } from '../common/IconButton';
import { onDemand } from '../common/onDemand';
import { Place } from '../common/place';
import { usePhone } from '../common/useMedia';
import { useShortcuts } from '../common/useShortcuts';
import { useTypedAhead } from '../finder/typedAhead';
import { HexView } from '../hex/HexView';
import { Inspector } from '../inspector/Inspector';
import { SearchPanel } from '../search/SearchPanel';
import { InnerArchiveNote } from './InnerArchiveNote';
import { RestoreOffer } from './RestoreOffer';
import { Toolbar } from './Toolbar';
import { documentShortcuts } from './shortcuts';
import { words } from './words';
import './workbench.css';

const Objects = onDemand(() => import('../objects/Objects'));
const ProblemsPanel = onDemand(() => import('../problems/ProblemsPanel'));
const Translate = onDemand(() => import('../translate/Translate'));

function FilesPane({ doc }: { doc: Doc }): ReactNode {
  const searching = useSearch(({ open }) => open);
  return (
    <>
      <Place key={doc.id} name={`files of ${doc.id}`}>
        <FileBrowser doc={doc} />
      </Place>
      {searching && <SearchPanel />}
    </>
  );
}

function SideBySide({ doc }: { doc: Doc }): ReactNode {
  return (
    <Group className="panes">
      <Panel className="pane" defaultSize="29%" minSize={240}>
        <FilesPane doc={doc} />
      </Panel>
      <Separator className="pane-divider" aria-label={t('app.resize')} />
      <Panel className="pane" minSize="30%">
        <Toolbar doc={doc} />
        <Inspector doc={doc} />
      </Panel>
    </Group>
  );
}

/** The files stay in place behind the inspector, so that going back finds them as they were. */
function OneAtATime({ doc }: { doc: Doc }): ReactNode {
  const inInspector = useShowsInspector(doc);
  // The search opens among the files, where the inspector would cover it.
  useEffect(
    () => useSearch.subscribe((now, before) => now.open && !before.open && backToFiles(doc.id)),
    [doc.id],
  );
  return (
    <>
      <div className="panes stacked">
        <div
          className="pane"
          data-covered={inInspector}
          // Arrow keys select each file that they pass, and the list must stay under them.
          onKeyDownCapture={({ key }) => choosePane(key === 'Enter' ? undefined : 'files')}
          onPointerDownCapture={() => choosePane()}
        >
          <FilesPane doc={doc} />
        </div>
        {inInspector && (
          <div className="pane">
            <Inspector doc={doc} />
          </div>
        )}
      </div>
      <Toolbar doc={doc}>
        {!inInspector && (
          <IconButton
            icon={PanelRight}
            label={t(words.showInspector)}
            onClick={() => choosePane('inspector')}
          />
        )}
      </Toolbar>
    </>
  );
}

/** A view that takes the place of both panes. */
function WholeView({ doc }: { doc: Doc }): ReactNode {
  const View = doc.shownObject ? Objects : Translate;
  const isPhone = usePhone();
  return (
    <>
      {!isPhone && <Toolbar doc={doc} />}
      <View key={doc.id} doc={doc} />
      {isPhone && <Toolbar doc={doc} />}
    </>
  );
}

export default function Workbench(): ReactNode {
  useShortcuts(documentShortcuts);
  useTypedAhead();
  const doc = useActiveDoc();
  const [isPhone, searching] = [usePhone(), useSearch(({ open }) => open)];
  const Panes =
    (doc?.isTranslating || doc?.shownObject) && !searching ? WholeView : isPhone ? OneAtATime : SideBySide;
  const showsProblems = useProblems(({ isOpen }) => isOpen);
  if (!doc) return null;
  const { origin } = doc;
  return (
    <>
      <RestoreOffer key={rootIdOf(doc.id)} doc={doc} />
      {origin.kind === 'rejected' ? (
        <>
          <p className="bar muted">{t('open.rawBytes', { name: doc.label })}</p>
          <HexView
            key={doc.id}
            contentKey={`raw:${doc.id}`}
            content={{ kind: 'blob', blob: origin.blob }}
            size={origin.blob.size}
          />
        </>
      ) : (
        <Panes doc={doc} />
      )}
      {showsProblems && origin.kind === 'archive' && <ProblemsPanel doc={doc} />}
      <InnerArchiveNote doc={doc} />
    </>
  );
}
