import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { t } from '../../i18n';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import type { Resize } from './useColumnWidths';
import { ROW_HEIGHT, type PlacedColumn } from './useGridLayout';
import { words } from './words';

interface Props<Row extends SheetRow> {
  sheet: SheetActions<Row>;
  columns: PlacedColumn[];
}

/** No cell is wide enough for more, and a text can have megabytes. */
const MOST_CHARACTERS_DRAWN = 2000;

export const changeNote = (former: string): string =>
  former === '' ? t(words.wasEmpty) : t(words.was, { text: former });

export function HeaderRow<Row extends SheetRow>({
  sheet,
  columns,
  resize,
}: Props<Row> & { resize: Resize }): ReactNode {
  const { header, query } = sheet.state;
  /** Where the pointer would be at a width of nothing. */
  const dragOrigin = useRef(0);
  return (
    <div role="row" className="sheet-head" aria-rowindex={1}>
      <span className="row-number" aria-hidden />
      {columns.map(({ place, column, isFrozen, style }) => {
        const sort = query.sort?.column === column ? query.sort : undefined;
        const hint = sheet.props.rules.columns?.[column]?.hint;
        return (
          <div
            key={column}
            role="columnheader"
            aria-colindex={place + 1}
            aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
            className={isFrozen ? 'frozen' : undefined}
            style={style}
            data-column={place}
          >
            <button
              className="quiet"
              tabIndex={-1}
              title={[t('column.sortBy', { name: header[column] }), hint && t(hint)].join('\n').trim()}
              onClick={() => sheet.sortBy(column)}
            >
              <span className="clip">{header[column]}</span>
              {sort && (sort.descending ? <ArrowDown /> : <ArrowUp />)}
            </button>
            <span
              className="sheet-resizer"
              aria-hidden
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

export function BodyRow<Row extends SheetRow>({
  sheet,
  columns,
  place: rowPlace,
  idOf,
}: Props<Row> & { place: number; idOf(column: number): string }): ReactNode {
  const { formerText, renderCell, renderIcon } = sheet.props;
  const { cursor, order } = sheet.state;
  const { top, bottom, left, right } = sheet.range;
  const row = sheet.rowAt(rowPlace)!;
  const isInRange = rowPlace >= top && rowPlace <= bottom;
  return (
    <div
      role="row"
      aria-rowindex={rowPlace + 2}
      style={{ top: (rowPlace + 1) * ROW_HEIGHT }}
      data-row={rowPlace}
    >
      <span className={isInRange ? 'row-number current' : 'row-number'} aria-hidden>
        {order[rowPlace] + 1}
      </span>
      {columns.map(({ place, column, isFrozen, style }) => {
        const { display = row.cells[column] ?? '', note, icon } = row.details?.[column] ?? {};
        const text = display.slice(0, MOST_CHARACTERS_DRAWN);
        const former = formerText?.(row, column);
        const isCursor = rowPlace === cursor.row && place === cursor.column;
        return (
          <div
            key={column}
            id={idOf(place)}
            role="gridcell"
            aria-colindex={place + 1}
            aria-selected={isInRange && place >= left && place <= right}
            aria-readonly={sheet.ruleOf(row, column).readOnly && true}
            aria-description={former === undefined ? undefined : changeNote(former)}
            title={[text, note, former !== undefined && changeNote(former)].filter(Boolean).join('\n')}
            className={[isFrozen && 'frozen', isCursor && 'cursor', former !== undefined && 'changed']
              .filter(Boolean)
              .join(' ')}
            style={style}
            data-column={place}
          >
            {icon && renderIcon?.(icon)}
            {renderCell?.(row, column) ?? text.replaceAll('\n', '↵')}
            {note && <span className="muted"> {note}</span>}
          </div>
        );
      })}
    </div>
  );
}
