import type { TableRules } from '../../core/contracts/views/table';
import { t } from '../../i18n';

/** What a column is called in the user's language. */
export function headingOf({ header, columns }: TableRules, column: number): string {
  const label = columns?.[column]?.label;
  return label ? t(label) : header[column];
}
