import type { CellEdit } from '../../core/contracts/views/table';
import { checkEditSize } from '../../core/filetypes/shared/limits';
import { literally } from './arrange';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import { span, type CellPlace, type CellRange } from './sheetState';

export interface Sought {
  text: string;
  matchesCase: boolean;
  isWholeCell: boolean;
}

function patternOf({ text, matchesCase, isWholeCell }: Sought, flags = ''): RegExp {
  return new RegExp(isWholeCell ? `^${literally(text)}$` : literally(text), flags + (matchesCase ? '' : 'i'));
}

/** Rules most rows out without unpacking them. */
function rowTest<Row extends SheetRow>(sheet: SheetActions<Row>, sought: Sought): (row: number) => boolean {
  const pattern = patternOf({ ...sought, isWholeCell: false });
  return (row) => pattern.test(sheet.rowAt(row)!.joined ?? sought.text);
}

/** The nearest match after the cursor, or before it, going round the ends. */
export function findNext<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  sought: Sought,
  step: 1 | -1,
): CellPlace | undefined {
  const { order, columns, cursor } = sheet.state;
  const [pattern, mayHold] = [patternOf(sought), rowTest(sheet, sought)];
  const across = step > 0 ? [...columns.keys()] : [...columns.keys()].reverse();
  for (let distance = 0; order.length > 0 && distance <= order.length; distance++) {
    const row = (cursor.row + step * distance + order.length) % order.length;
    if (!mayHold(row)) continue;
    const column = across.find(
      (each) =>
        (distance > 0 || step * (each - cursor.column) > 0) &&
        pattern.test(sheet.textAt({ row, column: each })),
    );
    if (column !== undefined) return { row, column };
  }
  return undefined;
}

/** Returns how many cells it changed, or undefined if it was refused. */
export function replaceIn<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  range: CellRange,
  sought: Sought,
  replacement: string,
): number | undefined {
  const [pattern, mayHold] = [patternOf(sought, 'g'), rowTest(sheet, sought)];
  const replaced = (place: CellPlace): string | undefined => {
    const old = sheet.textAt(place);
    const text = old.replace(pattern, () => replacement);
    return text === old || sheet.ruleOf(sheet.rowAt(place.row), sheet.state.columns[place.column]).readOnly
      ? undefined
      : text;
  };
  return sheet.make(() => {
    let count = 0;
    const cellsOf = (row: number): CellEdit[] => {
      const cells = sheet.cellsIn({ ...range, top: row, bottom: row }, replaced);
      checkEditSize((count += cells.length));
      return cells;
    };
    return { cells: span(range.top, range.bottom).filter(mayHold).flatMap(cellsOf) };
  });
}
