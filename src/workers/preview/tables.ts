import { toCsv } from '../../core/base/csv';
import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import type { Table } from '../../core/contracts/views/table';
import { arrangeRows, type RowQuery } from '../../core/filetypes/shared/tables/arrange';
import { openRequest } from '../../core/operations/files/openRequest';

export interface TableRequest extends FileRequest {
  contentKey: string;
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

async function arranged(
  request: TableRequest,
  { locate }: TaskContext,
): Promise<{ table: Table; order: number[] }> {
  const { contentKey, type, options, codePage, query } = request;
  const key = JSON.stringify([contentKey, type, options, codePage]);
  const table = await latestTable(key, async () => (await openRequest(request, locate)).decode('table'));
  return { table, order: latestOrder(key + JSON.stringify(query), () => arrangeRows(table, query)) };
}

export async function readTable(request: TableRequest, context: TaskContext): Promise<TableOutline> {
  const { table, order } = await arranged(request, context);
  const { rows, ...outline } = table;
  const measured = [table.header, ...rows.slice(0, ROWS_MEASURED)];
  // East Asian characters are twice as wide.
  const widthOf = (cell = ''): number => cell.slice(0, 80).replace(/[\u1100-\uffff]/g, '..').length;
  const widths = table.header.map((_, column) => Math.max(...measured.map((row) => widthOf(row[column]))));
  return { ...outline, widths, rowCount: rows.length, matchCount: order.length };
}

export async function readRows(
  request: TableRequest & { start: number; end: number },
  context: TaskContext,
): Promise<TableRow[]> {
  const { table, order } = await arranged(request, context);
  return order.slice(request.start, request.end).map((index) => ({ index, cells: table.rows[index] }));
}

export async function exportTable(request: TableRequest, context: TaskContext): Promise<Blob> {
  const { table, order } = await arranged(request, context);
  return new Blob([toCsv([table.header, ...order.map((index) => table.rows[index])])]);
}
