import { toCsv } from '../../core/base/csv';
import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import { checkPreviewSize } from '../../core/filetypes/shared/limits';
import { padded } from '../../core/filetypes/shared/tables/table';
import { openRequest } from '../../core/operations/files/openRequest';
import { importCsv, type CsvImport } from '../../core/operations/tables/csvImport';
import { unpack, type Packed } from '../../core/operations/tables/packedRow';
import { packTable, type PackedTable } from '../../core/operations/tables/tableModel';

export async function readTable(request: FileRequest, { locate }: TaskContext): Promise<PackedTable> {
  return packTable(await (await openRequest(request, locate)).decode('table'));
}

export function exportTable({ header, rows }: { header: string[]; rows: Packed[] }): Blob {
  return new Blob([toCsv([header, ...rows.map((row) => padded(unpack(row), header.length))])]);
}

export async function importTable({ table, csv }: { table: PackedTable; csv: Blob }): Promise<CsvImport> {
  checkPreviewSize(csv.size);
  return importCsv(table, new Uint8Array(await csv.arrayBuffer()));
}
