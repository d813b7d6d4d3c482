// The texts of a mod. A text is known by what it says and where it is used, since its number may change.
import { groupBy } from '../../base/groupBy';
import { pathKey } from '../../base/paths';
import { problem } from '../../base/problems';
import { TranslationChecker } from '../translate/checker';
import type { TextChange, TextRow, TextSheet } from '../translate/textRows';
import type { ChangeLine } from './changeLines';
import type { TextLine } from './mod';
import type { LeftText, Settle } from './outcome';
import { words } from './words';

/** A line with the label of its file, which is "" for the title. */
export interface PlacedLine extends TextLine {
  label: string;
}

const shownIn = ({ original, translation }: TextRow): string => translation || original;
const sameTextKey = (text: string, unsure?: boolean): string => `${Number(Boolean(unsure))}${text}`;
const canSpreadTo = ({ readOnly, path }: TextRow): boolean => !readOnly && path[0] !== '';

/** `places` are the texts as they were, and `changed` tells what has been made of them. */
export function recordTexts(places: readonly TextRow[], changed: readonly TextRow[]): PlacedLine[] {
  const byId = new Map(changed.map((row) => [row.id, row]));
  const translationOf = ({ id, original }: TextRow): string =>
    byId.get(id)?.original === original ? byId.get(id)!.translation : '';
  const uniform = new Set<TextRow>();
  for (const repeats of groupBy(places.filter(canSpreadTo), (row) =>
    sameTextKey(row.original, row.unsure),
  ).values())
    if (new Set(repeats.map(translationOf)).size === 1) for (const row of repeats) uniform.add(row);
  return places
    .filter((row) => canSpreadTo(row) && translationOf(row))
    .map((row) => ({
      label: row.path[0],
      at: row.key,
      use: row.use,
      was: row.original,
      is: translationOf(row),
      all: uniform.has(row) || undefined,
      unsure: row.unsure || undefined,
    }));
}

/** For each place, the line that speaks of it. In another version, a text that was changed everywhere is so again. */
function assign(
  rows: readonly TextRow[],
  lines: readonly PlacedLine[],
  isSameBase: boolean,
): { assigned: Map<TextRow, PlacedLine>; unplaced: PlacedLine[]; present: number } {
  const byId = new Map(rows.map((row) => [pathKey(row.id), row]));
  const byUse = new Map(
    rows.flatMap((row) => (row.use ? [[pathKey(`${row.path[0]}#${row.use}`), row]] : [])),
  );
  const byText = groupBy(rows.filter(canSpreadTo), (row) => sameTextKey(row.original, row.unsure));
  const placesNamedBy = ({ label, at, use }: PlacedLine): TextRow[] =>
    [byUse.get(pathKey(`${label}#${use}`)), byId.get(pathKey(label ? `${label}#${at}` : at))].filter(
      (row) => row !== undefined,
    );

  const assigned = new Map<TextRow, PlacedLine>();
  const homeless = lines.filter((line) => {
    const place = placesNamedBy(line).find(
      (row) => !assigned.has(row) && [row.original, shownIn(row)].includes(line.was),
    );
    if (place) assigned.set(place, line);
    return !place;
  });
  const spreading = (isSameBase ? homeless : lines).filter(({ all }) => all);
  for (const [text, [line]] of groupBy(spreading, ({ was, unsure }) => sameTextKey(was, unsure)))
    for (const row of byText.get(text) ?? []) if (!assigned.has(row)) assigned.set(row, line);

  const shown = new Set(rows.map(shownIn));
  const lost = homeless.filter((line) => !line.all || !byText.has(sameTextKey(line.was, line.unsure)));
  const isPresent = (line: PlacedLine): boolean =>
    line.all ? shown.has(line.is) : placesNamedBy(line).some((row) => shownIn(row) === line.is);
  return {
    assigned,
    unplaced: lost.filter((line) => !isPresent(line)),
    present: lost.filter(isPresent).length,
  };
}

export interface MergedTexts {
  changes: TextChange[];
  /** Each with the label of its file. */
  shown: (ChangeLine & { label: string })[];
  present: number;
  /** How many lines found their text. */
  recognised: number;
  unplaced: LeftText[];
  untranslated: LeftText[];
}

export async function mergeTexts(
  sheet: TextSheet,
  lines: readonly PlacedLine[],
  isSameBase: boolean,
  settlerFor: (label: string) => Settle,
): Promise<MergedTexts> {
  const { assigned, unplaced, present } = assign(sheet.rows, lines, isSameBase);
  const checker = await TranslationChecker.of(sheet);
  const originals = new Set(sheet.rows.map(({ original }) => original));
  const merged: MergedTexts = {
    changes: [],
    shown: [],
    present,
    recognised: lines.length - unplaced.length,
    unplaced: unplaced.map(({ label, at, was }) => ({
      where: `${label} ${at}`.trim(),
      text: was,
      problem: problem(originals.has(was) ? words.modTextUnclear : words.modTextGone),
    })),
    untranslated: [],
  };
  for (const [row, { was, is }] of assigned) {
    const { path, key, where, id } = row;
    const [held, objection] = [shownIn(row), checker.objection(row, is)];
    if (held === is) merged.present++;
    else if (objection) merged.unplaced.push({ where, text: was, problem: objection });
    else if (
      held === was ||
      settlerFor(path[0])(id, { row: key, cells: [{ column: '', was, first: held, last: is }] })
    ) {
      merged.changes.push({ path, key, text: is });
      merged.shown.push({ label: path[0], kind: 'changed', row: key, was: held, is });
    }
  }

  // A mod that changes a few texts is no translation, and leaves nothing undone.
  const [sure, translations] = [
    sheet.rows.filter(({ unsure }) => !unsure),
    new Set(lines.map(({ is }) => is)),
  ];
  if (!isSameBase && 2 * lines.length >= sure.length)
    merged.untranslated = sure
      .filter((row) => !assigned.has(row) && !row.translation && !translations.has(row.original))
      .map(({ where, original }) => ({ where, text: original }));
  return merged;
}
