import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import type { CardNode, CardSection } from '../../../core/contracts/views/card';
import { t } from '../../../i18n';
import { useRowHeight } from '../../common/useMedia';
import { sayText } from './cardValues';
import { words } from './words';

interface Line {
  /** The places of the nodes down to it, so that it outlasts a new reading of the card. */
  key: string;
  depth: number;
  node: CardNode;
  isCode?: boolean;
  /** Absent where there is nothing inside. */
  isOpen?: boolean;
}

/** Opening one of the first two levels is enough to read a whole trigger. */
const OPEN_FROM_DEPTH = 2;

function linesOf(tree: CardNode[], toggled: ReadonlySet<string>): Line[] {
  const lines: Line[] = [];
  function add(node: CardNode, key: string, depth: number): void {
    const { children = [], script } = node;
    const opensAtFirst = depth >= OPEN_FROM_DEPTH && !script;
    const isOpen = children.length > 0 || script ? toggled.has(key) !== opensAtFirst : undefined;
    lines.push({ key, depth, node, isOpen });
    if (!isOpen) return;
    children.forEach((child, at) => add(child, `${key}.${at}`, depth + 1));
    script
      ?.split('\n')
      .forEach((text, at) =>
        lines.push({ key: `${key}:${at}`, depth: depth + 1, node: { text }, isCode: true }),
      );
  }
  tree.forEach((node, at) => add(node, String(at), 0));
  return lines;
}

/** A map can have tens of thousands of lines, so only those in sight are drawn. */
export function CardTree({
  section: { title, tree },
}: {
  section: Extract<CardSection, { tree: unknown }>;
}): ReactNode {
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const lines = useMemo(() => linesOf(tree, toggled), [tree, toggled]);
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = useRowHeight();
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => lines[index].key, [lines]),
    estimateSize: () => rowHeight,
    overscan: 10,
  });

  function toggle(key: string): void {
    const keys = new Set(toggled);
    setToggled(keys.delete(key) ? keys : keys.add(key));
  }

  const heading = title && t(title);
  return (
    <div className="card-tree">
      <h4>{heading}</h4>
      <div ref={scroller} role="group" aria-label={heading} tabIndex={0}>
        <ul style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const { key, depth, node, isCode, isOpen } = lines[index];
            const text = (
              <span className={node.isOff ? 'muted' : undefined}>
                {sayText(node.text) || '\u00a0'} {node.isOff && <span className="badge">{t(words.off)}</span>}
              </span>
            );
            return (
              <li
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                className={isCode ? 'mono' : undefined}
                style={{ top: start, paddingLeft: Math.min(depth, 12) * 16 }}
              >
                {isOpen === undefined ? (
                  text
                ) : (
                  <button className="quiet" aria-expanded={isOpen} onClick={() => toggle(key)}>
                    {isOpen ? <ChevronDown /> : <ChevronRight />}
                    {text}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
