import type * as api from '../api';
import { inEnglish } from '../base/problems';
import { linesOf } from '../operations/translate/repeats';
import { readTextsCsv, textsCsv, type RowNote } from '../operations/translate/textsCsv';
import { changeTexts } from '../workspace/changeTexts';
import type { DocumentId } from '../workspace/editedArchive';
import { listTexts } from '../workspace/listTexts';
import { Workspace } from '../workspace/workspace';
import { refuseAny } from './refuseAny';

const noteOf = ({ row, path, problem }: RowNote): api.RowNote => ({
  row,
  original: path,
  message: inEnglish(problem),
});

export async function strings(
  workspace: Workspace,
  id: DocumentId,
  { onWarning, ...selection }: api.StringsOptions,
): Promise<string> {
  const { rows, problems } = await listTexts(workspace, { id });
  for (const { path, problem } of problems) onWarning?.(`${path}: ${inEnglish(problem)}`);
  return textsCsv(linesOf(rows, selection));
}

export async function applyStrings(
  workspace: Workspace,
  id: DocumentId,
  csv: Blob,
): Promise<api.StringsReport> {
  const sheet = await listTexts(workspace, { id });
  const { changes, refused, unmatched, warnings } = await readTextsCsv(
    new Uint8Array(await csv.arrayBuffer()),
    sheet,
  );
  refuseAny(refused.map(({ row, problem }) => ({ path: `Row ${row}`, problem })));
  await changeTexts(workspace, { id, changes });
  return { changed: changes.length, unmatched: unmatched.map(noteOf), warnings: warnings.map(noteOf) };
}
