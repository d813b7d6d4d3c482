import type { SheetRow } from './sheetProps';

export interface RowQuery {
  search: string;
  sort?: { column: number; descending: boolean };
}

const collator = new Intl.Collator(undefined, { numeric: true });

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const cellOf = (row: SheetRow, column: number): string =>
  row.cellAt?.(column) ?? row.cells[column] ?? '';

/** Numbers by value, then text, then empty cells. */
function sortKey(cell: string): [rank: number, value: number, text: string] {
  if (cell.trim() === '') return [2, 0, ''];
  return Number.isFinite(Number(cell)) ? [0, Number(cell), ''] : [1, 0, cell];
}

/** Tells whether a row shows the search text. */
export function searchFor(search: string): (row: SheetRow) => boolean {
  const pattern = new RegExp(literally(search.trim()), 'i');
  const holds = (text = ''): boolean => pattern.test(text);
  return (row) =>
    (row.joined === undefined ? row.cells.some(holds) : holds(row.joined)) ||
    Object.values(row.details ?? {}).some((detail) => holds(detail?.display) || holds(detail?.note));
}

/** The indexes of the rows to show, in the order asked for. */
export function arrangeRows<Row extends SheetRow>(
  rows: readonly Row[],
  { search, sort }: RowQuery,
  filter?: (row: Row) => boolean,
): number[] {
  const isFound = searchFor(search);
  const indexes = [...rows.keys()].filter((index) => (filter?.(rows[index]) ?? true) && isFound(rows[index]));
  if (!sort) return indexes;
  const sign = sort.descending ? -1 : 1;
  return indexes
    .map((index) => ({
      index,
      key: sortKey(rows[index].details?.[sort.column]?.display ?? cellOf(rows[index], sort.column)),
    }))
    .sort(({ key: a }, { key: b }) => a[0] - b[0] || sign * (a[1] - b[1] || collator.compare(a[2], b[2])))
    .map(({ index }) => index);
}
