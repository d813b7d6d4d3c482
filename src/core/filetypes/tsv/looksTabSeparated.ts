import { KiB } from '../../base/bytes';
import { decodeText } from '../../base/text';
import { readByteOrderMark } from '../shared/text/byteOrderMark';

const SAMPLE_BYTES = 32 * KiB;

/** Whether a text file is better shown as a grid: most rows have about as many columns as the first. */
export function looksTabSeparated(bytes: Uint8Array): boolean {
  const text = decodeText(
    bytes.subarray(0, SAMPLE_BYTES),
    readByteOrderMark(bytes)?.encoding ?? 'windows-1252',
  );
  const [header = '', ...rows] = text.split(/[\r\n]+/).filter((line) => line !== '');
  const columns = header.split('\t').length;
  if (columns < 2 || !/[^\t]\t/.test(header)) return false;
  const full = rows.filter((row) => row.split('\t').length > columns / 2);
  return rows.length === 0 ? columns > 2 : full.length * 2 >= rows.length;
}
