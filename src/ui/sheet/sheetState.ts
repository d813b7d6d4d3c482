import type { Problem } from '../../core/base/problems';
import { arrangeRows, searchFor, type RowQuery } from './arrange';
import type { SheetProps, SheetRow } from './sheetProps';

/** Counts the rows and the columns on show. */
export interface CellPlace {
  row: number;
  column: number;
}

/** Its ends are inside it. */
export interface CellRange {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface SheetState<Row extends SheetRow> extends Pick<SheetProps<Row>, 'rows' | 'filter'> {
  header: readonly string[];
  query: RowQuery;
  /** The indexes of the rows on show. */
  order: number[];
  /** The indexes of the columns on show. */
  columns: number[];
  cursor: CellPlace;
  /** The selection reaches from the cursor to here. */
  corner: CellPlace;
  /** What to scroll to. It is a new object each time that the user moves. */
  revealed: CellPlace;
  /** Why the last action was refused. */
  refusal?: { problem: Problem; where?: { row: number; column: string } };
  /** Where the rows that the user has just added are to be shown. */
  arrival?: { at: number; takesSelection: boolean };
}

export const span = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);

/** What is kept for when the user comes back. It holds no rows. */
export type SheetMemory = Partial<Pick<SheetState<SheetRow>, 'header' | 'query' | 'columns' | 'cursor'>>;

const isSameHeader = (a: readonly string[], b: readonly string[] = []): boolean =>
  a.length === b.length && a.every((name, column) => name === b[column]);

export function firstState<Row extends SheetRow>(
  { rows, rules: { header }, filter, startColumn = 0 }: SheetProps<Row>,
  memory: SheetMemory = {},
): SheetState<Row> {
  const {
    query = { search: '' },
    columns = [...header.keys()],
    cursor = { row: 0, column: startColumn },
  } = isSameHeader(header, memory.header) ? memory : {};
  const order = arrangeRows(rows, query, filter);
  return selecting(
    { rows, header, filter, query, order, columns, cursor, corner: cursor, revealed: cursor },
    cursor,
  );
}

export function rangeOf({
  cursor,
  corner,
  order,
}: Pick<SheetState<SheetRow>, 'cursor' | 'corner' | 'order'>): CellRange {
  return {
    top: Math.min(cursor.row, corner.row),
    bottom: Math.min(Math.max(cursor.row, corner.row), order.length - 1),
    left: Math.min(cursor.column, corner.column),
    right: Math.max(cursor.column, corner.column),
  };
}

function within<Row extends SheetRow>(
  { order, columns }: SheetState<Row>,
  { row, column }: CellPlace,
): CellPlace {
  const clamp = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
  return { row: clamp(row, order.length), column: clamp(column, columns.length) };
}

/** `reveals` is false where the selection grows to an edge without the user going there. */
export function selecting<Row extends SheetRow>(
  state: SheetState<Row>,
  cursor: CellPlace,
  corner = cursor,
  reveals = true,
): SheetState<Row> {
  const far = within(state, corner);
  return {
    ...state,
    cursor: within(state, cursor),
    corner: far,
    revealed: reveals ? far : state.revealed,
    refusal: undefined,
  };
}

export function withQuery<Row extends SheetRow>(state: SheetState<Row>, query: RowQuery): SheetState<Row> {
  const order = arrangeRows(state.rows, query, state.filter);
  // Clearing a search leads to the row that it found.
  const row =
    query.sort === state.query.sort && order.length > state.order.length
      ? order.indexOf(state.order[state.cursor.row])
      : 0;
  return selecting({ ...state, query, order }, { ...state.cursor, row });
}

/** The first column stands for a whole row. */
export const columnNamed = (header: readonly string[], name?: string): number =>
  Math.max(
    0,
    header.findIndex((each) => each.toLowerCase() === name?.toLowerCase()),
  );

/** Selects a cell by its index, and ends the search or the hiding that is in the way. */
export function showingCell<Row extends SheetRow>(
  state: SheetState<Row>,
  index: number,
  column: number,
): SheetState<Row> {
  const next = state.order.includes(index) ? state : withQuery(state, { ...state.query, search: '' });
  const columns = [...new Set([...next.columns, column])].sort((a, b) => a - b);
  return selecting({ ...next, columns }, { row: next.order.indexOf(index), column: columns.indexOf(column) });
}

/** Rows keep their places on show when they change, so that the next key still lands where the user aimed it. */
function withRows<Row extends SheetRow>(state: SheetState<Row>, rows: readonly Row[]): SheetState<Row> {
  const { arrival, query, filter, cursor, corner } = state;
  if (rows.length === state.rows.length && rows.every(({ id }, index) => id === state.rows[index].id))
    return { ...state, rows };
  const indexes = new Map(rows.map(({ id }, index) => [id, index]));
  const moved = state.order.map((index) => indexes.get(state.rows[index].id));
  for (const { id } of state.rows) indexes.delete(id);
  const isFound = searchFor(query.search);
  const added = [...indexes.values()].filter(
    (index) => arrival || ((filter?.(rows[index]) ?? true) && isFound(rows[index])),
  );
  const at = arrival?.at ?? moved.length;
  const order = [...moved.slice(0, at), ...added, ...moved.slice(at)].filter((index) => index !== undefined);
  if (!query.sort) order.sort((a, b) => a - b);
  // Undo can bring rows back, which then belong where the sorting puts them.
  const arranged = query.sort && !arrival && added.length > 0 ? arrangeRows(rows, query, filter) : order;

  const next = { ...state, rows, order: arranged, arrival: undefined };
  const placeOf = (index: number): CellPlace => ({ ...cursor, row: arranged.indexOf(index) });
  if (arrival?.takesSelection && added.length > 0)
    return selecting(next, placeOf(added[0]), placeOf(added.at(-1)!));
  const follow = ({ row, column }: CellPlace): CellPlace => ({
    row: arranged.indexOf(moved[row] ?? -1),
    column,
  });
  const [near, far] = [follow(cursor), follow(corner)];
  if (near.row < 0) return selecting(next, { ...cursor, row: Math.min(cursor.row, corner.row) });
  return selecting(next, near, far.row < 0 ? near : far, near.row !== cursor.row);
}

function withHeader<Row extends SheetRow>(
  state: SheetState<Row>,
  header: readonly string[],
): SheetState<Row> {
  if (isSameHeader(header, state.header)) return { ...state, header };
  const named = header.indexOf(state.header[state.columns[state.cursor.column]]);
  const next = {
    ...state,
    header,
    columns: [...header.keys()],
    query: { search: state.query.search },
    order: state.order.toSorted((a, b) => a - b),
  };
  return selecting(next, {
    row: next.order.indexOf(state.order[state.cursor.row]),
    column: named < 0 ? state.cursor.column : named,
  });
}

/** The very same state where the props have not changed. */
export function following<Row extends SheetRow>(
  state: SheetState<Row>,
  { rows, rules, filter }: SheetProps<Row>,
): SheetState<Row> {
  let next = rows === state.rows ? state : withRows(state, rows);
  if (rules.header !== next.header) next = withHeader(next, rules.header);
  return filter === next.filter ? next : withQuery({ ...next, filter }, next.query);
}
