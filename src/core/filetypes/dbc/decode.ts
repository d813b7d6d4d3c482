import { hasMagic, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { Table } from '../../contracts/views/table';
import { checkTableSize, tableTextBudget } from '../shared/limits';

type ColumnType = 'int' | 'float' | 'string' | 'byte';

const LAST_BUILD_WITH_SHORT_HEADER = 12_880;
const INDEX_BYTES_PER_ID = 6;

const word = new Uint32Array(1);
const wordAsFloat = new Float32Array(word.buffer);

function toFloat(bits: number): number {
  word[0] = bits;
  return wordAsFloat[0];
}

/** The fewest digits that give the same 32-bit float. */
function formatFloat(value: number): string {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(Number(value.toPrecision(9)));
}

/** The file stores no types. Read as floats, small integers are absurdly tiny and negative ones not numbers. */
function guessType(values: Uint32Array, strings: Uint8Array): ColumnType {
  const set = values.filter((value) => value !== 0);
  if (set.length === 0) return 'int';
  // The first string is at offset 1, so a column of flags would pass for text.
  const isMoreThanFlags = set.some((value) => value > 1);
  if (isMoreThanFlags && set.every((value) => value < strings.length && strings[value - 1] === 0))
    return 'string';
  const sizes = Array.from(set, (value) => Math.abs(toFloat(value)));
  const likely = sizes.filter((size) => size > 1e-6 && size < 1e9).length;
  return sizes.every(Number.isFinite) && likely >= 0.8 * set.length ? 'float' : 'int';
}

function skipWdb2Header(cursor: Cursor): void {
  const build = cursor.skip(4).u32();
  cursor.skip(4);
  if (build <= LAST_BUILD_WITH_SHORT_HEADER) return;
  const [leastId, greatestId] = [cursor.u32(), cursor.u32()];
  if (greatestId < leastId) fail('damagedAssetHeader', { format: 'WDB2' });
  cursor.skip(8 + (greatestId === 0 ? 0 : (greatestId - leastId + 1) * INDEX_BYTES_PER_ID));
}

export async function decodeDbc(bytes: Uint8Array, encoding: Encoding = 'utf-8'): Promise<Table> {
  const format =
    ['WDBC', 'WDB2'].find((magic) => hasMagic(bytes, magic)) ?? fail('notThisFormat', { format: 'DBC' });
  const cursor = new Cursor(bytes, 4);
  const [rowCount, fieldCount, rowSize, stringsSize] = [
    cursor.u32(),
    cursor.u32(),
    cursor.u32(),
    cursor.u32(),
  ];
  if (format === 'WDB2') skipWdb2Header(cursor);
  // Where some fields are single bytes, the file does not say which. They usually come last.
  const fittingWords = (rowSize - fieldCount) / 3;
  const fits = Number.isInteger(fittingWords) && fittingWords >= 0 && fittingWords <= fieldCount;
  const words = fits ? fittingWords : Math.floor(rowSize / 4);
  const columns = rowSize - 3 * words;
  checkTableSize(rowCount, columns);
  if (rowCount > 0 && rowSize === 0) fail('damagedAssetHeader', { format });
  const records = viewOf(cursor.bytes(rowCount * rowSize));
  const strings = cursor.bytes(stringsSize);

  const spend = tableTextBudget();
  const formatters: Record<ColumnType, (value: number) => string> = {
    byte: String,
    int: (value) => String(value | 0),
    float: (value) => formatFloat(toFloat(value)),
    string(offset) {
      if (offset === 0) return '';
      const end = strings.indexOf(0, offset);
      const text = strings.subarray(offset, end < 0 ? undefined : end);
      spend(text.length);
      return decodeText(text, encoding);
    },
  };
  const rows = Array.from({ length: rowCount }, () => new Array<string>(columns));
  const values = new Uint32Array(rowCount);
  const header = Array.from({ length: columns }, (_, column) => {
    const isWord = column < words;
    for (let row = 0, at = isWord ? 4 * column : 3 * words + column; row < rowCount; row++, at += rowSize) {
      values[row] = isWord ? records.getUint32(at, true) : records.getUint8(at);
    }
    // The first column is the row's id.
    const type = !isWord ? 'byte' : column === 0 ? 'int' : guessType(values, strings);
    values.forEach((value, row) => (rows[row][column] = formatters[type](value)));
    return `${column} (${type})`;
  });
  return { format, encoding, header, rows, readOnly: problem('noDecoder', { extension: 'dbc' }) };
}
