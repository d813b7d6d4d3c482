import { toCsv } from '../../base/csv';
import { words as csvWords } from '../../base/csvWords';
import { groupBy } from '../../base/groupBy';
import type { FileProblem } from '../../base/job';
import { fail, problem, type Problem } from '../../base/problems';
import { hasLostCharacters, sheetErrorIn } from '../../base/readCsv';
import { readCsvFile } from '../../filetypes/shared/tables/readCsvFile';
import { TranslationChecker } from './checker';
import { whereOf } from './repeats';
import type { TextChange, TextRow, TextSheet } from './textRows';
import { words } from './words';

const COLUMNS = ['id', 'where', 'original', 'translation'];
/** Ends the id of a text that may be logic. Only such a row can translate one. */
const UNSURE_MARK = '?';

const idOf = ({ id, unsure }: TextRow): string => (unsure ? id + UNSURE_MARK : id);

export function textsCsv(lines: readonly TextRow[][]): string {
  const cellsOf = (places: TextRow[]): string[] => {
    const [first] = places;
    return [
      idOf(first),
      `${first.unsure ? 'unsure: ' : ''}${whereOf(places)}`,
      first.original,
      first.translation,
    ];
  };
  return toCsv([COLUMNS, ...lines.map(cellsOf)]);
}

/** About one row of the CSV, which is counted as a spreadsheet counts it. `path` is the start of its original. */
export interface RowNote extends FileProblem {
  row: number;
}

export interface CsvOutcome {
  changes: TextChange[];
  /** How many of them take the place of another translation. */
  replaced: number;
  /** Rows with a translation that the archive has no place for. */
  unmatched: RowNote[];
  refused: RowNote[];
  warnings: RowNote[];
}

interface CsvRow {
  row: number;
  id: string;
  where: string;
  original: string;
  translation: string;
}

const loosely = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();
const SHOWN_CHARACTERS = 60;

function noteOn({ row, original }: CsvRow, found: Problem): RowNote {
  const start = original.replace(/\s+/g, ' ');
  return {
    row,
    path: start.length > SHOWN_CHARACTERS ? `${start.slice(0, SHOWN_CHARACTERS)}…` : start,
    problem: found,
  };
}

function checkCharactersKept(rows: readonly CsvRow[], places: readonly TextRow[]): void {
  const originals = new Map(places.map((place) => [idOf(place), place.original]));
  const isSpoilt = ({ id, original, translation }: CsvRow): boolean => {
    const lostOriginal = hasLostCharacters(originals.get(id) ?? original, original);
    return lostOriginal || (/\?\?|^\?/.test(translation) && !/\?/.test(original.normalize('NFKC')));
  };
  const spoilt = rows.find(isSpoilt);
  if (spoilt) fail(csvWords.lostCharacters, { row: spoilt.row });
}

/** By the archive's original. A row that matches none exactly may have lost spaces or letter case in a spreadsheet. */
function rowsByOriginal(rows: readonly CsvRow[], places: readonly TextRow[]): Map<string, CsvRow[]> {
  const originals = new Set(places.map(({ original }) => original));
  const similar = groupBy([...originals], loosely);
  return groupBy(rows, ({ original }) => {
    const candidates = originals.has(original) ? undefined : similar.get(loosely(original));
    return candidates?.length === 1 ? candidates[0] : original;
  });
}

/** For the rows of one original: finds those that speak of a place, by its id, else by `where`, else all. */
function chooser(rows: readonly CsvRow[]): (place: TextRow) => CsvRow[] {
  const filled = (some: readonly CsvRow[]): CsvRow[] =>
    [...groupBy(some, (row) => row.translation)].flatMap(([text, [first]]) => (text === '' ? [] : first));
  const by = (keyOf: (row: CsvRow) => string): Map<string, CsvRow[]> =>
    new Map([...groupBy(rows, keyOf)].map(([key, some]) => [key, filled(some)]));
  const [byId, byWhere] = [by((row) => row.id), by((row) => row.where)];
  const bySureness = by((row) => String(row.id.endsWith(UNSURE_MARK)));
  return (place) =>
    byId.get(idOf(place)) ?? byWhere.get(place.where) ?? bySureness.get(String(Boolean(place.unsure))) ?? [];
}

/** What a CSV would change. Its rows match by their original text, so it also fits the map's next version. */
export async function readTextsCsv(
  bytes: Uint8Array,
  sheet: TextSheet,
  encoding?: string,
): Promise<CsvOutcome> {
  const table = readCsvFile(bytes, { names: COLUMNS, required: ['original', 'translation'] }, encoding);
  const rows = table.rows.map(({ row, cells: [id, where, original, translation] }): CsvRow => {
    return {
      row,
      id: id.trim(),
      where: where.trim(),
      original,
      translation: translation.trim() && translation,
    };
  });
  if (!table.isUnicode) checkCharactersKept(rows, sheet.rows);
  const checker = await TranslationChecker.of(sheet);
  const byOriginal = rowsByOriginal(rows, sheet.rows);
  const changed: [TextRow, string][] = [];
  const [refused, warnings, unmatched] = [
    new Map<CsvRow, Problem>(),
    new Map<CsvRow, Problem>(),
    new Set(rows),
  ];

  for (const [original, places] of groupBy(sheet.rows, (place) => place.original)) {
    const candidates = byOriginal.get(original) ?? [];
    const choose = chooser(candidates);
    const hasSure = places.some(({ unsure }) => !unsure);
    for (const row of candidates) if (hasSure || row.id.endsWith(UNSURE_MARK)) unmatched.delete(row);
    for (const place of places) {
      const [row, rival] = choose(place);
      if (!row || (!rival && row.translation === (place.translation || original))) continue;
      const objection = rival
        ? problem(words.twoTranslations, { row: rival.row })
        : (sheetErrorIn(row.translation) ?? checker.objection(place, row.translation));
      const [warning] = checker.warnings(place, row.translation);
      if (objection) refused.set(row, objection);
      else changed.push([place, row.translation]);
      if (warning && !objection) warnings.set(row, warning);
    }
  }

  const notes = (found: Iterable<[CsvRow, Problem]>): RowNote[] =>
    Array.from(found, ([row, each]) => noteOn(row, each)).sort((a, b) => a.row - b.row);
  const lost = [...unmatched].filter(({ translation }) => translation !== '');
  return {
    changes: changed.map(([{ path, key }, text]) => ({ path, key, text })),
    replaced: changed.filter(([{ translation }]) => translation !== '').length,
    unmatched: notes(lost.map((row) => [row, problem(words.noSuchOriginal)])),
    refused: notes(refused),
    warnings: notes(warnings),
  };
}
