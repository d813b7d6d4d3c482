import { toByteString } from '../../../base/bytes';
import { decodeText } from '../../../base/text';
import { checkTableSize, MAX_TABLE_COLUMNS } from '../../../filetypes/shared/limits';
import { matchRows, type Partners } from '../../../filetypes/shared/tables/matchRows';
import { pack, type Packed } from '../../../filetypes/shared/tables/packedRow';
import { readByteOrderMark } from '../../../filetypes/shared/text/byteOrderMark';

/** A `.txt` table as the game counts it. Its cells hold a character for each byte. */
export class TextTable {
  readonly header: string[];
  /** Those that become records. */
  readonly rows: string[][] = [];
  /** The number that the grid gives each of them. */
  readonly gridRows: number[] = [];
  /** The grid's numbers of the rows that have more or fewer cells than there are headings. */
  readonly raggedRows: number[] = [];
  /** It has no byte order mark, and CRLF ends every line. The game's own compiler takes nothing else. */
  readonly isPlain: boolean;
  private readonly columns = new Map<string, number>();

  constructor(bytes: Uint8Array) {
    const mark = readByteOrderMark(bytes);
    const text = toByteString(mark ? new TextEncoder().encode(decodeText(bytes, mark.encoding)) : bytes);
    this.isPlain = !mark && text.endsWith('\r\n') && !/\r(?!\n)|(?<!\r)\n/.test(text);
    const [first, ...lines] = text.split(/\r\n?|\n/);
    if (lines.at(-1) === '') lines.pop();
    this.header = first.split('\t', MAX_TABLE_COLUMNS + 1);
    checkTableSize(lines.length, this.header.length);
    const lastFilled = lines.findLastIndex(Boolean);
    lines.forEach((line, index) => {
      const cells = line.split('\t', this.header.length + 1);
      if (cells[0] === 'Expansion') return;
      if (cells.length !== this.header.length) this.raggedRows.push(index + 1);
      // Only where there is one column can an empty line be a row.
      if (line === '' && (this.header.length > 1 || index > lastFilled)) return;
      this.rows.push(cells);
      this.gridRows.push(index + 1);
    });
    for (const [column, heading] of [...this.header.entries()].reverse())
      this.columns.set(heading.toLowerCase(), column);
  }

  /** By a heading in lower case. Of two equal ones, the first counts. */
  columnOf(heading: string): number | undefined {
    return this.columns.get(heading);
  }

  cell(row: number, heading: string): string {
    return this.rows[row]?.[this.columnOf(heading) ?? -1] ?? '';
  }

  cells(heading: string): string[] | undefined {
    const column = this.columnOf(heading);
    return column === undefined ? undefined : this.rows.map((cells) => cells[column] ?? '');
  }

  /** As the grid shows it. */
  placeOf(row?: number, heading?: string): { row?: number; column?: string } {
    const column = heading && this.header[this.columnOf(heading) ?? -1];
    return { ...(row !== undefined && { row: this.gridRows[row] }), ...(column && { column }) };
  }

  /** For each row, the row of an older version that it came from. Without `key`, the first column tells. */
  partnersIn(older: TextTable, key?: string[]): Partners {
    if (older === this) return [...this.rows.keys()];
    const shared = [...this.columns.keys()].filter((heading) => older.columnOf(heading) !== undefined);
    shared.sort((a, b) => this.columnOf(a)! - this.columnOf(b)!);
    function packed(table: TextTable): Packed[] {
      const columns = shared.map((heading) => table.columnOf(heading)!);
      return table.rows.map((cells) => pack(columns.map((column) => cells[column] ?? '')));
    }
    const keyColumns = key
      ?.map((heading) => shared.indexOf(heading.toLowerCase()))
      .filter((column) => column >= 0);
    const [before, after] = [packed(older), packed(this)];
    // Without a key the position tells, unless a row is plainly found again at another one.
    const differs = (_: unknown, row: number): boolean => before[row] !== after[row];
    const displaced = new Set(before.filter(differs));
    const hasMoved = after.filter(differs).some((row) => displaced.has(row));
    return matchRows(before, after, keyColumns && (keyColumns.length > 0 || !hasMoved) ? keyColumns : [0]);
  }
}
