import { useMemo, useRef, type ReactNode } from 'react';
import type { TableRules } from '../../core/contracts/views/table';
import { currentLanguage, t } from '../../i18n';
import { headingOf } from '../../state/tables/heading';
import { chordOf } from '../common/chord';
import { words } from './words';

interface Props {
  rules: TableRules;
  onColumn(column: number): void;
  /** The choice is made. */
  onDone(): void;
}

/** A closed menu changes with each of these keys. The rest of a typed name must not land in a cell. */
const STEPPING_KEY = /^(Shift\+)?(.|Arrow\w+|Page\w+|Home|End)$/;

export function ColumnMenu({ rules, onColumn, onDone }: Props): ReactNode {
  const isStepping = useRef(false);
  const language = currentLanguage();
  const choices = useMemo(
    () =>
      rules.header.map((_, column) => (
        <option key={column} value={column} lang={language}>
          {headingOf(rules, column) || column + 1}
        </option>
      )),
    [rules, language],
  );
  return (
    <select
      className="column-menu"
      aria-label={t(words.goToColumn)}
      value=""
      onPointerDown={() => (isStepping.current = false)}
      onKeyDown={(event) => {
        const chord = chordOf(event);
        if (chord === 'Enter' && isStepping.current) {
          event.preventDefault();
          onDone();
        }
        isStepping.current = STEPPING_KEY.test(chord);
      }}
      onChange={({ target }) => {
        onColumn(Number(target.value));
        if (!isStepping.current) onDone();
      }}
    >
      <option value="" hidden>
        {t(words.goToColumn)}
      </option>
      {choices}
    </select>
  );
}
