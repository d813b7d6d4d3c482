import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../../i18n';
import { readingOptions, tableReader } from '../../../state/readers';
import { typingOf } from '../../../state/typing';
import type { TableOutline, TableRequest } from '../../../workers/preview/tables';
import { useAsync } from '../../common/useAsync';
import type { ViewerProps } from '../viewer';
import { CellEditor } from './CellEditor';

/** `row` counts the rows on show. */
export interface Cursor {
  row: number;
  column: number;
}

interface Props extends ViewerProps {
  table: TableOutline;
  request: TableRequest;
  cursor: Cursor;
  onCursor(cursor: Cursor): void;
  onSort(column: number): void;
}

const [ROW_HEIGHT, NUMBER_WIDTH, PAGE_ROWS] = [26, 52, 50];
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export function Grid({ file, table, request, cursor, onCursor, onSort }: Props): ReactNode {
  const { header, widths, matchCount, encoding } = table;
  const scroller = useRef<HTMLDivElement>(null);
  const cursorId = useId();
  /** `row` is the file's here, since an edit can change the order on show. */
  const [editing, setEditing] = useState<Cursor>();

  const widthOf = (column: number): number => clamp(widths[column] * 8 + 34, 64, column === 0 ? 180 : 420);
  // The first column usually names the row, so it stays in view.
  const frozenWidth = NUMBER_WIDTH + widthOf(0);
  const getScrollElement = (): HTMLElement | null => scroller.current;
  const rows = useVirtualizer({
    count: matchCount,
    getScrollElement,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 8,
  });
  const columns = useVirtualizer({
    horizontal: true,
    count: header.length - 1,
    getScrollElement,
    estimateSize: (index) => widthOf(index + 1),
    paddingStart: frozenWidth,
    scrollPaddingStart: frozenWidth,
    overscan: 2,
  });
  useEffect(() => columns.measure(), [columns, widths]);
  useEffect(() => {
    rows.scrollToIndex(cursor.row);
    columns.scrollToIndex(Math.max(0, cursor.column - 1));
  }, [rows, columns, cursor]);

  const [shownRows, shownColumns] = [rows.getVirtualItems(), columns.getVirtualItems()];
  const start = Math.floor((shownRows[0]?.index ?? 0) / PAGE_ROWS) * PAGE_ROWS;
  const end = Math.ceil(((shownRows.at(-1)?.index ?? 0) + 1) / PAGE_ROWS) * PAGE_ROWS;
  const { value: page } = useAsync(
    async (signal) => ({
      start,
      rows: await tableReader.call('readRows', { ...request, start, end }, readingOptions(file, signal)),
    }),
    [request, start, end],
  );

  function edit({ row, column }: Cursor): void {
    const index = page?.rows[row - page.start]?.index;
    // A refused cell must be mended or discarded first.
    if (file.editable && !table.readOnly && index !== undefined && !typingOf(file)?.problem)
      setEditing({ row: index, column });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== scroller.current) return;
    const pageRows = Math.floor(scroller.current.clientHeight / ROW_HEIGHT) - 1;
    const moves: Record<string, [down: number, right: number]> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-pageRows, 0],
      PageDown: [pageRows, 0],
      Home: event.ctrlKey ? [-Infinity, 0] : [0, -Infinity],
      End: event.ctrlKey ? [Infinity, 0] : [0, Infinity],
    };
    if (event.key === 'Enter' || event.key === 'F2') edit(cursor);
    else if (event.key in moves) {
      const [down, right] = moves[event.key];
      onCursor({
        row: clamp(cursor.row + down, 0, matchCount - 1),
        column: clamp(cursor.column + right, 0, header.length - 1),
      });
    } else return;
    event.preventDefault();
  }

  const placed = [
    { column: 0, style: { position: 'sticky', left: NUMBER_WIDTH, width: widthOf(0) } as const },
    ...shownColumns.map(({ index, start: left, size }) => ({
      column: index + 1,
      style: { left, width: size },
    })),
  ].map(({ column, style }) => ({
    column,
    props: { style, 'aria-colindex': column + 1, className: column === 0 ? 'frozen' : undefined },
  }));
  const { sort } = request.query;
  const cursorIsShown =
    shownRows.some(({ index }) => index === cursor.row) &&
    placed.some(({ column }) => column === cursor.column);

  return (
    <div
      ref={scroller}
      className="grid"
      role="grid"
      tabIndex={0}
      aria-label={t('table.cells')}
      aria-rowcount={matchCount + 1}
      aria-colcount={header.length}
      aria-activedescendant={cursorIsShown ? cursorId : undefined}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.getTotalSize(), width: Math.max(frozenWidth, columns.getTotalSize()) }}>
        <div role="row" className="grid-head" aria-rowindex={1}>
          <span className="row-number" aria-hidden />
          {placed.map(({ column, props }) => (
            <div
              key={column}
              role="columnheader"
              aria-sort={sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined}
              {...props}
            >
              <button
                className="quiet"
                tabIndex={column === cursor.column ? 0 : -1}
                title={t('column.sortBy', { name: header[column] })}
                onClick={() => onSort(column)}
              >
                <span className="clip">{header[column]}</span>
                {sort?.column === column && (sort.descending ? <ArrowDown /> : <ArrowUp />)}
              </button>
            </div>
          ))}
        </div>
        {shownRows.map(({ index: row, start: top }) => {
          const loaded = page?.rows[row - page.start];
          return (
            <div key={row} role="row" aria-rowindex={row + 2} style={{ top }}>
              <span className="row-number" aria-hidden>
                {loaded && loaded.index + 1}
              </span>
              {placed.map(({ column, props }) => {
                const text = loaded?.cells[column] ?? '';
                const isCursor = row === cursor.row && column === cursor.column;
                return (
                  <div
                    key={column}
                    id={isCursor ? cursorId : undefined}
                    role="gridcell"
                    aria-selected={isCursor}
                    title={text}
                    onClick={() => onCursor({ row, column })}
                    onDoubleClick={() => edit({ row, column })}
                    {...props}
                  >
                    {editing && editing.row === loaded?.index && editing.column === column ? (
                      <CellEditor
                        file={file}
                        cell={{ ...editing, encoding }}
                        label={header[column]}
                        text={text}
                        onClose={(byKey) => {
                          setEditing((now) => (now === editing ? undefined : now));
                          if (byKey) scroller.current?.focus();
                        }}
                      />
                    ) : (
                      text
                    )}
                  </div>
                );
              })}
            </div>
          );
        })}
      </div>
    </div>
  );
}
