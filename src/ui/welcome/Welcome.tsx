import { FileUp, ShieldCheck } from 'lucide-react';
import { Fragment, useEffect, type ReactNode } from 'react';
import type { Wording } from '../../core/base/wording';
import { seriesByContainer } from '../../core/games/registry';
import { t } from '../../i18n';
import { reveal } from '../../state/browsing';
import type { DocumentId } from '../../state/documents';
import { listRecent, useRecent } from '../../state/recent';
import { listStoredChanges, useStoredChanges } from '../../state/restoring';
import { openSamples } from '../../state/samples';
import { onDemand } from '../common/onDemand';
import { pickArchives } from '../shell/commands';
import { words } from './words';
import './welcome.css';

interface Exhibit {
  picture: string;
  title: Wording;
  text: Wording;
  archive: string;
  show(id: DocumentId): unknown;
}

const EXHIBITS: Exhibit[] = [
  {
    picture: 'sprite',
    title: words.sprite,
    text: words.spriteText,
    archive: 'panda.gdf',
    show: (id) => reveal(id, 'panda.ent'),
  },
  {
    picture: 'model',
    title: words.model,
    text: words.modelText,
    archive: 'isle.w3x',
    show: (id) => reveal(id, 'Doodads/Chest.mdx'),
  },
  {
    picture: 'table',
    title: words.table,
    text: words.tableText,
    archive: 'panda.gdf',
    show: (id) => reveal(id, 'items.csv'),
  },
  {
    picture: 'translation',
    title: words.translation,
    text: words.translationText,
    archive: 'isle.w3x',
    show: async (id) => (await import('../../state/showTranslate')).showTranslate(id),
  },
];

async function tryOut({ archive, show }: Exhibit): Promise<void> {
  const { inOneStep } = await import('../../state/links');
  await inOneStep(async () => {
    const id = await openSamples(archive);
    if (id !== undefined) await show(id);
  });
}

function Showcase(): ReactNode {
  return (
    <section className="stack">
      <div className="row section-heading">
        <h3 className="grow">{t(words.showcase)}</h3>
        <button onClick={() => void openSamples('sample.mpq', 'sample.gdf')}>{t('welcome.sample')}</button>
      </div>
      <div className="exhibits">
        {EXHIBITS.map((exhibit) => (
          <button key={exhibit.picture} className="exhibit" onClick={() => void tryOut(exhibit)}>
            <img src={`./welcome/${exhibit.picture}.svg`} alt="" width={280} height={150} />
            <strong>{t(exhibit.title)}</strong>
            <span className="muted">{t(exhibit.text)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

const EarlierWork = onDemand(() => import('./EarlierWork'));

export function Welcome(): ReactNode {
  const hasRecent = useRecent(({ archives }) => archives.length > 0);
  const hasChanges = useStoredChanges(({ records }) => records.length > 0);
  useEffect(() => void Promise.all([listRecent(), listStoredChanges()]), []);
  return (
    <div className="welcome">
      <section className="hero">
        <div className="pitch">
          <h2>{t('welcome.title')}</h2>
          <p className="lead muted">{t(words.lead)}</p>
          <dl className="welcome-formats">
            {seriesByContainer().map(([container, series]) => (
              <Fragment key={container}>
                <dt>{container}</dt>
                <dd>{series.map((title) => t(title)).join(t('welcome.separator'))}</dd>
              </Fragment>
            ))}
          </dl>
        </div>
        <div className="stack">
          <button className="drop-target" onClick={() => void pickArchives()}>
            <span className="drop-icon">
              <FileUp />
            </span>
            <strong>{t('welcome.drop')}</strong>
            <span className="muted">{t('welcome.pick')}</span>
          </button>
          <p className="promise muted">
            <ShieldCheck />
            {t('welcome.private')}
          </p>
        </div>
      </section>
      {(hasRecent || hasChanges) && <EarlierWork />}
      <Showcase />
    </div>
  );
}
