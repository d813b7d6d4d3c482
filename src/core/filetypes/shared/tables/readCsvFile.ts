import { toByteString } from '../../../base/bytes';
import { words } from '../../../base/csvWords';
import { fail } from '../../../base/problems';
import { readCsv, type CsvColumns, type CsvTable } from '../../../base/readCsv';
import { decodeStrictly, isAscii, isUtf8 } from '../../../base/text';
import { checkPreviewSize } from '../limits';
import { readByteOrderMark } from '../text/byteOrderMark';

/** Those in which Windows saves a plain "CSV" where these games are played. */
export const CSV_CODE_PAGES = [
  'gbk',
  'big5',
  'euc-kr',
  'shift_jis',
  'windows-1251',
  'windows-1250',
  'windows-1252',
  'windows-1254',
] as const;

const known = CSV_CODE_PAGES.join(', ');

export interface CsvFile extends CsvTable {
  /** It shows that it could hold any character, so a "?" in it was typed. */
  isUnicode: boolean;
}

const isBinary = (bytes: Uint8Array): boolean => !readByteOrderMark(bytes) && bytes.includes(0);

function decodeAs(bytes: Uint8Array, encoding: string): string {
  let text: string | undefined;
  try {
    text = decodeStrictly(bytes, encoding);
  } catch {
    fail(words.noSuchEncoding, { encoding, known });
  }
  return text ?? fail(words.notInEncoding, { encoding: encoding.toUpperCase() });
}

/** A byte order mark says what the encoding is, and else `chosen` does. With neither, only UTF-8 is read. */
export function readCsvFile(bytes: Uint8Array, columns: CsvColumns, chosen?: string): CsvFile {
  checkPreviewSize(bytes.length);
  const encoding = readByteOrderMark(bytes)?.encoding ?? chosen;
  if (isBinary(bytes) && !/^utf-16/i.test(encoding ?? '')) fail(words.workbook);
  const text =
    encoding === undefined
      ? (decodeStrictly(bytes, 'utf-8') ?? fail(words.notUtf8, { known }))
      : decodeAs(bytes, encoding);
  if (text.includes('\0')) fail(words.workbook);
  const isUnicode = encoding === undefined ? !isAscii(text) : /^utf/i.test(encoding);
  return { ...readCsv(text, columns), isUnicode };
}

const SAMPLE_CELLS = 4;
const SAMPLE_CHARACTERS = 24;
/** From the word with a cell's first byte outside ASCII. No byte that ends it can be half of a character. */
const FOREIGN_WORDS = /(?<![\x40-\xff])[\x40-\x7f]*[\x80-\xff][^,;\t\r\n"]*/g;

export interface EncodingSample {
  encoding: (typeof CSV_CODE_PAGES)[number];
  sample: string;
}

/** Some of a CSV's words in each code page that can read all of it. Empty where it needs no choice. */
export function encodingSamples(bytes: Uint8Array): EncodingSample[] {
  if (readByteOrderMark(bytes) || isBinary(bytes) || isUtf8(bytes)) return [];
  // Two code pages may differ in only a few letters, so each cell must bring a new one.
  const [seen, cells] = [new Set<string>(), [] as Uint8Array[]];
  for (const { 0: cell, index } of toByteString(bytes).matchAll(FOREIGN_WORDS)) {
    const before = seen.size;
    for (const byte of cell.slice(0, SAMPLE_CHARACTERS).match(/[\x80-\xff]/g) ?? []) seen.add(byte);
    if (seen.size > before && cells.push(bytes.subarray(index, index + cell.length)) === SAMPLE_CELLS) break;
  }
  return CSV_CODE_PAGES.filter((encoding) => decodeStrictly(bytes, encoding) !== undefined).map(
    (encoding) => ({
      encoding,
      sample: cells.map((cell) => decodeStrictly(cell, encoding)?.slice(0, SAMPLE_CHARACTERS)).join(' · '),
    }),
  );
}
