import { groupBy } from '../../base/groupBy';
import type { TextRow } from './textRows';

export interface Selection {
  /** Also the texts that may be logic. */
  unsure?: boolean;
  /** A line for each place, even where a text repeats. */
  everyPlace?: boolean;
}

/** The places that share each line of the sheet. Repeats stay apart where they have been translated differently. */
export function linesOf(rows: readonly TextRow[], { unsure, everyPlace }: Selection): TextRow[][] {
  const listed = rows.filter((row) => unsure || !row.unsure);
  if (everyPlace) return listed.map((row) => [row]);
  const repeats = groupBy(listed, (row) => `${Number(!row.unsure)}${Number(!row.readOnly)}${row.original}`);
  return [...repeats.values()].flatMap((places) =>
    places.every(({ translation }) => translation === places[0].translation)
      ? [places]
      : places.map((row) => [row]),
  );
}

export function whereOf([{ where }, ...others]: readonly TextRow[]): string {
  return others.length > 0 ? `${where} (+${others.length})` : where;
}
