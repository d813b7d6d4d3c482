import type { ReactNode } from 'react';
import type { CellDetail, TableEdit, TableRules } from '../../core/contracts/views/table';
import type { Draft } from '../../state/outbox';

export interface SheetRow {
  /** Stays the same while the row is edited, and while others come and go. */
  readonly id: number | string;
  readonly cells: readonly string[];
  /** By column. */
  readonly details?: Record<number, CellDetail>;
  /** Holds the text of every cell. Where `cells` is costly, it spares a search most rows. */
  readonly joined?: string;
  /** Where `cells` is costly, for going down one column. */
  cellAt?(column: number): string;
}

/** A cell's text that is still being typed. */
export type CellDraft = Pick<Draft<string>, 'value' | 'send'>;

export interface Choice {
  value: string;
  label: string;
}

/** For the columns whose cells name rows elsewhere. */
export interface SheetLinks {
  /** Hears which are in view. */
  onColumns(columns: number[]): void;
  /** Without `follow`, `place` says why the row is not known. */
  targetOf(cell: string, column: number): { place: string; label?: string; follow?(): void } | undefined;
  choicesFor(column: number): readonly Choice[];
}

export interface SheetProps<Row extends SheetRow> {
  /** Keep both the same objects between changes. */
  rules: TableRules;
  rows: readonly Row[];
  /** Gets edits that passed every check. `rows` must show one at once. Those of one `group` are one action. */
  onEdit(edit: TableEdit, group?: string): void;
  onUndo?(): void;
  onRedo?(): void;
  /** Hears of typing in a cell and of its end, so that a save can take it in. */
  onDraft?(rowId: Row['id'], draft: CellDraft | undefined): void;
  /** Throws why a text is refused, beyond what the rules say. `row` is undefined for a new one. */
  checkCell?(text: string, column: number, row: Row | undefined): void;
  /** Which numbers a cell takes, where its rule does not say. */
  numberKind?(row: Row, column: number): 'integer' | 'float' | undefined;
  /** What a changed cell held before. Undefined where it is unchanged. */
  formerText?(row: Row, column: number): string | undefined;
  /** What is wrong with a cell, by the index of its row. That of the header is -1. */
  markAt?(index: number, column: number): { level: string; text: string } | undefined;
  links?: SheetLinks;
  /** A cell to go to, whatever hides it. `row` counts from 1. */
  goal?: { row?: number; column?: string };
  onGoal?(): void;
  /** Undefined leaves the cell as it would be. */
  renderCell?(row: Row, column: number): ReactNode;
  renderIcon?(path: string): ReactNode;
  /** Hides rows. Like the search and the order, it is applied anew when it changes, not after each edit. */
  filter?(row: Row): boolean;
  onCursor?(row: Row | undefined, column: number): void;
  /** Where the cursor starts. */
  startColumn?: number;
  /** In pixels, by column. Others fit their text. */
  widths?: Record<number, number>;
  /** For the bar. They are given the rows on show, in their order. */
  controls?(shown: readonly Row[]): ReactNode;
  /** For the foot. */
  status?: ReactNode;
  /** Under the foot. A control that goes away once it is used gives the focus back. */
  below?(focusGrid: () => void): ReactNode;
}
