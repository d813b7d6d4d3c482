import { useMemo } from 'react';
import { headingOf } from '../../state/tables/heading';
import { useRemembered } from '../common/place';
import type { SheetProps, SheetRow } from './sheetProps';

const ROWS_MEASURED = 200;
const [LEAST, LEAST_FITTED, MOST_FOR_KEY, MOST_FITTED, MOST] = [32, 64, 200, 420, 2000];
const [CHARACTER_WIDTH, PADDING, ICON_WIDTH, LABEL_WIDTH] = [8, 34, 24, 90];
const BOLD = 1.1;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
/** East Asian characters are twice as wide. */
const widthOf = (text = ''): number =>
  text.slice(0, MOST / CHARACTER_WIDTH).replace(/[\u1100-\uffff]/g, '..').length * CHARACTER_WIDTH;

function neededWidth<Row extends SheetRow>({ rules, rows }: SheetProps<Row>, column: number): number {
  const needed = rows.slice(0, ROWS_MEASURED).map((row) => {
    const { display = row.cells[column], note, icon } = row.details?.[column] ?? {};
    return widthOf(display) + widthOf(note) + (icon ? ICON_WIDTH : 0);
  });
  // What a code, a key or a number stands for comes later, and must not move the columns.
  const { links } = rules.columns?.[column]?.schema ?? {};
  const label = links?.some(({ ignoresCase }) => !ignoresCase) ? LABEL_WIDTH : 0;
  return Math.max(widthOf(headingOf(rules, column)) * BOLD, Math.max(0, ...needed) + label) + PADDING;
}

function fittedWidths<Row extends SheetRow>(props: SheetProps<Row>): number[] {
  const { header, keyColumn = 0 } = props.rules;
  return header.map((_, column) => {
    // On a phone, the key and one other column fit side by side.
    const most =
      column <= keyColumn ? Math.min(MOST_FOR_KEY, innerWidth / 4) : Math.min(MOST_FITTED, innerWidth / 2);
    return props.widths?.[column] ?? Math.round(clamp(neededWidth(props, column), LEAST_FITTED, most));
  });
}

/** Sets a column's width, by default to that of its texts. */
export type Resize = (column: number, pixels?: number) => void;

/** In pixels, by column. */
export function useColumnWidths<Row extends SheetRow>(props: SheetProps<Row>): [number[], Resize] {
  const headings = props.rules.header.join('\n');
  // eslint-disable-next-line react-hooks/exhaustive-deps -- an edit must not move the columns
  const fitted = useMemo(() => fittedWidths(props), [headings]);
  const [chosen, setChosen] = useRemembered<Record<number, number>>('column widths', {});
  const widths = useMemo(() => fitted.map((width, column) => chosen[column] ?? width), [fitted, chosen]);
  return [
    widths,
    (column, pixels = Math.round(neededWidth(props, column))) =>
      setChosen({ ...chosen, [column]: clamp(pixels, LEAST, MOST) }),
  ];
}
