import { message } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import { runJob, type JobHandle } from './jobs';

export const loadArrivals = (): Promise<typeof import('./arrivals')> => import('./arrivals');

export function openingJob<Result>(
  name: string,
  work: (job: JobHandle) => Promise<Result>,
  retry?: () => unknown,
): Promise<Result | undefined> {
  return runJob(
    { label: message('open.job', { name }), failure: message('open.failed', { name }), retry },
    work,
  );
}

/** Opens whatever was dropped or picked. With `member`, only that one of a zip's archives. */
export async function openFiles(picked: PickedFile[], member?: string): Promise<void> {
  if (picked.length === 0) return;
  await openingJob(picked[0].path.split('/')[0], async (job) =>
    (await loadArrivals()).takePicked(picked, job, member),
  );
}
