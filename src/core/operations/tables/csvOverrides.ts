import { joinedOf, unpack } from '../../filetypes/shared/tables/packedRow';
import { keyColumnsOf } from '../../filetypes/shared/tables/schema';
import type { CsvReading } from './tableCsv';
import { underHeader, type PackedTable, type TableModel } from './tableModel';

/**
 * A CSV may be older than what was typed or deleted in the table. This is the reading without what would undo
 * that work, or undefined where nothing would.
 */
export function sparingOwnWork(
  reading: CsvReading,
  { outline, rows }: TableModel,
  original: PackedTable,
): CsvReading | undefined {
  const key = keyColumnsOf(outline);
  const nameOf = (cells: Readonly<Record<number, string>>): string =>
    joinedOf((key.length > 0 ? key : [0]).map((column) => cells[column] ?? ''));
  const kept = new Set(rows.map((row) => row.original && joinedOf(row.original)));
  const deleted = new Set(
    underHeader(original.rows, original.outline.header, outline.header)
      .filter((row) => !kept.has(joinedOf(row)))
      .map((row) => nameOf(unpack(row))),
  );
  const cells = reading.edit.cells.filter(({ row, column }) => rows[row].formerText(column) === undefined);
  const insert = reading.edit.insert.filter((added) => !deleted.has(nameOf(added.cells!)));
  const isAll = cells.length === reading.edit.cells.length && insert.length === reading.edit.insert.length;
  return isAll ? undefined : { ...reading, edit: { cells, insert } };
}
