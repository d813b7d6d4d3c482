import { fail, problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { CellType, TableRules } from '../../contracts/views/table';
import { checkTableSize } from '../shared/limits';
import { NO_ZEROS } from '../shared/tables/cellRules';
import { padded } from '../shared/tables/table';
import { splitLines, type Line } from '../shared/text/lines';
import { words } from './words';
import { words as filetypeWords } from '../words';

/** A quoted value may hold bare semicolons, as the games' own files do; Excel doubles them. */
export const FIELD = /;(?:K"(.*?)" *(?=;(?!;)|$)|([A-Z])((?:[^;]|;;)*))/g;

const CELL: CellType = {
  kind: 'text',
  forbidden: [
    [/[;"]/, problem(words.markInCell)],
    [/[\r\n\u2028\u2029]/, problem(words.lineBreak)],
    NO_ZEROS,
  ],
};

/** One line. */
export interface SlkRecord {
  text: string;
  /** Absent for a new one. */
  line?: Line;
  /** Counted from 1. Set where the record is about one cell. */
  place?: { x: number; y: number };
  value?: string;
}

export interface SlkFile {
  records: SlkRecord[];
  rules: TableRules;
  rows: string[][];
}

export function readSlk(bytes: Uint8Array, encoding: Encoding): SlkFile {
  const records = splitLines(bytes, encoding).map((line): SlkRecord => ({
    line,
    text: decodeText(bytes.subarray(line.start, line.end), encoding),
  }));
  if (!records[0].text.startsWith('ID')) fail(filetypeWords.notThisFormat, { format: 'SLK' });
  const grid: string[][] = [];
  // A record that leaves out X or Y keeps the one before, even that of a format record.
  let [x, y, columns] = [1, 1, 1];
  for (const record of records) {
    if (record.text === 'E') break;
    if (!/^[CF];/.test(record.text)) continue;
    const isCell = record.text[0] === 'C';
    let [isPlaced, value] = [isCell, undefined as string | undefined];
    for (const [, quoted, name, text] of record.text.matchAll(FIELD)) {
      if (name === 'X') [x, isPlaced] = [Number(text), true];
      else if (name === 'Y') [y, isPlaced] = [Number(text), true];
      else if (name === 'K' && text.startsWith('"')) fail(filetypeWords.damagedAssetData, { format: 'SLK' });
      else if (name === 'K') value = text;
      else if (quoted !== undefined) value = quoted.replaceAll(';;', ';');
    }
    if (isPlaced) record.place = { x, y };
    if (value === undefined || !isCell) continue;
    if (![x, y].every((place) => Number.isInteger(place) && place >= 1))
      fail(filetypeWords.damagedAssetData, { format: 'SLK' });
    columns = Math.max(columns, x);
    checkTableSize(Math.max(grid.length, y), columns);
    (grid[y - 1] ??= [])[x - 1] = record.value = value;
  }
  const [names = [], ...rows] = Array.from(grid, (cells = []) => padded(cells, cells.length));
  const header = padded(names, columns);
  return { records, rules: { header, columns: header.map(() => ({ type: CELL })) }, rows };
}
