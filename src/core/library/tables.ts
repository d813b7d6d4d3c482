import type * as api from '../api';
import { groupBy } from '../base/groupBy';
import { firstFew } from '../base/paths';
import { fail, ReliquaryError, toLocalProblem } from '../base/problems';
import type { CellEdit, Table } from '../contracts/views/table';
import { fitCell } from '../filetypes/shared/tables/cellRules';
import { keyColumnsOf, keyOfRow } from '../filetypes/shared/tables/schema';
import { words as tableWords } from '../filetypes/shared/tables/words';
import type { Edit } from '../workspace/edits';
import { kindOf, refuseArgument } from './arguments';
import { words } from './words';

const isValue = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);

/** A table by key and heading instead of by position. */
export class KeyedTable {
  private readonly key: number[];
  private readonly byKey: Map<string, number[]>;

  constructor(
    private readonly table: Table,
    private readonly path: string,
  ) {
    const key = keyColumnsOf(table);
    // A string table's rows are matched by their numbers, but a script knows them by their keys.
    this.key = table.keyColumn && table.columns?.[key[0]]?.countsFrom !== undefined ? [table.keyColumn] : key;
    this.byKey = groupBy([...table.rows.keys()], (row) => keyOfRow(table.rows[row], this.key));
  }

  private get keyColumns(): string[] {
    return this.key.map((column) => this.table.header[column]);
  }

  whole(): api.Table {
    const rows = this.table.rows.map((cells, row) => {
      const values = this.key.map((column) => cells[column] ?? '');
      const isUnique = values.length > 0 && this.byKey.get(keyOfRow(cells, this.key))!.length === 1;
      return {
        key: !isUnique ? { row: row + 1 } : values.length > 1 ? values : values[0],
        cells: this.cellsOf(row),
      };
    });
    return { columns: this.table.header, keyColumns: this.keyColumns, rows };
  }

  row = (key: api.RowKey): Record<string, string> => this.cellsOf(this.rowOf(key));

  /** Checked as the grid checks what is typed. The file's type checks the rest. */
  editFor(changes: api.CellChange[], file: number): Edit {
    const { rows, header, columns, details, readOnly, encoding, reading } = this.table;
    const cells = changes.map(({ key, column: heading, value }): CellEdit => {
      const [row, column] = [this.rowOf(key), this.columnOf(heading)];
      if (!isValue(value)) refuseArgument('value', 'string | number', value);
      const [former, rule] = [rows[row][column] ?? '', { ...columns?.[column], ...details?.[row]?.[column] }];
      if (String(value) === former) return { row, column, text: former };
      try {
        const text = fitCell(
          { ...rule, readOnly: readOnly ?? rule.readOnly },
          String(value),
          former || undefined,
        );
        return { row, column, text };
      } catch (error) {
        const refusal = new ReliquaryError(toLocalProblem(error));
        throw Object.assign(refusal, {
          message: `${this.path}, row ${row + 1}, ${header[column]}: ${refusal.message}`,
        });
      }
    });
    // Of two values for one cell, the last counts.
    const last = new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell]));
    const changed = [...last.values()].filter(({ row, column, text }) => text !== (rows[row][column] ?? ''));
    return changed.length === 0
      ? { kind: 'several', edits: [] }
      : { kind: 'content', file, edit: { kind: 'table', cells: changed }, options: { encoding, ...reading } };
  }

  private cellsOf(row: number): Record<string, string> {
    const cells = new Map<string, string>();
    for (const [column, heading] of this.table.header.entries())
      if (!cells.has(heading)) cells.set(heading, this.table.rows[row][column] ?? '');
    return Object.fromEntries(cells);
  }

  private columnOf(name: string): number {
    if (typeof name !== 'string') refuseArgument('column', 'string', name);
    const { header } = this.table;
    const column = header.includes(name)
      ? header.indexOf(name)
      : header.findIndex((heading) => heading.toLowerCase() === name.toLowerCase());
    return column < 0 ? fail(words.noSuchColumn, { path: this.path, name }) : column;
  }

  private rowOf(key: api.RowKey): number {
    const { path } = this;
    if (kindOf(key) === 'Object') {
      const { row } = key as { row: number };
      if (typeof row !== 'number') refuseArgument('key.row', 'number', row);
      return this.table.rows[row - 1] ? row - 1 : fail(tableWords.noSuchRow, { row });
    }
    const values = [key].flat();
    if (!values.every(isValue)) refuseArgument('key', 'string | number | Array | { row }', key);
    if (this.key.length === 0) fail(words.rowsHaveNoKey, { path });
    const [rows, shown] = [this.byKey.get(values.join('\0')), values.join(', ')];
    if (!rows) return fail(words.noRowWithKey, { path, key: shown, columns: this.keyColumns.join(', ') });
    if (rows.length > 1)
      fail(words.keyOfSeveralRows, { path, key: shown, rows: firstFew(rows.map((row) => String(row + 1))) });
    return rows[0];
  }
}
