import type { Job } from '../base/job';
import { fail } from '../base/problems';
import { offeredViews } from '../operations/files/tasks';
import { readTable } from '../operations/tables/readTable';
import { exportCsv } from '../operations/tables/tableCsv';
import { words } from '../operations/tables/words';
import { currentListing } from './deriving';
import type { DocumentId } from './editedArchive';
import type { Workspace } from './workspace';

/** All of a table, as the page exports it. */
export async function tableCsv(
  workspace: Workspace,
  { id, file }: { id: DocumentId; file: number },
  job: Job,
): Promise<string> {
  const item = (await currentListing(workspace, id)).item(file)!;
  const [request, context] = [workspace.requestFor(item), { ...job, locate: workspace.locator(id) }];
  if (!(await offeredViews(request, context)).includes('table')) fail(words.isNoTable, { path: item.path });
  const table = await readTable(request, context);
  return exportCsv(table, [...table.rows.keys()]);
}
