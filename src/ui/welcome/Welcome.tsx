import { FileUp, ShieldCheck } from 'lucide-react';
import { Fragment, useEffect, type ReactNode } from 'react';
import { seriesByContainer } from '../../core/games/registry';
import { t } from '../../i18n';
import { listRecent, useRecent } from '../../state/recent';
import { listStoredChanges, useStoredChanges } from '../../state/restoring';
import { onDemand } from '../common/onDemand';
import { pickArchives } from '../shell/commands';
import { Showcase } from './Showcase';
import './welcome.css';
import { words } from './words';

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
