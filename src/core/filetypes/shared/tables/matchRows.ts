import { groupBy } from '../../../base/groupBy';
import { keyOfRow } from './schema';
import { joinedOf, unpack, type Packed } from './packedRow';

/** For each row of the newer table, the row of the older one that it came from. */
export type Partners = (number | undefined)[];

/** A row is compared with a few that share its rarest cells, so that the time stays linear. */
const RAREST_CELLS = 4;
const NEAREST_ROWS = 6;
const ROUNDS = 4;
const KEY_WEIGHT = 1.5;
/** Fewer equal cells than this are chance, in a row with another key and another place. */
const TELLING_CELLS = 3;

function nearest(sorted: number[], target: number): number[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < target) low = middle + 1;
    else high = middle;
  }
  return sorted.slice(Math.max(0, low - NEAREST_ROWS / 2), low + NEAREST_ROWS / 2);
}

/** How many cells differ. Undefined for rows that share neither their key nor half of their cells. */
function distance(
  old: readonly string[],
  cells: readonly string[],
  key: readonly number[],
  { inPlace, followsRenames }: Record<'inPlace' | 'followsRenames', boolean>,
): number | undefined {
  let [differing, equal] = [0, 0];
  cells.forEach((cell, column) => {
    const former = old[column] ?? '';
    if (cell === former) equal += cell === '' ? 0 : 1;
    // Editors swap 0 and empty by the hundred.
    else if (cell + former === '0') differing += 1 / cells.length;
    else differing += key.includes(column) ? KEY_WEIGHT : 1;
  });
  const sameKey = key.some((column) => cells[column]) && keyOfRow(cells, key) === keyOfRow(old, key);
  const alike = differing <= equal + KEY_WEIGHT - 1 && (inPlace || equal >= TELLING_CELLS);
  return sameKey || (alike && followsRenames) || differing === 0 ? differing : undefined;
}

/**
 * Says which row is which in two versions of a table with the same columns. A key that both have once decides.
 * In real tables keys also repeat and are renamed, so the other rows are paired by what they hold.
 */
export function matchRows(
  before: readonly Packed[],
  after: readonly Packed[],
  keyColumns: readonly number[],
  { followsRenames = true } = {},
): Partners {
  if (keyColumns.length === 0 && before.length === after.length) return [...after.keys()];
  const key = keyColumns.length > 0 ? keyColumns : [0];
  const partners: Partners = Array.from(after, () => undefined);
  const taken = new Set<number>();
  const pair = (row: number, old: number): void => {
    if (partners[row] !== undefined || taken.has(old)) return;
    partners[row] = old;
    taken.add(old);
  };
  const freeOld = (): number[] => [...before.keys()].filter((old) => !taken.has(old));
  const freeNew = (): number[] => [...after.keys()].filter((row) => partners[row] === undefined);

  function pairUnique(valueOf: (row: Packed) => string): void {
    const olds = groupBy(freeOld(), (old) => valueOf(before[old]));
    for (const [value, rows] of groupBy(freeNew(), (row) => valueOf(after[row])))
      if (rows.length === 1 && olds.get(value)?.length === 1) pair(rows[0], olds.get(value)![0]);
  }

  /** Equal rows next to a pair belong together, however many others look the same. */
  function extendPairs(): void {
    const extend = (row: number, step: number): void => {
      const neighbour = row - step;
      const old =
        (neighbour < 0 ? -1 : neighbour === after.length ? before.length : (partners[neighbour] ?? NaN)) +
        step;
      if (old in before && joinedOf(before[old]) === joinedOf(after[row])) pair(row, old);
    };
    for (let row = 0; row < after.length; row++) extend(row, 1);
    for (let row = after.length - 1; row >= 0; row--) extend(row, -1);
  }

  function pairMostAlike(): void {
    const free = freeOld();
    const cellsOf = new Map(free.map((old) => [old, unpack(before[old])]));
    const byText = groupBy(free, (old) => joinedOf(before[old]));
    const byKey = groupBy(free, (old) => keyOfRow(cellsOf.get(old)!, key));
    const byCell: Map<string, number[]>[] = [];
    const offers: { row: number; old: number; cost: number; shift: number }[] = [];
    let expected = -1;
    after.forEach((packed, row) => {
      expected = partners[row] ?? expected + 1;
      if (partners[row] !== undefined) return;
      const cells = unpack(packed);
      const rarest = cells
        .map((cell, column) =>
          (byCell[column] ??= groupBy(free, (old) => cellsOf.get(old)![column])).get(cell),
        )
        .filter((rows) => rows !== undefined)
        .sort((a, b) => a.length - b.length)
        .slice(0, RAREST_CELLS);
      const lists = [free, byText.get(joinedOf(packed)), byKey.get(keyOfRow(cells, key)), ...rarest];
      for (const old of new Set(lists.flatMap((rows = []) => nearest(rows, expected)))) {
        const cost = distance(cellsOf.get(old)!, cells, key, { inPlace: old === expected, followsRenames });
        if (cost !== undefined) offers.push({ row, old, cost, shift: Math.abs(old - expected) });
      }
    });
    for (const { row, old } of offers.sort((a, b) => a.cost - b.cost || a.shift - b.shift)) pair(row, old);
  }

  // Most edits leave nearly all rows where they were, which this finds without taking any apart.
  extendPairs();
  pairUnique((row) => keyOfRow(unpack(row), key));
  pairUnique(joinedOf);
  const isDone = (): boolean => taken.size === Math.min(before.length, after.length);
  for (let round = 0, paired = -1; round < ROUNDS && taken.size > paired && !isDone(); round++) {
    extendPairs();
    paired = taken.size;
    pairMostAlike();
  }
  return partners;
}
