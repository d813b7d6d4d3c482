import type { ReactNode } from 'react';
import type { CellType, TableReading } from '../../../core/contracts/views/table';
import type { TableOutline } from '../../../core/operations/tables/tableModel';
import { t } from '../../../i18n';
import { words } from './words';

interface Props {
  outline: TableOutline;
  /** The cursor's. */
  column: number;
  onChoose(reading: TableReading): void;
}

const KINDS: CellType['kind'][] = ['integer', 'float', 'text'];

/** Lets the user overrule what had to be guessed. */
export function ReadingChoices({
  outline: { reading = {}, layouts = [] },
  column,
  onChoose,
}: Props): ReactNode {
  const { layout, columnKinds } = reading;
  if (layouts.length > 1)
    return (
      <select
        aria-label={t(words.layout)}
        title={t(words.layout)}
        value={layout}
        onChange={({ target }) => onChoose({ layout: target.value })}
      >
        {layouts.map((each) => (
          <option key={each} value={each}>
            {each === 'guessed' ? t(words.guessed) : each}
          </option>
        ))}
      </select>
    );
  return (
    columnKinds && (
      <select
        aria-label={t(words.kind)}
        title={t(words.kind)}
        disabled={column >= columnKinds.length}
        value={columnKinds[column] ?? 'integer'}
        onChange={({ target }) =>
          onChoose({ columnKinds: columnKinds.with(column, target.value as CellType['kind']) })
        }
      >
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(words[kind])}
          </option>
        ))}
      </select>
    )
  );
}
