import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import { TOUCH_TARGET, useTouch } from './useMedia';

interface Props<Item> {
  items: readonly Item[];
  label: string;
  rowHeight?: number;
  /** The index of an item to scroll to, whenever it is another. */
  inView?: number;
  /** For rows with nothing to focus, so that the keyboard can scroll them. */
  isFocusable?: boolean;
  children(item: Item): ReactNode;
}

/** A scrolling list of rows of one height, however many. */
export function VirtualList<Item>({
  items,
  label,
  rowHeight: wanted = 30,
  inView = -1,
  isFocusable,
  children,
}: Props<Item>): ReactNode {
  const rowHeight = Math.max(wanted, useTouch() ? TOUCH_TARGET : 0);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 10,
  });
  useEffect(() => void (inView >= 0 && virtualizer.scrollToIndex(inView)), [inView, virtualizer]);
  return (
    <div
      ref={scroller}
      tabIndex={isFocusable ? 0 : undefined}
      style={{ flex: '0 1 auto', minHeight: 0, overflow: 'auto' }}
    >
      <ul
        aria-label={label}
        style={{ position: 'relative', height: virtualizer.getTotalSize(), padding: 0, listStyle: 'none' }}
      >
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            style={{
              position: 'absolute',
              top: start,
              height: rowHeight,
              width: '100%',
              display: 'flex',
              gap: 8,
              alignItems: 'center',
            }}
          >
            {children(items[index])}
          </li>
        ))}
      </ul>
    </div>
  );
}
