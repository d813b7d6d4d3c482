// What is typed as `*1.1` or `+5` works on the numbers that are there.
import { fail } from '../../core/base/problems';
import type { CellEdit } from '../../core/contracts/views/table';
import { numberIn } from '../../core/filetypes/shared/tables/cellRules';
import { cellOf } from './arrange';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import type { CellPlace } from './sheetState';
import { words } from './words';

type Calculation = (value: number) => number;

const TYPED = /^([*/+-])(=?)\s*(-?[\d.,。]+)\s*(%?)$/;
const PLAIN_NUMBER = /^\s*-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
/** Fewer than a double has, so that 170 × 1.1 is 187 and not a hair more. */
const [EXACT_DIGITS, MOST_DECIMALS] = [14, 6];

const plain = (text: string): string => text.normalize('NFKC').trim().replace('×', '*').replace('÷', '/');

/** Whether more typing could make it one. */
export const mayBecomeCalculation = (text: string): boolean => /^[*/+-]=?[\s\d.,。%-]*$/.test(plain(text));

/** `-5` is always a number, and so is `+5` in a single cell. `-=5` and `+=5` never are. */
export function calculationIn(text: string, isRange: boolean): Calculation | undefined {
  const [, sign, equals, digits = '', percent] = TYPED.exec(plain(text)) ?? [];
  const operand = numberIn(digits) / (percent ? 100 : 1);
  if (Number.isNaN(operand)) return undefined;
  if (sign === '*') return (value) => value * operand;
  if (sign === '/') return (value) => value / operand;
  if (!equals && !percent && (sign === '-' || !isRange)) return undefined;
  const step = sign === '-' ? -operand : operand;
  return (value) => value + (percent ? value * step : step);
}

export function resultText(result: number, isWhole: boolean): string {
  if (!Number.isFinite(result)) fail(words.noResult);
  const size = Number(Math.abs(result).toPrecision(EXACT_DIGITS));
  const rounded = isWhole
    ? Math.round(size)
    : size < 1
      ? size.toPrecision(MOST_DECIMALS)
      : size.toFixed(MOST_DECIMALS);
  return String(Math.sign(result) * Number(rounded));
}

/**
 * The selected numbers after a calculation, each with what it was. Empty cells and texts are passed over. Undefined
 * where `text` is a value. `former` is what the cursor's cell held before the typing began.
 */
export function calculated<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  text: string,
  former: string,
): (CellEdit & { was: string })[] | undefined {
  const calculate = calculationIn(text, sheet.isRange);
  if (!calculate) return undefined;
  const { rows, order, columns, cursor } = sheet.state;
  const typeOf = (row: Row, column: number): string | undefined =>
    sheet.props.numberKind?.(row, column) ??
    (sheet.props.rules.columns?.[column]?.schema ?? sheet.ruleOf(row, column)).type?.kind;
  const numberAt = (place: CellPlace): string | undefined => {
    const held = place.row === cursor.row && place.column === cursor.column ? former : sheet.textAt(place);
    return PLAIN_NUMBER.test(held) ? held : undefined;
  };
  const numbers = sheet.cellsIn(sheet.range, numberAt);
  if (numbers.length === 0)
    return typeOf(rows[order[cursor.row]], columns[cursor.column]) === 'integer'
      ? fail(words.noNumbers)
      : undefined;

  // Where nothing gives a column's type, the game may not take decimals that it has none of.
  const withDecimals = new Map<number, boolean>();
  function isWhole(row: Row, column: number): boolean {
    const type = typeOf(row, column);
    if (type === 'integer' || type === 'float') return type === 'integer';
    if (!withDecimals.has(column))
      withDecimals.set(
        column,
        rows.some((each) => /^-?\d*\.\d+$/.test(cellOf(each, column))),
      );
    return !withDecimals.get(column);
  }
  return numbers.map(({ row, column, text: was }) => {
    const result = resultText(calculate(Number(was)), isWhole(rows[row], column));
    return { row, column, was, text: Number(result) === Number(was) ? was : result };
  });
}
