import {
  useEffect,
  useEffectEvent,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { t } from '../../i18n';
import { ProblemNote } from '../common/ProblemNote';
import { chordOf } from '../common/chord';
import { useElementSize } from '../common/useElementSize';
import { INSPECTED_BYTES, ValueInspector } from './ValueInspector';
import { copySelection, rangeOf, type HexProps } from './selection';
import { useNotes } from './useNotes';
import { usePages } from './usePages';
import { ROW_HEIGHT, useRowScroll } from './useRowScroll';

const WIDTH_FOR_16_BYTES = 590;

const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, '0');
const character = (byte: number): string => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '·');

export function HexGrid({ subject, selection, onSelect }: HexProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useElementSize(scroller);
  const perRow = width >= WIDTH_FOR_16_BYTES ? 16 : 8;
  const rowCount = Math.ceil(subject.size / perRow);
  const pageRows = Math.max(1, Math.floor(height / ROW_HEIGHT));
  const { top, travel, scrollTo, onScroll } = useRowScroll(scroller, Math.max(0, rowCount - pageRows));
  const range = rangeOf(selection);
  const { byteAt, problem } = usePages(subject, [
    top * perRow,
    (top + pageRows + 1) * perRow,
    range.offset,
    range.offset + INSPECTED_BYTES,
  ]);

  const noteAt = useNotes(subject.annotate, top * perRow);
  const current = useNotes(subject.annotate, selection.cursor)(selection.cursor)?.note;

  const showCursor = useEffectEvent(() => {
    const row = Math.floor(selection.cursor / perRow);
    if (row < top - 1 || row > top + pageRows) scrollTo(row - Math.floor(pageRows / 3));
    else if (row < top) scrollTo(row);
    else if (row === top + pageRows) scrollTo(top + 1);
  });
  const measured = height > 0;
  useEffect(() => {
    if (measured) showCursor();
  }, [selection, perRow, measured]);

  function moveTo(offset: number, extend: boolean): void {
    const cursor = Math.min(Math.max(offset, 0), subject.size - 1);
    onSelect({ anchor: extend ? selection.anchor : cursor, cursor });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const column = selection.cursor % perRow;
    const whole = event.ctrlKey || event.metaKey;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -perRow,
      ArrowDown: perRow,
      PageUp: -perRow * pageRows,
      PageDown: perRow * pageRows,
      Home: whole ? -Infinity : -column,
      End: whole ? Infinity : perRow - 1 - column,
    };
    if (event.key in steps && !event.altKey) moveTo(selection.cursor + steps[event.key], event.shiftKey);
    else if (chordOf(event) === 'Ctrl+A') onSelect({ anchor: subject.size - 1, cursor: 0 });
    else if (chordOf(event) === 'Ctrl+C') void copySelection(subject, selection, 'hex');
    else return;
    event.preventDefault();
  }

  function onPointer({ target, type, buttons, shiftKey }: MouseEvent): void {
    const { offset } = (target as HTMLElement).dataset;
    if (offset && buttons === 1) moveTo(Number(offset), shiftKey || type !== 'mousedown');
  }

  function cells(start: number, show: (byte: number | undefined) => string): ReactNode {
    return Array.from({ length: Math.min(perRow, subject.size - start) }, (_, column) => {
      const offset = start + column;
      const selected = offset >= range.offset && offset < range.offset + range.length;
      const { note, isOdd } = noteAt(offset) ?? {};
      return (
        <span
          data-kind={note?.kind}
          data-odd={isOdd}
          title={note && [note.text(), note.link?.text ?? []].flat().join('\n')}
          key={column}
          data-offset={offset}
          className={selected ? 'selected' : byteAt(offset) ? undefined : 'muted'}
        >
          {show(byteAt(offset))}
        </span>
      );
    });
  }

  const starts = Array.from(
    { length: Math.min(pageRows + 1, rowCount - top) },
    (_, row) => (top + row) * perRow,
  );
  return (
    <>
      {problem && <ProblemNote problem={problem} />}
      {subject.annotate && (
        <div className="bar hex-note" data-kind={current?.kind}>
          <span role="status" className="wrap">
            {current?.text()}
          </span>
          {current?.link && (
            <button className="link" onClick={current.link.follow}>
              <span className="clip">{current.link.text}</span>
            </button>
          )}
        </div>
      )}
      <div className="hex-body">
        <div
          ref={scroller}
          className="hex-scroller mono"
          role="group"
          aria-label={t('hex.bytes')}
          tabIndex={0}
          onScroll={onScroll}
          onKeyDown={onKeyDown}
        >
          <div className="hex-rows" style={{ height }} onMouseDown={onPointer} onMouseOver={onPointer}>
            {starts.map((start, row) => (
              <div key={row} className="hex-row">
                <span className="muted">{hex(start, 8)} </span>
                <span className="hex-bytes" style={{ width: `${perRow * 3}ch` }}>
                  {cells(start, (byte) => (byte === undefined ? '   ' : `${hex(byte, 2)} `))}
                </span>
                <span className="hex-text">
                  {cells(start, (byte) => (byte === undefined ? ' ' : character(byte)))}
                </span>
              </div>
            ))}
          </div>
          <div style={{ height: travel }} />
        </div>
        <ValueInspector range={range} byteAt={byteAt} codePage={subject.codePage} />
      </div>
    </>
  );
}
