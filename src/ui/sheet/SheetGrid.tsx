import { useEffect, useId, useRef, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { t } from '../../i18n';
import { ContextMenu, type Command } from '../common/Menu';
import { useTouch } from '../common/useMedia';
import { CellField } from './CellField';
import { BodyRow, cellId, HeaderRow } from './GridRows';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import type { CellPlace } from './sheetState';
import { useCellEditor } from './useCellEditor';
import type { Resize } from './useColumnWidths';
import { useGridLayout } from './useGridLayout';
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
  const cursorId = order.length > 0 ? cellId(gridId, order[cursor.row], columns[cursor.column]) : undefined;
  const { top, bottom, left, right } = sheet.range;
  const isTouch = useTouch();
  const focus = (): void => field.current!.focus({ preventScroll: true });

  useEffect(() => sheet.props.links?.onColumns(layout.columns.map(({ column }) => column)));

  function drag(onMove: (place: CellPlace) => void, onDrop?: () => void): void {
    const dragging = new AbortController();
    const { signal } = dragging;
    const follow = (event: globalThis.MouseEvent): void => {
      if (event.buttons !== MAIN_BUTTON_HELD || !scroller.current) return dragging.abort();
      const { row, column } = placeOf(event);
      onMove(row === undefined || column === undefined ? layout.placeAt(event) : { row, column });
    };
    const drop = (): void => {
      dragging.abort();
      onDrop?.();
    };
    addEventListener('mousemove', follow, { signal });
    addEventListener('mouseup', drop, { signal });
  }

  function dragHandle(): void {
    let last = bottom;
    drag(
      ({ row }) => {
        last = Math.min(Math.max(row, bottom), order.length - 1);
        sheet.select({ row: top, column: left }, { row: last, column: right });
      },
      () => sheet.repeatDownTo(last),
    );
  }

  function onMouseDown(event: MouseEvent): void {
    // The field keeps the focus.
    event.preventDefault();
    focus();
    if (!editor.commit()) return;
    const { row, column } = placeOf(event);
    const isMain = event.button === MAIN_BUTTON;
    if (isMain && (event.target as Element).matches('.sheet-handle')) return dragHandle();
    // A double tap is not a double click on every phone.
    if (isMain && isTouch && !editor.open && row === cursor.row && column === cursor.column)
      return editor.begin(false);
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
    if (isMain)
      drag((far) =>
        sheet.select(start, column === undefined ? { ...far, column: Infinity } : far, column !== undefined),
      );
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
              of={sheet.props}
              columns={layout.columns}
              gridId={gridId}
              index={order[row]}
              place={row}
              cursorAt={row === cursor.row ? cursor.column : undefined}
              {...(row >= top && row <= bottom && { selectedFrom: left, selectedTo: right })}
              handleAt={row === bottom && !rules.readOnly && !isTouch ? right : undefined}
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
            pageRows={() => Math.max(1, Math.floor(scroller.current!.clientHeight / layout.rowHeight) - 2)}
            style={over.style}
          />
        </div>
      </div>
    </ContextMenu>
  );
}
