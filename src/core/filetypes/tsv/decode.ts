import { decodeText, type Encoding } from '../../base/text';
import type { Table } from '../../contracts/views/table';
import { checkTableSize, MAX_TABLE_COLUMNS } from '../shared/limits';
import { padded } from '../shared/tables/table';
import { detectEncoding } from '../shared/text/encoding';
import { splitRows } from './rows';

/** The games know no quoting: a tab always ends a cell. */
export async function decodeTabSeparated(bytes: Uint8Array, given?: Encoding): Promise<Table> {
  const encoding = given ?? (await detectEncoding(bytes));
  const lines = splitRows(bytes, encoding);
  let columns = 0;
  const [header, ...rows] = lines.map(({ start, end }) => {
    const cells = decodeText(bytes.subarray(start, end), encoding).split('\t', MAX_TABLE_COLUMNS + 1);
    columns = Math.max(columns, cells.length);
    checkTableSize(lines.length, columns);
    return cells;
  });
  return { format: 'Tab-separated', encoding, header: padded(header, columns), rows };
}
