import { fail, problem, refuse } from '../../../base/problems';
import { utf8Length } from '../../../base/text';
import type { CellRule, CellType, ColumnRule } from '../../../contracts/views/table';
import { bytesOf, f32 } from '../records/record';
import { words as recordWords } from '../records/words';
import { placeholderFault } from '../text/placeholders';
import { words } from './words';

export function integerType(bits: number, isSigned: boolean): CellType {
  const min = isSigned ? -(2 ** (bits - 1)) : 0;
  return { kind: 'integer', min, max: min + 2 ** bits - 1 };
}

export const countingColumn = (countsFrom: number): ColumnRule => ({
  countsFrom,
  readOnly: problem(words.countsRows),
});

export const NO_ZEROS = [/\0/, problem(recordWords.zeroInText)] as const;

/** "1,5" can only be a decimal comma. "1,500" could be either, and so is no number. */
const DECIMAL_COMMA = /^([+-]?(?:0|\d+(?!,\d{3}$))),(\d+(?:e[+-]?\d+)?)$/i;

/** NaN where it is none. A Chinese keyboard's full-width digits count. */
export function numberIn(text: string): number {
  const plain = text.normalize('NFKC').trim().replace('。', '.').replace(DECIMAL_COMMA, '$1.$2');
  return plain === '' ? NaN : Number(plain);
}

/** The text as the table will show it. Refuses one that does not fit. `original` is the cell's, before any change. */
export function fitCell({ type, readOnly }: CellRule = {}, text: string, original?: string): string {
  refuse(readOnly);
  if (!type) return text;
  if (type.kind === 'text') {
    refuse(type.forbidden?.find(([pattern]) => pattern.test(text))?.[1]);
    const { maxBytes: limit } = type;
    if (limit !== undefined && utf8Length(text) > limit)
      fail(words.tooManyBytes, { found: utf8Length(text), limit });
    if (text.length > (type.maxLength ?? Infinity))
      fail(words.tooManyCharacters, { found: text.length, limit: type.maxLength! });
    if (type.isFormat && original !== undefined) refuse(placeholderFault(original, text));
    return text;
  }
  // A cleared number is zero.
  const value = text.trim() === '' ? 0 : numberIn(text);
  if (type.kind === 'float') return String(f32.read(bytesOf(f32, value), 0));
  const { min, max } = type;
  if (!Number.isInteger(value) || value < min || value > max) fail(recordWords.notInRange, { min, max });
  return String(value);
}
