import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card, CardSection, CardText } from '../../../core/contracts/views/card';
import { say, t } from '../../../i18n';
import { Facts } from '../../inspector/Facts';
import { Canvas } from '../Canvas';
import './card.css';

const sayText = (text: CardText): string => (typeof text === 'string' ? text : say(text));

function describeItem([name, ...traits]: CardText[]): string {
  return sayText(name) + (traits.length > 0 ? ` (${traits.map(sayText).join(t('app.comma'))})` : '');
}

/** Shows a part of a card that cannot be edited. */
export function ReadOnlySection({ section }: { section: CardSection }): ReactNode {
  const title = section.title ? t(section.title) : '';
  if ('text' in section) return <p className="card-text wrap">{section.text}</p>;
  if ('picture' in section)
    return <Canvas image={section.picture} className="minimap" role="img" aria-label={title} />;
  if ('fields' in section)
    return <Facts rows={section.fields.map((field) => [t(field.label, field.labelValues), field.value])} />;
  return (
    <Facts rows={[[title, section.items.map((item, at) => <div key={at}>{describeItem(item)}</div>)]]} />
  );
}

export function CardNotes({ card }: { card: Card }): ReactNode {
  return card.notes?.map((note, index) => (
    <p key={index} className="row muted">
      <Info />
      <span className="grow">{say(note)}</span>
    </p>
  ));
}
