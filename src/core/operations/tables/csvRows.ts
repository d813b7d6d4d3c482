import { groupBy } from '../../base/groupBy';
import { fail } from '../../base/problems';
import { JOINER } from '../../filetypes/shared/tables/packedRow';
import { words } from './words';

/** A row as it is recognised: by the CSV's columns alone, and in one spelling. */
export interface RowFacts {
  key: string;
  content: string;
}

export interface TableRow extends RowFacts {
  isBlank: boolean;
}

/** Where a row stood when it was exported, among how many, and a mark of what it held. */
export interface RowId {
  index: number;
  count: number;
  mark: string;
}

export interface CsvLine extends RowFacts {
  /** As a spreadsheet counts it. */
  row: number;
  id?: RowId;
}

/** For each line of the CSV, its row of the table. One that has none is new. */
type Partners = (number | undefined)[];

export interface Pairing {
  way: 'byPosition' | 'byOrder' | 'byContent' | 'asNewRows';
  partners: Partners;
}

/** Pairs lines with rows, each once at most. */
class Pairs {
  private readonly taken: Set<number | undefined>;

  constructor(
    private readonly rows: readonly TableRow[],
    private readonly lines: readonly CsvLine[],
    readonly partners: Partners = lines.map(() => undefined),
  ) {
    this.taken = new Set(partners);
  }

  copy = (): Pairs => new Pairs(this.rows, this.lines, [...this.partners]);
  isFree = (row: number): boolean => row in this.rows && !this.taken.has(row);
  freeRows = (): number[] =>
    [...this.rows.keys()].filter((row) => this.isFree(row) && !this.rows[row].isBlank);
  freeLines = (): number[] => [...this.lines.keys()].filter((line) => this.partners[line] === undefined);

  pair(line: number, row: number | undefined): void {
    if (row === undefined || !this.isFree(row)) return;
    this.partners[line] = row;
    this.taken.add(row);
  }

  /** Free lines and free rows that agree in this are paired in their order, where `fits` allows. */
  pairAlong(
    fact: keyof RowFacts,
    among: (row: number) => boolean,
    fits: (lines: number[], rows: number[]) => boolean = () => true,
  ): this {
    const rowsOf = groupBy(this.freeRows().filter(among), (row) => this.rows[row][fact]);
    for (const [value, lines] of groupBy(this.freeLines(), (line) => this.lines[line][fact])) {
      const rows = rowsOf.get(value) ?? [];
      if (fits(lines, rows)) lines.forEach((line, nth) => this.pair(line, rows[nth]));
    }
    return this;
  }

  /** An empty key says nothing of which row is meant, even where only one has it. */
  pairUniqueKeys(among: (row: number) => boolean): void {
    const hasKey = (row: number): boolean => this.rows[row].key.replaceAll(JOINER, '') !== '';
    this.pairAlong('key', (row) => among(row) && hasKey(row), oneEach);
  }
}

const anyRow = (): boolean => true;
const oneEach = (lines: number[], rows: number[]): boolean => lines.length === 1 && rows.length === 1;
const countsOf = (all: readonly RowFacts[]): ((key: string) => number) => {
  const groups = groupBy(all, ({ key }) => key);
  return (key) => groups.get(key)?.length ?? 0;
};

/** An unchanged line is its row. A changed one is the next row with its key, or else new. */
function waysToFinish(pairs: Pairs, among: (row: number) => boolean): [Pairing, Pairing] {
  const { partners } = pairs.pairAlong('content', among);
  return [
    { way: 'byContent', partners: pairs.copy().pairAlong('key', among).partners },
    { way: 'asNewRows', partners },
  ];
}

const agree = ([first, ...others]: Pairing[]): boolean =>
  others.every(({ partners }) => partners.every((row, line) => row === first.partners[line]));

/** Whether the lines that the table knows stand in its order, with some rows left out at most. */
function keepsOrder(rows: readonly RowFacts[], lines: readonly RowFacts[]): boolean {
  const known = new Set(rows.map(({ key }) => key));
  const keys = lines.map(({ key }) => key).filter((key) => known.has(key));
  return rows.reduce((next, { key }) => next + Number(key === keys[next]), 0) === keys.length;
}

/** Whether a CSV is the whole table in its order. A renamed key, or a sort within one key, can leave that open. */
function isInPlace(rows: readonly RowFacts[], lines: readonly RowFacts[]): boolean | 'maybe' {
  const [inTable, inCsv] = [countsOf(rows), countsOf(lines)];
  const isKept = (at: number): boolean => rows[at].key === lines[at].key;
  const isRenamed = (at: number): boolean =>
    inTable(lines[at].key) === 0 && inCsv(rows[at].key) < inTable(rows[at].key);
  if (lines.length < rows.length || !rows.every((_, at) => isKept(at) || isRenamed(at))) return false;

  const changed = [...rows.keys()].filter((at) => rows[at].content !== lines[at].content);
  const overwritten = new Set(changed.map((at) => rows[at].content));
  const isDisplaced = ({ content }: RowFacts): boolean => overwritten.has(content);
  const displaced = changed.filter((at) => isDisplaced(lines[at])).length;
  // Two values that change places are an ordinary edit.
  const looksSorted = displaced > Math.max(2, changed.length / 2);
  const isPushedDown = lines.slice(rows.length).some(isDisplaced);
  // Another key in a row's place may be a new row for one that was cut.
  const mayBeCut = !rows.every((_, at) => isKept(at));
  return looksSorted || isPushedDown || mayBeCut ? 'maybe' : true;
}

/** By a unique key, else by position. Where neither holds, there are several ways. */
export function pairWithoutIds(
  rows: readonly TableRow[],
  lines: readonly CsvLine[],
  isNumbered: boolean,
): Pairing[] {
  const pairs = new Pairs(rows, lines);
  const filled = pairs.freeRows();
  const known = filled.map((row) => rows[row]);
  const byPosition: Pairing = { way: 'byPosition', partners: lines.map((_, at) => filled[at]) };
  // A row's number cannot be renamed.
  const inPlace = !isNumbered && isInPlace(known, lines);
  if (inPlace === true) return [byPosition];

  pairs.pairUniqueKeys(anyRow);
  const ordered = pairs.copy().pairAlong('key', anyRow, (some, others) => some.length === others.length);
  const byOrder: Pairing = { ...waysToFinish(ordered, anyRow)[0], way: 'byOrder' };
  const ways: Pairing[] = waysToFinish(pairs, anyRow);
  if (!agree(ways) || keepsOrder(known, lines)) ways.push(byOrder);

  const hasRepeats = new Set(known.map(({ key }) => key)).size < known.length;
  const mayBeWhole = hasRepeats && lines.length >= known.length && pairs.freeRows().length > 0;
  return inPlace || mayBeWhole ? [byPosition, ...ways] : ways;
}

/** A row that was copied in the spreadsheet took its id along. The copy is a new row. */
function ownerAmong(copies: CsvLine[], row?: RowFacts): CsvLine {
  const named = copies.filter(({ key }) => key === row?.key);
  return (
    copies.find(({ content }) => copies.length === 1 || content === row?.content) ??
    (named.length === 1 ? named[0] : fail(words.repeatedRowId, { row: copies[0].row, other: copies[1].row }))
  );
}

/** By the ids. Where rows may have moved in the table since the export, nothing is sure. */
export function pairByIds(
  rows: readonly TableRow[],
  lines: readonly CsvLine[],
  marks: readonly string[],
): { pairings: Pairing[]; isStale: boolean } {
  const placeOf = new Map(lines.map((line, at) => [line, at]));
  const byId = groupBy(
    lines.filter(({ id }) => id),
    ({ id }) => `${id!.index} ${id!.count} ${id!.mark}`,
  );
  const owners = Array.from(byId.values(), (copies) => ownerAmong(copies, rows[copies[0].id!.index]))
    .map((line) => ({ ...line, ...line.id!, at: placeOf.get(line)! }))
    .sort((a, b) => a.index - b.index);
  const exported = owners.reduce((most, { count }) => Math.max(most, count), 0);

  const pairs = new Pairs(rows, lines);
  for (const { at, index } of owners) pairs.pair(at, index);
  // A line without an id may have been imported before, or have lost its id.
  const inTable = countsOf(rows);
  const isAdded = (row: number): boolean => row >= exported;
  const isUnique = (row: number): boolean => inTable(rows[row].key) === 1;
  pairs.pairUniqueKeys((row) => isAdded(row) && isUnique(row));
  const ways = waysToFinish(pairs, (row) => isAdded(row) || isUnique(row));

  const byMark = groupBy(rows.keys(), (row) => marks[row]);
  const keepsSize = rows.length >= exported && !pairs.freeRows().some(isAdded);
  const isSure = ({ at, index, count, mark, key, content }: (typeof owners)[number]): boolean => {
    if (pairs.partners[at] !== index) return false;
    const [isSame, holders] = [rows[index].content === content, byMark.get(mark)?.length ?? 0];
    const hasNoShift = keepsSize && count === exported;
    if (marks[index] === mark) return hasNoShift || isSame || holders === 1;
    return hasNoShift && (isSame || (rows[index].key === key && holders === 0));
  };
  if (owners.every(isSure)) return { pairings: ways, isStale: false };

  // Each row is looked for by what it held, and one that has changed or has twins keeps its distance from the last.
  const followed = new Pairs(rows, lines);
  for (const { at, mark } of owners)
    if (byMark.get(mark)?.length === 1) followed.pair(at, byMark.get(mark)![0]);
  followed.pairAlong('content', anyRow, oneEach);
  let shift = 0;
  for (const { at, index, key, mark } of owners) {
    const [found, next] = [followed.partners[at], index + shift];
    if (found !== undefined) shift = found - index;
    else if (rows[next]?.key === key || marks[next] === mark) followed.pair(at, next);
  }
  return { pairings: [waysToFinish(followed, anyRow)[0], { ...ways[0], way: 'byPosition' }], isStale: true };
}
