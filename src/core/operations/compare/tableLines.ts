import { groupBy } from '../../base/groupBy';
import { problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import { diffTables, type CellChange } from './tableDiff';
import type { DiffLine } from './textDiff';
import { words } from './words';

/** A column that changed in more rows than this, and in most, gets one line, or it would bury the others. */
const WHOLESALE_ROWS = 200;

const shown = (cell: string): string => cell || '∅';
const arrow = ({ was, is }: CellChange): string => `${shown(was)} → ${shown(is)}`;

/**
 * Every change between two tables: those of whole columns, then those of rows, then the removed rows.
 * Rows have the numbers that the grid gives them, and the header has none.
 */
export function tableLines(
  before: string[][],
  after: string[][],
  key?: number[],
  describeCell?: FileFormat['describeCell'],
  /** In words, for the rows of `after` under its header. */
  names: readonly string[] = [],
  /** What the grid calls the columns of `after`. */
  headings: readonly string[] = after[0],
): DiffLine[] {
  const headingOf = (column: number): string => headings[column] || `#${column + 1}`;
  const nameOf = (row: number): string => names[row - 1] || (after[row].find(Boolean) ?? '');
  const changes = diffTables(before, after, key);
  const cells = changes.filter((change) => change.kind === 'cell');
  const byColumn = groupBy(cells, ({ column }) => column);
  const [columnLines, rowLines, removedLines]: DiffLine[][] = [[], [], []];
  const [folded, added] = [new Set<number>(), new Set<number>()];

  /** Takes a column's cells out of the rows' lines, into a list of its own. */
  function fold(column: number, describe: (cell: CellChange) => string): string | undefined {
    const body = byColumn.get(column)?.filter(({ row }) => row > 0) ?? [];
    const lines = body.map((cell) => `${cell.row} ${nameOf(cell.row)}: ${describe(cell)}`);
    folded.add(column);
    return lines.join('\n') || undefined;
  }

  for (const change of changes) {
    if (change.kind === 'cell') continue;
    const { kind, of } = change;
    if (kind === 'moved') {
      const { from, to, count } = change;
      const first = of === 'row' ? 0 : 1;
      const values = { from: String(from + first), to: String(to + first), count };
      if (of === 'row') {
        const lead = problem(words.movedRows, values);
        rowLines.push({ kind, number: to, lead, parts: [nameOf(to)] });
      } else {
        const parts = [after[0].slice(to, to + count).join(', ')];
        columnLines.push({ kind, lead: problem(words.movedColumns, values), parts });
      }
      continue;
    }
    const [table, at] = kind === 'added' ? [after, change.to] : [before, change.from];
    if (of === 'row') {
      (kind === 'added' ? rowLines : removedLines).push({
        kind,
        number: at,
        parts: [table[at].join('\t')],
      });
      continue;
    }
    const lead = problem(words.column, { number: at + 1 });
    const details = kind === 'added' ? fold(at, ({ is }) => is) : undefined;
    columnLines.push({ kind, lead, parts: ['', shown(table[0][at])], details });
    if (kind === 'added') added.add(at);
  }
  for (const [column, { length: count }] of byColumn) {
    if (folded.has(column) || count <= Math.max(WHOLESALE_ROWS, after.length / 2)) continue;
    const lead = problem(words.columnCells, { count, number: column + 1 });
    columnLines.push({ kind: 'changed', lead, parts: ['', headingOf(column)], details: fold(column, arrow) });
  }

  const unfolded = cells.filter(({ row, column }) => !(row === 0 ? added : folded).has(column));
  for (const [row, changed] of groupBy(unfolded, (cell) => cell.row)) {
    const wording =
      changed.length === 1 && row > 0 ? describeCell?.(after[0], after[row], changed[0].column) : undefined;
    if (wording) {
      rowLines.push({
        kind: 'changed',
        number: row,
        lead: { code: '', wording, values: {} },
        parts: ['', arrow(changed[0])],
      });
      continue;
    }
    // Editors swap 0 and empty by the hundred, so those come last and as one.
    const isBlank = ({ was, is }: CellChange): boolean => was + is === '0';
    const groups = [
      ...changed.filter((cell) => !isBlank(cell)).map((cell) => [cell]),
      ...groupBy(changed.filter(isBlank), arrow).values(),
    ];
    const parts = groups.flatMap((group, place) => [
      `${place > 0 ? '; ' : nameOf(row) && `${nameOf(row)}, `}${group.map(({ column }) => headingOf(column)).join(', ')}: `,
      arrow(group[0]),
    ]);
    rowLines.push({ kind: 'changed', number: row || undefined, parts });
  }
  return columnLines.concat(
    rowLines.sort((a, b) => (a.number ?? 0) - (b.number ?? 0)),
    removedLines,
  );
}
