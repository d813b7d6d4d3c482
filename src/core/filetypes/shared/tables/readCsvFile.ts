import { readCsv, type CsvColumns, type CsvTable } from '../../../base/readCsv';
import { decodeText } from '../../../base/text';
import { checkPreviewSize } from '../limits';
import { detectEncoding } from '../text/encoding';

/** `readCsv` of a file in any encoding that a spreadsheet saves. */
export async function readCsvFile(bytes: Uint8Array, columns: CsvColumns): Promise<CsvTable> {
  checkPreviewSize(bytes.length);
  return readCsv(decodeText(bytes, await detectEncoding(bytes)), columns);
}
