import { useMemo } from 'react';
import { useRemembered } from '../common/place';
import type { SheetProps, SheetRow } from './sheetProps';

const ROWS_MEASURED = 200;
const [LEAST, LEAST_FITTED, MOST_FOR_KEY, MOST_FITTED, MOST] = [32, 64, 200, 420, 2000];
const [CHARACTER_WIDTH, PADDING, ICON_WIDTH] = [8, 34, 24];

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
/** East Asian characters are twice as wide. */
const widthOf = (text = ''): number =>
  text.slice(0, 80).replace(/[\u1100-\uffff]/g, '..').length * CHARACTER_WIDTH;

function fittedWidths<Row extends SheetRow>({
  rules: { header, keyColumn = 0 },
  rows,
  widths,
}: SheetProps<Row>): number[] {
  const measured = rows.slice(0, ROWS_MEASURED).map(({ cells, details }) => ({ cells, details }));
  return header.map((name, column) => {
    const needed = measured.map(({ cells, details }) => {
      const { display = cells[column], note, icon } = details?.[column] ?? {};
      return widthOf(display) + widthOf(note) + (icon ? ICON_WIDTH : 0);
    });
    const most = column <= keyColumn ? MOST_FOR_KEY : MOST_FITTED;
    return widths?.[column] ?? clamp(Math.max(widthOf(name), ...needed) + PADDING, LEAST_FITTED, most);
  });
}

/** Sets a column's width. */
export type Resize = (column: number, pixels: number) => void;

/** In pixels, by column. */
export function useColumnWidths<Row extends SheetRow>(props: SheetProps<Row>): [number[], Resize] {
  const headings = props.rules.header.join('\n');
  // eslint-disable-next-line react-hooks/exhaustive-deps -- an edit must not move the columns
  const fitted = useMemo(() => fittedWidths(props), [headings]);
  const [chosen, setChosen] = useRemembered<Record<number, number>>('column widths', {});
  const widths = useMemo(() => fitted.map((width, column) => chosen[column] ?? width), [fitted, chosen]);
  return [widths, (column, pixels) => setChosen({ ...chosen, [column]: clamp(pixels, LEAST, MOST) })];
}
