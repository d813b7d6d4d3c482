import type { PickedFile } from '../platform/pickedFiles';
import { openingJob } from './opening';

export const loadArrivals = (): Promise<typeof import('./arrivals')> => import('./arrivals');

/** Opens whatever was dropped or picked. With `member`, only that one of a zip's archives. */
export async function openFiles(picked: PickedFile[], member?: string): Promise<void> {
  if (picked.length === 0) return;
  await openingJob(picked[0].path.split('/')[0], async (job) =>
    (await loadArrivals()).takePicked(picked, job, member),
  );
}
