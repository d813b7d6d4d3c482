import type { Encoding } from '../../../base/text';
import { checkPreviewSize } from '../limits';
import { Registry } from '../../oldRegistry';
import type { Table, TableDecoder } from './table';

export { arrangeRows, type RowQuery } from './arrange';
export { editCell, HEADER_ROW } from '../../tsv/editCell';
export { looksTabSeparated } from '../../tsv/looksTabSeparated';
export type { Table } from './table';

const decoders = new Registry<TableDecoder>({
  db2: async () => (await import('../../dbc/decode')).decodeDbc,
  dbc: async () => (await import('../../dbc/decode')).decodeDbc,
  slk: async () => (await import('../../slk/decode')).decodeSlk,
  tbl: async () => (await import('../../tbl/decode')).decodeTbl,
  tsv: async () => (await import('../../tsv/decode')).decodeTabSeparated,
  txt: async () => (await import('../../tsv/decode')).decodeTabSeparated,
});

export async function decodeTable(bytes: Uint8Array, extension: string, encoding?: Encoding): Promise<Table> {
  checkPreviewSize(bytes.length);
  return (await decoders.load(extension))(bytes, encoding);
}
