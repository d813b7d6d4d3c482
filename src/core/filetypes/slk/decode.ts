import { fail, problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { Table } from '../../contracts/views/table';
import { checkTableSize } from '../shared/limits';
import { padded } from '../shared/tables/table';
import { detectEncoding } from '../shared/text/encoding';
import { splitLines } from '../shared/text/lines';

/** A quoted value may hold bare semicolons, as the games' own files do; Excel doubles them. */
const FIELD = /;(?:K"(.*?)" *(?=;(?!;)|$)|([A-Z])([^;]*))/g;

export async function decodeSlk(bytes: Uint8Array, given?: Encoding): Promise<Table> {
  const encoding = given ?? (await detectEncoding(bytes));
  const records = splitLines(bytes, encoding).map(({ start, end }) =>
    decodeText(bytes.subarray(start, end), encoding),
  );
  if (!records[0].startsWith('ID')) fail('notThisFormat', { format: 'SLK' });
  const grid: string[][] = [];
  // A record that leaves out X or Y keeps the one before, even that of a format record.
  let [x, y, columns] = [1, 1, 0];
  for (const record of records) {
    if (record === 'E') break;
    if (!/^[CF];/.test(record)) continue;
    let value: string | undefined;
    for (const [, quoted, name, text] of record.matchAll(FIELD)) {
      if (name === 'X') x = Number(text);
      else if (name === 'Y') y = Number(text);
      else if (name === 'K' && text.startsWith('"')) fail('damagedAssetData', { format: 'SLK' });
      else if (name === 'K') value = text;
      else if (quoted !== undefined) value = quoted.replaceAll(';;', ';');
    }
    if (value === undefined || record[0] !== 'C') continue;
    if (![x, y].every((place) => Number.isInteger(place) && place >= 1))
      fail('damagedAssetData', { format: 'SLK' });
    columns = Math.max(columns, x);
    checkTableSize(Math.max(grid.length, y), columns);
    (grid[y - 1] ??= [])[x - 1] = value;
  }
  const [header = [], ...rows] = Array.from(grid, (cells = []) => padded(cells, cells.length));
  return {
    format: 'SLK',
    encoding,
    header: padded(header, columns),
    rows,
    readOnly: problem('noDecoder', { extension: 'slk' }),
  };
}
