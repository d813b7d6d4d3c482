import { words } from '../../base/csvWords';
import { fail, toProblem, type Problem } from '../../base/problems';
import { hasLostCharacters, type CsvTable } from '../../base/readCsv';
import type { CellEdit, CellRule, NewRow, TableEdit } from '../../contracts/views/table';
import { checkEditSize } from '../../filetypes/shared/limits';
import { fitCell } from '../../filetypes/shared/tables/cellRules';
import { readCsvFile } from '../../filetypes/shared/tables/readCsvFile';
import { keyColumnsOf } from '../../filetypes/shared/tables/schema';
import { readByteOrderMark } from '../../filetypes/shared/text/byteOrderMark';
import { matchRows } from './matchRows';
import { pack, unpack, type Packed } from './packedRow';
import type { PackedTable } from './tableModel';

export interface CsvImport {
  edit: TableEdit;
  /** The table's rows that the CSV lacks. It may be the export of a search, so `edit` keeps them. */
  absent: number[];
  /** The CSV's columns that the table lacks. */
  unknown: string[];
  /** `row` is the CSV's. With any of these, `edit` is not whole. */
  refusals: { row: number; heading: string; problem: Problem }[];
}

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const SHORTENED = /^\d(?:\.(\d+))?E\+\d\d$/;

/** A spreadsheet respells what it takes for a number or a truth value, and that is no edit: "01", "1.50", "true". */
function isRespelling(old: string, text: string, hasDecimalComma: boolean): boolean {
  if (old.replace(/\r\n?/g, '\n').normalize() === text.normalize()) return true;
  if (!NUMBER.test(old)) return /^(true|false)$/i.test(old) && text === old.toUpperCase();
  const [value, spelt] = [Number(old), hasDecimalComma ? text.replace(',', '.') : text];
  const shortened = SHORTENED.exec(spelt);
  if (shortened) return Number(value.toPrecision(1 + (shortened[1]?.length ?? 0))) === Number(spelt);
  return spelt === old || (Number(spelt) === value && (spelt === String(value) || /e/i.test(spelt)));
}

/** Whether "2,5" in this column can only be a number. */
function holdsDecimals(rows: Packed[], column: number, rule?: CellRule): boolean {
  if (rule?.type?.kind === 'float') return true;
  const cells = rows.map((row) => unpack(row)[column] ?? '');
  return (
    cells.some((cell) => NUMBER.test(cell) && cell.includes('.')) && !cells.some((cell) => cell.includes(','))
  );
}

/** Rows as they are matched: by the CSV's columns alone, and with numbers in one spelling. */
function comparable(cells: readonly string[], { present, separator }: CsvTable): Packed {
  const plain = (cell = ''): string => {
    const spelt = separator === ',' ? cell : cell.replace(',', '.');
    return NUMBER.test(spelt) ? String(Number(spelt)) : cell.replace(/\r\n?/g, '\n');
  };
  return pack(present.map((isPresent, column) => (isPresent ? plain(cells[column]) : '')));
}

/** What a CSV changes in a table. Rows are found by their key, so the CSV may hold some of them, in any order. */
export async function importCsv(
  { outline, rows, details }: PackedTable,
  bytes: Uint8Array,
): Promise<CsvImport> {
  const { header, columns = [], appendOnly } = outline;
  const key = keyColumnsOf(outline);
  const csv = await readCsvFile(bytes, { names: header, required: key.map((column) => header[column]) });
  const hasDecimalComma = csv.separator !== ',';
  const isUnicode = readByteOrderMark(bytes) !== undefined;
  const filled = [...rows.keys()].filter((row) => unpack(rows[row]).some((cell) => cell.trim() !== ''));
  const matches = matchRows(
    filled.map((row) => comparable(unpack(rows[row]), csv)),
    csv.rows.map(({ cells }) => comparable(cells, csv)),
    key,
    // In an excerpt, a new row would pass for a renamed neighbour.
    { followsRenames: 2 * csv.rows.length > filled.length && columns[key[0]]?.countsFrom === undefined },
  ).map((match): number | undefined => filled[match ?? -1]);

  const [cells, insert, refusals]: [CellEdit[], NewRow[], CsvImport['refusals']] = [[], [], []];
  const decimalColumns: boolean[] = [];
  const [found, lastMatched] = [new Set(matches), matches.findLastIndex((row) => row !== undefined)];
  let before = appendOnly || matches.find((row) => row !== undefined) !== filled[0] ? rows.length : 0;
  csv.rows.forEach((line, index) => {
    const row = matches[index];
    const old = row === undefined ? [] : unpack(rows[row]);
    const changes: Record<number, string> = {};
    line.cells.forEach((text, column) => {
      const rule = { ...columns[column], ...details?.[row ?? -1]?.[column] };
      if (
        !csv.present[column] ||
        rule.countsFrom !== undefined ||
        rule.isDerived ||
        isRespelling(old[column] ?? '', text, hasDecimalComma)
      )
        return;
      if (!isUnicode && hasLostCharacters(old[column] ?? '', text))
        fail(words.lostCharacters, { row: line.row });
      const isDecimal =
        hasDecimalComma &&
        /^-?\d+,\d+$/.test(text) &&
        (decimalColumns[column] ??= holdsDecimals(rows, column, rule));
      try {
        const fitted = fitCell(rule, isDecimal ? text.replace(',', '.') : text);
        if (fitted !== old[column]) changes[column] = fitted;
      } catch (error) {
        refusals.push({ row: line.row, heading: header[column], problem: toProblem(error) });
      }
    });
    if (row === undefined) return void insert.push({ before, cells: changes });
    for (const [column, text] of Object.entries(changes)) cells.push({ row, column: Number(column), text });
    // A new row follows the one above it, but those at the CSV's end go to the table's.
    before = appendOnly || index === lastMatched ? rows.length : row + 1;
  });
  checkEditSize(insert.reduce((count, added) => count + Object.keys(added.cells!).length, cells.length));
  return {
    edit: { cells, insert },
    absent: filled.filter((row) => !found.has(row)),
    unknown: csv.unknown,
    refusals,
  };
}
