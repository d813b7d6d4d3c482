import { fail } from '../../base/problems';
import type { Table, TableEdit } from '../../contracts/views/table';
import { editRows } from '../../filetypes/shared/tables/editRows';
import { keyColumnsOf } from '../../filetypes/shared/tables/schema';
import { matchRows } from '../../filetypes/shared/tables/matchRows';
import { pack, PackedRow, unpack, type Packed } from '../../filetypes/shared/tables/packedRow';
import { words } from './words';

export type TableOutline = Omit<Table, 'rows' | 'details'>;

/** A table on its way between threads. */
export interface PackedTable extends Pick<Table, 'details'> {
  outline: TableOutline;
  rows: Packed[];
  /** By row, for those that have changed: what they were at first. A new one was empty. */
  originals?: (Packed | undefined)[];
}

/** A table as the page holds it. It never changes: an edit makes another, which shares the rows that it left alone. */
export interface TableModel {
  outline: TableOutline;
  rows: PackedRow[];
}

let lastRowId = 0;
export const newRowId = (): number => ++lastRowId;

export function packTable({ rows, details, ...outline }: Table): PackedTable {
  return { outline, details, rows: rows.map(pack) };
}

/** For each heading of `to`, its place in `from`, or -1. Headings that repeat go in order. */
function placesIn(from: string[], to: string[]): number[] {
  const next = new Map<string, number>();
  return to.map((name) => {
    const place = from.indexOf(name, next.get(name));
    next.set(name, place < 0 ? from.length : place + 1);
    return place;
  });
}

/** Rows with the cells in the order of another header. */
export function underHeader(rows: Packed[], from: string[], to: string[]): Packed[] {
  const places = placesIn(from, to);
  if (places.length === from.length && places.every((place, column) => place === column)) return rows;
  return rows.map(unpack).map((cells) => pack(places.map((place) => cells[place] ?? '')));
}

/**
 * `original` is what changes are marked against. Rows that `previous` has too keep their ids. `isSameFile` says
 * that `previous` was our forecast of these very bytes.
 */
export function modelOf(
  table: PackedTable,
  original: PackedTable,
  previous?: TableModel,
  isSameFile = false,
): TableModel {
  const { outline, rows, details } = table;
  const key = keyColumnsOf(outline);
  const originals = underHeader(original.rows, original.outline.header, outline.header);
  const fromOriginal = originals === rows ? [...rows.keys()] : matchRows(originals, rows, key);
  const earlier = previous
    ? underHeader(
        previous.rows.map(({ packed }) => packed),
        previous.outline.header,
        outline.header,
      )
    : [];
  const fromPrevious = previous ? matchRows(earlier, rows, key, { followsRenames: isSameFile }) : [];
  return {
    outline,
    rows: rows.map((packed, row) => {
      const old = previous?.rows[fromPrevious[row] ?? -1];
      // A row that was added here stays marked as new, however like another it is.
      const isNew = isSameFile && old && old.original === undefined;
      return new PackedRow(
        old?.id ?? newRowId(),
        packed,
        isNew ? undefined : originals[fromOriginal[row] ?? -1],
        details?.[row],
      );
    }),
  };
}

/** What the file will hold after a checked edit. `ids` are for its new rows. */
export function withEdit({ outline, rows }: TableModel, edit: TableEdit, ids: readonly number[]): TableModel {
  const { header, columns = [] } = outline;
  const idOf = new Map(edit.insert?.map((added, index) => [added, ids[index]]));
  const blank = header.map((_, column) => ((columns[column]?.type?.kind ?? 'text') === 'text' ? '' : '0'));
  const edited = editRows(rows, edit, (row, changes, added) => {
    const [cells, details] = [[...(row?.cells ?? blank)], { ...row?.details }];
    for (const [column, text] of changes) {
      while (cells.length < column) cells.push('');
      cells[column] = text;
      details[column] &&= { ...details[column], display: undefined };
    }
    return new PackedRow(
      added ? idOf.get(added)! : row!.id,
      pack(cells),
      added ? undefined : row!.original,
      details,
    );
  });

  const counting = columns.findIndex(({ countsFrom }) => countsFrom !== undefined);
  if (counting < 0 || idOf.size + (edit.remove?.length ?? 0) === 0) return { outline, rows: edited };
  const renumbered = edited.map((row, index) =>
    row.id === rows[index]?.id
      ? row
      : new PackedRow(
          row.id,
          pack(row.cells.with(counting, String(index + columns[counting].countsFrom!))),
          row.original,
          row.details,
        ),
  );
  return { outline, rows: renumbered };
}

/** An edit that was made on one table, for the same rows and columns of another. Refuses if any is gone. */
export function rebased(edit: TableEdit, from: TableModel, to: TableModel): TableEdit {
  const indexes = new Map(to.rows.map(({ id }, index) => [id, index]));
  const places = placesIn(to.outline.header, from.outline.header);
  const find = (row: number): number | undefined => indexes.get(from.rows[row].id);
  const rowOf = (row: number): number => find(row) ?? fail(words.rowGone);
  const columnOf = (column: number): number =>
    places[column] >= 0 ? places[column] : fail(words.columnGone, { name: from.outline.header[column] });
  const placeBefore = (row: number): number => {
    while (row < from.rows.length && find(row) === undefined) row++;
    return row < from.rows.length ? rowOf(row) : to.rows.length;
  };
  return {
    cells: edit.cells?.map(({ row, column, text }) => ({ row: rowOf(row), column: columnOf(column), text })),
    insert: edit.insert?.map(({ before, copyOf, cells = {} }) => ({
      before: placeBefore(before),
      copyOf: copyOf === undefined ? undefined : rowOf(copyOf),
      cells: Object.fromEntries(
        Object.entries(cells).map(([column, text]) => [columnOf(Number(column)), text]),
      ),
    })),
    remove: edit.remove?.flatMap((row) => find(row) ?? []),
  };
}
