import { baseName } from '../../core/base/paths';
import type { ColumnLink } from '../../core/contracts/views/table';
import { rowFinder, type LinkedRow } from '../../core/filetypes/shared/tables/links';
import type { FileHandle } from '../../core/workspace/describing';
import type { LinkedFile } from '../../core/workspace/tables';
import { message } from '../../i18n';
import { applyEdit } from '../editing';
import { notify } from '../notices';
import { goTo } from '../problems/problems';
import { readers, readingOptions } from '../readers';
import { callWorkspace } from '../workspace';
import { words } from './words';

/** What a link leads to. */
export interface LinkedTable {
  link: ColumnLink;
  /** Absent where no open archive has one that can be read. */
  file?: LinkedFile;
  rows: LinkedRow[];
  find(cell: string): LinkedRow | undefined;
}

export const keyOfLink = ({ path, column, countsFrom }: ColumnLink): string =>
  [path, column, countsFrom].join();

/** `known` tables, by `keyOfLink`, are read again only where their files have changed. */
export async function readLinked(
  from: FileHandle,
  links: ColumnLink[],
  known: Map<string, LinkedTable>,
  signal: AbortSignal,
): Promise<void> {
  const files = await callWorkspace('linkedFiles', { id: from.documentId, links }, { signal });
  // One after another, so that previews keep a worker.
  for (const [at, link] of links.entries()) {
    const file = files[at];
    if (file && known.get(keyOfLink(link))?.file?.contentKey === file.contentKey) continue;
    // The table on show is of use without its links.
    const rows =
      file &&
      (await readers
        .call('readLinkedRows', { file, link }, readingOptions(from, signal))
        .catch(() => undefined));
    signal.throwIfAborted();
    known.set(keyOfLink(link), {
      link,
      file: rows && file,
      rows: rows ?? [],
      find: rowFinder(rows ?? [], link),
    });
  }
}

export const goToRow = ({ file, link }: LinkedTable, row: number): Promise<void> =>
  goTo({
    target: { id: file!.documentId, file: file!.id },
    at: { path: file!.path, row: row + 1, column: link.shows ?? link.column },
  });

export async function addString(
  { documentId: id }: FileHandle,
  link: ColumnLink,
  key: string,
  text: string,
): Promise<void> {
  const edit = callWorkspace('stringAddition', { id, link, key, text });
  if (!(await applyEdit(id, edit))) return;
  const { edits } = (await edit) as { edits: unknown[] };
  notify({
    tone: 'success',
    title: message(words.stringAdded, { key, name: baseName(link.path), count: edits.length }),
  });
}
