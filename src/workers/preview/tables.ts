import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import { checkPreviewSize } from '../../core/filetypes/shared/limits';
import { encodingSamples, type EncodingSample } from '../../core/filetypes/shared/tables/readCsvFile';
import { withSchema } from '../../core/filetypes/shared/tables/schema';
import { openRequest } from '../../core/operations/files/openRequest';
import { exportCsv, importCsv, type CsvImport } from '../../core/operations/tables/tableCsv';
import { packTable, type PackedTable } from '../../core/operations/tables/tableModel';

export async function readTable(request: FileRequest, { locate }: TaskContext): Promise<PackedTable> {
  const file = await openRequest(request, locate);
  const lines = await (await file.format()).decodeLines?.(file.bytes, file.context);
  if (!lines) return packTable(await file.decode('table'));
  const { rows, ...outline } = await withSchema(lines, file.context);
  return { outline, rows };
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
