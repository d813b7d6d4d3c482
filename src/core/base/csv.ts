import Papa from 'papaparse';

/** A leading sign makes a formula unless the whole cell is a number. */
const FORMULA = /^(?![+-]?\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@\t\r]/i;

/** CSV that Excel reads as UTF-8 and in which no cell is a formula. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA })}\r\n`;
}
