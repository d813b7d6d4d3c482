import type { Archive, NameSource, RawName } from '../archive/archive';
import type { Job } from '../jobs/job';
import { Pacer } from './pacer';
import { Prober, type OnFound } from './prober';
import { probeNames } from './sources/lists';

export type { FoundName } from './prober';

export interface RecoveryInput {
  lists: { source: NameSource; names: RawName[] }[];
}

export async function recoverNames(
  archive: Archive,
  { lists }: RecoveryInput,
  job: Job,
  onFound: OnFound,
): Promise<void> {
  const prober = new Prober(archive, onFound);
  const total = prober.nameless.size;
  if (total === 0) return;
  const pacer = new Pacer(job, () => {
    prober.flush();
    return { done: total - prober.nameless.size, total, unit: 'items' };
  });
  for (const { source, names } of lists) {
    prober.source = source;
    await pacer.run(probeNames(prober, names), () => prober.nameless.size === 0);
  }
  pacer.report();
}
