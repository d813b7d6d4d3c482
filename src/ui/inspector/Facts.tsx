import { Fragment, type ReactNode } from 'react';
import type { Fact } from '../../core/contracts/archive';
import { formatNumber, t } from '../../i18n';
import { formatSize } from '../../i18n/format';

/** A row without a value is left out. */
export type FactRow = [label: string, value: ReactNode];

export const rowsOf = (facts: Fact[]): FactRow[] =>
  facts.map(({ label, value }) => [t(`fact.${label}`), value]);

export function exactSize(bytes: number): string {
  const exact = t('count.bytes', { count: bytes });
  return bytes < 1024 ? exact : `${formatSize(bytes)} (${exact})`;
}

export function Facts({ rows }: { rows: FactRow[] }): ReactNode {
  return (
    <dl className="facts">
      {rows.map(
        ([label, value]) =>
          (value || value === 0) && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
