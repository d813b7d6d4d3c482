import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';

export const ROW_HEIGHT = 20;
/** Browsers cap an element's height, so past this a pixel of scrolling stands for more than a pixel of rows. */
const MAX_TRAVEL = 4_000_000;

interface RowScroll {
  top: number;
  /** The height to add below the view so that the scrollbar covers every row. */
  travel: number;
  scrollTo(row: number): void;
  onScroll(): void;
}

export function useRowScroll(
  scroller: RefObject<HTMLElement | null>,
  lastTop: number,
  rowHeight = ROW_HEIGHT,
): RowScroll {
  const [top, setTop] = useState(0);
  /** Where our own scrolling left the scrollbar. It is too coarse to read the row back from. */
  const placed = useRef({ scrollTop: 0, row: 0 });
  const travel = Math.min(lastTop * rowHeight, MAX_TRAVEL);

  const scrollTo = useCallback(
    (wanted: number) => {
      const row = Math.min(Math.max(wanted, 0), lastTop);
      scroller.current!.scrollTop = lastTop && (row / lastTop) * travel;
      placed.current = { scrollTop: scroller.current!.scrollTop, row };
      setTop(Math.round(row));
    },
    [scroller, lastTop, travel],
  );

  useEffect(() => {
    if (travel < MAX_TRAVEL) return;
    const element = scroller.current!;
    const onWheel = (event: WheelEvent): void => {
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY) || event.shiftKey) return;
      event.preventDefault();
      scrollTo(
        placed.current.row + event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? rowHeight : 1),
      );
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [scroller, scrollTo, travel, rowHeight]);

  function onScroll(): void {
    const { scrollTop } = scroller.current!;
    if (scrollTop === placed.current.scrollTop) return;
    placed.current = {
      scrollTop,
      row: travel && Math.min(lastTop, Math.round((scrollTop / travel) * lastTop)),
    };
    setTop(placed.current.row);
  }

  return { top: Math.min(top, lastTop), travel, scrollTo, onScroll };
}
