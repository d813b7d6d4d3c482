import { Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Card, CardSection } from '../../../core/contracts/views/card';
import { t } from '../../../i18n';
import { CardTree } from './CardTree';
import { MapPicture } from './MapPicture';
import { sayText, Value } from './cardValues';
import { words } from './words';
import './card.css';

/** A long chat would push the rest of the page away. */
const FIRST_ROWS = 24;
const MORE_ROWS = 1000;

function CardTable({ section }: { section: Extract<CardSection, { rows: unknown }> }): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  const { title, columns, rows } = section;
  return (
    <div className="card-table">
      <table>
        {title && <caption>{t(title)}</caption>}
        <thead>
          <tr>
            {columns.map(({ key, label }) => (
              <th key={key} scope="col">
                {t(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, at) => (
            <tr key={at}>
              {columns.map(({ key }) => (
                <td key={key}>
                  <Value value={row[key]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button className="link" onClick={() => setShown(shown + MORE_ROWS)}>
          {t(words.moreRows, { count: Math.min(rows.length - shown, MORE_ROWS) })}
        </button>
      )}
    </div>
  );
}

/** Shows a part of a card that cannot be edited. */
export function ReadOnlySection({ section }: { section: CardSection }): ReactNode {
  if ('picture' in section) return <MapPicture section={section} />;
  if ('rows' in section) return <CardTable section={section} />;
  if ('tree' in section) return <CardTree section={section} />;
  if ('text' in section)
    return (
      <p className="card-text wrap">
        <Value value={section.text} />
      </p>
    );
  return (
    <dl className="card-facts">
      {('facts' in section ? section.facts : section.fields).map(({ key, label, value }) => (
        <div key={key}>
          <dt className="muted">{t(label)}</dt>
          <dd className={value === 0 ? 'muted' : 'wrap'}>
            <Value value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function CardNotes({ card }: { card: Card }): ReactNode {
  return card.notes?.map((note, index) => (
    <p key={index} className="row muted">
      <Info />
      <span className="grow">{sayText(note)}</span>
    </p>
  ));
}
