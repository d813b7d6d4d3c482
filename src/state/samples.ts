import { activate, allDocs, reopeningOf, type Doc, type DocumentId } from './documents';
import { openingJob } from './intake';
import type { JobHandle } from './jobs';
import { recoverNames } from './names';

/** One that is open already is not opened twice. */
async function openSample(sample: string, job: JobHandle): Promise<Doc> {
  const open = allDocs().find((doc) => JSON.stringify(reopeningOf(doc)) === JSON.stringify({ sample }));
  if (open) return open;
  const [{ openRef }, { downloadArchive }] = await Promise.all([
    import('./opening'),
    import('../platform/remoteArchive'),
  ]);
  const blob = await downloadArchive(new URL(`samples/${sample}`, location.href), job);
  return openRef(sample, { kind: 'blob', blob }, job, { reopening: { sample } });
}

/** Opens archives of `public/samples`, and resolves with the first. */
export function openSamples(...names: string[]): Promise<DocumentId | undefined> {
  async function open(job: JobHandle): Promise<DocumentId> {
    const opened: DocumentId[] = [];
    for (const name of names) opened.push((await openSample(name, job)).id);
    activate(opened[0]);
    recoverNames(opened);
    return opened[0];
  }
  return openingJob(names[0], open, () => openSamples(...names));
}
