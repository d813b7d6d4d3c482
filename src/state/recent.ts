import { create } from 'zustand';
import type { RecentArchive } from '../platform/recentStore';
import type { Doc } from './documents';

const recentStore = (): Promise<typeof import('../platform/recentStore')> =>
  import('../platform/recentStore');

export const useRecent = create<{ archives: RecentArchive[] }>(() => ({ archives: [] }));

/** The list is a convenience, so a browser that refuses storage simply has none. */
export async function listRecent(): Promise<void> {
  const archives = await recentStore()
    .then((store) => store.listRecent())
    .catch(() => []);
  useRecent.setState({ archives });
}

async function add({ name, origin, summary }: Doc): Promise<void> {
  if (origin.kind !== 'archive' || !summary?.archive) return;
  const { addRecent, MAX_COPY_BYTES } = await recentStore();
  const [{ ref, url }, size] = [origin, summary.archive.fileSize];
  // Storing the file itself could store no more than its path.
  const copy =
    !url && ref?.kind === 'blob' && size <= MAX_COPY_BYTES
      ? new Blob([await ref.blob.arrayBuffer()])
      : undefined;
  await addRecent({ name, size, openedAt: Date.now(), url, copy });
}

export async function noteRecent(docs: readonly Doc[]): Promise<void> {
  try {
    for (const doc of docs.slice(0, (await recentStore()).MAX_RECENT).reverse()) await add(doc);
  } catch {
    // As for listing them.
  }
}

export async function forgetRecent(): Promise<void> {
  await (await recentStore()).clearRecent();
  await listRecent();
}
