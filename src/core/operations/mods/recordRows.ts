import { groupBy } from '../../base/groupBy';
import { isAscii } from '../../base/text';
import type { Partners } from '../../filetypes/shared/tables/matchRows';
import { unmoved } from '../compare/tableDiff';
import type { AddRow, RowChange, RowRef, TableChanges } from './mod';
import { textOfRow, type StoredTable } from './storedTable';

/** The cells that change and the rows that go, in the order of the older table. */
function changesInPlace(before: StoredTable, after: StoredTable, partners: Partners): RowChange[] {
  const rowOf = new Map(partners.map((old, row) => [old, row]));
  const objects = new Set(after.table.objects);
  return before.rows.flatMap((olds, old): RowChange | RowChange[] => {
    const row = rowOf.get(old);
    if (row === undefined) {
      const object = before.table.objects?.[old];
      return {
        remove: before.refOf(old),
        was: before.cellsOf(olds),
        ends: objects.has(object) ? undefined : object,
      };
    }
    const { names } = before;
    const cells = after.rows[row];
    const changed: number[] = [];
    for (let column = 0; column < names.length; column++)
      if ((olds[column] ?? '') !== (cells[column] ?? '')) changed.push(column);
    if (changed.length === 0) return [];
    const ref = before.refOf(old);
    // A row with another name may be something else by now, so no other mod's cells belong in it.
    const isRenamed = before.key.some((column) => changed.includes(column));
    if (!isRenamed && !before.schema.hasWholeRows)
      return changed.map((column) => ({
        set: ref,
        column: names[column],
        was: olds[column] ?? '',
        is: cells[column] ?? '',
      }));
    const is = Object.fromEntries(changed.map((column) => [names[column], cells[column] ?? '']));
    const repeats = (isRenamed && !(after.hasTellingKey && after.isUnique(row))) || undefined;
    return { rewrite: ref, was: before.cellsOf(olds), is, repeats };
  });
}

/** The rows that are new or moved, in the order of the newer table. Each names the next row that stays. */
function placements(before: StoredTable, after: StoredTable, partners: Partners): RowChange[] {
  const staying = unmoved(partners);
  const anchors: (number | undefined)[] = [];
  for (let row = partners.length - 1; row >= 0; row--)
    anchors[row] = staying.has(row) ? partners[row] : anchors[row + 1];
  const refs = new Map<number | undefined, RowRef | undefined>();
  const anchorOf = (row: number): RowRef | undefined => {
    const old = anchors[row];
    if (old !== undefined && !refs.has(old)) refs.set(old, before.refOf(old));
    return refs.get(old);
  };

  let copies: Map<string, number> | undefined;
  function countCopy(row: number): number {
    copies ??= new Map(
      Array.from(
        groupBy(
          after.rows.filter((_, each) => partners[each] !== undefined),
          textOfRow,
        ),
        ([text, rows]) => [text, rows.length],
      ),
    );
    const text = textOfRow(after.rows[row]);
    return copies.set(text, (copies.get(text) ?? 0) + 1).get(text)!;
  }

  const objects = new Set(before.table.objects);
  return partners.flatMap((old, row): RowChange | [] => {
    if (staying.has(row)) return [];
    if (old !== undefined) return { move: before.refOf(old), before: anchorOf(row) };
    const object = after.table.objects?.[row];
    const added: AddRow = { add: after.cellsOf(after.rows[row]), before: anchorOf(row) };
    if (!after.hasTellingKey || !after.isUnique(row)) added.copy = countCopy(row);
    if (object !== undefined) added[objects.has(object) ? 'joins' : 'starts'] = object;
    return added;
  });
}

/** What turns one table into the other. Undefined where their columns differ, which no edit can bring about. */
export async function recordRows(before: StoredTable, after: StoredTable): Promise<TableChanges | undefined> {
  if (before.names.join('\0') !== after.names.join('\0')) return undefined;
  const partners = after.partnersIn(before);
  const lines = [...changesInPlace(before, after, partners), ...placements(before, after, partners)];
  const { encoding, hasFixedEncoding, reading } = after.table;
  return {
    key: before.key.map((column) => before.names[column]),
    count: before.isPositional && partners.includes(undefined) ? before.rows.length : undefined,
    // A cell under a key of its own shows by itself that it is there.
    gives: lines.every((line) => 'set' in line && Array.isArray(line.set))
      ? undefined
      : await after.digest(lines),
    // ASCII reads the same in every encoding.
    encoding: hasFixedEncoding || isAscii(JSON.stringify(lines)) ? undefined : encoding,
    reading,
    lines,
  };
}
