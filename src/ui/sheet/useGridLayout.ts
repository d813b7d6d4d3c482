import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { useLayoutEffect, useMemo, type CSSProperties, type RefObject } from 'react';
import { useElementSize } from '../common/useElementSize';
import { useRowHeight } from '../common/useMedia';
import type { SheetRow } from './sheetProps';
import { span, type CellPlace, type SheetState } from './sheetState';

const NUMBER_WIDTH = 52;
/** Frozen columns may take this much of the grid's width. */
const FROZEN_SHARE = 0.7;

export interface PlacedColumn {
  /** Among those on show. */
  place: number;
  column: number;
  isFrozen: boolean;
  style: CSSProperties;
}

export interface GridLayout {
  size: { width: number; height: number };
  rowHeight: number;
  /** The rows and columns to draw: those in view, the frozen ones and the cursor's. */
  rows: number[];
  columns: PlacedColumn[];
  /** For the field that lies over a cell. */
  styleOver(place: CellPlace): { top: number; style: CSSProperties };
  placeAt(point: { clientX: number; clientY: number }): CellPlace;
}

const including =
  (...always: number[]) =>
  (range: Range): number[] =>
    [...new Set([...always.filter((index) => index < range.count), ...defaultRangeExtractor(range)])].sort(
      (a, b) => a - b,
    );

export function useGridLayout<Row extends SheetRow>(
  scroller: RefObject<HTMLElement | null>,
  { order, columns, cursor, revealed }: SheetState<Row>,
  widths: number[],
  keyColumn: number,
): GridLayout {
  const { width } = useElementSize(scroller);
  const rowHeight = useRowHeight();
  const starts = useMemo(() => {
    const all = [NUMBER_WIDTH];
    for (const column of columns) all.push(all.at(-1)! + widths[column]);
    return all;
  }, [columns, widths]);
  const frozenCount = columns.filter(
    (column, place) => column <= keyColumn && starts[place + 1] <= FROZEN_SHARE * width,
  ).length;

  const getScrollElement = (): HTMLElement | null => scroller.current;
  const down = useVirtualizer({
    count: order.length,
    getScrollElement,
    estimateSize: () => rowHeight,
    paddingStart: rowHeight,
    rangeExtractor: including(cursor.row),
    overscan: 6,
  });
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement,
    estimateSize: (place) => starts[place + 1] - starts[place],
    paddingStart: NUMBER_WIDTH,
    rangeExtractor: including(...span(0, frozenCount - 1), cursor.column),
    overscan: 2,
  });
  useLayoutEffect(() => across.measure(), [across, starts]);
  useLayoutEffect(() => down.measure(), [down, rowHeight]);

  useLayoutEffect(() => {
    const view = scroller.current!;
    const { row, column } = revealed;
    const top = Math.min(
      Math.max(view.scrollTop, (row + 2) * rowHeight - view.clientHeight),
      row * rowHeight,
    );
    const left = Math.min(
      Math.max(view.scrollLeft, starts[column + 1] - view.clientWidth),
      starts[column] - starts[frozenCount],
    );
    view.scrollTo({ top, left: column > 0 && column < frozenCount ? view.scrollLeft : left });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only a move scrolls, and not a change of widths
  }, [revealed]);

  const widthAt = (place: number): number => starts[place + 1] - starts[place];
  const drawn = across.getVirtualIndexes().join();
  const placed = useMemo(
    () =>
      drawn
        .split(',')
        .filter(Boolean)
        .map(Number)
        .map((place) => ({
          place,
          column: columns[place],
          isFrozen: place < frozenCount,
          style: { left: starts[place], width: starts[place + 1] - starts[place] },
        })),
    [drawn, columns, starts, frozenCount],
  );
  return {
    size: { width: starts.at(-1)!, height: (order.length + 1) * rowHeight },
    rowHeight,
    rows: down.getVirtualIndexes(),
    columns: placed,
    styleOver: ({ row, column }) => ({
      top: (row + 1) * rowHeight,
      style: {
        marginLeft: starts[column],
        width: widthAt(column),
        ...(column < frozenCount && { position: 'sticky', left: starts[column] }),
      },
    }),
    placeAt({ clientX, clientY }) {
      const view = scroller.current!;
      const box = view.getBoundingClientRect();
      const x = clientX - box.left + view.scrollLeft;
      return {
        row: Math.floor((clientY - box.top + view.scrollTop) / rowHeight) - 1,
        column: starts.findLastIndex((start) => start <= x),
      };
    },
  };
}
