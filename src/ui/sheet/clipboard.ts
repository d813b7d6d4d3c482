import { fromClipboardText, toClipboardText } from '../../core/base/csv';
import { problem } from '../../core/base/problems';
import type { NewRow, TableEdit } from '../../core/contracts/views/table';
import { checkEditSize } from '../../core/filetypes/shared/limits';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import { span, type CellPlace } from './sheetState';
import { words } from './words';

export function copiedText<Row extends SheetRow>(sheet: SheetActions<Row>): string {
  const { top, bottom, left, right } = sheet.range;
  const columns = sheet.state.columns.slice(left, right + 1);
  return toClipboardText(
    span(top, bottom).map((place) => {
      const { cells } = sheet.rowAt(place)!;
      return columns.map((column) => cells[column] ?? '');
    }),
  );
}

/** For an open cell. One copied cell comes without what the clipboard put around it, and more stay as they are. */
export function cellTextOf(text: string): string {
  const cells = fromClipboardText(text).flat();
  return cells.length === 1 ? cells[0] : text.replace(/\r?\n$/, '');
}

/** Repeats to fill a selection that is a multiple of it. What reaches past the last row becomes new rows. */
export function pasteText<Row extends SheetRow>(sheet: SheetActions<Row>, text: string): void {
  const { order, columns, rows } = sheet.state;
  const { top, left } = sheet.range;
  const room = columns.length - left;
  // A spreadsheet's whole rows end in empty cells.
  const block = fromClipboardText(text).map((cells) =>
    cells.slice(0, Math.max(room, cells.findLastIndex(Boolean) + 1)),
  );
  const size = {
    rows: block.length,
    columns: block.reduce((most, cells) => Math.max(most, cells.length), 0),
  };
  if (size.columns > room)
    return sheet.refuse({ problem: problem(words.tooWide, { found: size.columns, limit: room }) });
  const [height, width] = [sheet.range.bottom - top + 1, sheet.range.right - left + 1];
  const repeats = height > 0 && height % size.rows === 0 && width % size.columns === 0;
  const [bottom, right] = repeats
    ? [sheet.range.bottom, sheet.range.right]
    : [top + size.rows - 1, left + size.columns - 1];

  const textFor = ({ row, column }: CellPlace): string | undefined =>
    block[(row - top) % size.rows][(column - left) % size.columns];
  const newRow = (row: number): NewRow => {
    const cells = span(left, right).map((column) => [columns[column], textFor({ row, column })] as const);
    return {
      before: rows.length,
      cells: Object.fromEntries(
        cells.filter(([column, cell]) => cell && !sheet.ruleOf(undefined, column).readOnly),
      ) as NewRow['cells'],
    };
  };
  const plan = (): TableEdit => {
    checkEditSize(size.rows * size.columns);
    return {
      cells: sheet.cellsIn({ top, left, right, bottom: Math.min(bottom, order.length - 1) }, textFor),
      insert: span(order.length, bottom).map(newRow),
    };
  };
  const arrival = bottom >= order.length ? { at: order.length, takesSelection: false } : undefined;
  if (sheet.make(plan, arrival) !== undefined)
    sheet.select({ row: top, column: left }, { row: bottom, column: right }, false);
}
