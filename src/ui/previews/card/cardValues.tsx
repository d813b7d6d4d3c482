import type { CSSProperties, ReactNode } from 'react';
import { cardText, clockTime, type CardText, type CardValue } from '../../../core/contracts/views/card';
import { formatNumber, t } from '../../../i18n';
import { formatMoment } from '../../../i18n/format';

export const sayText = (text: CardText): string => cardText(text, t);

/** The style sheet keeps each colour readable on the page's background. */
export function Value({ value }: { value: CardValue | undefined }): ReactNode {
  if (typeof value !== 'object') return typeof value === 'number' ? formatNumber(value) : value;
  if ('moment' in value) return formatMoment(value.moment);
  if ('seconds' in value) return clockTime(value.seconds);
  if ('width' in value) return `${value.width} × ${value.height}`;
  if (!('runs' in value)) return sayText(value);
  return value.runs.map(({ text, color }, at) => (
    <span key={at} className={color && 'game-color'} style={{ '--color': color } as CSSProperties}>
      {text}
    </span>
  ));
}
