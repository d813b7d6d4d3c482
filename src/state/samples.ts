import { activate, type DocumentId } from './documents';
import { openingJob } from './intake';
import { recoverNames } from './names';

/** Opens archives of `public/samples`, and resolves with the first. */
export function openSamples(...names: string[]): Promise<DocumentId | undefined> {
  const [name] = names;
  return openingJob(name, async (job) => {
    const { openRef } = await import('./opening');
    const opened: DocumentId[] = [];
    for (const each of names) {
      const blob = await (await fetch(`samples/${each}`)).blob();
      opened.push((await openRef(each, { kind: 'blob', blob }, job, { reopening: { sample: each } })).id);
    }
    activate(opened[0]);
    recoverNames(opened);
    return opened[0];
  });
}
