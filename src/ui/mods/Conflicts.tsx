import { useId, useMemo, useState, type ReactNode } from 'react';
import { groupBy } from '../../core/base/groupBy';
import { baseName } from '../../core/base/paths';
import type { Clash, Conflict, Side } from '../../core/operations/mods/outcome';
import { say, t } from '../../i18n';
import { words } from './words';

const ROWS_AT_ONCE = 50;

export interface Choosing {
  sideOf(conflict: Conflict): Side | undefined;
  choose(conflicts: readonly Conflict[], side: Side): void;
}

interface SidesProps extends Choosing {
  /** All that one choice here settles. */
  conflicts: readonly Conflict[];
  label: string;
  texts: Partial<Record<Side, ReactNode>>;
}

/** Neither side is picked at first, nor where the conflicts have been settled in different ways. */
export function Sides({ conflicts, label, texts, sideOf, choose }: SidesProps): ReactNode {
  const name = useId();
  return (
    <div className="sides" role="radiogroup" aria-label={label}>
      {(Object.entries(texts) as [Side, ReactNode][]).map(([side, text]) => (
        <label key={side}>
          <input
            type="radio"
            name={name}
            checked={conflicts.every((conflict) =>
              texts.last ? sideOf(conflict) === side : sideOf(conflict),
            )}
            onChange={() => choose(conflicts, side)}
          />
          <span className="wrap">{text}</span>
        </label>
      ))}
    </div>
  );
}

/** "Keep" names whose the first side is, where they all have the same. */
export function sideTexts(conflicts: readonly Conflict[], mod: string): SidesProps['texts'] {
  if (conflicts.every(({ isHomeless }) => isHomeless)) return { first: t(words.leaveOut) };
  const holders = new Set(conflicts.map(({ heldBy }) => heldBy));
  const [name] = holders;
  return {
    first: holders.size === 1 && name ? t(words.keepFrom, { name }) : t(words.keep),
    last: t(words.takeFrom, { name: mod }),
  };
}

export const shownValue = (text: string): string => text || '∅';

function CellClash({ clash: { column, was }, children }: { clash: Clash; children: ReactNode }): ReactNode {
  return (
    <div className="clash">
      <span className="wrap">
        {column}{' '}
        {was !== undefined && <span className="muted">{t(words.was, { value: shownValue(was) })}</span>}
      </span>
      {children}
    </div>
  );
}

function RowConflicts({
  conflicts,
  mod,
  ...choosing
}: { conflicts: Conflict[]; mod: string } & Choosing): ReactNode {
  const row = conflicts[0].row || t(words.wholeFile);
  const isCell = ({ cells, isHomeless, reason }: Conflict): boolean =>
    cells.length === 1 && !isHomeless && !reason;
  return (
    <li>
      <div className="clash">
        <strong className="wrap">{row}</strong>
        {(conflicts.length > 1 || !isCell(conflicts[0])) && (
          <Sides {...choosing} conflicts={conflicts} label={row} texts={sideTexts(conflicts, mod)} />
        )}
      </div>
      {[...new Set(conflicts.flatMap(({ reason }) => (reason ? say(reason) : [])))].map((reason) => (
        <p key={reason} className="muted wrap">
          {reason}
        </p>
      ))}
      {conflicts.flatMap((conflict) =>
        conflict.cells.map((clash) => {
          const [first, last] = [clash.first, clash.last].map(shownValue);
          return (
            <CellClash key={`${conflict.key} ${clash.column}`} clash={clash}>
              {isCell(conflict) ? (
                <Sides
                  {...choosing}
                  conflicts={[conflict]}
                  label={`${row} ${clash.column}`.trim()}
                  texts={{ first, last }}
                />
              ) : (
                <div className="sides values">
                  <span className="wrap">{first}</span>
                  <span className="wrap">{last}</span>
                </div>
              )}
            </CellClash>
          );
        }),
      )}
    </li>
  );
}

/** One file's conflicts with one mod, by row. */
export function Conflicts({
  conflicts,
  mod,
  ...choosing
}: { conflicts: Conflict[]; mod: string } & Choosing): ReactNode {
  const rows = useMemo(() => [...groupBy(conflicts, ({ row }) => row).values()], [conflicts]);
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const label = t(words.allOfFile, { name: baseName(conflicts[0].path) });
  return (
    <ul className="conflicts" aria-label={t(words.conflicts)}>
      {conflicts.some((conflict) => conflict.row !== undefined) && (
        <li className="clash conflicts-head">
          <strong className="wrap">{label}</strong>
          <Sides {...choosing} conflicts={conflicts} label={label} texts={sideTexts(conflicts, mod)} />
        </li>
      )}
      {rows.slice(0, limit).map((own) => (
        <RowConflicts key={own[0].key} {...choosing} conflicts={own} mod={mod} />
      ))}
      {rows.length > limit && (
        <li>
          <button type="button" onClick={() => setLimit(2 * limit)}>
            {t(words.moreRows, { count: rows.length - limit })}
          </button>
        </li>
      )}
    </ul>
  );
}
