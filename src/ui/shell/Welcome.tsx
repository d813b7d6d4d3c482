import { FileUp, ShieldCheck } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { seriesByContainer } from '../../core/games/registry';
import { t } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { openFiles, openSamples } from '../../state/opening';

export function Welcome(): ReactNode {
  return (
    <div className="welcome">
      <h2>{t('welcome.title')}</h2>
      <button className="drop-target" onClick={() => void pickFiles({ multiple: true }).then(openFiles)}>
        <FileUp />
        <strong>{t('welcome.drop')}</strong>
        <span className="muted">{t('welcome.pick')}</span>
      </button>
      <dl className="welcome-formats">
        {seriesByContainer().map(([container, series]) => (
          <Fragment key={container}>
            <dt>{container}</dt>
            <dd>{series.map((title) => t(title)).join(t('welcome.separator'))}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="row muted">
        <ShieldCheck />
        {t('welcome.private')}
      </p>
      <button onClick={() => void openSamples()}>{t('welcome.sample')}</button>
    </div>
  );
}
