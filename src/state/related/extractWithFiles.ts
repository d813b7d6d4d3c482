import { baseName, withoutExtension } from '../../core/base/paths';
import type { FileHandle } from '../../core/workspace/describing';
import { message } from '../../i18n';
import { downloadFrom } from '../../platform/download';
import { docOf } from '../documents';
import { announce, failureNote, readingJob } from '../extracting';
import { notify } from '../notices';
import { words } from './words';
import { callWorkspace } from '../workspace';

/** A zip of the file and all that it needs from any open archive, each at the path where the game looks for it. */
export function extractWithFiles({ documentId: id, id: file, path }: FileHandle): Promise<void> {
  return readingJob([docOf(id)!], 'extract', async ({ options }) => {
    const { links, unreadable } = await callWorkspace('filesNeeded', { id, file, deep: true }, options);
    const found = [{ id, file }, ...links.flatMap(({ at }) => at ?? [])];
    const parts = [...new Set(found.map((at) => at.id))].map((each) => ({
      id: each,
      name: '',
      scope: { ids: found.filter((at) => at.id === each).map((at) => at.file) },
    }));
    const request = { parts, together: true, note: failureNote() };
    announce(
      await downloadFrom(`${withoutExtension(baseName(path))}.zip`, (sink) =>
        callWorkspace('extract', request, { ...options, onEvent: ({ bytes }) => sink(bytes) }),
      ),
    );
    const missing = links.flatMap((link) => (link.at ? [] : link.path));
    if (missing.length + unreadable.length === 0) return;
    notify({
      tone: 'warning',
      title: message(words.zipLacksFiles, { name: baseName(path) }),
      lines: missing.length > 0 ? [message(words.stockFilesHint)] : [],
      lists: [
        { heading: message(words.inNoArchive), files: missing },
        { heading: message(words.needsUnknown), files: unreadable },
      ],
    });
  });
}
