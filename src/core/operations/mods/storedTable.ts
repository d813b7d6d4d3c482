import { hex32 } from '../../base/bytes';
import { loadDigests, runningMd5, type Digests } from '../../base/digests';
import { groupBy } from '../../base/groupBy';
import type { Table, TableSchema } from '../../contracts/views/table';
import { OpenFile } from '../../filetypes/openFile';
import { matchRows, type Partners } from '../../filetypes/shared/tables/matchRows';
import { pack, trimmed } from '../../filetypes/shared/tables/packedRow';
import { keyColumnsOf, keyOfRow, schemaOf, storedColumnsOf } from '../../filetypes/shared/tables/schema';
import { padded } from '../../filetypes/shared/tables/table';
import { pairRows } from '../compare/tableDiff';
import type { Cells, RowChange, RowRef } from './mod';

/** A table as a mod sees it: only the columns that the file stores, each under a name of its own. */
export class StoredTable {
  /** The heading, then "#2" for the second of that heading, and so on. */
  readonly names: string[];
  /** Where each lies in the whole table. */
  readonly columns: number[];
  readonly rows: readonly (readonly string[])[];
  key: number[];
  private readonly byName: Map<string, number>;
  /** By row, its place among those with its key. */
  private readonly ranks = new Map<number, number>();
  private byKey?: Map<string, number[]>;
  private byLikeness?: Map<string, number[]>;

  constructor(
    readonly table: Table,
    readonly schema: TableSchema = {},
    private readonly digests: Digests,
  ) {
    const { header, rows, keyColumn } = table;
    this.columns = storedColumnsOf(table).filter((column) => !table.columns?.[column]?.isDerived);
    const seen = new Map<string, number>();
    this.names = this.columns.map((column) => {
      const heading = header[column].toLowerCase();
      const nth = seen.set(heading, (seen.get(heading) ?? 0) + 1).get(heading)!;
      return nth === 1 ? header[column] : `${header[column]}#${nth}`;
    });
    this.byName = new Map(this.names.map((name, column) => [name.toLowerCase(), column]));
    this.rows =
      this.columns.length === header.length
        ? rows
        : rows.map((cells) => this.columns.map((column) => cells[column]));
    // Where a table counts its rows, what names them vouches for the position. A mere number names nothing.
    const named = table.appendOnly && keyColumn !== undefined ? [keyColumn] : keyColumnsOf(table);
    this.key = named.flatMap((column) => {
      const isNumber = (table.columns?.[column]?.type?.kind ?? 'text') !== 'text';
      return this.columns.includes(column) && (this.hasIds || !isNumber) ? this.columns.indexOf(column) : [];
    });
  }

  /** The game knows its rows by their positions. */
  get isPositional(): boolean {
    return Boolean(this.table.appendOnly ?? this.schema.isPositionId ?? this.key.length === 0);
  }

  /** A row with another key is another row. */
  private get hasIds(): boolean {
    return this.table.columns?.some(({ isId, isPartOfKey }) => isId || isPartOfKey) ?? false;
  }

  /** Most rows have a key of their own, so two new rows with one key are meant as one. */
  get hasTellingKey(): boolean {
    return this.key.length > 0 && 2 * this.groups.size >= this.rows.length;
  }

  private get groups(): Map<string, number[]> {
    return (this.byKey ??= groupBy(this.rows.keys(), (row) => keyOfRow(this.rows[row], this.key)));
  }

  columnNamed(name: string): number | undefined {
    return this.byName.get(name.toLowerCase());
  }

  /** Goes by the key that a mod was made with. Gives the name of a column that it lacks for that. */
  useKey(names: readonly string[]): string | undefined {
    this.key = names.flatMap((name) => this.columnNamed(name) ?? []);
    return names.find((name) => this.columnNamed(name) === undefined);
  }

  rowsWithKeyOf(cells: readonly string[]): number[] {
    return this.groups.get(keyOfRow(cells, this.key)) ?? [];
  }

  /** Whether this row of its own has a key, and no other row has that. */
  isUnique(row: number): boolean {
    const cells = this.rows[row];
    return this.key.some((column) => cells[column]) && this.rowsWithKeyOf(cells).length === 1;
  }

  cellsOf(cells: readonly string[]): Cells {
    return Object.fromEntries(
      this.names.flatMap((name, column) => (cells[column] ? [[name, cells[column]]] : [])),
    );
  }

  /** Without the cells that it has no column for. */
  rowOf(cells: Cells, start: readonly string[] = []): string[] {
    const row = padded(start, this.names.length);
    for (const [name, text] of Object.entries(cells)) {
      const column = this.columnNamed(name);
      if (column !== undefined) row[column] = text;
    }
    return row;
  }

  refOf(row: number): RowRef {
    const key = this.key.map((column) => this.rows[row][column] ?? '');
    if (this.isUnique(row)) return key;
    const rows = this.rowsWithKeyOf(this.rows[row]);
    if (!this.ranks.has(row)) rows.forEach((each, rank) => this.ranks.set(each, rank));
    return { key, nth: this.ranks.get(row)! + 1, of: rows.length, like: this.likenessOf(row) };
  }

  /** 'unclear' where rows have that key, but nothing tells which is meant. */
  find(ref: RowRef): number | 'unclear' | undefined {
    const key = (Array.isArray(ref) ? ref : ref.key).join('\0');
    const rows = this.groups.get(key) ?? [];
    if (rows.length === 0) return undefined;
    if (Array.isArray(ref)) return rows.length === 1 ? rows[0] : 'unclear';
    const counted = rows.at(ref.nth - 1);
    if (counted !== undefined && (this.table.appendOnly || this.likenessOf(counted) === ref.like))
      return counted;
    this.byLikeness ??= groupBy(
      this.rows.keys(),
      (row) => this.likenessOf(row) + keyOfRow(this.rows[row], this.key),
    );
    const alike = this.byLikeness.get(ref.like + key) ?? [];
    if (alike.length === 1 && !this.table.appendOnly) return alike[0];
    const isCountedAlike = rows.length === ref.of || (this.key.length === 0 && this.schema.isPositionId);
    return (isCountedAlike ? counted : undefined) ?? 'unclear';
  }

  /** For each of its rows, the row of an earlier version that it came from. */
  partnersIn(earlier: StoredTable): Partners {
    const { rows, names, key } = this;
    const columns = names.map((name) => earlier.columnNamed(name) ?? -1);
    const olds = columns.every((old, column) => old === column)
      ? earlier.rows
      : earlier.rows.map((cells) => columns.map((old) => cells[old] ?? ''));
    if (this.table.appendOnly) return rows.map((_, row) => (row < olds.length ? row : undefined));
    if (this.hasIds) return matchRows(olds.map(pack), rows.map(pack), key, { followsRenames: false });
    const partners = pairRows([names, ...olds], [names, ...rows], key);
    if (!this.isPositional && this.hasTellingKey) return partners;
    // A row that stands where a lost one stood is that row rewritten, so that no merge shifts the others.
    const taken = new Set(partners);
    for (const row of rows.keys()) {
      const old = row === 0 ? 0 : (partners[row - 1] ?? NaN) + 1;
      if (partners[row] === undefined && old < olds.length && !taken.has(old)) partners[row] = old;
    }
    return partners;
  }

  /** Equal for two tables with the same headings and cells, and the same `lines` where those are given. */
  async digest(lines: readonly RowChange[] = []): Promise<string> {
    const [md5, utf8] = [await runningMd5(), new TextEncoder()];
    for (const cells of [this.names, ...this.rows]) md5.update(utf8.encode(`${textOfRow(cells)}\0`));
    return md5.finish(utf8.encode(JSON.stringify(lines)));
  }

  private likenessOf(row: number): string {
    return hex32(this.digests.crc32(new TextEncoder().encode(textOfRow(this.rows[row]))));
  }
}

/** Equal for rows with the same cells, however many empty ones end them. */
export const textOfRow = (cells: readonly string[]): string => trimmed(cells);

/** Undefined for a file that holds more than its table shows, or that has none. */
export async function storedTableOf(file: OpenFile): Promise<StoredTable | undefined> {
  if (!(await file.format()).isItsTable || !(await file.offeredViews()).includes('table')) return undefined;
  return new StoredTable(await file.decode('table'), await schemaOf(file.context), await loadDigests());
}
