import type { ReactNode } from 'react';
import { say, t } from '../../../i18n';
import { useRevisionOfAll, type Doc } from '../../../state/documents';
import { useLanguage } from '../../../state/settings';
import { callWorkspace } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { CardNotes, ReadOnlySection } from './CardSections';
import { Value } from './cardValues';
import { words } from './words';

/** What the archive as a whole is, where its game can say. */
export default function Overview({ doc: { id } }: { doc: Doc }): ReactNode {
  // Another archive may bring a map's tiles.
  const [archives, language] = [useRevisionOfAll(), useLanguage()];
  const { value: card, problem } = useAsync(
    (signal) => callWorkspace('overview', { id, language }, { signal }),
    [id, archives, language],
  );
  if (problem) return <p className="muted">{t(words.unreadable, { reason: say(problem) })}</p>;
  if (!card) return null;

  const [mainPicture, ...rest] = card.sections.toSorted(
    (a, b) => Number('picture' in b) - Number('picture' in a),
  );
  const hasPicture = mainPicture !== undefined && 'picture' in mainPicture;
  const others = hasPicture ? rest : card.sections;
  const sections = (...kinds: string[]): ReactNode =>
    others.map(
      (section, at) =>
        kinds.some((kind) => kind in section) && <ReadOnlySection key={at} section={section} />,
    );

  return (
    <section className="overview-card stack" aria-label={t(words[card.kind])}>
      {card.title && (
        <h3 className={typeof card.title === 'string' ? 'wrap' : 'wrap on-black'}>
          <Value value={card.title} />
        </h3>
      )}
      <div className="card-columns">
        {hasPicture && <ReadOnlySection section={mainPicture} />}
        <div className="stack">
          {sections('text', 'facts')}
          <CardNotes card={card} />
          <div className="card-columns">{sections('rows', 'picture')}</div>
        </div>
      </div>
      {sections('tree')}
    </section>
  );
}
