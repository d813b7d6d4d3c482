import type { Encoding } from '../../../base/text';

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

/** Without an encoding, the decoder finds one from the part of the file that holds text. */
export type TableDecoder = (bytes: Uint8Array, encoding?: Encoding) => Promise<Table>;

export function padded(cells: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, column) => cells[column] ?? '');
}
