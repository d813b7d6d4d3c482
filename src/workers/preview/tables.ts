import { checkPreviewSize } from '../../core/filetypes/shared/limits';
import { encodingSamples, type EncodingSample } from '../../core/filetypes/shared/tables/readCsvFile';
import { exportCsv, importCsv, type CsvImport } from '../../core/operations/tables/tableCsv';
import type { PackedTable } from '../../core/operations/tables/tableModel';

export { readTable } from '../../core/operations/tables/readTable';

export function exportTable({ table, shown }: { table: PackedTable; shown: number[] }): Blob {
  return new Blob([exportCsv(table, shown)]);
}

async function bytesOf(csv: Blob): Promise<Uint8Array> {
  checkPreviewSize(csv.size);
  return new Uint8Array(await csv.arrayBuffer());
}

export const sampleEncodings = async (csv: Blob): Promise<EncodingSample[]> =>
  encodingSamples(await bytesOf(csv));

export async function importTable(input: {
  table: PackedTable;
  csv: Blob;
  encoding?: string;
}): Promise<CsvImport> {
  return importCsv(input.table, await bytesOf(input.csv), input.encoding);
}
