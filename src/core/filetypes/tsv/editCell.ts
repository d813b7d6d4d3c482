import { concatBytes } from '../../base/bytes';
import type { Encoding } from '../../base/text';
import { fail } from '../../base/problems';
import { MAX_TABLE_COLUMNS } from '../shared/limits';
import { codeUnits, TAB } from '../shared/text/lines';
import { loadRewriter } from '../shared/text/rewrite';
import { splitRows } from './rows';

export const HEADER_ROW = -1;

/** Changes one cell of a tab-separated file and no other byte. `row` is an index into the table's `rows`. */
export async function editCell(
  bytes: Uint8Array,
  encoding: Encoding,
  row: number,
  column: number,
  value: string,
): Promise<Uint8Array<ArrayBuffer>> {
  if (/[\t\r\n]/.test(value)) fail('separatorInCell');
  const line = splitRows(bytes, encoding)[row - HEADER_ROW];
  if (!line || !Number.isInteger(column) || column < 0 || column >= MAX_TABLE_COLUMNS) {
    fail('noSuchCell', { row: row + 1, column: column + 1 });
  }
  const units = codeUnits(bytes, encoding);
  const cellEnd = (start: number): number => {
    let at = start;
    while (at < line.end && units.at(at) !== TAB) at += units.size;
    return Math.min(at, line.end);
  };
  let { start } = line;
  let reached = 0;
  for (; reached < column && cellEnd(start) < line.end; reached++) start = cellEnd(start) + units.size;
  const end = cellEnd(start);

  const { encode, rewrite } = await loadRewriter(encoding);
  if (reached === column) {
    return concatBytes([
      bytes.subarray(0, start),
      rewrite(bytes.subarray(start, end), value),
      bytes.subarray(end),
    ]);
  }
  // The row stops short of this column, so it grows, unless there is nothing to put there.
  const added = value && '\t'.repeat(column - reached) + value;
  return concatBytes([bytes.subarray(0, end), encode(added), bytes.subarray(end)]);
}
