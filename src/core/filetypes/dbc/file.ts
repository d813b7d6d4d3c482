import { concatBytes, hasMagic, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { CellType } from '../../contracts/views/table';
import { checkTableSize } from '../shared/limits';
import { words as filetypeWords } from '../words';

const LAST_BUILD_WITH_SHORT_HEADER = 12_880;
const INDEX_BYTES_PER_ID = 6;
const [ROW_COUNT_AT, STRINGS_SIZE_AT] = [4, 16];

/** One column. A text is stored as an offset into the strings. */
export interface DbcField {
  name: string;
  /** Of a guessed one, whose name is ours. */
  label?: Wording;
  kind: CellType['kind'];
  size: 1 | 2 | 4;
  isSigned: boolean;
  isId?: boolean;
  /** The table and the column that its values name rows by. */
  link?: [table: string, column: string];
  isLocalised?: boolean;
}

export interface DbcFile {
  format: string;
  rowCount: number;
  fieldCount: number;
  rowSize: number;
  hasIndex: boolean;
  header: Uint8Array;
  records: Uint8Array;
  strings: Uint8Array;
  trailer: Uint8Array;
}

/** Returns whether it has an index. */
function skipWdb2Header(cursor: Cursor): boolean {
  const build = cursor.skip(4).u32();
  cursor.skip(4);
  if (build <= LAST_BUILD_WITH_SHORT_HEADER) return false;
  const [leastId, greatestId] = [cursor.u32(), cursor.u32()];
  if (greatestId < leastId) fail(filetypeWords.damagedAssetHeader, { format: 'WDB2' });
  cursor.skip(8 + (greatestId === 0 ? 0 : (greatestId - leastId + 1) * INDEX_BYTES_PER_ID));
  return greatestId > 0;
}

export function readDbc(bytes: Uint8Array): DbcFile {
  const format =
    ['WDBC', 'WDB2'].find((magic) => hasMagic(bytes, magic)) ??
    fail(filetypeWords.notThisFormat, { format: 'DBC' });
  const cursor = new Cursor(bytes, ROW_COUNT_AT);
  const [rowCount, fieldCount, rowSize, stringsSize] = [
    cursor.u32(),
    cursor.u32(),
    cursor.u32(),
    cursor.u32(),
  ];
  const hasIndex = format === 'WDB2' && skipWdb2Header(cursor);
  checkTableSize(rowCount, Math.ceil(rowSize / 4));
  if (rowCount > 0 && rowSize === 0) fail(filetypeWords.damagedAssetHeader, { format });
  const header = bytes.subarray(0, cursor.position);
  const [records, strings] = [cursor.bytes(rowCount * rowSize), cursor.bytes(stringsSize)];
  return {
    format,
    rowCount,
    fieldCount,
    rowSize,
    hasIndex,
    header,
    records,
    strings,
    trailer: bytes.subarray(cursor.position),
  };
}

export function writeDbc({ header, trailer }: DbcFile, rows: Uint8Array[], strings: Uint8Array): Uint8Array {
  const bytes = concatBytes([header, ...rows, strings, trailer]);
  viewOf(bytes).setUint32(ROW_COUNT_AT, rows.length, true);
  viewOf(bytes).setUint32(STRINGS_SIZE_AT, strings.length, true);
  return bytes;
}
