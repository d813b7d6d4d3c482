import { problem } from '../../core/base/problems';
import { t } from '../../i18n';
import { copyText } from '../../platform/clipboard';
import type { Command } from '../common/Menu';
import { cellOf } from './arrange';
import { copiedText, pasteText } from './clipboard';
import type { SheetActions } from './sheetActions';
import type { SheetRow } from './sheetProps';
import type { CellPlace } from './sheetState';
import type { Resize } from './useColumnWidths';
import { words } from './words';

const WIDTH_STEP = 40;

/** For the menus, and by their shortcuts for the keyboard. */
export function commandsFor<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  widths: number[],
  resize: Resize,
): Command[][] {
  const { columns, header, cursor, order } = sheet.state;
  const { left, right } = sheet.range;
  const { appendOnly, readOnly } = sheet.props.rules;
  const column = columns[cursor.column];
  const hidden = header.length - columns.length;
  const disabled = Boolean(readOnly) || order.length === 0;
  const pointToKeys = (): void => sheet.refuse({ problem: problem(words.useKeys) });
  async function copy(afterwards?: () => void): Promise<void> {
    if (await copyText(copiedText(sheet))) afterwards?.();
    else pointToKeys();
  }
  async function paste(): Promise<void> {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) pointToKeys();
    else pasteText(sheet, text);
  }
  const follow = sheet.targetAtCursor?.follow;
  const below = { shortcut: 'Ctrl+Enter', disabled: Boolean(readOnly), run: () => sheet.addRows('below') };
  return [
    [
      {
        label: t(words.cut),
        shortcut: 'Ctrl+X',
        disabled,
        run: () => copy(() => sheet.fillWith('')),
      },
      {
        label: t(words.copy),
        shortcut: 'Ctrl+C',
        run: () => copy(),
      },
      {
        label: t(words.paste),
        shortcut: 'Ctrl+V',
        disabled: Boolean(readOnly),
        run: paste,
      },
      { label: t(words.clear), shortcut: 'Delete', disabled, run: () => sheet.fillWith('') },
      { label: t(words.fillDown), shortcut: 'Ctrl+D', disabled, run: () => sheet.fillDown() },
      ...(follow ? [{ label: t(words.follow), shortcut: 'Alt+Enter', run: follow }] : []),
    ],
    [
      ...(appendOnly
        ? [{ ...below, label: t(words.append) }]
        : [
            {
              label: t(words.insertAbove),
              shortcut: 'Ctrl+Shift+Enter',
              disabled,
              run: () => sheet.addRows('above'),
            },
            { ...below, label: t(words.insertBelow) },
          ]),
      { label: t(words.duplicate), shortcut: 'Ctrl+Shift+D', disabled, run: () => sheet.addRows('copies') },
      { label: t(words.remove), shortcut: 'Ctrl+Delete', disabled, run: () => sheet.removeRows() },
    ],
    [
      { label: t(words.sort), shortcut: 'Alt+ArrowDown', run: () => sheet.sortBy(column) },
      {
        label: t(words.widen),
        shortcut: 'Alt+Shift+ArrowRight',
        run: () => resize(column, widths[column] + WIDTH_STEP),
      },
      {
        label: t(words.narrow),
        shortcut: 'Alt+Shift+ArrowLeft',
        run: () => resize(column, widths[column] - WIDTH_STEP),
      },
      {
        label: t(words.hide),
        disabled: right - left + 1 >= columns.length,
        run: () => sheet.showColumns(columns.toSpliced(left, right - left + 1)),
      },
      ...(hidden > 0
        ? [{ label: t(words.unhide, { count: hidden }), run: () => sheet.showColumns([...header.keys()]) }]
        : []),
    ],
  ];
}

type Step = [down: number, right: number];

const stepped = ({ row, column }: CellPlace, [down, right]: Step): CellPlace => ({
  row: row + down,
  column: column + right,
});

/** The last filled cell of this run, or else the first of the next, or else the table's edge. */
function edgeOfData<Row extends SheetRow>(sheet: SheetActions<Row>, from: CellPlace, step: Step): CellPlace {
  /** Undefined outside the table. */
  const isFilled = (place: CellPlace): boolean | undefined => {
    const [row, column] = [sheet.rowAt(place.row), sheet.state.columns[place.column] as number | undefined];
    return row && column !== undefined ? cellOf(row, column) !== '' : undefined;
  };
  let place = stepped(from, step);
  if (isFilled(from) && isFilled(place)) while (isFilled(stepped(place, step))) place = stepped(place, step);
  else while (isFilled(place) === false) place = stepped(place, step);
  return place;
}

/** Moves or selects, and returns whether the chord does either. */
export function moveBy<Row extends SheetRow>(
  sheet: SheetActions<Row>,
  chord: string,
  pageRows: number,
): boolean {
  const { cursor, corner } = sheet.state;
  const { top, bottom, left, right } = sheet.range;
  const wholes: Record<string, [CellPlace, CellPlace]> = {
    'Shift+ ': [
      { row: top, column: 0 },
      { row: bottom, column: Infinity },
    ],
    'Ctrl+ ': [
      { row: 0, column: left },
      { row: Infinity, column: right },
    ],
  };
  const moves: Record<string, Step> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [0, -Infinity],
    End: [0, Infinity],
    'Ctrl+Home': [-Infinity, -Infinity],
    'Ctrl+End': [Infinity, Infinity],
  };
  const [key, isGrowing] = [chord.replace('Shift+', ''), chord.includes('Shift+')];
  const jumps = key.startsWith('Ctrl+Arrow');
  const move = moves[jumps ? key.replace('Ctrl+', '') : key];
  if (chord === 'Ctrl+A') sheet.selectAll();
  else if (chord in wholes) sheet.select(...wholes[chord], false);
  else if (!move) return false;
  else {
    const from = isGrowing ? corner : cursor;
    const to = jumps ? edgeOfData(sheet, from, move) : stepped(from, move);
    sheet.select(isGrowing ? cursor : to, to);
  }
  return true;
}
