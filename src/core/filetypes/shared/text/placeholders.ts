import { problem, type Problem } from '../../../base/problems';
import { words } from './words';

/** "%%" is a per cent sign, and so is the one in "50%damage". */
const CONVERSIONS = /%%|(?<=\d)%(?=[a-z]{2})|%[-+#0]*\d*(?:\.\d+)?(?:I64|ll?|h)?([sScdiuxXf])/g;

const placeholdersIn = (text: string): string[] =>
  Array.from(text.matchAll(CONVERSIONS)).flatMap(([whole, letter]) => (letter ? whole : []));

/** What printf takes for it: a pointer, a float or a whole number of some size. */
const argumentOf = (placeholder: string): string =>
  /s$/i.test(placeholder)
    ? 'text'
    : placeholder.endsWith('f')
      ? 'float'
      : /I64|ll/.test(placeholder)
        ? 'long'
        : 'int';

/** Why a text cannot stand for one that the game hands to printf. It may leave out the last placeholders. */
export function placeholderFault(original: string, text: string): Problem | undefined {
  if (text === original || !text.includes('%')) return undefined;
  const [wanted, found] = [original, text].map(placeholdersIn);
  const fits = found.every((each, at) => at < wanted.length && argumentOf(each) === argumentOf(wanted[at]));
  return fits
    ? undefined
    : problem(words.wrongPlaceholders, { wanted: wanted.join(' ') || '–', found: found.join(' ') });
}
