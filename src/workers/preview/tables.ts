import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import type { ColumnLink } from '../../core/contracts/views/table';
import { checkPreviewSize } from '../../core/filetypes/shared/limits';
import { linkedRows, type LinkedRow } from '../../core/filetypes/shared/tables/links';
import { encodingSamples, type EncodingSample } from '../../core/filetypes/shared/tables/readCsvFile';
import { openRequest } from '../../core/operations/files/openRequest';
import { exportCsv, importCsv, type CsvImport } from '../../core/operations/tables/tableCsv';
import type { PackedTable } from '../../core/operations/tables/tableModel';

export { readTable } from '../../core/operations/tables/readTable';

export async function readLinkedRows(
  { file, link }: { file: FileRequest; link: ColumnLink },
  { locate }: TaskContext,
): Promise<LinkedRow[]> {
  return linkedRows(await (await openRequest(file, locate)).decode('table'), link);
}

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
