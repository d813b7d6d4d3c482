import { Rows3, TextSearch } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { say, t } from '../../i18n';
import { chordOf } from '../common/chord';
import { IconButton } from '../common/IconButton';
import { Menu } from '../common/Menu';
import { useRemembered } from '../common/place';
import { ColumnMenu } from './ColumnMenu';
import { columnHint } from './columnHint';
import { FindBar } from './FindBar';
import { changeNote } from './GridRows';
import { SheetGrid } from './SheetGrid';
import { SheetActions } from './sheetActions';
import { commandsFor } from './sheetCommands';
import type { SheetProps, SheetRow } from './sheetProps';
import { columnNamed, firstState, following, showingCell, withQuery, type SheetMemory } from './sheetState';
import { useColumnWidths } from './useColumnWidths';
import { words } from './words';
import './sheet.css';

const MANY_COLUMNS = 12;

/** What there is to say of the selection, or else how to edit. */
function describeSelection<Row extends SheetRow>(sheet: SheetActions<Row>): string {
  const { top, bottom, left, right } = sheet.range;
  if (sheet.isRange) return t(words.selected, { rows: bottom - top + 1, columns: right - left + 1 });
  const [row, column] = [sheet.rowAt(top), sheet.state.columns[left]];
  const former = row && sheet.props.formerText?.(row, column);
  const hint = columnHint(sheet.props.rules.columns?.[column]);
  const mark = sheet.props.markAt?.(sheet.state.order[top], column);
  if (mark) return mark.text;
  if (sheet.props.rules.readOnly) return say(sheet.props.rules.readOnly);
  if (former !== undefined) return [changeNote(former), hint].filter(Boolean).join(' · ');
  const isLocked = sheet.readOnlyAtCursor && !sheet.props.rules.columns?.[column]?.hint;
  return isLocked ? say(sheet.readOnlyAtCursor!) : hint || t(words.editHint);
}

/** A spreadsheet over any rows, with its bar and its foot. Put it in a `.fill`. */
export function Sheet<Row extends SheetRow>(props: SheetProps<Row>): ReactNode {
  const [memory] = useRemembered<SheetMemory>('sheet', {});
  const [kept, setState] = useState(() => firstState(props, memory));
  const state = following(kept, props);
  if (state !== kept) setState(state);
  const sheet = new SheetActions(props, state, setState);
  const { rows, order, columns, header, cursor, query } = state;
  useEffect(() => void Object.assign(memory, { header, query, columns, cursor }));

  const field = useRef<HTMLTextAreaElement>(null);
  const focusGrid = (): void => field.current?.focus({ preventScroll: true });
  const [findCalls, setFindCalls] = useState(0);
  const find = (): void => setFindCalls(findCalls + 1);
  const [widths, resize] = useColumnWidths(props);
  const commands = commandsFor(sheet, widths, resize);
  const shown = useMemo(() => order.map((index) => rows[index]), [order, rows]);

  const [cursorRow, cursorColumn] = [shown[cursor.row], columns[cursor.column]];
  const tellCursor = useEffectEvent(() => props.onCursor?.(cursorRow, cursorColumn));
  useEffect(() => tellCursor(), [cursorRow, cursorColumn]);

  const reach = useEffectEvent(({ row = 1, column }: NonNullable<typeof props.goal>) => {
    setState(showingCell(state, row - 1, columnNamed(header, column)));
    focusGrid();
    props.onGoal?.();
  });
  useEffect(() => props.goal && reach(props.goal), [props.goal]);

  const target = sheet.isRange ? undefined : sheet.targetAtCursor;

  return (
    <>
      <div className="bar">
        <input
          type="search"
          className="grow row-search"
          aria-label={t(words.search)}
          placeholder={t(words.search)}
          value={query.search}
          onChange={({ target }) => setState(withQuery(state, { ...query, search: target.value }))}
          onKeyDown={(event) => chordOf(event) === 'ArrowDown' && focusGrid()}
        />
        {header.length > MANY_COLUMNS && (
          <ColumnMenu
            rules={props.rules}
            onColumn={(column) => setState(showingCell(state, order[cursor.row] ?? 0, column))}
            onDone={focusGrid}
          />
        )}
        <IconButton icon={TextSearch} label={t(words.findAndReplace)} onClick={find} />
        <Menu label={t(words.actions)} icon={<Rows3 />} groups={commands} onClosed={focusGrid} />
        {props.controls?.(shown)}
      </div>
      {findCalls > 0 && (
        <FindBar
          sheet={sheet}
          calls={findCalls}
          onClose={() => {
            setFindCalls(0);
            focusGrid();
          }}
        />
      )}
      <SheetGrid
        sheet={sheet}
        field={field}
        commands={commands}
        widths={widths}
        resize={resize}
        onFind={find}
      />
      <p className="bar sheet-foot muted">
        <span>{t(words.size, { shown: order.length, rows: rows.length, columns: header.length })}</span>
        {columns.length < header.length && (
          <button className="link" onClick={() => sheet.showColumns([...header.keys()])}>
            {t(words.unhide, { count: header.length - columns.length })}
          </button>
        )}
        {props.status}
        <span className="grow clip">
          {target?.follow ? (
            <button className="link" title={`${t(words.follow)} (Alt+Enter)`} onClick={target.follow}>
              {target.place}
            </button>
          ) : (
            target?.place
          )}{' '}
          {describeSelection(sheet)}
        </span>
      </p>
      {props.below?.(focusGrid)}
    </>
  );
}
