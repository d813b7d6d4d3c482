import { viewOf } from '../../base/bytes';
import { checkTableSize } from '../shared/limits';
import type { DbcField, DbcFile } from './file';

type Kind = DbcField['kind'];

const KIND_NAMES: Record<Kind, string> = { integer: 'int', float: 'float', text: 'string' };

/** Read as floats, small integers are absurdly tiny and negative ones not numbers. */
function guessKind(values: Uint32Array, strings: Uint8Array): Kind {
  const set = values.filter((value) => value !== 0);
  if (set.length === 0) return 'integer';
  // The first string is at offset 1, so a column of flags would pass for text.
  const isMoreThanFlags = set.some((value) => value > 1);
  if (isMoreThanFlags && set.every((value) => value < strings.length && strings[value - 1] === 0))
    return 'text';
  const sizes = new Float32Array(set.buffer).map(Math.abs);
  const likely = sizes.filter((size) => size > 1e-6 && size < 1e9).length;
  return sizes.every(Number.isFinite) && likely >= 0.8 * set.length ? 'float' : 'integer';
}

/** The file stores no types. `known` are kinds that were guessed before, or that the user chose. */
export function guessFields(
  { rowCount, fieldCount, rowSize, records, strings }: DbcFile,
  known: Kind[] = [],
): DbcField[] {
  // Where some fields are single bytes, the file does not say which. They usually come last.
  const fittingWords = (rowSize - fieldCount) / 3;
  const fits = Number.isInteger(fittingWords) && fittingWords >= 0 && fittingWords <= fieldCount;
  const wordCount = fits ? fittingWords : Math.floor(rowSize / 4);
  const length = rowSize - 3 * wordCount;
  checkTableSize(rowCount, length);
  const view = viewOf(records);
  const valuesOf = (column: number): Uint32Array =>
    new Uint32Array(rowCount).map((_, row) => view.getUint32(row * rowSize + 4 * column, true));
  return Array.from({ length }, (_, column): DbcField => {
    if (column >= wordCount) return { name: `${column} (byte)`, kind: 'integer', size: 1, isSigned: false };
    // The first column is the row's id.
    const kind = known[column] ?? (column === 0 ? 'integer' : guessKind(valuesOf(column), strings));
    const isId = column === 0 && kind === 'integer' && new Set(valuesOf(0)).size === rowCount;
    return { name: `${column} (${KIND_NAMES[kind]})`, kind, size: 4, isSigned: true, isId };
  });
}
