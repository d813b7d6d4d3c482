// What the rows of a table are called, and which of them a cell of another can name.
import type { ColumnLink, Table } from '../../../contracts/views/table';

export interface LinkedRow {
  /** What a cell holds to name it. */
  value: string;
  /** What it is, in words. Empty where that would only repeat the value. */
  label: string;
  /** Its index. */
  row: number;
}

const MOST_LABEL_CHARACTERS = 200;

const columnHeaded = ({ header }: Table, name?: string): number =>
  header.findIndex((heading) => heading.toLowerCase() === name?.toLowerCase());

/** Gives a row's name in words, or an empty text where the table has none. */
export function rowNamer(table: Table): (row: number) => string {
  const { rows, details, columns, nameColumns = [columnHeaded(table, 'name')] } = table;
  const isNumbered = columns?.[0]?.countsFrom !== undefined;
  return (row) =>
    (isNumbered ? details?.[row]?.[0]?.note : undefined) ??
    rows[row][nameColumns.find((column) => rows[row][column]) ?? -1] ??
    '';
}

/** The rows of `table` that a link can name. */
export function linkedRows(table: Table, link: ColumnLink): LinkedRow[] {
  const { countsFrom, markup, divider } = link;
  const key = link.column
    ? columnHeaded(table, link.column)
    : Math.max(0, table.columns?.findIndex(({ isId }) => isId) ?? 0);
  const [shown, nameOf] = [columnHeaded(table, link.shows), rowNamer(table)];
  return table.rows.flatMap((cells, row) => {
    const value = countsFrom === undefined ? cells[key] : String(row + countsFrom);
    if (!value || cells[0] === divider) return [];
    const text = shown >= 0 ? cells[shown] : nameOf(row) || (key > 0 ? cells[0] : '');
    const label = (markup ? text.replace(markup, '') : text).slice(0, MOST_LABEL_CHARACTERS);
    return { value, label: label === value && shown < 0 ? '' : label, row };
  });
}

/** Finds the first row that a cell names. A cell with options, such as `"gld,mul=4"`, names one by its first part. */
export function rowFinder(
  rows: readonly LinkedRow[],
  { ignoresCase }: ColumnLink,
): (cell: string) => LinkedRow | undefined {
  const keyOf = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const byValue = new Map(rows.toReversed().map((row) => [keyOf(row.value), row]));
  return (cell) => byValue.get(keyOf(cell)) ?? byValue.get(keyOf(/^"([^,"]*)/.exec(cell)?.[1] ?? ''));
}
