import {
  useLayoutEffect,
  useRef,
  type ClipboardEvent,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { say, t } from '../../i18n';
import type { Command } from '../common/Menu';
import { chordOf } from '../common/chord';
import { useTouch } from '../common/useMedia';
import { calculated, calculationIn } from './calculation';
import { Choices, useChoices } from './Choices';
import { cellTextOf, copiedText, pasteText } from './clipboard';
import type { SheetActions } from './sheetActions';
import { moveBy } from './sheetCommands';
import type { SheetRow } from './sheetProps';
import type { CellEditor } from './useCellEditor';
import { words } from './words';

interface Props<Row extends SheetRow> {
  sheet: SheetActions<Row>;
  editor: CellEditor;
  field: RefObject<HTMLTextAreaElement | null>;
  commands: Command[];
  onFind(): void;
  gridId: string;
  cursorId?: string;
  pageRows(): number;
  style: CSSProperties;
}

/** The browser does these itself, and so needs no leave to use the clipboard. */
const CLIPBOARD_CHORDS = ['Ctrl+X', 'Ctrl+C', 'Ctrl+V'];
const SYNONYMS: Record<string, string> = {
  'Ctrl+H': 'Ctrl+F',
  Backspace: 'Delete',
  'Ctrl+Shift+Z': 'Ctrl+Y',
  // Microsoft Pinyin keeps Ctrl+Space for itself.
  'Ctrl+Shift+ ': 'Ctrl+ ',
};

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** What a calculation will do, or how to make one of a number with a sign. */
function forecast<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  typed: string,
  former: string,
): string | undefined {
  try {
    const cells = calculated(sheet, typed, former);
    if (cells) return t(words.willCalculate, { count: cells.length, was: cells[0].was, is: cells[0].text });
    const other = typed.trim().replace(/^[+-]/, '$&=');
    return other !== typed.trim() && calculated(sheet, other, former)
      ? t(words.isAValue, { text: typed, other })
      : undefined;
  } catch {
    // Enter will say why.
    return undefined;
  }
}

/**
 * Holds the focus for the whole grid, unseen until something is typed. An input method starts only in a field
 * that has the focus already, and no key can fall between one cell and the next.
 */
export function CellField<Row extends SheetRow>({
  sheet,
  editor,
  field,
  commands,
  onFind,
  gridId,
  cursorId,
  pageRows,
  style,
}: Props<Row>): ReactNode {
  const { open, typed = '' } = editor;
  const isTouch = useTouch();
  const { cursor, columns, refusal } = sheet.state;
  const advice = open && !refusal && forecast(sheet, typed, open.former);
  const choices = useChoices(sheet.props.links, editor);
  const choicesId = `${gridId}choices`;
  const hasChoices = open && !refusal && !advice && choices.listed.length > 0;
  /** The last key, and the column where a run of tabs began, to which Enter returns. */
  const keys = useRef<{ last?: string; tabStart?: number }>({});

  function fitText(): void {
    const input = field.current!;
    input.style.height = '';
    if (input.value !== '') input.style.height = `${input.scrollHeight}px`;
  }
  useLayoutEffect(fitText, [field, open]);

  /** Returns false at the row's ends, where the focus then leaves the grid. */
  function tab(step: number): boolean {
    const column = cursor.column + step;
    if (column < 0 || column >= columns.length) return false;
    keys.current.tabStart ??= cursor.column;
    sheet.select({ ...cursor, column });
    return true;
  }

  function take(value: string): void {
    field.current!.value = value;
    editor.noteInput();
  }

  function whileOpen(chord: string): boolean {
    if (hasChoices && /^Arrow(Up|Down)$/.test(chord) && choices.move(chord === 'ArrowUp' ? -1 : 1))
      return true;
    if (hasChoices && choices.active !== undefined && /Enter$|Tab$/.test(chord))
      take(choices.listed[choices.active].value);
    if (chord === 'Escape') editor.cancel();
    else if (chord === 'Ctrl+Enter' && sheet.isRange) editor.commitToSelection();
    // The range stays selected, to show what came of it.
    else if (chord === 'Enter' && sheet.isRange && calculationIn(typed, true)) editor.commit();
    else if (chord === 'F2') editor.takeArrows();
    else if (chord === 'Alt+Enter' || chord === 'Ctrl+Enter') document.execCommand('insertText', false, '\n');
    else if (chord === 'Enter' || chord === 'Shift+Enter') {
      const place = {
        row: cursor.row + (chord === 'Enter' ? 1 : -1),
        column: keys.current.tabStart ?? cursor.column,
      };
      if (editor.commit()) sheet.select(place);
    } else if (chord === 'Tab' || chord === 'Shift+Tab') {
      if (editor.commit()) tab(chord === 'Tab' ? 1 : -1);
    } else if (open!.isTypedOver && /^(Arrow|Page)/.test(chord)) {
      if (editor.commit()) moveBy(sheet, chord, pageRows());
    } else return false;
    return true;
  }

  function whileClosed(chord: string): boolean {
    const { onUndo, onRedo } = sheet.props;
    const others: Record<string, (() => void) | undefined> = {
      Enter: () => editor.begin(false),
      F2: () => editor.begin(false),
      'Shift+Enter': () => moveBy(sheet, 'ArrowUp', 0),
      Escape: refusal && (() => sheet.select(cursor)),
      'Ctrl+F': onFind,
      'Ctrl+Z': onUndo,
      'Ctrl+Y': onRedo,
    };
    if (chord === 'Tab' || chord === 'Shift+Tab')
      return keys.current.last !== 'Escape' && tab(chord === 'Tab' ? 1 : -1);
    if (CLIPBOARD_CHORDS.includes(chord)) return false;
    const run = others[chord] ?? commands.find(({ shortcut }) => shortcut === chord)?.run;
    run?.();
    return run !== undefined || moveBy(sheet, chord, pageRows());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const pressed = chordOf(event);
    if (!pressed || event.key === 'Shift') return;
    const chord = pressed === ' ' && event.shiftKey ? 'Shift+ ' : pressed;
    const isHandled = open ? whileOpen(chord) : whileClosed(SYNONYMS[chord] ?? chord);
    keys.current.last = open ? undefined : chord;
    if (!isHandled) return;
    if (!chord.endsWith('Tab') && (open || !['Enter', 'F2'].includes(chord)))
      keys.current.tabStart = undefined;
    event.preventDefault();
    event.stopPropagation();
  }

  const onClipboard = (use: (data: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (open) return;
    event.preventDefault();
    event.stopPropagation();
    use(event.clipboardData);
  };
  const copy = (data: DataTransfer): void => data.setData('text/plain', copiedText(sheet));

  function onPaste(event: ClipboardEvent): void {
    if (!event.clipboardData.types.includes('text/plain')) return;
    event.preventDefault();
    event.stopPropagation();
    const text = event.clipboardData.getData('text/plain');
    if (open) document.execCommand('insertText', false, cellTextOf(text));
    else pasteText(sheet, text);
  }

  return (
    <div className="sheet-entry" style={style}>
      <textarea
        ref={field}
        rows={1}
        className={open ? 'open' : undefined}
        spellCheck={false}
        autoCapitalize="off"
        // A phone shows its keyboard only once a cell is opened.
        inputMode={isTouch && !open ? 'none' : undefined}
        aria-label={open ? open.heading || t(words.cells) : t(words.entry)}
        aria-controls={hasChoices ? choicesId : gridId}
        aria-autocomplete={hasChoices ? 'list' : undefined}
        aria-activedescendant={
          !open
            ? cursorId
            : hasChoices && choices.active !== undefined
              ? choicesId + choices.active
              : undefined
        }
        aria-invalid={Boolean(open && refusal)}
        onKeyDown={onKeyDown}
        onCompositionStart={() => editor.begin(true)}
        onInput={() => {
          editor.noteInput();
          fitText();
        }}
        // Changing to another window blurs it too.
        onBlur={({ target }) => document.activeElement !== target && editor.commit()}
        onFocus={() => (keys.current = {})}
        onCopy={onClipboard(copy)}
        onCut={onClipboard((data) => {
          copy(data);
          sheet.fillWith('');
        })}
        onPaste={onPaste}
      />
      {hasChoices && (
        <Choices
          id={choicesId}
          list={choices}
          onPick={(value) => {
            take(value);
            editor.commit();
          }}
        />
      )}
      {advice && (
        <p role="status" className="sheet-advice">
          {advice}
        </p>
      )}
      {refusal && (
        <p ref={reveal} role="alert" className="sheet-refusal">
          {refusal.where && <strong>{t(words.place, refusal.where)}: </strong>}
          {say(refusal.problem)} {t(open ? words.mendOrEscape : words.nothingChanged)}
        </p>
      )}
    </div>
  );
}
