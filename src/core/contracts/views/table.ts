import type { Encoding } from '../../base/text';

export interface Table {
  format: string;
  encoding: Encoding;
  /** As long as the longest row. */
  header: string[];
  /** A row may be shorter than the header. */
  rows: string[][];
  /** Whether `editCell` applies. */
  isEditable: boolean;
}

export interface TableEdit {
  /** `row` is an index into the table's `rows`. */
  cells: { row: number; column: number; text: string }[];
}
