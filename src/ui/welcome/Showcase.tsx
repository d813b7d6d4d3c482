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
  const id = await openSamples(archive);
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
