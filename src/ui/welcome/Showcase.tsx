import type { ReactNode } from 'react';
import type { Wording } from '../../core/base/wording';
import { t } from '../../i18n';
import { reveal } from '../../state/browsing';
import type { DocumentId } from '../../state/documents';
import { openSamples } from '../../state/samples';
import { words } from './words';

interface Exhibit {
  picture: string;
  title: Wording;
  text: Wording;
  show(id: DocumentId): unknown;
}

const EXHIBITS: Exhibit[] = [
  { picture: 'sprite', title: words.sprite, text: words.spriteText, show: (id) => reveal(id, 'sprite') },
  { picture: 'model', title: words.model, text: words.modelText, show: (id) => reveal(id, 'model') },
  { picture: 'table', title: words.table, text: words.tableText, show: (id) => reveal(id, 'table') },
  { picture: 'translation', title: words.translation, text: words.translationText, show: () => undefined },
];

async function tryOut({ show }: Exhibit): Promise<void> {
  const id = await openSamples('sample.mpq');
  if (id !== undefined) await show(id);
}

export function Showcase(): ReactNode {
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
