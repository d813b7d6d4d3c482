import { toProblem, type Problem } from '../../core/base/problems';
import type { CellEdit, CellRule, TableEdit, TableRules } from '../../core/contracts/views/table';
import { checkEditSize } from '../../core/filetypes/shared/limits';
import { fitCell } from '../../core/filetypes/shared/tables/cellRules';
import { checkRowChanges, withIds } from '../../core/filetypes/shared/tables/editRows';
import { headingOf } from '../../state/tables/heading';
import { cellOf } from './arrange';
import type { SheetLinks, SheetProps, SheetRow } from './sheetProps';
import {
  rangeOf,
  selecting,
  span,
  withQuery,
  type CellPlace,
  type CellRange,
  type SheetState,
} from './sheetState';

export type Refusal = NonNullable<SheetState<SheetRow>['refusal']>;

/** `column` is an index here, as it is wherever a row is given itself. */
export function ruleOf(
  { columns, readOnly }: TableRules,
  row: SheetRow | undefined,
  column: number,
): CellRule {
  const rule = { ...columns?.[column], ...row?.details?.[column] };
  return { type: rule.type, readOnly: readOnly ?? rule.readOnly };
}

/** What can be done to a sheet as it is now. Each action is one edit, or is refused whole. */
export class SheetActions<Row extends SheetRow> {
  readonly range: CellRange;

  constructor(
    readonly props: SheetProps<Row>,
    readonly state: SheetState<Row>,
    readonly update: (change: (state: SheetState<Row>) => SheetState<Row>) => void,
  ) {
    this.range = rangeOf(state);
  }

  rowAt(place: number): Row | undefined {
    return this.state.rows[this.state.order[place]];
  }

  ruleOf(row: Row | undefined, column: number): CellRule {
    return ruleOf(this.props.rules, row, column);
  }

  select(cursor: CellPlace, corner = cursor, reveals = true): void {
    this.update((state) => selecting(state, cursor, corner, reveals));
  }

  selectAll(): void {
    this.select({ row: 0, column: 0 }, { row: Infinity, column: Infinity }, false);
  }

  refuse(refusal: Refusal): void {
    this.update((state) => ({ ...state, refusal }));
  }

  sortBy(column: number): void {
    const { sort, search } = this.state.query;
    const next =
      sort?.column !== column
        ? { column, descending: false }
        : sort.descending
          ? undefined
          : { column, descending: true };
    this.update((state) => withQuery(state, { search, sort: next }));
  }

  showColumns(columns: number[]): void {
    const wanted = this.state.columns[this.range.left];
    const column = columns.findIndex((each) => each >= wanted);
    if (columns.length > 0)
      this.update((state) =>
        selecting({ ...state, columns }, { ...state.cursor, column: column < 0 ? Infinity : column }),
      );
  }

  /** Checks the edit, and makes what it changes. Returns how many cells and rows that is, or why it is refused. */
  attempt({ cells = [], insert = [], remove = [] }: TableEdit, group?: string): number | Refusal {
    const { rules, checkCell, formerText, onEdit } = this.props;
    const { rows } = this.state;
    let where: Refusal['where'];
    const fit = (index: number, column: number, text: string): string => {
      where = { row: index + 1, column: headingOf(rules, column) };
      const row = rows.at(index);
      // A new row has no original, and so has empty cells for one.
      const original = row && (formerText?.(row, column) ?? row.cells[column]);
      const fitted = fitCell(this.ruleOf(row, column), text, original || undefined);
      checkCell?.(fitted, column, rows[index]);
      return fitted;
    };
    const isChange = ({ row, column, text }: CellEdit): boolean => text !== (rows[row].cells[column] ?? '');
    try {
      checkRowChanges(rules, rows.length, { insert, remove });
      const changed = cells
        .filter(isChange)
        .map((cell) => ({ ...cell, text: fit(cell.row, cell.column, cell.text) }))
        .filter(isChange);
      const added = insert.map((row, index) => ({
        ...row,
        cells: Object.fromEntries(
          Object.entries(row.cells ?? {}).map(([column, text]) => [
            column,
            fit(rows.length + index, Number(column), text),
          ]),
        ),
      }));
      where = undefined;
      const edit = withIds(rules, { cells: changed, insert: added, remove }, (column) =>
        rows.map((row) => cellOf(row, column)),
      );
      const count = changed.length + added.length + remove.length;
      if (count > 0) onEdit(edit, group);
      return count;
    } catch (error) {
      return { problem: toProblem(error), where };
    }
  }

  /** Like `attempt`, but shows a refusal, and then returns undefined. `plan` may refuse too, by throwing. */
  make(plan: () => TableEdit, arrival?: SheetState<Row>['arrival'], group?: string): number | undefined {
    let outcome: number | Refusal;
    try {
      outcome = this.attempt(plan(), group);
    } catch (error) {
      outcome = { problem: toProblem(error) };
    }
    if (typeof outcome !== 'number') return void this.refuse(outcome);
    this.update((state) => ({ ...state, arrival, refusal: undefined }));
    return outcome;
  }

  /** Passes over read-only cells, unless there are no others. */
  cellsIn(
    { top, bottom, left, right }: CellRange,
    textFor: (place: CellPlace) => string | undefined,
  ): CellEdit[] {
    const { order, columns, rows } = this.state;
    checkEditSize((bottom - top + 1) * (right - left + 1));
    const all = span(top, bottom).flatMap((row) =>
      span(left, right).flatMap((column) => {
        const text = textFor({ row, column });
        return text === undefined ? [] : { row: order[row], column: columns[column], text };
      }),
    );
    const open = all.filter(({ row, column }) => !this.ruleOf(rows[row], column).readOnly);
    return open.length > 0 ? open : all;
  }

  textAt({ row, column }: CellPlace): string {
    return this.rowAt(row)?.cells[this.state.columns[column]] ?? '';
  }

  /** Gives every selected cell one text. Returns whether they took it. */
  fillWith(text: string, group?: string): boolean {
    return this.make(() => ({ cells: this.cellsIn(this.range, () => text) }), undefined, group) !== undefined;
  }

  private repeatRows(first: number, last: number, bottom: number): void {
    const textFor = ({ row, column }: CellPlace): string =>
      this.textAt({ row: first + ((row - first) % (last - first + 1)), column });
    this.make(() => ({ cells: this.cellsIn({ ...this.range, top: last + 1, bottom }, textFor) }));
  }

  /** A selection of one row is filled from the row above it. */
  fillDown(): void {
    const { top, bottom } = this.range;
    const source = top === bottom ? top - 1 : top;
    if (source >= 0) this.repeatRows(source, source, bottom);
  }

  /** Repeats the selection in the rows below it. */
  repeatDownTo(row: number): void {
    this.repeatRows(this.range.top, this.range.bottom, row);
  }

  /** As many as are selected. A table that grows only at its end gets them there. */
  addRows(how: 'above' | 'below' | 'copies'): void {
    const { order, rows } = this.state;
    const { top, bottom } = this.range;
    const isAtEnd = this.props.rules.appendOnly || order.length === 0;
    const before = isAtEnd ? rows.length : how === 'above' ? order[top] : order[bottom] + 1;
    const insert = span(top, Math.max(top, bottom)).map((row) => ({
      before,
      copyOf: how === 'copies' ? order[row] : undefined,
    }));
    this.make(() => ({ insert }), { at: how === 'above' ? top : bottom + 1, takesSelection: true });
  }

  removeRows(): void {
    this.make(() => ({ remove: this.state.order.slice(this.range.top, this.range.bottom + 1) }));
  }

  get isRange(): boolean {
    return this.range.top < this.range.bottom || this.range.left < this.range.right;
  }

  get targetAtCursor(): ReturnType<SheetLinks['targetOf']> {
    const { cursor, columns } = this.state;
    return this.props.links?.targetOf(this.textAt(cursor), columns[cursor.column]);
  }

  get readOnlyAtCursor(): Problem | undefined {
    const { cursor, columns } = this.state;
    return this.ruleOf(this.rowAt(cursor.row), columns[cursor.column]).readOnly;
  }
}
