/** For each row of the newer table, the row of the older one that it came from. */
export type Partners = (number | undefined)[];

/** A row is compared with a few that share its rarest cells, so that the time stays linear. */
const RAREST_CELLS = 4;
const NEAREST_ROWS = 6;
const ROUNDS = 4;
/** The first cell usually names the row. */
const NAME_WEIGHT = 1.5;
/** Fewer equal cells than this are chance, in a row with another name and another place. */
const TELLING_CELLS = 3;

function positionsOf(values: Iterable<[value: string, row: number]>): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  for (const [value, row] of values) if (!positions.get(value)?.push(row)) positions.set(value, [row]);
  return positions;
}

function nearest(sorted: number[], target: number): number[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < target) low = middle + 1;
    else high = middle;
  }
  return sorted.slice(Math.max(0, low - NEAREST_ROWS / 2), low + NEAREST_ROWS / 2);
}

/** How many cells differ. Undefined for rows that share neither their name nor half of their cells. */
function distance(old: string[], cells: string[], inPlace: boolean): number | undefined {
  let [differing, equal] = [0, 0];
  cells.forEach((cell, column) => {
    if (cell === old[column]) equal += cell === '' ? 0 : 1;
    // Editors swap 0 and empty by the hundred.
    else if (cell + old[column] === '0') differing += 1 / cells.length;
    else differing += column === 0 ? NAME_WEIGHT : 1;
  });
  const sameName = cells[0] !== '' && cells[0] === old[0];
  const alike = differing <= equal + NAME_WEIGHT - 1 && (inPlace || equal >= TELLING_CELLS);
  return sameName || alike || differing === 0 ? differing : undefined;
}

/**
 * Pairs the rows of two tables that have the same columns, the most alike first. No column is trusted as a
 * key: in real tables keys repeat, are renumbered and are renamed. Row 0 is the header of both.
 */
export function pairRows(before: string[][], after: string[][]): Partners {
  const partners: Partners = Array.from(after, () => undefined);
  const taken = new Set<number>();
  const pair = (row: number, old: number): void => {
    if (partners[row] !== undefined || taken.has(old)) return;
    partners[row] = old;
    taken.add(old);
  };
  const partnerOf = (row: number): number | undefined =>
    row === after.length ? before.length : partners[row];
  const [oldTexts, newTexts] = [before, after].map((rows) => rows.map((cells) => cells.join('\0')));

  /** Equal rows next to a pair belong together, however many others look the same. */
  function extendPairs(): void {
    const extend = (row: number, step: number): void => {
      const old = (partnerOf(row - step) ?? NaN) + step;
      if (oldTexts[old] === newTexts[row]) pair(row, old);
    };
    for (let row = 1; row < after.length; row++) extend(row, 1);
    for (let row = after.length - 1; row > 0; row--) extend(row, -1);
  }

  function pairMostAlike(): void {
    const free = [...before.keys()].filter((old) => !taken.has(old));
    const byText = positionsOf(free.map((old) => [oldTexts[old], old]));
    const byCell = before[0].map((_, column) => positionsOf(free.map((old) => [before[old][column], old])));
    const offers: { row: number; old: number; cost: number; shift: number }[] = [];
    let expected = 0;
    after.forEach((cells, row) => {
      expected = partners[row] ?? expected + 1;
      if (partners[row] !== undefined) return;
      const rarest = cells
        .map((cell, column) => byCell[column].get(cell))
        .filter((rows) => rows !== undefined)
        .sort((a, b) => a.length - b.length)
        .slice(0, RAREST_CELLS);
      const lists = [free, byText.get(newTexts[row]), byCell[0]?.get(cells[0]), ...rarest];
      for (const old of new Set(lists.flatMap((rows = []) => nearest(rows, expected)))) {
        const cost = distance(before[old], cells, old === expected);
        if (cost !== undefined) offers.push({ row, old, cost, shift: Math.abs(old - expected) });
      }
    });
    for (const { row, old } of offers.sort((a, b) => a.cost - b.cost || a.shift - b.shift)) pair(row, old);
  }

  pair(0, 0);
  const [oldRows, newRows] = [oldTexts, newTexts].map((texts) =>
    positionsOf(texts.map((text, row) => [text, row])),
  );
  for (const [text, rows] of newRows)
    if (rows.length === 1 && oldRows.get(text)?.length === 1) pair(rows[0], oldRows.get(text)![0]);
  for (let round = 0, paired = 0; round < ROUNDS && taken.size > paired; round++) {
    extendPairs();
    paired = taken.size;
    pairMostAlike();
  }
  return partners;
}
