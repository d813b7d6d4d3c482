import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { message, say, t, type Message } from '../../i18n';
import { headingOf } from '../../state/tables/heading';
import { chordOf } from '../common/chord';
import { IconButton } from '../common/IconButton';
import { findNext, replaceIn, type Sought } from './finding';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import { words } from './words';

interface Props<Row extends SheetRow> {
  sheet: SheetActions<Row>;
  /** Each time that it grows, the bar takes the focus. */
  calls: number;
  onClose(): void;
}

export function FindBar<Row extends SheetRow>({ sheet, calls, onClose }: Props<Row>): ReactNode {
  const [sought, setSought] = useState<Sought>({ text: '', matchesCase: false, isWholeCell: false });
  const [replacement, setReplacement] = useState('');
  const [outcome, setOutcome] = useState<Message>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, [calls]);

  const { order, columns, cursor } = sheet.state;
  const { range, isRange } = sheet;
  // Only an empty cell can be sought by nothing.
  const isBlank = sought.text === '' && !sought.isWholeCell;

  function seek(change: Partial<Sought>): void {
    setSought({ ...sought, ...change });
    setOutcome(undefined);
  }
  function go(step: 1 | -1): void {
    const place = isBlank ? undefined : findNext(sheet, sought, step);
    if (!place) return setOutcome(message(words.noMatch));
    sheet.select(place);
    setOutcome(
      message(words.foundAt, {
        row: order[place.row] + 1,
        column: headingOf(sheet.props.rules, columns[place.column]),
        text: sheet.textAt(place),
      }),
    );
  }
  function replaceOne(): void {
    const { row, column } = cursor;
    const cell = { top: row, bottom: Math.min(row, order.length - 1), left: column, right: column };
    if (!isBlank && replaceIn(sheet, cell, sought, replacement) !== undefined) go(1);
  }
  function replaceAll(): void {
    const everything = { top: 0, bottom: order.length - 1, left: 0, right: columns.length - 1 };
    const count = replaceIn(sheet, isRange ? range : everything, sought, replacement);
    setOutcome(count === undefined ? undefined : message(words.replaced, { count }));
  }
  const onEnter = (act: (isShifted: boolean) => void) => (event: KeyboardEvent) => {
    if (chordOf(event).endsWith('Enter')) act(event.shiftKey);
  };
  const option = (name: 'matchesCase' | 'isWholeCell', label: string): ReactNode => (
    <label className="row">
      <input
        type="checkbox"
        checked={sought[name]}
        onChange={({ target }) => seek({ [name]: target.checked })}
      />
      {label}
    </label>
  );

  return (
    <div
      className="bar sheet-find"
      role="group"
      aria-label={t(words.findAndReplace)}
      onKeyDown={(event) => {
        const chord = chordOf(event);
        if (!['Escape', 'Ctrl+F', 'Ctrl+H'].includes(chord)) return;
        event.preventDefault();
        event.stopPropagation();
        if (chord === 'Escape') onClose();
        else field.current!.select();
      }}
    >
      <input
        ref={field}
        aria-label={t(words.find)}
        placeholder={t(words.find)}
        value={sought.text}
        onChange={({ target }) => seek({ text: target.value })}
        onKeyDown={onEnter((isShifted) => go(isShifted ? -1 : 1))}
      />
      {!sheet.props.rules.readOnly && (
        <input
          aria-label={t(words.replaceWith)}
          placeholder={t(words.replaceWith)}
          value={replacement}
          onChange={({ target }) => setReplacement(target.value)}
          onKeyDown={onEnter(replaceOne)}
        />
      )}
      <IconButton icon={ArrowUp} label={t(words.previous)} disabled={isBlank} onClick={() => go(-1)} />
      <IconButton icon={ArrowDown} label={t(words.next)} disabled={isBlank} onClick={() => go(1)} />
      {!sheet.props.rules.readOnly && (
        <>
          <button disabled={isBlank} onClick={replaceOne}>
            {t(words.replace)}
          </button>
          <button disabled={isBlank} onClick={replaceAll}>
            {t(isRange ? words.replaceInSelection : words.replaceAll)}
          </button>
        </>
      )}
      {option('matchesCase', t(words.matchCase))}
      {option('isWholeCell', t(words.wholeCell))}
      <span className="grow clip muted" aria-live="polite">
        {outcome && say(outcome)}
      </span>
      <IconButton icon={X} label={t(words.closeFind)} onClick={onClose} />
    </div>
  );
}
