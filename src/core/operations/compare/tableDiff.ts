import { matchRows, type Partners } from '../../filetypes/shared/tables/matchRows';
import { pack, type Packed } from '../../filetypes/shared/tables/packedRow';

/** `from` counts in the older table; `to`, `row` and `column` in the newer one. Row 0 is the header. */
export type TableChange =
  | { kind: 'removed'; of: Axis; from: number }
  | { kind: 'added'; of: Axis; to: number }
  | { kind: 'moved'; of: Axis; from: number; to: number; count: number }
  | CellChange;

export interface CellChange {
  kind: 'cell';
  row: number;
  column: number;
  was: string;
  is: string;
}

type Axis = 'row' | 'column';
type Rows = readonly (readonly string[])[];

const widthOf = (rows: Rows): number => rows.reduce((most, cells) => Math.max(most, cells.length), 0);

/** By heading. One that repeats is told apart by how often it has come before. */
function pairColumns(before: Rows, after: Rows): Partners {
  const [olds, news] = [before, after].map((rows) => {
    const seen = new Map<string, number>();
    return Array.from({ length: widthOf(rows) }, (_, column) => {
      const heading = (rows[0][column] ?? '').toLowerCase();
      seen.set(heading, (seen.get(heading) ?? 0) + 1);
      return `${seen.get(heading)} ${heading}`;
    });
  });
  const positions = new Map(olds.map((key, column) => [key, column]));
  const partners = news.map((key) => positions.get(key));
  return partners.some((old) => old !== undefined)
    ? partners
    : news.map((_, column) => (column < olds.length ? column : undefined));
}

const pairsOf = (partners: Partners): [from: number, to: number][] =>
  partners.flatMap((from, to): [number, number][] => (from === undefined ? [] : [[from, to]]));

/** A column of many rows that kept next to none of its values says nothing about which row is which. */
function wasRewritten(before: Rows, after: Rows, [from, to]: [number, number]): boolean {
  const old = new Set(before.map((cells) => cells[from]));
  return after.filter((cells) => old.has(cells[to])).length * 20 < Math.min(before.length, after.length);
}

/** Past the name, a column that counts the rows tells only their places, which one new row shifts. */
const countsRows = (rows: Rows, column: number): boolean =>
  column > 0 &&
  rows.length > 3 &&
  rows.slice(1).every((cells, row) => Number(cells[column]) === Number(rows[1][column]) + row);

/** A new heading in the place of a lost one, over mostly the same cells, is that column renamed. */
function pairRenamed(before: Rows, after: Rows, columns: Partners, rows: Partners): void {
  const [taken, body, width] = [new Set(columns), pairsOf(rows).slice(1), widthOf(before)];
  columns.forEach((known, column) => {
    const old = column === 0 ? 0 : (columns[column - 1] ?? NaN) + 1;
    if (known !== undefined || !(old < width) || taken.has(old)) return;
    const equal = body.filter(([from, to]) => (before[from][old] ?? '') === (after[to][column] ?? ''));
    if (equal.length * 2 <= body.length) return;
    columns[column] = old;
    taken.add(old);
  });
}

/** The most that can stay in their order: the longest rising run of old positions. */
export function unmoved(partners: Partners): Set<number> {
  const pairs = pairsOf(partners);
  const ends: number[] = [];
  const previous = pairs.map(([from], index) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (pairs[ends[middle]][0] < from) low = middle + 1;
      else high = middle;
    }
    ends[low] = index;
    return ends[low - 1];
  });
  const staying = new Set<number>();
  for (let index = ends.at(-1); index !== undefined; index = previous[index]) staying.add(pairs[index][1]);
  return staying;
}

function rearrangements(of: Axis, partners: Partners, oldCount: number): TableChange[] {
  const [staying, kept] = [unmoved(partners), new Set(partners)];
  const changes: TableChange[] = [];
  partners.forEach((from, to) => {
    const last = changes.at(-1);
    if (from === undefined) changes.push({ kind: 'added', of, to });
    else if (staying.has(to)) return;
    else if (last?.kind === 'moved' && last.from + last.count === from && last.to + last.count === to)
      last.count++;
    else changes.push({ kind: 'moved', of, from, to, count: 1 });
  });
  for (let from = 0; from < oldCount; from++)
    if (!kept.has(from)) changes.push({ kind: 'removed', of, from });
  return changes;
}

/** Of the rows under the two headers. */
export function pairRows(
  before: Rows,
  after: Rows,
  key: readonly number[],
  columns = pairColumns(before, after),
): Partners {
  const shared = pairsOf(columns).map((pair) =>
    wasRewritten(before, after, pair) || (countsRows(before, pair[0]) && countsRows(after, pair[1]))
      ? [-1, -1]
      : pair,
  );
  const bodyOf = (table: Rows, side: 0 | 1): Packed[] =>
    table.slice(1).map((cells) => pack(shared.map((pair) => cells[pair[side]] ?? '')));
  const sharedKey = key.map((column) => shared.findIndex(([, to]) => to === column));
  return matchRows(bodyOf(before, 0), bodyOf(after, 1), sharedKey.includes(-1) ? [0] : sharedKey);
}

/**
 * What turns one table into the other, cell by cell: as lines of text, one new column would make every row
 * differ. A new column starts empty, so its cells are among the changes.
 */
export function diffTables(before: Rows, after: Rows, key = [0]): TableChange[] {
  const columns = pairColumns(before, after);
  const body = pairRows(before, after, key, columns);
  const rows = [0, ...body.map((old) => (old === undefined ? old : old + 1))];
  pairRenamed(before, after, columns, rows);

  const changes = rearrangements('column', columns, widthOf(before)).concat(
    rearrangements('row', rows, before.length),
  );
  for (const [old, row] of pairsOf(rows)) {
    columns.forEach((from = -1, column) => {
      const [was, is] = [before[old][from] ?? '', after[row][column] ?? ''];
      if (was !== is) changes.push({ kind: 'cell', row, column, was, is });
    });
  }
  return changes;
}
