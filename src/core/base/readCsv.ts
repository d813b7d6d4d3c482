import Papa from 'papaparse';
import { groupBy } from './groupBy';
import { unguarded } from './csv';
import { words } from './csvWords';
import { fail, problem, type Problem } from './problems';

export interface CsvColumns {
  /** The columns to look for. A name may repeat. */
  names: readonly string[];
  /** Those without which the file is refused. All, unless this is given. */
  required?: readonly string[];
  /** A further column. */
  id?: string;
}

export interface CsvTable {
  /** `row` counts from 1, as a spreadsheet does. `cells` go by `names`, and are "" for a column that is absent. */
  rows: { row: number; cells: string[]; id: string }[];
  /** For each of `names`, whether the file has it. */
  present: boolean[];
  /** The file's headings that are not among `names`. */
  unknown: string[];
  separator: string;
  headerRow: number;
}

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 50;
const MOST_NAMES_LISTED = 6;

const isBlank = (cell: string): boolean => cell.trim() === '';
/** A heading such as "Cooldown {acdn}" goes by its code, so that it is found in any language. */
const folded = (name: string): string =>
  name
    .replace(/^[^{]* \{(\w{2,})\}\s*$/, '$1')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** A spreadsheet that saves in a code page writes "?" for each character that the page lacks. */
export function hasLostCharacters(known: string, text: string): boolean {
  const masked = (each: string): string => each.replace(/[^\0-\x7f]/g, '?');
  return text.split('?').length > known.split('?').length && masked(known) === masked(text);
}

/** As Excel, LibreOffice and Google Sheets write them in English, German, French, Spanish, Portuguese, Polish and Russian. */
const SHEET_ERROR =
  /^(#[¡¿]?(NAME|NOM|NOMBRE|NOME|NAZWA|ИМЯ|VALUE|WERT|VALEUR|VALOR|ARG|ЗНАЧ|REF|BEZUG|ADR|ССЫЛКА|DIV\/0|DZIEL\/0|ДЕЛ\/0|N[UÚ]M|ZAHL|LICZBA|ЧИСЛО|NULL?|SPILL|CALC|ERROR)[!?]|#(N\/A|N\/D!?|NV|Н\/Д)|(Err|错误|錯誤) ?[:：]5\d\d)$/;

/** A spreadsheet takes a typed "+5 armour" for a formula, and saves its error in place of the text. */
export function sheetErrorIn(cell: string): Problem | undefined {
  const text = cell.trim();
  return SHEET_ERROR.test(text) ? problem(words.sheetError, { text }) : undefined;
}

/** For each name, its place among the headings or -1. Names that repeat take their places in order. */
function placesOf(names: readonly string[], headings: string[]): number[] {
  const free = groupBy(headings.keys(), (place) => folded(unguarded(headings[place])));
  return names.map((name) => {
    const places = free.get(folded(name)) ?? [];
    const exact = places.findIndex((place) => headings[place] === name);
    return places.splice(Math.max(exact, 0), 1)[0] ?? -1;
  });
}

/** The separator and the row under which most of the names appear. */
function findHeader(
  text: string,
  separators: string[],
  names: readonly string[],
): { separator: string; at: number } | undefined {
  let best: ReturnType<typeof findHeader>;
  let most = 0;
  for (const separator of separators) {
    const { data } = Papa.parse<string[]>(text, {
      delimiter: separator,
      newline: '\n',
      preview: MOST_TITLE_ROWS,
    });
    data.forEach((headings, at) => {
      const count = placesOf(names, headings).filter(
        (place, index) => place >= 0 && names[index] !== '',
      ).length;
      if (count > most) [best, most] = [{ separator, at }, count];
    });
  }
  return best;
}

/**
 * Reads CSV as people and spreadsheets leave it: with any usual separator and line end, a "sep=" line, a title
 * above the header, empty rows, and its columns in any order and letter case. A line end in a cell becomes "\n".
 */
export function readCsv(source: string, { names, required = names, id }: CsvColumns): CsvTable {
  // The last character may be DOS's end mark.
  const whole = source.replace(/\r+\n|\r/g, '\n').replaceAll('\n\x1a', '\n');
  const [hint = '', hinted] = /^\ufeff*(?:"?sep=(.)"?[,;\t]*\n)?/i.exec(whole)!;
  const text = whole.slice(hint.length);
  const list = (all: readonly string[]): string => all.slice(0, MOST_NAMES_LISTED).join(', ');
  const { separator, at } =
    findHeader(text, hinted ? [hinted, ...SEPARATORS] : SEPARATORS, names) ??
    fail(words.noHeader, { names: list(names) });

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
  const headings = data[at];
  const places = placesOf(names, headings);
  const idPlace = id === undefined ? -1 : placesOf([...names, id], headings)[names.length];
  const missing = required.filter((name) => places[names.indexOf(name)] < 0);
  if (missing.length > 0) fail(words.missingColumn, { row: at + 1, names: list(missing) });
  if (errors.length > 0) fail(words.brokenQuote, { row: (errors[0].row ?? at) + 1 });
  const taken = new Set([...places, idPlace]);
  const unknown = headings.filter((heading, place) => !taken.has(place) && !isBlank(heading));
  const known = new Set(names.concat(id ?? []).map(folded));
  const repeated = unknown.find((heading) => known.has(folded(heading)));
  if (repeated) fail(words.repeatedColumn, { name: repeated });

  // Typed by hand as "a, b, c".
  const isSpaced = headings.slice(1).every((heading) => heading.startsWith(' ') && !names.includes(heading));
  const cellOf = (cells: string[], place: number): string =>
    unguarded((isSpaced && place > 0 ? cells[place]?.replace(/^ /, '') : cells[place]) ?? '');
  const rows = data.flatMap((cells, index) => {
    const isFence = cells.length === 1 && cells[0] === '```';
    if (index <= at || isFence || cells.every(isBlank)) return [];
    if (!cells.slice(headings.length).every(isBlank)) fail(words.extraCells, { row: index + 1, separator });
    return { row: index + 1, cells: places.map((place) => cellOf(cells, place)), id: cellOf(cells, idPlace) };
  });
  return { rows, present: places.map((place) => place >= 0), unknown, separator, headerRow: at + 1 };
}
