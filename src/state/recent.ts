import { create } from 'zustand';
import type { RecentArchive } from '../platform/recentStore';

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

export interface RecentFile {
  name: string;
  size: number;
  url?: string;
  blob?: Blob;
}

export async function noteRecent(files: readonly RecentFile[]): Promise<void> {
  try {
    const { addRecent, MAX_COPY_BYTES, MAX_RECENT } = await recentStore();
    for (const { name, size, url, blob } of files.slice(0, MAX_RECENT).reverse()) {
      // Storing the file itself could store no more than its path.
      const copy = blob && size <= MAX_COPY_BYTES ? new Blob([await blob.arrayBuffer()]) : undefined;
      await addRecent({ name, size, openedAt: Date.now(), url, copy });
    }
  } catch {
    // As for listing them.
  }
}

export async function forgetRecent(): Promise<void> {
  await (await recentStore()).clearRecent();
  await listRecent();
}
