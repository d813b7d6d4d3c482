import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo, useRef, type ReactNode } from 'react';
import { t } from '../../i18n';
import { headingOf } from '../../state/tables/heading';
import { columnHint } from './columnHint';
import { ruleOf, type SheetActions } from './sheetActions';
import type { SheetProps, SheetRow } from './sheetProps';
import type { Resize } from './useColumnWidths';
import type { PlacedColumn } from './useGridLayout';
import { words } from './words';

interface HeaderProps<Row extends SheetRow> {
  sheet: SheetActions<Row>;
  columns: PlacedColumn[];
  resize: Resize;
}

/** Plain values, so that a move or a scroll draws only the rows that it touches. */
interface BodyProps {
  of: SheetProps<SheetRow>;
  columns: PlacedColumn[];
  gridId: string;
  index: number;
  place: number;
  /** Each is a place among the columns, and is absent where this row has no such cell. */
  cursorAt?: number;
  selectedFrom?: number;
  selectedTo?: number;
  handleAt?: number;
}

/** No cell is wide enough for more, and a text can have megabytes. */
const MOST_CHARACTERS_DRAWN = 2000;

export const cellId = (gridId: string, index: number, column: number): string =>
  `${gridId}${index}-${column}`;

export const changeNote = (former: string): string =>
  former === '' ? t(words.wasEmpty) : t(words.was, { text: former });

export function HeaderRow<Row extends SheetRow>({ sheet, columns, resize }: HeaderProps<Row>): ReactNode {
  const { query } = sheet.state;
  /** Where the pointer would be at a width of nothing. */
  const dragOrigin = useRef(0);
  return (
    <div role="row" className="sheet-head" aria-rowindex={1}>
      <span className="row-number" aria-hidden onClick={() => sheet.selectAll()} />
      {columns.map(({ place, column, isFrozen, style }) => {
        const sort = query.sort?.column === column ? query.sort : undefined;
        const mark = sheet.props.markAt?.(-1, column);
        const hint = columnHint(sheet.props.rules.columns?.[column]);
        const name = headingOf(sheet.props.rules, column);
        return (
          <div
            key={column}
            role="columnheader"
            aria-colindex={place + 1}
            data-level={mark?.level}
            aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
            className={isFrozen ? 'frozen' : undefined}
            style={style}
            data-column={place}
          >
            <button
              className="quiet"
              tabIndex={-1}
              title={[t('column.sortBy', { name }), hint, mark?.text].filter(Boolean).join('\n')}
              onClick={() => sheet.sortBy(column)}
            >
              <span className="clip">{name}</span>
              {sort && (sort.descending ? <ArrowDown /> : <ArrowUp />)}
            </button>
            <span
              className="sheet-resizer"
              aria-hidden
              onDoubleClick={() => resize(column)}
              onPointerDown={({ currentTarget, pointerId, clientX }) => {
                currentTarget.setPointerCapture(pointerId);
                dragOrigin.current = clientX - currentTarget.parentElement!.offsetWidth;
              }}
              onPointerMove={({ currentTarget, pointerId, clientX }) => {
                if (currentTarget.hasPointerCapture(pointerId)) resize(column, clientX - dragOrigin.current);
              }}
            />
          </div>
        );
      })}
    </div>
  );
}

export const BodyRow = memo(function BodyRow({
  of: { rows, rules, formerText, markAt, links, renderCell, renderIcon },
  columns,
  gridId,
  index,
  place: rowPlace,
  cursorAt,
  selectedFrom = 0,
  selectedTo = -1,
  handleAt,
}: BodyProps): ReactNode {
  const row = rows[index];
  return (
    <div
      role="row"
      aria-rowindex={rowPlace + 2}
      style={{ top: `calc(${rowPlace + 1} * var(--row))` }}
      data-row={rowPlace}
    >
      <span className={selectedTo >= 0 ? 'row-number current' : 'row-number'} aria-hidden>
        {index + 1}
      </span>
      {columns.map(({ place, column, isFrozen, style }) => {
        const cell = row.cells[column] ?? '';
        const {
          display = cell,
          note = links?.targetOf(cell, column)?.label,
          icon,
        } = row.details?.[column] ?? {};
        const text = display.slice(0, MOST_CHARACTERS_DRAWN);
        const former = formerText?.(row, column);
        const mark = markAt?.(index, column);
        const remark = [mark?.text, former !== undefined && changeNote(former)].filter(Boolean).join('\n');
        const isCursor = place === cursorAt;
        return (
          <div
            key={column}
            id={cellId(gridId, index, column)}
            role="gridcell"
            aria-colindex={place + 1}
            aria-selected={place >= selectedFrom && place <= selectedTo}
            aria-readonly={ruleOf(rules, row, column).readOnly && true}
            aria-description={remark || undefined}
            aria-invalid={mark?.level === 'error' || undefined}
            data-level={mark?.level}
            title={[text, note, remark].filter(Boolean).join('\n')}
            className={[isFrozen && 'frozen', isCursor && 'cursor', former !== undefined && 'changed']
              .filter(Boolean)
              .join(' ')}
            style={style}
            data-column={place}
          >
            {icon && renderIcon?.(icon)}
            {renderCell?.(row, column) ?? text.replaceAll('\n', '↵')}
            {note && <span className="muted"> {note}</span>}
            {place === handleAt && <span className="sheet-handle" aria-hidden />}
          </div>
        );
      })}
    </div>
  );
});
