// What the game's reader makes of a table, whether it was typed here or brought.
import { groupBy } from '../../base/groupBy';
import { extensionOf, pathKey } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { decodeStrictly } from '../../base/text';
import type { RelatedFile } from '../../contracts/fileType';
import { warned, type Check, type FileCheck, type Finding, type Fix } from '../../contracts/rules';
import type { TableEdit } from '../../contracts/views/table';
import { BEYOND_PLANE, completed, LITERAL_QUOTING, LONGEST_CELL } from '../../filetypes/csv/literalQuotes';
import { words as csvWords } from '../../filetypes/csv/words';
import { checkTableSize } from '../../filetypes/shared/limits';
import { words as textWords } from '../../filetypes/shared/playerTexts/words';
import { placeholderFaults } from '../../filetypes/shared/tables/formatCells';
import { optionalPart } from '../shared/optionalPart';
import schemaOfTable from './tableSchema';
import { words } from './words';

const COMMA = 0x2c;
const SHOWN_CHARACTERS = 40;
const { cellEnds, unquoted } = LITERAL_QUOTING;

interface StoredTable {
  /** With their quotes, and in the grid's order: the first line is not one of its rows. */
  lines: string[][];
  /** The line after the last has a quote that never closes. */
  breaksOff: boolean;
}

/** `refuses` marks what must not be saved, unless the original had it in the row with this `key`. */
type Fault = Finding & { refuses?: boolean; key?: string };

function readStored(text: string): StoredTable {
  const units = { size: 1, at: (at: number) => text.charCodeAt(at) };
  const lines: string[][] = [];
  for (let start = 0; start < text.length;) {
    const ends = cellEnds(units, start, text.length, COMMA);
    if (!ends) return { lines, breaksOff: true };
    lines.push(ends.map((end, column) => text.slice(column === 0 ? start : ends[column - 1] + 1, end)));
    checkTableSize(lines.length, lines[0].length);
    start = ends.at(-1)! + 1;
  }
  return { lines, breaksOff: false };
}

/** The reader drops every CR. Undefined for a file that is not UTF-8. */
function tableIn(bytes: Uint8Array): StoredTable | undefined {
  const text = decodeStrictly(completed(bytes), 'utf-8');
  return text === undefined ? undefined : readStored(text.replace(/^\ufeff|\r/g, ''));
}

const isComment = ([first]: string[]): boolean => first.startsWith('#');
const headerOf = ({ lines }: StoredTable): string[] =>
  lines.find((cells) => !isComment(cells))?.map(unquoted) ?? [];
const error = (cause: Problem, fix?: Fix): Fault => ({ level: 'error', problem: cause, refuses: true, fix });
const editing = (label: Problem, edit: TableEdit): Fix => ({ label, edit: { kind: 'table', ...edit } });

/** `row` and `column` are the grid's indexes. */
function cellFault(cell: string, row: number, column: number, limit = Infinity): Fault | undefined {
  const text = unquoted(cell);
  const retyped = (label: Problem, typed: string): Fix | undefined =>
    typed.includes('"') ? undefined : editing(label, { cells: [{ row, column, text: typed }] });
  if (text.includes('\n') && text.replaceAll('""', '').includes('"'))
    return error(problem(words.quoteSwallowsRows));
  if (cell.length > LONGEST_CELL) return error(problem(words.cellOverruns, { limit: LONGEST_CELL }));
  if (BEYOND_PLANE.test(cell)) return error(problem(csvWords.emojiInCell));
  if (cell.startsWith('#'))
    return error(problem(words.cellIsComment), retyped(problem(words.quoteCell), text));
  if (text.includes('"')) {
    const curly = text.replaceAll('""', '"').replace(/"([^"]*)"/g, '“$1”');
    return {
      ...warned(problem(csvWords.quoteInCell)),
      refuses: true,
      fix: retyped(problem(words.curlQuotes), curly),
    };
  }
  return text.length > limit ? warned(problem(textWords.gameCuts, { limit })) : undefined;
}

/** The first row with an empty first cell, where that or a later one has anything to lose. */
function earlyEnd(lines: string[][], first: number, path: string): Fault[] {
  const end = lines.findIndex((cells, line) => line >= first && unquoted(cells[0]) === '');
  const isBlank = (cells: string[]): boolean => cells.every((cell) => unquoted(cell) === '');
  const lost = end < 0 ? undefined : lines.slice(end).find((cells) => !isComment(cells) && !isBlank(cells));
  if (!lost) return [];
  const name = lost.map(unquoted).find(Boolean)!.slice(0, SHOWN_CHARACTERS);
  const remove = lines.flatMap((cells, line) => (line >= end && isBlank(cells) ? line - 1 : []));
  const fix = isBlank(lines[end]) ? editing(problem(words.removeBlankRows), { remove }) : undefined;
  return [{ ...error(problem(words.tableEndsEarly, { name }), fix), at: { path, row: end }, key: name }];
}

function faultsOf(table: StoredTable | undefined, path: string): Fault[] {
  if (!table) return [error(problem(words.tableNotUtf8))];
  const { lines, breaksOff } = table;
  const first = lines.findIndex((cells) => !isComment(cells)) + 1;
  const header = headerOf(table);
  if (header.length === 1 && /[;\t]/.test(header[0])) return [error(problem(words.tableNeedsCommas))];
  const limits = header.map((heading) => {
    const type = schemaOfTable(pathKey(path))?.columns?.get(heading.toLowerCase())?.type;
    return type?.kind === 'text' ? type.maxLength : undefined;
  });
  const faults = earlyEnd(lines, first, path);
  lines.forEach((cells, row) => {
    if (row < first || isComment(cells)) return;
    cells.forEach((cell, column) => {
      const fault = cellFault(cell, row - 1, column, limits[column]);
      if (fault)
        faults.push({ ...fault, at: { path, row, column: header[column] }, key: unquoted(cells[0]) });
    });
  });
  if (breaksOff)
    faults.push({ ...error(problem(words.quoteSwallowsRows)), at: { path, row: lines.length || undefined } });
  return faults;
}

function placeholderErrors({ lines }: StoredTable, original: StoredTable, path: string): Finding[] {
  const [[header = [], ...rows], [, ...oldRows]] = [lines, original.lines].map((all) =>
    all.map((cells) => cells.map(unquoted)),
  );
  const columns = schemaOfTable(pathKey(path))?.columns;
  return header.flatMap((heading, column) => {
    const type = columns?.get(heading.toLowerCase())?.type;
    return (type?.kind === 'text' && type.isFormat ? placeholderFaults(rows, oldRows, 0, column) : []).map(
      ({ problem, row }): Finding => ({
        level: 'error',
        problem,
        stopsSave: true,
        at: { path, row, column: heading },
      }),
    );
  });
}

export const checkTable: FileCheck = async (bytes, { path }, original) => {
  const [table, before, whole] = [tableIn(bytes), await original(), completed(bytes)];
  const old = before && tableIn(before);
  const gistOf = ({ problem: { code }, at, key }: Fault): string => JSON.stringify([code, at?.column, key]);
  const known = groupBy(before ? faultsOf(old, path) : [], gistOf);
  const findings = faultsOf(table, path).map((fault): Finding => {
    const { level, problem: cause, at, fix } = fault;
    return { level, problem: cause, at, fix, stopsSave: fault.refuses && !known.get(gistOf(fault))?.pop() };
  });
  const label = problem(words.completeTable);
  const fix = { label, done: problem(words.tableCompleted), files: [{ path, bytes: whole }] };
  return [
    ...(whole === bytes ? [] : [{ level: 'error', problem: problem(words.tableIncomplete), fix } as const]),
    ...findings,
    ...(table && old ? placeholderErrors(table, old, path) : []),
  ];
};

async function headingsOf([file]: RelatedFile[]): Promise<string[]> {
  const table = file && (await optionalPart([], async () => tableIn(await file.read())));
  return table ? headerOf(table) : [];
}

/** The game finds a column by its heading, so a translated or misspelt one loses it. */
export const lostHeadings: Check = async ({ changes, resolve, original }) => {
  const findings: Finding[] = [];
  for (const { to, content } of changes) {
    if (!to || !content || extensionOf(to) !== 'csv') continue;
    const kept = (await headingsOf(await resolve(to))).map((heading) => heading.toLowerCase());
    // What cannot be read as a table has a finding that names the cause.
    if (kept.length < 2) continue;
    for (const name of await headingsOf(await original(to)))
      if (name !== '' && !kept.includes(name.toLowerCase()))
        findings.push({ ...warned(problem(words.headingLost, { name })), at: { path: to } });
  }
  return findings;
};
