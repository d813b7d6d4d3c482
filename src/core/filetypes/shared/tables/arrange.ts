import type { Table } from '../../../contracts/views/table';

export interface RowQuery {
  search: string;
  sort?: { column: number; descending: boolean };
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Numbers by value, then text, then empty cells. */
function sortKey(cell = ''): [rank: number, value: number, text: string] {
  if (cell.trim() === '') return [2, 0, ''];
  return Number.isFinite(Number(cell)) ? [0, Number(cell), ''] : [1, 0, cell];
}

/** The indexes of the rows that hold the search text, in the order asked for. */
export function arrangeRows({ rows }: Table, { search, sort }: RowQuery): number[] {
  const wanted = search.trim().toLowerCase();
  const indexes = [...rows.keys()].filter(
    (index) => wanted === '' || rows[index].some((cell) => cell.toLowerCase().includes(wanted)),
  );
  if (!sort) return indexes;
  const keys = rows.map((row) => sortKey(row[sort.column]));
  const sign = sort.descending ? -1 : 1;
  return indexes.sort(
    (a, b) =>
      keys[a][0] - keys[b][0] || sign * (keys[a][1] - keys[b][1] || collator.compare(keys[a][2], keys[b][2])),
  );
}
