import type { DiffLine } from './textDiff';

/** Positions by name. A name that repeats is told apart by how often it has come before. */
function positionsOf(names: readonly string[]): Map<string, number> {
  const seen = new Map<string, number>();
  return new Map(
    names.map((name, position) => {
      const key = name.toLowerCase();
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return [`${seen.get(key)} ${key}`, position];
    }),
  );
}

function onlyIn(positions: Map<string, number>, other: Map<string, number>): number[] {
  return [...positions].flatMap(([key, position]) => (other.has(key) ? [] : position));
}

/** Labels and changes in turn. Editors swap 0 and empty by the hundred, so those come last and as one. */
function describeChanges(cells: [heading: string, was: string, is: string][]): string[] {
  const parts: string[] = [];
  const blanks = new Map<string, string[]>();
  for (const [heading, was, is] of cells) {
    if (was === is) continue;
    const change = `${was || '∅'} → ${is || '∅'}`;
    if (was + is !== '0') parts.push(`   ${heading}: `, change);
    else if (!blanks.get(change)?.push(heading)) blanks.set(change, [heading]);
  }
  for (const [change, [first, ...others]] of blanks)
    parts.push(`   ${first}${others.length > 0 ? ` (+${others.length})` : ''}: `, change);
  return parts;
}

/**
 * Compares two tables, each with its header as row 0, cell by cell. Rows match by their first cell and
 * columns by their heading: as lines of text, one new column would make every row differ.
 */
export function diffTables(before: string[][], after: string[][]): DiffLine[] {
  const [oldColumns, newColumns] = [before, after].map(([header]) => positionsOf(header));
  const [oldRows, newRows] = [before, after].map((rows) => positionsOf(rows.map(([first = '']) => first)));
  const shared = [...newColumns].flatMap(([key, column]) =>
    oldColumns.has(key) ? [[oldColumns.get(key)!, column]] : [],
  );
  const lines: DiffLine[] = [];

  const headings = (kind: 'removed' | 'added', header: string[], columns: number[]): void => {
    if (columns.length > 0)
      lines.push({ kind, number: 1, parts: ['', columns.map((column) => header[column]).join(', ')] });
  };
  headings('removed', before[0], onlyIn(oldColumns, newColumns));
  headings('added', after[0], onlyIn(newColumns, oldColumns));

  for (const [key, row] of newRows) {
    const [old, cells] = [before[oldRows.get(key) ?? -1], after[row]];
    if (!old) lines.push({ kind: 'added', number: row + 1, parts: [cells.join('\t')] });
    const changes = old
      ? describeChanges(shared.map(([from, to]) => [after[0][to], old[from] ?? '', cells[to] ?? '']))
      : [];
    if (changes.length > 0)
      lines.push({ kind: 'changed', number: row + 1, parts: changes.with(0, cells[0] + changes[0]) });
  }
  for (const row of onlyIn(oldRows, newRows))
    lines.push({ kind: 'removed', number: row + 1, parts: [before[row].join('\t')] });
  return lines;
}
