import type { FileRequest, TaskContext } from '../../contracts/locate';
import { withSchema } from '../../filetypes/shared/tables/schema';
import { openRequest } from '../files/openRequest';
import { packTable, type PackedTable } from './tableModel';

export async function readTable(
  request: FileRequest,
  { locate }: Pick<TaskContext, 'locate'>,
): Promise<PackedTable> {
  const file = await openRequest(request, locate);
  const lines = await (await file.format()).decodeLines?.(file.bytes, file.context);
  if (!lines) return packTable(await file.decode('table'));
  const { rows, ...outline } = await withSchema(lines, file.context);
  return { outline, rows };
}
