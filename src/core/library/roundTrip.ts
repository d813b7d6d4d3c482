import type * as api from '../api';
import { concatBytes } from '../base/bytes';
import type { FileProblem } from '../base/job';
import { tidyPath } from '../base/paths';
import { inEnglish } from '../base/problems';
import type { ExtractTarget } from '../contracts/extractTarget';
import { extractItems } from '../operations/extract/extract';
import { pngPaths } from '../operations/extract/pngPaths';
import type { EditedArchive } from '../workspace/editedArchive';
import { newContent } from '../workspace/edits';
import { pngConversion } from '../workspace/pngConversion';
import type { Workspace } from '../workspace/workspace';

const notesOf = (files: FileProblem[]): api.Note[] =>
  files.map(({ path, problem }) => ({ path, message: inEnglish(problem) }));

export async function extractAll(
  workspace: Workspace,
  { listing: { exportPaths } }: EditedArchive,
  ...[write, { png } = {}]: Parameters<api.Archive['extract']>
): Promise<api.Note[]> {
  const target: ExtractTarget = {
    add: async ({ path }, bytes) => void (await write(path, bytes.slice())),
    async addStream({ path }, chunks) {
      const parts: Uint8Array[] = [];
      for await (const chunk of chunks) parts.push(chunk);
      await write(path, concatBytes(parts));
    },
  };
  const job = workspace.pooled();
  const convert = png ? pngConversion(workspace, pngPaths(exportPaths), job) : undefined;
  const { failures, unconverted, warnings } = await extractItems(exportPaths, target, job, { convert });
  return notesOf([...failures, ...unconverted, ...warnings]);
}

export async function importAll(
  workspace: Workspace,
  { id }: EditedArchive,
  ...[incoming, { deleteMissing, asIs } = {}]: Parameters<api.Archive['importFiles']>
): Promise<api.ImportResult> {
  const files = Array.from(incoming, ([path, content]) => ({
    path: tidyPath(path),
    ...newContent(new Blob([content as BlobPart])),
  }));
  const edit = { kind: 'import', files, deleteMissing, asIs, fromTopLevel: true, overwrite: 'all' } as const;
  const { counts, unchanged, warnings, problems } = await workspace.edit(id, edit);
  const { add: added, replace: replaced, delete: deleted } = counts;
  return { added, replaced, deleted, unchanged, warnings: notesOf(warnings), refused: notesOf(problems) };
}
