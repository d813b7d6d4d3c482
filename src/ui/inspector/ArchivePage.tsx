import { modCommand } from '../workbench/commands';
import { Binary, CircleHelp, FolderTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { CODE_PAGES, type CodePage } from '../../core/base/text';
import { gameById } from '../../core/games/registry';
import type { ArchiveSummary, Summary } from '../../core/workspace/describing';
import { say, t } from '../../i18n';
import { openDialog } from '../../state/dialogs';
import { pendingCount, type Doc } from '../../state/documents';
import { exportManifest } from '../../state/extracting';
import { backToFiles, showArchivePage } from '../../state/panes';
import { configure } from '../../state/saving';
import { MapTitleField } from '../common/MapTitleField';
import { describeCounts } from '../common/describeCounts';
import { onDemand } from '../common/onDemand';
import { usePhone } from '../common/useMedia';
import { ObjectsLink } from '../objects/ObjectsLink';
import { exactSize, Facts, rowsOf } from './Facts';
import { Findings } from './Findings';
import { LoadOrder } from './LoadOrder';
import { words } from './words';

const HiddenFiles = onDemand(() => import('../mods/HiddenFiles'));

const Contents = onDemand(() => import('./Contents'));
const StructurePage = onDemand(() => import('../structure/StructurePage'));
const Overview = onDemand(() => import('../previews/card/Overview'));

function NameEncodingSelect({ doc }: { doc: Doc }): ReactNode {
  return (
    <select
      aria-label={t('names.encoding')}
      value={doc.summary?.archive?.settings.nameEncoding ?? ''}
      onChange={({ target }) =>
        void configure(doc.id, { nameEncoding: (target.value as CodePage) || undefined })
      }
    >
      <option value="">{t(words.encodingAuto)}</option>
      {CODE_PAGES.map((codePage) => (
        <option key={codePage} value={codePage}>
          {codePage.toUpperCase()}
        </option>
      ))}
    </select>
  );
}

function ArchiveDetails({
  doc,
  summary,
  archive,
}: {
  doc: Doc;
  summary: Summary;
  archive: ArchiveSummary;
}): ReactNode {
  return (
    <>
      {gameById(archive.game).overview && <Overview doc={doc} />}
      {summary.recovered > 0 && <p>{t(words.recovered, { count: summary.recovered })}</p>}
      {summary.nameless > 0 && (
        <p>
          {t(words.namelessHint)}{' '}
          <button className="link" onClick={() => openDialog('tryName')}>
            {t('names.try')}
          </button>
        </p>
      )}
      <MapTitleField doc={doc} />
      <h3>{t(pendingCount(doc) > 0 ? words.asOpened : 'tab.details')}</h3>
      <Facts
        rows={[
          [t('save.game'), t(gameById(archive.game).title)],
          [t('fact.fileSize'), exactSize(archive.fileSize)],
          ...rowsOf(archive.facts.filter(({ label }) => label !== 'mapTitle')),
          [t('names.encoding'), <NameEncodingSelect key="encoding" doc={doc} />],
        ]}
      />
      <p>
        <button onClick={() => showArchivePage(doc.id, {})}>
          <Binary />
          {t(words.showStructure)}
        </button>
      </p>
      {archive.oddities.length > 0 && (
        <>
          <h3>{t(words.oddities)}</h3>
          <ul>
            {archive.oddities.map((oddity, index) => (
              <li key={index}>{say(oddity)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function describeDifferences({ files, changes: { added, replaced, deleted } }: Summary): string {
  const counts = t('compare.counts', { added, changed: replaced, removed: deleted });
  const count = files - added - replaced - deleted;
  return count > 0 ? counts + t('app.comma') + t(words.notCompared, { count }) : counts;
}

export function ArchivePage({ doc }: { doc: Doc }): ReactNode {
  const [{ summary, origin }, isPhone] = [doc, usePhone()];
  if (!summary) return null;
  if (doc.structure && summary.archive) return <StructurePage doc={doc} archive={summary.archive} />;
  return (
    <div className="page stack archive-page" tabIndex={0}>
      <div>
        <h2 className="wrap">{origin.kind === 'merged' ? t('merged.name') : doc.label}</h2>
        <p className="muted">
          {(origin.kind === 'comparison' ? describeDifferences : describeCounts)(summary)}
        </p>
      </div>
      {isPhone && (
        <div className="row">
          <button className="grow" onClick={() => backToFiles(doc.id)}>
            <FolderTree />
            {t(words.browse)}
          </button>
          {/* A phone's header has no room for it. */}
          <button onClick={() => openDialog('help')}>
            <CircleHelp />
            {t('help.title')}
          </button>
        </div>
      )}
      <Findings doc={doc} />
      {summary.archive?.faults.map((fault, index) => (
        <p key={index} className="danger">
          {say(fault)}
        </p>
      ))}
      <ObjectsLink doc={doc} />
      {origin.kind !== 'comparison' && <Contents doc={doc} />}
      {summary.archive && !summary.archive.loose && (
        <ArchiveDetails doc={doc} summary={summary} archive={summary.archive} />
      )}
      {summary.archive?.guessesNames && (
        <Facts rows={[[t('names.encoding'), <NameEncodingSelect key="encoding" doc={doc} />]]} />
      )}
      {origin.kind === 'merged' && (
        <>
          <LoadOrder id={doc.id} members={origin.members} />
          <HiddenFiles doc={doc} members={origin.members} />
        </>
      )}
      {origin.kind === 'comparison' && (
        <>
          <p>{t('compare.hint')}</p>
          <p className="row">
            <button onClick={() => void exportManifest(doc)}>{t('compare.export')}</button>
            <button onClick={() => void modCommand(doc).run()}>{modCommand(doc).label}</button>
          </p>
        </>
      )}
    </div>
  );
}
