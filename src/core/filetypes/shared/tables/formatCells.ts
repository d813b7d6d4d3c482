import { groupBy } from '../../../base/groupBy';
import type { Problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { placeholderFault } from '../text/placeholders';

type Rows = readonly (readonly string[])[];

/**
 * The rows whose placeholders no longer fit those of the original's row with that key. Diablo II has hundreds of
 * rows with the key "x", so once rows have come or gone, any of those may be meant.
 */
export function placeholderFaults(
  rows: Rows,
  original: Rows,
  keyColumn: number,
  textColumn: number,
): (Pick<Finding, 'problem'> & { row: number })[] {
  const textOf = (cells: readonly string[]): string => cells[textColumn] ?? '';
  const byKey = groupBy(original, (cells) => cells[keyColumn]);
  const isInPlace = original.every((cells, index) => rows[index]?.[keyColumn] === cells[keyColumn]);
  return rows.flatMap((cells, index) => {
    const meant = isInPlace ? original.slice(index, index + 1) : (byKey.get(cells[keyColumn]) ?? []);
    const faultAgainst = (old: readonly string[]): Problem | undefined =>
      textOf(old) === '' ? undefined : placeholderFault(textOf(old), textOf(cells));
    return meant.length > 0 && meant.every(faultAgainst)
      ? { problem: faultAgainst(meant[0])!, row: index + 1 }
      : [];
  });
}
