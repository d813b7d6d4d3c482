import Papa from 'papaparse';

/** A leading sign makes a formula unless the whole cell is a number. Text that only looks guarded is guarded too. */
const FORMULA = /^'*(?![+-]?\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@\t\r]/i;

type Rows = readonly (readonly (string | number)[])[];

/** CSV that Excel reads as UTF-8 and in which no cell is a formula. */
export function toCsv(rows: Rows): string {
  // A spreadsheet may split at these too.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA, quotes })}\r\n`;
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

/** A cell, and what ends it. */
const CLIPBOARD_CELL = /(?:"([^"]*(?:""[^"]*)*)"|[^\t\n]*)(\t|\n)/gy;

export function fromClipboardText(text: string): string[][] {
  const rows: string[][] = [];
  let cells: string[] = [];
  const lines = `${text.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  for (const [whole, quoted = '', end] of lines.matchAll(CLIPBOARD_CELL)) {
    // Spreadsheets add quotes only where they must. Others are the cell's own, as in Diablo II's "min(a,b)".
    cells.push(unguarded(/[\t\n]|^""/.test(quoted) ? quoted.replaceAll('""', '"') : whole.slice(0, -1)));
    if (end === '\t') continue;
    rows.push(cells);
    cells = [];
  }
  return rows;
}

/** An export's last column, so that the others keep their places. It is the same in every language. */
export const ROW_ID = '(row id)';
