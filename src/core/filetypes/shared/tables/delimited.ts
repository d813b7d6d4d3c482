import { concatBytes } from '../../../base/bytes';
import { words as csvWords } from '../../../base/csvWords';
import { FieldWriter } from '../../../base/fieldWriter';
import { fail, problem } from '../../../base/problems';
import { decodeText, type Encoding } from '../../../base/text';
import type { CellType, Table, TableEdit, TableOfLines, TableRules } from '../../../contracts/views/table';
import { checkTableSize, MAX_TABLE_COLUMNS } from '../limits';
import { codeUnits, splitLines, type Line, type LineEnd } from '../text/lines';
import { loadRewriter, type Rewriter } from '../text/rewrite';
import { NO_ZEROS } from './cellRules';
import { checkEdit, editRows, type RowCells } from './editRows';
import { JOINER, pack, unpack, type Packed } from './packedRow';
import { padded } from './table';
import { words } from './words';

type Units = ReturnType<typeof codeUnits>;

/** How a cell can hold a separator or a line break. */
export interface Quoting {
  cellType: CellType;
  /** Where each cell of the row at `start` ends. Undefined if a quote is still open at `limit`. */
  cellEnds(units: Units, start: number, limit: number, separator: number): number[] | undefined;
  unquoted(cell: string): string;
  /** Whether a text gets quotes, in place of the stored cell `old`. */
  isQuoted(text: string, old: string, column: number, separator: string): boolean;
}

export interface Dialect {
  format: string;
  separator: string;
  /** Without any, a separator always ends a cell. */
  quoting?: Quoting;
}

type StoredRow = { bytes: Uint8Array; ending: LineEnd };

export const [QUOTE, LF, CR] = [0x22, 0x0a, 0x0d];

const PLAIN_CELL: CellType = {
  kind: 'text',
  forbidden: [[/[\t\r\n]/, problem(words.separatorInCell)], NO_ZEROS],
};

function usualCellEnds(
  units: Units,
  start: number,
  limit: number,
  separator: number,
  hasQuoting = true,
): number[] | undefined {
  const ends: number[] = [];
  let [at, startsQuoted, isOpen] = [start, false, false];
  for (let cellStart = start; at < limit; at += units.size) {
    const unit = units.at(at);
    if (at === cellStart) startsQuoted = hasQuoting && unit === QUOTE;
    if (unit === QUOTE && startsQuoted && (isOpen || at === cellStart || units.at(at - units.size) === QUOTE))
      isOpen = !isOpen;
    else if (isOpen) continue;
    else if (unit === LF || unit === CR) break;
    else if (unit === separator) {
      checkTableSize(1, ends.push(at));
      cellStart = at + units.size;
    }
  }
  ends.push(Math.min(at, limit));
  return isOpen ? undefined : ends;
}

export const USUAL_QUOTING: Quoting = {
  cellType: { kind: 'text', forbidden: [NO_ZEROS] },
  cellEnds: usualCellEnds,
  unquoted(cell) {
    if (!cell.startsWith('"')) return cell;
    const close = cell.lastIndexOf('"');
    return cell.slice(1, close).replaceAll('""', '"').replaceAll('\r\n', '\n') + cell.slice(close + 1);
  },
  isQuoted: (text, old, _, separator) =>
    old.startsWith('"') || /["\r\n]/.test(text) || text.includes(separator),
};

function cellEnds(
  units: Units,
  start: number,
  limit: number,
  { separator, quoting }: Dialect,
): number[] | undefined {
  const unit = separator.charCodeAt(0);
  return quoting
    ? quoting.cellEnds(units, start, limit, unit)
    : usualCellEnds(units, start, limit, unit, false);
}

/** The header first. A final line end starts no row. */
function splitRows(bytes: Uint8Array, encoding: Encoding, dialect: Dialect): Line[] {
  const lines = splitLines(bytes, encoding);
  if (lines.length > 1 && lines.at(-1)!.start === bytes.length) lines.pop();
  if (!dialect.quoting) return lines;
  const units = codeUnits(bytes, encoding);
  const rows: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { start } = lines[index];
    const ends =
      cellEnds(units, start, bytes.length, dialect) ?? fail(csvWords.brokenQuote, { row: rows.length + 1 });
    while (lines[index].end < ends.at(-1)! && index + 1 < lines.length) index++;
    rows.push({ ...lines[index], start });
  }
  return rows;
}

function cellsOf(text: string, dialect: Dialect): string[] {
  if (!dialect.quoting) return text.split(dialect.separator, MAX_TABLE_COLUMNS + 1);
  const ends = cellEnds({ size: 1, at: (at) => text.charCodeAt(at) }, 0, text.length, dialect) ?? [
    text.length,
  ];
  return ends.map((end, column) => dialect.quoting!.unquoted(text.slice((ends[column - 1] ?? -1) + 1, end)));
}

function rulesOf(header: string[], { quoting }: Dialect): TableRules {
  return { header, columns: header.map(() => ({ type: quoting?.cellType ?? PLAIN_CELL })) };
}

/** `rowOf` gives a row, and how many cells it has. */
function decodeRows<Row extends Packed>(
  bytes: Uint8Array,
  encoding: Encoding,
  dialect: Dialect,
  rowOf: (line: Uint8Array) => [Row, number],
): Omit<Table, 'rows'> & { rows: Row[] } {
  const lines = splitRows(bytes, encoding, dialect);
  let columns = 0;
  const [header, ...rows] = lines.map(({ start, end }) => {
    const [row, length] = rowOf(bytes.subarray(start, end));
    columns = Math.max(columns, length);
    checkTableSize(lines.length, columns);
    return row;
  });
  return {
    ...rulesOf(padded([...unpack(header)], columns), dialect),
    format: dialect.format,
    encoding,
    rows,
  };
}

export const decodeDelimited = (bytes: Uint8Array, encoding: Encoding, dialect: Dialect): Table =>
  decodeRows(bytes, encoding, dialect, (line) => {
    const cells = cellsOf(decodeText(line, encoding), dialect);
    return [cells, cells.length];
  });

/** Puts the joiner in place of each separator, and counts the cells. Gives 0 for a line that needs more than that. */
function joinCells(line: Uint8Array, joined: Uint8Array, { separator, quoting }: Dialect): number {
  const [between, joiner] = [separator.charCodeAt(0), JOINER.charCodeAt(0)];
  if (line.includes(joiner) || (quoting && line.includes(QUOTE))) return 0;
  let cells = 1;
  for (let at = 0; at < line.length; at++) {
    // Separators come at random, so arithmetic beats a branch.
    const isSeparator = ((line[at] ^ between) - 1) >>> 31;
    joined[at] = line[at] + isSeparator * (joiner - between);
    cells += isSeparator;
  }
  return cells;
}

export function decodeDelimitedLines(bytes: Uint8Array, encoding: Encoding, dialect: Dialect): TableOfLines {
  const isBytewise = codeUnits(bytes, encoding).size === 1;
  const joined = new FieldWriter(new Uint8Array());
  return decodeRows(bytes, encoding, dialect, (line): [Packed, number] => {
    const length = isBytewise ? joinCells(line, joined.reserve(line.length).buffer, dialect) : 0;
    if (length > 0) return [decodeText(joined.buffer.subarray(0, line.length), encoding), length];
    const cells = cellsOf(decodeText(line, encoding), dialect);
    return [pack(cells), cells.length];
  });
}

/** Changes cells within a row's bytes. */
class CellWriter {
  private readonly separator: Uint8Array;

  constructor(
    private readonly encoding: Encoding,
    private readonly dialect: Dialect,
    private readonly rewriter: Rewriter,
  ) {
    this.separator = rewriter.encode(dialect.separator);
  }

  split(row: Uint8Array): Uint8Array[] {
    const ends = cellEnds(codeUnits(row, this.encoding), 0, row.length, this.dialect)!;
    return ends.map((end, column) =>
      row.subarray(column === 0 ? 0 : ends[column - 1] + this.separator.length, end),
    );
  }

  join(cells: Uint8Array[]): Uint8Array {
    return concatBytes(cells.flatMap((cell) => [this.separator, cell]).slice(1));
  }

  isQuoted(cell: Uint8Array): boolean {
    return this.dialect.quoting !== undefined && codeUnits(cell, this.encoding).at(0) === QUOTE;
  }

  write(row: Uint8Array, changes: RowCells): Uint8Array {
    const cells = this.split(row);
    for (const [column, text] of changes) {
      // A row that stops short of this column grows, unless there is nothing to put there.
      while (text !== '' && cells.length <= column) cells.push(new Uint8Array());
      if (column < cells.length)
        cells[column] = this.rewriter.rewrite(cells[column], this.stored(cells[column], text, column));
    }
    return this.join(cells);
  }

  private stored(oldCell: Uint8Array, text: string, column: number): string {
    const [{ quoting, separator }, old] = [this.dialect, decodeText(oldCell, this.encoding)];
    if (!quoting?.isQuoted(text, old, column, separator)) return text;
    const lineEnd = old.includes('\r\n') ? '\r\n' : '\n';
    return `"${text.replaceAll('"', '""').replace(/\r?\n/g, lineEnd)}"`;
  }
}

/** Decodes no row that it does not change, and keeps the byte order mark and every line end. */
export async function editDelimited(
  bytes: Uint8Array,
  encoding: Encoding,
  dialect: Dialect,
  edit: TableEdit,
): Promise<Uint8Array> {
  const rewriter = await loadRewriter(encoding);
  const writer = new CellWriter(encoding, dialect, rewriter);
  const lines = splitRows(bytes, encoding, dialect);
  const [header, ...rows] = lines.map(({ start, end, ending }): StoredRow => ({
    bytes: bytes.subarray(start, end),
    ending,
  }));
  // These are Windows games, so a file with no line end yet gets theirs.
  const usualEnding = header.ending || '\r\n';
  const emptyRow = writer.join(
    writer.split(header.bytes).map((cell) => rewriter.encode(writer.isQuoted(cell) ? '""' : '')),
  );

  // Any row may be longer than the header, and to measure them all would be to read them all.
  const checked = checkEdit(rulesOf(padded([], MAX_TABLE_COLUMNS), dialect), rows.length, edit);
  const edited = editRows(rows, checked, (row, cells, added) => ({
    bytes: writer.write(row?.bytes ?? emptyRow, cells),
    ending: added ? usualEnding : row!.ending,
  }));
  checkTableSize(edited.length + 1, writer.split(header.bytes).length);

  const all = [header, ...edited];
  const endings = {
    '\r\n': rewriter.encode('\r\n'),
    '\n': rewriter.encode('\n'),
    '\r': rewriter.encode('\r'),
    '': new Uint8Array(),
  };
  const parts = all.flatMap(({ bytes: row, ending }, index) => {
    const next = all[index + 1] as StoredRow | undefined;
    // A CR, then an empty row that ends in LF, would read as one line end.
    if (ending === '\r' && next?.bytes.length === 0 && (next.ending || usualEnding) === '\n')
      return [row, endings['\r\n']];
    return [row, endings[ending || (next || (index > 0 && row.length === 0) ? usualEnding : '')]];
  });
  return concatBytes([bytes.subarray(0, lines[0].start), ...parts]);
}
