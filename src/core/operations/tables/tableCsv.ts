import { ROW_ID, toCsv } from '../../base/csv';
import { words as csvWords } from '../../base/csvWords';
import { groupBy } from '../../base/groupBy';
import { fail, problem, refuse, toProblem, type Problem } from '../../base/problems';
import { hasLostCharacters, sheetErrorIn } from '../../base/readCsv';
import type { CellEdit, NewRow, TableEdit } from '../../contracts/views/table';
import { fitCell } from '../../filetypes/shared/tables/cellRules';
import { joinedOf, trimmed, unpack, type Packed } from '../../filetypes/shared/tables/packedRow';
import { readCsvFile, type CsvFile } from '../../filetypes/shared/tables/readCsvFile';
import { keyColumnsOf } from '../../filetypes/shared/tables/schema';
import { padded } from '../../filetypes/shared/tables/table';
import { pairByIds, pairWithoutIds, type Pairing, type RowFacts, type RowId } from './csvRows';
import { isRespelling, numbersIn, plain, unformatted, type Numbers } from './csvValues';
import type { PackedTable } from './tableModel';
import { words } from './words';

/** What a CSV changes if its rows are paired with the table's in one way. */
export interface CsvReading {
  way: Pairing['way'];
  edit: Required<Pick<TableEdit, 'cells' | 'insert'>>;
  /** The table's rows that the CSV lacks. It may be the export of a search, so `edit` keeps them. */
  absent: number[];
  /** `row` is the CSV's. With any of these, `edit` is not whole. */
  refusals: { row: number; heading: string; problem: Problem }[];
}

export interface CsvImport {
  /** One, unless there is a doubt. */
  readings: CsvReading[];
  /** Why the user must see the readings, and choose. */
  doubt?: Problem;
  /** The CSV's columns that the table lacks. */
  unknown: string[];
}

const ROW_ID_FORM = /^([1-9]\d*) of (\d+) ([a-z]{6})$/;
const spelling = (cells: readonly string[], columns: readonly number[]): string =>
  joinedOf(columns.map((column) => plain(cells[column])));
const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');

/** Letters, since a spreadsheet counts a last digit up when a cell is dragged down. */
function markOf(row: Packed): string {
  const text = trimmed(row);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619) >>> 0;
  const letterAt = (place: number): number => 97 + (Math.floor(hash / 26 ** place) % 26);
  return String.fromCharCode(...[0, 1, 2, 3, 4, 5].map(letterAt));
}

function readRowId(cell: string, row: number): RowId | undefined {
  if (cell.trim() === '') return undefined;
  const [, number, count, mark] =
    ROW_ID_FORM.exec(cell.trim().toLowerCase()) ?? fail(words.notARowId, { row, text: cell.slice(0, 40) });
  return { index: Number(number) - 1, count: Number(count), mark };
}

/** The rows at `shown`. Where no key tells the table's rows apart, each gets an id. */
export function exportCsv({ outline, rows }: PackedTable, shown: readonly number[]): string {
  const { header } = outline;
  const key = keyColumnsOf(outline);
  const keys = rows.flatMap((row) => {
    const cells = unpack(row);
    return isBlank(cells) ? [] : spelling(cells, key);
  });
  const hasIds = key.length === 0 || new Set(keys).size < keys.length;
  const lineOf = (index: number): string[] => {
    const cells = padded(unpack(rows[index]), header.length);
    if (hasIds) cells.push(`${index + 1} of ${rows.length} ${markOf(rows[index])}`);
    return cells;
  };
  return toCsv([hasIds ? [...header, ROW_ID] : header, ...shown.map(lineOf)]);
}

const TYPED = { integer: 'whole', float: 'decimal', text: undefined } as const;

/** What the lines of a CSV change in the rows that they are paired with. New rows go last, so that none is renumbered. */
function readingOf(
  { outline: { header, columns = [] }, rows, originals, details }: PackedTable,
  csv: CsvFile,
  { way, partners }: Pairing,
): Omit<CsvReading, 'absent'> {
  const [cells, insert, refusals]: [CellEdit[], NewRow[], CsvReading['refusals']] = [[], [], []];
  const hasDecimalComma = csv.separator !== ',';
  const kinds: Numbers[] = [];
  csv.rows.forEach((line, index) => {
    const row = partners[index];
    const old = row === undefined ? [] : unpack(rows[row]);
    const first = unpack(originals?.[row ?? -1] ?? old);
    const changes: Record<number, string> = {};
    line.cells.forEach((text, column) => {
      const former = old[column] ?? '';
      if (!csv.present[column] || text === former || isRespelling(former, text, hasDecimalComma)) return;
      const rule = { ...columns[column], ...details?.[row ?? -1]?.[column] };
      if (rule.countsFrom !== undefined || rule.isDerived) return;
      if (!csv.isUnicode && hasLostCharacters(former, text)) fail(csvWords.lostCharacters, { row: line.row });
      const numbers = (): Numbers =>
        TYPED[rule.type?.kind ?? 'text'] ?? (kinds[column] ??= numbersIn(rows, column));
      try {
        refuse(sheetErrorIn(text));
        const fitted = fitCell(
          rule,
          unformatted(text, former, hasDecimalComma, numbers),
          first[column] || undefined,
        );
        if (fitted !== former) changes[column] = fitted;
      } catch (error) {
        refusals.push({ row: line.row, heading: header[column], problem: toProblem(error) });
      }
    });
    if (row === undefined) insert.push({ before: rows.length, cells: changes });
    else
      for (const [column, text] of Object.entries(changes)) cells.push({ row, column: Number(column), text });
  });
  return { way, edit: { cells, insert }, refusals };
}

/** What a CSV changes in a table. It may hold only some rows and columns, in any order. */
export function importCsv(table: PackedTable, bytes: Uint8Array, encoding?: string): CsvImport {
  const { header, columns = [] } = table.outline;
  const key = keyColumnsOf(table.outline);
  const csv = readCsvFile(bytes, { names: header, required: [], id: ROW_ID }, encoding);
  const missing = key.filter((column) => !csv.present[column]);

  const compared = [...header.keys()].filter((column) => csv.present[column] && !columns[column]?.isDerived);
  // Where only its position is a row's key, its name still shows whether it has moved.
  const naming = (key.length > 0 && missing.length === 0 ? key : [0]).filter((column) => csv.present[column]);
  const factsOf = (cells: readonly string[]): RowFacts => ({
    key: spelling(cells, naming),
    content: spelling(cells, compared),
  });
  const rows = table.rows.map((row) => {
    const cells = unpack(row);
    return { ...factsOf(cells), isBlank: isBlank(cells) };
  });
  const lines = csv.rows.map(({ row, cells, id }) => ({ ...factsOf(cells), row, id: readRowId(id, row) }));
  const hasIds = lines.some(({ id }) => id);
  const isNumbered = missing.length === 0 && columns[key[0]]?.countsFrom !== undefined;
  const { pairings, isStale } = hasIds
    ? pairByIds(rows, lines, table.rows.map(markOf))
    : { pairings: pairWithoutIds(rows, lines, isNumbered), isStale: false };
  // Without its key, only the whole table in its order can be told from another table.
  const isWhole = (): boolean =>
    pairings.length === 1 && pairings[0].way === 'byPosition' && !pairings[0].partners.includes(undefined);
  if (missing.length > 0 && !hasIds && !isWhole())
    fail(csvWords.missingColumn, {
      row: csv.headerRow,
      names: missing.map((column) => header[column]).join(', '),
    });

  const distinct = <Each>(all: Each[], valueOf: (each: Each) => unknown): Each[] =>
    all.length === 1
      ? all
      : [...groupBy(all, (each) => JSON.stringify(valueOf(each))).values()].map(([first]) => first);
  // Of equal pairings, "the unclear rows are new" says best what happens to rows that have no partner.
  const clearest = (all: Pairing[]): Pairing =>
    all.find(({ way, partners }) => way === 'asNewRows' && partners.includes(undefined)) ?? all[0];
  const ways = [...groupBy(pairings, ({ partners }) => partners.join()).values()].map(clearest);
  const readings = distinct(
    ways.map((pairing): CsvReading => {
      const found = new Set(pairing.partners);
      const absent = [...rows.keys()].filter((row) => !rows[row].isBlank && !found.has(row));
      return { ...readingOf(table, csv, pairing), absent };
    }),
    ({ edit, refusals }) => [edit, refusals],
  );
  const writes = ({ edit }: CsvReading): boolean => edit.cells.length + edit.insert.length > 0;
  const isOpen = readings.length > 1 || (isStale && writes(readings[0]));
  const doubt = isOpen ? problem(isStale ? words.changedSinceExport : words.rowsUnclear) : undefined;
  return { readings, doubt, unknown: csv.unknown };
}
