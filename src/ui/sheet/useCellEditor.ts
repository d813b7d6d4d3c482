import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { problem, toProblem, type Problem } from '../../core/base/problems';
import { uniqueKey } from '../../core/base/uniqueKey';
import { words } from '../../core/operations/tables/words';
import { calculated, mayBecomeCalculation } from './calculation';
import type { Refusal, SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';

/** A cell that is being typed in. It is known by its row's id, since rows can come and go meanwhile. */
export interface OpenCell {
  rowId: SheetRow['id'];
  column: number;
  heading: string;
  /** The arrow keys then leave the cell, and do not move in its text. */
  isTypedOver: boolean;
  former: string;
  group: string;
}

export interface CellEditor {
  open?: OpenCell;
  /** What has been typed in it. */
  typed?: string;
  /** Opens the cursor's cell, with the field's text or else with its own. */
  begin(isTypedOver: boolean): void;
  noteInput(): void;
  /** Returns whether the cell is closed. A refused text keeps it open. */
  commit(): boolean;
  /** Gives the text to every selected cell. */
  commitToSelection(): void;
  /** Makes the arrow keys move in a text that was typed over its cell. */
  takeArrows(): void;
  cancel(): void;
}

export function useCellEditor<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  field: RefObject<HTMLTextAreaElement | null>,
): CellEditor {
  const [open, setOpen] = useState<OpenCell>();
  const [typed, setTyped] = useState<string>();
  // A save asks for the typing from outside any event, and even once the field has gone.
  const latest = useRef({ sheet, open, text: undefined as string | undefined, wasFlushed: false });
  useLayoutEffect(() => {
    latest.current.sheet = sheet;
  });

  function store(text: string | undefined): Problem | undefined {
    const { sheet: now, open: cell } = latest.current;
    if (!cell || text === undefined) return undefined;
    const { rows, header } = now.state;
    const row = rows.findIndex(({ id }) => id === cell.rowId);
    const column = header[cell.column] === cell.heading ? cell.column : header.indexOf(cell.heading);
    // The cell may show this very text as one that was refused, which would make it no change.
    try {
      if (row >= 0) now.props.checkCell?.(text, column, rows[row]);
    } catch (error) {
      return toProblem(error);
    }
    const outcome =
      row < 0 || column < 0
        ? { problem: row < 0 ? problem(words.rowGone) : problem(words.columnGone, { name: cell.heading }) }
        : now.attempt({ cells: [{ row, column, text }] }, cell.group);
    return typeof outcome === 'number' ? undefined : outcome.problem;
  }
  /** Undefined where the text is a value. A calculation ends the typing, or the next key would make it twice. */
  function calculate(text: string): 'done' | Refusal | undefined {
    const { sheet: now, open: cell, wasFlushed } = latest.current;
    try {
      const cells = cell && calculated(now, text, cell.former);
      if (!cells) return undefined;
      // What an earlier pause stored must go, even where its cell had no number.
      const [row, column] = [now.state.order[now.state.cursor.row], cell.column];
      const isCovered = cells.some((each) => each.row === row && each.column === column);
      const restored = wasFlushed && !isCovered ? [{ row, column, text: cell.former }] : [];
      const outcome = now.attempt({ cells: [...cells, ...restored] }, cell.group);
      if (typeof outcome !== 'number') return outcome;
    } catch (error) {
      return { problem: toProblem(error) };
    }
    close();
    return 'done';
  }
  /** In a pause the typing may be half done, so a refusal waits, and so does a key, which could move its row. */
  function flush(isPause = false): Problem | 'later' | undefined {
    const { sheet: now, open: cell, text, wasFlushed } = latest.current;
    if (isPause && cell && now.props.rules.columns?.[cell.column]?.isPartOfKey) return 'later';
    if (isPause && text !== undefined && mayBecomeCalculation(text)) return 'later';
    const outcome = text === undefined ? undefined : calculate(text);
    if (outcome === 'done') return undefined;
    if (outcome) return (now.refuse(outcome), outcome.problem);
    const refusal = store(text);
    if (!refusal)
      return void Object.assign(latest.current, {
        text: undefined,
        wasFlushed: wasFlushed || text !== undefined,
      });
    // The part that was stored in an earlier pause is not what the user meant.
    if (wasFlushed) store(cell!.former);
    latest.current.wasFlushed = false;
    if (isPause) return 'later';
    now.refuse({ problem: refusal });
    return refusal;
  }

  function close(keepsDraft = false): void {
    const { sheet: now, open: cell } = latest.current;
    if (cell && !keepsDraft) now.props.onDraft?.(cell.rowId, undefined);
    Object.assign(latest.current, { open: undefined, text: undefined, wasFlushed: false });
    if (field.current) field.current.value = '';
    setOpen(undefined);
    setTyped(undefined);
    latest.current.sheet.update((state) => ({ ...state, refusal: undefined }));
  }
  function commit(): boolean {
    if (!latest.current.open) return true;
    const isUntouched = latest.current.text === undefined;
    if (flush()) return false;
    close(isUntouched);
    return true;
  }
  // eslint-disable-next-line react-hooks/exhaustive-deps -- it works on refs alone
  useEffect(() => () => void commit(), []);

  function begin(isTypedOver: boolean): void {
    const { cursor, columns, header } = sheet.state;
    const [row, column, input] = [sheet.rowAt(cursor.row), columns[cursor.column], field.current!];
    if (latest.current.open) return;
    if (!row || sheet.readOnlyAtCursor) {
      input.value = '';
      return sheet.readOnlyAtCursor && sheet.refuse({ problem: sheet.readOnlyAtCursor });
    }
    const former = sheet.textAt(cursor);
    if (!isTypedOver) {
      input.value = former;
      input.select();
    }
    latest.current.open = {
      rowId: row.id,
      column,
      heading: header[column],
      isTypedOver,
      former,
      group: uniqueKey(),
    };
    setOpen(latest.current.open);
    sheet.update((state) => ({ ...state, revealed: { ...state.cursor }, refusal: undefined }));
  }

  return {
    open,
    typed,
    begin,
    commit,
    commitToSelection() {
      const outcome = calculate(field.current!.value);
      if (typeof outcome === 'object') sheet.refuse(outcome);
      else if (!outcome && sheet.fillWith(field.current!.value, open?.group)) close();
    },
    takeArrows: () => setOpen(open && { ...open, isTypedOver: false }),
    noteInput() {
      begin(true);
      if (!latest.current.open) return;
      latest.current.text = field.current!.value;
      setTyped(latest.current.text);
      sheet.props.onDraft?.(latest.current.open.rowId, { value: latest.current.text, send: flush });
    },
    cancel() {
      if (latest.current.wasFlushed) store(latest.current.open?.former);
      close();
    },
  };
}
