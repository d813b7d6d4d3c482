import Papa from 'papaparse';

/** A leading sign makes a formula unless the whole cell is a number. Text that only looks guarded is guarded too. */
const FORMULA = /^'*(?![+-]?\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@\t\r]/i;

type Rows = readonly (readonly (string | number)[])[];

/** CSV that Excel reads as UTF-8 and in which no cell is a formula. */
export function toCsv(rows: Rows): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA })}\r\n`;
}

/** Takes off the apostrophe that kept a text from being a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** Cells as spreadsheets put them on the clipboard. */
export function toClipboardText(rows: readonly (readonly string[])[]): string {
  const written = (cell: string): string => {
    const text = FORMULA.test(cell) ? `'${cell}` : cell;
    return /^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const text = rows.map((cells) => cells.map(written).join('\t')).join('\r\n');
  // Without a line end of its own, an empty last row would not count.
  return text === '' || text.endsWith('\n') ? `${text}\r\n` : text;
}

export function fromClipboardText(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  // Excel leaves a cell that merely starts with a quote as it is.
  const rows = errors.length > 0 || lines === '' ? lines.split('\n').map((line) => line.split('\t')) : data;
  return rows.map((cells) => cells.map(unguarded));
}
