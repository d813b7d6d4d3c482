import { tidyPath } from '../../base/paths';
import { fail, toProblem } from '../../base/problems';
import { readCsvFile } from '../../filetypes/shared/tables/readCsvFile';
import { readByteOrderMark } from '../../filetypes/shared/text/byteOrderMark';
import { MANIFEST_COLUMNS } from '../extract/manifest';
import { words } from './words';

/** What a manifest says of one file. */
export interface ListedFile {
  /** Empty where it is the manifest of one. */
  archive: string;
  path: string;
  locale: string;
  size: number;
  /** Absent where the file could not be read. */
  crc32?: number;
}

type Column = keyof typeof MANIFEST_COLUMNS;
type Row = { row: number; cell(column: Column): string };

/** A spreadsheet may have grouped the digits. */
const SIZE = /^(\d+|\d{1,3}([ ,.'\u00a0\u202f]\d{3})+)$/;
const CRC = /^(0x)?[\da-f]{1,8}$/i;

/** The headings may be in any of the languages. */
function csvRows(bytes: Uint8Array): Row[] {
  const names = [...new Set(Object.values(MANIFEST_COLUMNS).flat())];
  const { rows, present } = readCsvFile(bytes, { names, required: [] });
  const places = Object.fromEntries(
    Object.entries(MANIFEST_COLUMNS).map(([column, headings]) => [
      column,
      names.findIndex((name, at) => present[at] && (headings as readonly string[]).includes(name)),
    ]),
  );
  if (Math.min(places.path, places.size, places.crc32) < 0) fail(words.notAManifest);
  return rows.map(({ row, cells }) => ({ row, cell: (column) => cells[places[column]] ?? '' }));
}

/** As `list --json` prints it. Undefined for any other file. */
function jsonRows(bytes: Uint8Array): Row[] | undefined {
  try {
    const text = new TextDecoder(readByteOrderMark(bytes)?.encoding).decode(bytes);
    const entries = JSON.parse(text) as (Record<Column, unknown> | null)[];
    return entries.map((entry, at) => ({ row: at + 1, cell: (column) => String(entry?.[column] ?? '') }));
  } catch {
    return undefined;
  }
}

function rowsOf(bytes: Uint8Array): Row[] {
  try {
    return jsonRows(bytes) ?? csvRows(bytes);
  } catch (error) {
    const { code } = toProblem(error);
    if (code === 'notUtf8') fail(words.manifestNotUtf8);
    if (code === 'noHeader' || code === 'workbook') fail(words.notAManifest);
    throw error;
  }
}

export function readManifest(bytes: Uint8Array): ListedFile[] {
  return rowsOf(bytes).flatMap(({ row, cell }) => {
    const [size, crc32] = [cell('size').trim(), cell('crc32').trim()];
    if (crc32 === '' && /^delet(ed|ion)$/i.test(cell('note').trim())) return [];
    const wrong = !SIZE.test(size) ? size : crc32 !== '' && !CRC.test(crc32) ? crc32 : undefined;
    if (wrong !== undefined) fail(words.badManifestRow, { row, text: wrong.slice(0, 40) });
    return {
      archive: cell('archive').trim(),
      path: tidyPath(cell('path')),
      locale: cell('locale').trim(),
      size: Number(size.replace(/\D/g, '')),
      crc32: crc32 === '' ? undefined : parseInt(crc32, 16),
    };
  });
}
