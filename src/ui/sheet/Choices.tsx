import { useMemo, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import type { Choice, SheetLinks } from './sheetProps';
import type { CellEditor } from './useCellEditor';
import { words } from './words';

const MOST_LISTED = 200;

export interface ChoiceList {
  listed: Choice[];
  /** The place of the one that Enter would take. Without one, it takes what was typed. */
  active?: number;
  /** Returns whether the arrow was the list's. */
  move(step: number): boolean;
}

/** Those that start with the text come first. */
function matching(choices: readonly Choice[], typed: string): Choice[] {
  const wanted = typed.trim().toLowerCase();
  const rankOf = ({ value, label }: Choice): number => {
    const lower = value.toLowerCase();
    return [
      lower === wanted,
      lower.startsWith(wanted),
      `${lower} ${label.toLowerCase()}`.includes(wanted),
    ].indexOf(true);
  };
  const ranks: Choice[][] = [[], [], []];
  for (const choice of choices) ranks[rankOf(choice)]?.push(choice);
  return ranks.flat().slice(0, MOST_LISTED);
}

/** The values that the open cell can take, narrowed by what is typed. */
export function useChoices(links: SheetLinks | undefined, { open, typed }: CellEditor): ChoiceList {
  const column = open?.column;
  const all = useMemo(() => (column === undefined ? [] : (links?.choicesFor(column) ?? [])), [links, column]);
  const listed = useMemo(() => matching(all, typed ?? ''), [all, typed]);
  const [moved, setMoved] = useState<{ to: number; group?: string; typed?: string }>();
  const active =
    moved && moved.group === open?.group && moved.typed === typed && listed[moved.to] ? moved.to : undefined;
  return {
    listed,
    active,
    move(step) {
      // Whoever types a whole value and an arrow means the next cell.
      if (listed.length === 0 || (open?.isTypedOver && listed[0].value === typed)) return false;
      const to = Math.max(-1, Math.min((active ?? -1) + step, listed.length - 1));
      setMoved({ to, group: open?.group, typed });
      return true;
    },
  };
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function Choices({
  id,
  list: { listed, active },
  onPick,
}: {
  id: string;
  list: ChoiceList;
  onPick(value: string): void;
}): ReactNode {
  return (
    // The field keeps the focus.
    <div
      ref={reveal}
      id={id}
      role="listbox"
      tabIndex={-1}
      aria-label={t(words.choices)}
      className="sheet-choices"
      onMouseDown={(event) => event.preventDefault()}
    >
      {listed.map(({ value, label }, place) => (
        <div
          key={value}
          ref={place === active ? reveal : undefined}
          id={`${id}${place}`}
          role="option"
          aria-selected={place === active}
          className="clip"
          onClick={() => onPick(value)}
        >
          {value} <span className="muted">{label}</span>
        </div>
      ))}
    </div>
  );
}
