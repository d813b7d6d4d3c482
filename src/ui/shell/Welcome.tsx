import { FileUp, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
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
        <dt>MPQ</dt>
        <dd>{t('welcome.mpq')}</dd>
        <dt>GDF</dt>
        <dd>{t('game.gulong')}</dd>
      </dl>
      <p className="row muted">
        <ShieldCheck />
        {t('welcome.private')}
      </p>
      <button onClick={() => void openSamples()}>{t('welcome.sample')}</button>
    </div>
  );
}
