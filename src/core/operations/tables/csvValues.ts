import { fail } from '../../base/problems';
import { unpack, type Packed } from '../../filetypes/shared/tables/packedRow';
import { words } from './words';

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const SHORTENED = /^\d(?:\.(\d+))?E\+\d\d$/;

/** A spreadsheet respells what it takes for a number or a truth value, and that is no edit: "01", "1.50", "true". */
export function isRespelling(old: string, text: string, hasDecimalComma: boolean): boolean {
  if (old.replace(/\r\n?/g, '\n').normalize() === text.normalize()) return true;
  if (!NUMBER.test(old)) return /^(true|false)$/i.test(old) && text === old.toUpperCase();
  const [value, spelt] = [Number(old), hasDecimalComma ? text.replace(',', '.') : text];
  const shortened = SHORTENED.exec(spelt);
  if (shortened) return Number(value.toPrecision(1 + (shortened[1]?.length ?? 0))) === Number(spelt);
  return spelt === old || (Number(spelt) === value && (spelt === String(value) || /e/i.test(spelt)));
}

/** Equal for the spellings that a spreadsheet may give one value. */
export function plain(cell = ''): string {
  // Most cells are small whole numbers.
  if (/^(0|[1-9]\d{0,8}|)$/.test(cell)) return cell;
  const spelt = cell.replace(',', '.');
  if (NUMBER.test(spelt)) return String(Number(spelt));
  return /^(true|false)$/i.test(cell) ? cell.toUpperCase() : cell.replace(/\r\n?/g, '\n').normalize();
}

export type Numbers = 'whole' | 'decimal' | 'none';

/** What a column without a type holds. */
export function numbersIn(rows: Packed[], column: number): Numbers {
  const cells = rows.flatMap((row) => unpack(row)[column] || []);
  if (cells.length > 0 && cells.every((cell) => /^-?\d+$/.test(cell))) return 'whole';
  const hasDecimals = cells.some((cell) => NUMBER.test(cell) && cell.includes('.'));
  return hasDecimals && !cells.some((cell) => cell.includes(',')) ? 'decimal' : 'none';
}

const GROUPED = /^-?[1-9]\d{0,2}([ .,])\d{3}(\1\d{3})*$/;

/** A number as the game reads it, from one as a spreadsheet or a keyboard formats it. Any other text stays. */
export function unformatted(
  text: string,
  old: string,
  hasDecimalComma: boolean,
  numbers: () => Numbers,
): string {
  const narrow = text.normalize('NFKC');
  if (/^-?\d+$/.test(text) || !/^-?\d[\d .,]*$/.test(narrow) || numbers() === 'none') return text;
  const [, mark, moreGroups] = GROUPED.exec(narrow) ?? [];
  if (mark) {
    const digits = narrow.replaceAll(mark, '');
    if (mark === ' ' || moreGroups || digits === old) return digits;
    // A file's separator does not prove which mark its decimals have.
    const isFraction =
      mark === '.' ? !hasDecimalComma || numbers() === 'decimal' : hasDecimalComma && numbers() === 'decimal';
    if (!isFraction) fail(words.unclearNumber, { text });
  }
  if (numbers() === 'decimal') return hasDecimalComma ? narrow.replace(/^(-?\d+),(\d+)$/, '$1.$2') : narrow;
  const whole = narrow.replace(/^(-?\d+)[.,]0+$/, '$1');
  return /^-?\d+,\d+$/.test(whole) && hasDecimalComma ? fail(words.unclearNumber, { text }) : whole;
}
