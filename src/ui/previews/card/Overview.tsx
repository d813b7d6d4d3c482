import type { ReactNode } from 'react';
import { say, t } from '../../../i18n';
import type { Doc } from '../../../state/documents';
import { callWorkspace } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { CardNotes, ReadOnlySection } from './CardSections';

/** What the archive as a whole is, where its game can say. */
export default function Overview({ doc: { id, revision } }: { doc: Doc }): ReactNode {
  const { value: card, problem } = useAsync(
    (signal) => callWorkspace('overview', { id }, { signal }),
    [id, revision],
  );
  if (problem) return <p className="muted">{t('map.unreadable', { reason: say(problem) })}</p>;
  if (!card) return null;
  const sections = (arePictures: boolean): ReactNode =>
    card.sections.map(
      (section, index) =>
        'picture' in section === arePictures && <ReadOnlySection key={index} section={section} />,
    );
  return (
    <section className="map-card" aria-label={t('map.label')}>
      {sections(true)}
      <div className="stack">
        {card.title && <h3 className="wrap">{card.title}</h3>}
        {sections(false)}
        <CardNotes card={card} />
      </div>
    </section>
  );
}
