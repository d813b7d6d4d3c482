import { unpack } from '../../../core/filetypes/shared/tables/packedRow';
import { underHeader, type PackedTable, type TableModel } from '../../../core/operations/tables/tableModel';

interface NewKey {
  key: string;
  column: number;
  /** Its row's first cell, which is usually what the modder calls it. */
  name: string;
}

/** The string keys that the user has brought into the table. Those that it had may lie in an archive that is not open. */
export function newKeys({ outline, rows }: TableModel, original: PackedTable): NewKey[] {
  const columns = outline.columns?.flatMap(({ schema }, column) => (schema?.isStringKey ? column : [])) ?? [];
  const changed = columns.length > 0 ? rows.filter((row) => row.isChanged) : [];
  const keys = changed.flatMap((row) =>
    columns.flatMap((column) =>
      row.cellAt(column) && row.formerText(column) !== undefined
        ? { key: row.cellAt(column), column, name: row.cellAt(0) }
        : [],
    ),
  );
  if (keys.length === 0) return [];
  const had = new Set(
    underHeader(original.rows, original.outline.header, outline.header)
      .map(unpack)
      .flatMap((cells) => columns.map((column) => cells[column])),
  );
  return keys.filter(({ key }) => !had.has(key));
}
