import { create } from 'zustand';
import { extensionOf, folderOf } from '../core/base/paths';
import { toProblem } from '../core/base/problems';
import { message } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import { openDialog } from './dialogs';
import { activate, docOf, type DocumentId } from './documents';
import { runJob } from './jobs';
import { recoverNames } from './names';
import { openRef } from './opening';
import type { Refused } from './otherFiles';
import { noteRecent } from './recent';

/** A whole game has about this many. Past it, they are a collection, of which the user wants a few. */
const MOST_OPENED_UNASKED = 30;

/** The last collection of archives that was too large to open whole. */
export const useCollection = create<{ archives: PickedFile[] }>(() => ({ archives: [] }));

/** Opens whatever was dropped or picked. */
export async function openFiles(picked: PickedFile[]): Promise<void> {
  if (picked.length <= MOST_OPENED_UNASKED) return openEach(picked);
  const { kindOfExtension } = await import('../core/filetypes/registry');
  const archives = picked.filter(({ path }) => kindOfExtension(extensionOf(path)) === 'archive');
  if (archives.length <= MOST_OPENED_UNASKED) return openEach(picked);
  useCollection.setState({ archives });
  openDialog('collection');
}

/** The content says what is an archive. What is not may still be of use. */
export async function openEach(picked: PickedFile[]): Promise<void> {
  if (picked.length === 0) return;
  const definitions = picked.filter(({ path }) => /\.dbd$/i.test(path));
  if (definitions.length > 0) {
    await openEach(picked.filter((each) => !definitions.includes(each)));
    return (await import('./tables/definitions')).takeDefinitions(definitions.map(({ file }) => file));
  }
  const name = picked[0].path.split('/')[0];
  await runJob(
    { label: message('open.job', { name }), failure: message('open.failed', { name }) },
    async (job) => {
      const opened: DocumentId[] = [];
      const refused: Refused[] = [];
      try {
        for (const [done, { path, file }] of picked.entries()) {
          if (picked.length > 1) job.report({ done, total: picked.length, unit: 'items' });
          try {
            opened.push(
              (await openRef(file.name, { kind: 'blob', blob: file }, job, { folder: folderOf(path) })).id,
            );
          } catch (error) {
            job.signal.throwIfAborted();
            refused.push({ path, file, problem: toProblem(error) });
          }
        }
      } finally {
        activate(opened[0]);
        recoverNames(opened);
        void noteRecent(opened.flatMap((id) => docOf(id) ?? []));
      }
      if (refused.length > 0)
        await (await import('./otherFiles')).takeOtherFiles(refused, opened.length > 0, job);
    },
  );
}
