import { baseName } from '../../core/base/paths';
import type { ColumnRule, ColumnSchema } from '../../core/contracts/views/table';
import { t } from '../../i18n';
import { words } from './words';

function describe({ type, links, mayBeNumber, isStringKey, isFormula }: ColumnSchema): string {
  if (isStringKey) return t(words.holdsKey);
  if (links)
    return t(mayBeNumber ? words.holdsNumberOrLink : words.holdsLink, {
      names: links.map(({ path, column }) => baseName(path) + (column ? ` (${column})` : '')).join(', '),
    });
  if (isFormula) return t(words.holdsFormula);
  if (type.kind === 'integer') return t(words.holdsInteger, { min: type.min, max: type.max });
  if (type.kind === 'float') return t(words.holdsFloat);
  if (type.maxLength) return t(words.holdsCharacters, { limit: type.maxLength });
  return type.maxBytes ? t(words.holdsBytes, { limit: type.maxBytes }) : t(words.holdsText);
}

/** What a column holds, where anything is known of it. */
export const columnHint = ({ hint, schema }: ColumnRule = {}): string =>
  [hint && t(hint), schema && describe(schema)].filter(Boolean).join(' ');
