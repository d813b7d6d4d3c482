import { useId, useRef, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { t } from '../../i18n';
import { ContextMenu, type Command } from '../common/Menu';
import { CellField } from './CellField';
import { BodyRow, HeaderRow } from './GridRows';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import type { CellPlace } from './sheetState';
import { useCellEditor } from './useCellEditor';
import type { Resize } from './useColumnWidths';
import { ROW_HEIGHT, useGridLayout } from './useGridLayout';
import { words } from './words';

interface Props<Row extends SheetRow> {
  sheet: SheetActions<Row>;
  field: RefObject<HTMLTextAreaElement | null>;
  commands: Command[][];
  widths: number[];
  resize: Resize;
  onFind(): void;
}

const [MAIN_BUTTON, MAIN_BUTTON_HELD] = [0, 1];

/** A heading has no row, and a row's number no column. */
function placeOf({ target }: { target: EventTarget | null }): Partial<CellPlace> {
  const numberOf = (name: string): number | undefined => {
    const value = (target instanceof Element ? target : undefined)?.closest<HTMLElement>(`[data-${name}]`)
      ?.dataset[name];
    return value === undefined ? undefined : Number(value);
  };
  return { row: numberOf('row'), column: numberOf('column') };
}

export function SheetGrid<Row extends SheetRow>({
  sheet,
  field,
  commands,
  widths,
  resize,
  onFind,
}: Props<Row>): ReactNode {
  const { order, columns, cursor, rows } = sheet.state;
  const { rules } = sheet.props;
  const scroller = useRef<HTMLDivElement>(null);
  const layout = useGridLayout(scroller, sheet.state, widths, rules.keyColumn ?? 0);
  const editor = useCellEditor(sheet, field);
  const gridId = useId();
  const idOf = (row: number, column: number): string => `${gridId}${order[row]}-${columns[column]}`;
  const cursorId = order.length > 0 ? idOf(cursor.row, cursor.column) : undefined;
  const focus = (): void => field.current!.focus({ preventScroll: true });

  function dragFrom(start: CellPlace, takesRows: boolean): void {
    const drag = new AbortController();
    const follow = (event: globalThis.MouseEvent): void => {
      if (event.buttons !== MAIN_BUTTON_HELD || !scroller.current) return drag.abort();
      const { row, column } = placeOf(event);
      const far = row === undefined || column === undefined ? layout.placeAt(event) : { row, column };
      sheet.select(start, takesRows ? { ...far, column: Infinity } : far, !takesRows);
    };
    addEventListener('mousemove', follow, { signal: drag.signal });
    addEventListener('mouseup', () => drag.abort(), { signal: drag.signal });
  }

  function onMouseDown(event: MouseEvent): void {
    // The field keeps the focus.
    event.preventDefault();
    focus();
    if (!editor.commit()) return;
    const { row, column } = placeOf(event);
    const { top, bottom, left, right } = sheet.range;
    const isMain = event.button === MAIN_BUTTON;
    if (row === undefined) {
      const isChosen = column === undefined || (column >= left && column <= right);
      if (!isMain && !isChosen) sheet.select({ row: 0, column }, { row: Infinity, column }, false);
      return;
    }
    if (
      !isMain &&
      row >= top &&
      row <= bottom &&
      (column === undefined || (column >= left && column <= right))
    )
      return;
    const start = {
      row: event.shiftKey ? cursor.row : row,
      column: column === undefined ? 0 : event.shiftKey ? cursor.column : column,
    };
    sheet.select(start, { row, column: column ?? Infinity }, false);
    if (isMain) dragFrom(start, column === undefined);
  }

  const { open } = editor;
  const openPlace = open && {
    row: order.findIndex((index) => rows[index].id === open.rowId),
    column: columns.indexOf(open.column),
  };
  const over = layout.styleOver(
    openPlace && Math.min(openPlace.row, openPlace.column) >= 0 ? openPlace : cursor,
  );

  return (
    <ContextMenu groups={commands}>
      <div ref={scroller} className="sheet">
        <div
          id={gridId}
          role="grid"
          tabIndex={-1}
          aria-label={t(words.cells)}
          aria-rowcount={order.length + 1}
          aria-colcount={columns.length}
          aria-multiselectable
          aria-readonly={rules.readOnly && true}
          style={layout.size}
          onFocus={focus}
          onMouseDown={onMouseDown}
          onDoubleClick={(event) =>
            !(event.target as Element).closest('[role=gridcell]') || editor.begin(false)
          }
        >
          <HeaderRow sheet={sheet} columns={layout.columns} resize={resize} />
          {layout.rows.map((row) => (
            <BodyRow
              key={sheet.rowAt(row)!.id}
              sheet={sheet}
              columns={layout.columns}
              place={row}
              idOf={(column) => idOf(row, column)}
            />
          ))}
        </div>
        <div className="sheet-strip" style={{ top: over.top, width: layout.size.width }}>
          <CellField
            sheet={sheet}
            editor={editor}
            field={field}
            commands={commands.flat()}
            onFind={onFind}
            gridId={gridId}
            cursorId={cursorId}
            pageRows={() => Math.max(1, Math.floor(scroller.current!.clientHeight / ROW_HEIGHT) - 2)}
            style={over.style}
          />
        </div>
      </div>
    </ContextMenu>
  );
}
