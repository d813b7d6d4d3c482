import type { SourceRef } from '../../core/contracts/sourceRef';
import { readAsset } from '../../core/operations/files/readAsset';
import {
  arrangeRows,
  decodeTable,
  editCell,
  looksTabSeparated,
  type RowQuery,
  type Table,
} from '../../core/filetypes/shared/tables';
import { detectEncoding } from '../../core/filetypes/shared/text/decode';
import { openSource } from '../../core/containers/openSource';
import { KiB } from '../../core/base/bytes';
import { toCsv } from '../../core/base/csv';
import type { Encoding } from '../../core/base/text';
import type { TextSource } from './text';

export interface TableRequest extends TextSource {
  contentKey: string;
  type: string;
  query: RowQuery;
}

export interface TableOutline extends Omit<Table, 'rows'> {
  rowCount: number;
  matchCount: number;
  /** Of each column, in characters. */
  widths: number[];
}

export interface TableRow {
  /** In the file. */
  index: number;
  cells: string[];
}

const ROWS_MEASURED = 300;

/** Holds the latest result only. A table can have millions of cells, so it stays here and the page asks for rows. */
function latest<Value>(): (key: string, make: () => Value) => Value {
  let held: { key: string; value: Value } | undefined;
  return (key, make) => (held?.key === key ? held : (held = { key, value: make() })).value;
}
const [latestTable, latestOrder] = [latest<Promise<Table>>(), latest<number[]>()];

async function arranged(request: TableRequest): Promise<{ table: Table; order: number[] }> {
  const { content, contentKey, type, encoding, codePage, query } = request;
  const key = JSON.stringify([contentKey, type, encoding, codePage]);
  const table = await latestTable(key, async () => {
    const bytes = await readAsset(content);
    return decodeTable(bytes, type, encoding ?? (codePage && (await detectEncoding(bytes, codePage))));
  });
  return { table, order: latestOrder(key + JSON.stringify(query), () => arrangeRows(table, query)) };
}

export async function isTabSeparated({ content }: { content: SourceRef }): Promise<boolean> {
  return looksTabSeparated(await (await openSource(content)).read(0, 64 * KiB));
}

export async function readTable(request: TableRequest): Promise<TableOutline> {
  const { table, order } = await arranged(request);
  const { rows, ...outline } = table;
  const measured = [table.header, ...rows.slice(0, ROWS_MEASURED)];
  // East Asian characters are twice as wide.
  const widthOf = (cell = ''): number => cell.slice(0, 80).replace(/[\u1100-\uffff]/g, '..').length;
  const widths = table.header.map((_, column) => Math.max(...measured.map((row) => widthOf(row[column]))));
  return { ...outline, widths, rowCount: rows.length, matchCount: order.length };
}

export async function readRows(request: TableRequest & { start: number; end: number }): Promise<TableRow[]> {
  const { table, order } = await arranged(request);
  return order.slice(request.start, request.end).map((index) => ({ index, cells: table.rows[index] }));
}

export async function exportTable(request: TableRequest): Promise<Blob> {
  const { table, order } = await arranged(request);
  return new Blob([toCsv([table.header, ...order.map((index) => table.rows[index])])]);
}

export async function rewriteCell(input: {
  content: SourceRef;
  encoding: Encoding;
  row: number;
  column: number;
  text: string;
}): Promise<Blob> {
  const { content, encoding, row, column, text } = input;
  return new Blob([await editCell(await readAsset(content), encoding, row, column, text)]);
}
