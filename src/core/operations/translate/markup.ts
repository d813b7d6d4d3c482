import { problem, type Problem } from '../../base/problems';
import type { Markup } from '../../contracts/playerTexts';
import { words } from './words';

/** Not after a digit, as in "50%damage". */
const PLACEHOLDERS = /(?<![\d%])%[-+0]?\d*(\.\d+)?[sduxcf]/g;

export interface Run {
  text: string;
  /** Empty for the usual one. */
  color: string;
}

const spelled = (code: string, { codes }: Markup): string => (codes.ignoreCase ? code.toLowerCase() : code);

/** A text as the game colours it. Codes that set no colour stay in it. */
export function coloredRuns(text: string, markup: Markup): Run[] {
  const lines = markup.lineBreak ? text.replace(markup.lineBreak, '\n') : text;
  const runs: Run[] = [];
  let [start, color] = [0, ''];
  for (const { 0: code, groups, index } of lines.matchAll(markup.codes)) {
    const next: string | undefined = groups?.rgb ? `#${groups.rgb}` : markup.colors[spelled(code, markup)];
    if (next === undefined) continue;
    runs.push({ text: lines.slice(start, index), color });
    [start, color] = [index + code.length, next];
  }
  return [...runs, { text: lines.slice(start), color }].filter((run) => run.text !== '');
}

export function hasWords(text: string, { codes, lineBreak = codes }: Markup): boolean {
  return /\p{L}/u.test(text.replace(codes, '').replace(lineBreak, '').replace(PLACEHOLDERS, ''));
}

function missingFrom(translated: string[], wanted: string[]): string[] {
  const counts = new Map<string, number>();
  for (const code of translated) counts.set(code, (counts.get(code) ?? 0) + 1);
  return wanted.filter((code) => counts.set(code, (counts.get(code) ?? 0) - 1).get(code)! < 0);
}

/** Of colour codes and placeholders that a translation has lost. The game fills placeholders in order. */
export function markupWarnings(original: string, translation: string, markup: Markup): Problem[] {
  const placeholdersOf = (text: string): string[] => text.match(PLACEHOLDERS) ?? [];
  const codesOf = (text: string): string[] => [
    ...(text.match(markup.codes) ?? []).map((code) => spelled(code, markup)),
    ...placeholdersOf(text),
  ];
  const missing = missingFrom(codesOf(translation), codesOf(original));
  if (missing.length > 0) return [problem(words.missingCodes, { codes: [...new Set(missing)].join(' ') })];
  const [wanted, found] = [original, translation].map((text) => placeholdersOf(text).join(' '));
  return wanted === found ? [] : [problem(words.otherPlaceholders, { found, wanted: wanted || '–' })];
}
