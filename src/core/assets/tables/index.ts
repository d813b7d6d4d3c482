import type { Encoding } from '../../io/text';
import { checkPreviewSize } from '../limits';
import { Registry } from '../registry';
import type { Table, TableDecoder } from './table';

export { arrangeRows, type RowQuery } from './arrange';
export { editCell, HEADER_ROW } from './editCell';
export { looksTabSeparated } from './looksTabSeparated';
export type { Table } from './table';

const decoders = new Registry<TableDecoder>({
  db2: async () => (await import('./dbc')).decodeDbc,
  dbc: async () => (await import('./dbc')).decodeDbc,
  slk: async () => (await import('./slk')).decodeSlk,
  tbl: async () => (await import('./tbl')).decodeTbl,
  tsv: async () => (await import('./tabSeparated')).decodeTabSeparated,
  txt: async () => (await import('./tabSeparated')).decodeTabSeparated,
});

export async function decodeTable(bytes: Uint8Array, extension: string, encoding?: Encoding): Promise<Table> {
  checkPreviewSize(bytes.length);
  return (await decoders.load(extension))(bytes, encoding);
}
