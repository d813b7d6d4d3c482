import { fail, refuse } from '../../../base/problems';
import type { CellRule, NewRow, TableEdit, TableRules } from '../../../contracts/views/table';
import { checkTableSize } from '../limits';
import { fitCell } from './cellRules';
import { words } from './words';

/** New texts by column. */
export type RowCells = ReadonlyMap<number, string>;

/** How one kind of table changes a row. `row` is undefined for a new, empty one. It must not be altered. */
export type ChangeRow<Row> = (row: Row | undefined, cells: RowCells, added?: NewRow) => Row;

const cellsOf = ({ cells = {} }: NewRow): [number, string][] =>
  Object.entries(cells).map(([column, text]) => [Number(column), text]);

/** Refuses rows that the table does not let come or go. */
export function checkRowChanges(
  rules: TableRules,
  rowCount: number,
  { insert = [], remove = [] }: TableEdit,
): void {
  refuse(rules.readOnly);
  for (const { copyOf, cells = {} } of insert) {
    refuse(rules.refuses?.[copyOf === undefined ? 'insert' : 'duplicate']);
    if (copyOf === undefined && Object.keys(cells).length === 0) refuse(rules.refuses?.blank);
  }
  if (remove.length > 0) refuse(rules.refuses?.remove);
  const kept = rowCount - new Set(remove).size;
  if (remove.some((row) => row < kept) || insert.some(({ before }) => before < kept))
    refuse(rules.appendOnly);
  checkTableSize(kept + insert.length, 1);
}

/** The edit with each text as it will be stored. Refuses all of it if any part breaks the table's rules. */
export function checkEdit(
  rules: TableRules,
  rowCount: number,
  edit: TableEdit,
  ruleOfCell?: (row: number, column: number) => CellRule | undefined,
): TableEdit {
  const { cells = [], insert = [], remove = [] } = edit;
  const isBelow = (index: number, end: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < end;
  const checkRow = (row: number, end = rowCount): void => {
    if (!isBelow(row, end)) fail(words.noSuchRow, { row: row + 1 });
  };
  const fit = (row: number | undefined, column: number, text: string): string => {
    if (!isBelow(column, rules.header.length))
      fail(words.noSuchCell, { row: (row ?? rowCount) + 1, column: column + 1 });
    return fitCell({ ...rules.columns?.[column], ...(row !== undefined && ruleOfCell?.(row, column)) }, text);
  };
  for (const row of [
    ...cells.map((cell) => cell.row),
    ...remove,
    ...insert.flatMap(({ copyOf }) => copyOf ?? []),
  ])
    checkRow(row);
  for (const { before } of insert) checkRow(before, rowCount + 1);
  checkRowChanges(rules, rowCount, edit);
  return {
    cells: cells.map(({ row, column, text }) => ({ row, column, text: fit(row, column, text) })),
    insert: insert.map((added) => ({
      ...added,
      cells: Object.fromEntries(
        cellsOf(added).map(([column, text]) => [column, fit(added.copyOf, column, text)]),
      ),
    })),
    remove,
  };
}

/** The rows after an edit. Those that it leaves alone are the very same objects. */
export function editRows<Row>(rows: readonly Row[], edit: TableEdit, change: ChangeRow<Row>): Row[] {
  const { cells = [], insert = [] } = edit;
  const changed = new Map<number, Map<number, string>>();
  for (const { row, column, text } of cells)
    changed.set(row, (changed.get(row) ?? new Map()).set(column, text));
  const waiting = insert.toSorted((a, b) => a.before - b.before).reverse();
  const removed = new Set(edit.remove);
  const result: Row[] = [];
  for (let index = 0; index <= rows.length; index++) {
    while (waiting.at(-1)?.before === index) {
      const added = waiting.pop()!;
      result.push(change(rows[added.copyOf ?? -1], new Map(cellsOf(added)), added));
    }
    if (index === rows.length || removed.has(index)) continue;
    result.push(changed.has(index) ? change(rows[index], changed.get(index)!) : rows[index]);
  }
  return result;
}

/** Gives new rows that have no id the next free ones, and refuses an id that another row has. Takes a checked edit. */
export function withIds(
  rules: TableRules,
  edit: TableEdit,
  readColumn: (column: number) => string[],
): TableEdit {
  const column = rules.columns?.findIndex(({ isId }) => isId) ?? -1;
  const changed = (edit.cells ?? []).filter((cell) => cell.column === column);
  if (column < 0 || changed.length + (edit.insert?.length ?? 0) === 0) return edit;
  const freed = new Set([...changed.map(({ row }) => row), ...(edit.remove ?? [])]);
  const taken = new Set(readColumn(column).filter((_, row) => !freed.has(row)));
  const given = [
    ...changed.map(({ text }) => text),
    ...(edit.insert ?? []).flatMap(({ cells }) => cells?.[column] ?? []),
  ];
  for (const id of given) {
    if (taken.has(id)) fail(words.idTaken, { id });
    taken.add(id);
  }
  let last = [...taken].reduce((most, id) => Math.max(most, Number(id)), 0);
  const insert = edit.insert?.map((added) => ({
    ...added,
    cells: {
      ...added.cells,
      [column]: added.cells?.[column] ?? fitCell(rules.columns![column], String(++last)),
    },
  }));
  return { ...edit, insert };
}
