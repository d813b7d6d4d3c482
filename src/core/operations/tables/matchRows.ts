import type { TableRules } from '../../contracts/views/table';
import { sharedEnds } from '../../filetypes/shared/text/rewrite';
import { joinedOf, unpack, type Packed } from './packedRow';

/** Rows with one key are compared cell by cell, but only so many of them. */
const MOST_COMPARED = 16;

/** The columns that tell which row is which. */
export function identityColumns({ columns = [], keyColumn = 0 }: TableRules): number[] {
  const found = columns.flatMap(({ countsFrom, isId, isPartOfKey }, column) =>
    isId || isPartOfKey || countsFrom !== undefined ? column : [],
  );
  return found.length > 0 ? found : [keyColumn];
}

function likeness(a: readonly string[], b: readonly string[]): number {
  return a.filter((cell, column) => cell === (b[column] ?? '')).length / a.length;
}

/** The indexes that `isFree`, by key, the last first. */
function groupRows(
  count: number,
  isFree: (row: number) => boolean,
  keyOf: (row: number) => string,
): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (let row = count - 1; row >= 0; row--) {
    if (!isFree(row)) continue;
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

/**
 * For each row of `after`, the row of `before` that it is, or -1: an equal one, or else the most alike of those with
 * its key. With `followsRenames`, also a similar one that stood between the same neighbours.
 */
export function matchRows(
  before: readonly Packed[],
  after: readonly Packed[],
  keyColumns: readonly number[],
  { followsRenames = false } = {},
): number[] {
  const matches = new Array<number>(after.length).fill(-1);
  const isTaken = new Uint8Array(before.length);
  const pair = (row: number, old: number | undefined): void => {
    if (old !== undefined) [matches[row], isTaken[old]] = [old, 1];
  };
  const isFree = (old: number): boolean => !isTaken[old];
  const eachUnmatched = (visit: (row: number) => void): void =>
    matches.forEach((old, row) => old < 0 && visit(row));

  const [oldTexts, newTexts] = [before, after].map((rows) => rows.map(joinedOf));
  const [head, tail] = sharedEnds(oldTexts, newTexts);
  for (let row = 0; row < head; row++) pair(row, row);
  for (let back = 1; back <= tail; back++) pair(after.length - back, before.length - back);

  const byText = groupRows(before.length, isFree, (old) => oldTexts[old]);
  eachUnmatched((row) => pair(row, byText.get(newTexts[row])?.pop()));

  const keyOf = (cells: readonly string[]): string =>
    keyColumns.map((column) => cells[column] ?? '').join('\0');
  const byKey = groupRows(before.length, isFree, (old) => keyOf(unpack(before[old])));
  eachUnmatched((row) => {
    const cells = unpack(after[row]);
    const group = byKey.get(keyOf(cells)) ?? [];
    const scores = group.slice(-MOST_COMPARED).map((old) => likeness(cells, unpack(before[old])));
    pair(row, group.splice(scores.lastIndexOf(Math.max(...scores)) - scores.length, 1)[0]);
  });

  for (let start = 0, end = 0; followsRenames && start < after.length; start = ++end) {
    while (matches[end] < 0) end++;
    const shift = (matches[start - 1] ?? -1) - (start - 1);
    if ((matches[end] ?? before.length) !== end + shift) continue;
    for (let row = start; row < end; row++)
      if (isFree(row + shift) && likeness(unpack(after[row]), unpack(before[row + shift])) >= 0.5)
        pair(row, row + shift);
  }
  return matches;
}
