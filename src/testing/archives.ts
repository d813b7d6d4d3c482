import { contentOf } from '../core/contracts/archive';
import { openSource } from '../core/containers/openSource';
import { openArchive } from '../core/operations/open/openArchive';
import { memorySource } from '../core/base/source';
import { inlineRunner } from '../core/operations/jobs/tasks';

export const refOf = (bytes) => ({ kind: 'local', source: memorySource(bytes) });

export const openBytes = (bytes) => openArchive(refOf(bytes));

export async function readRef(ref) {
  const content = await openSource(ref);
  return content.read(0, content.size);
}

export const readEntry = (archive, entry) => readRef(contentOf(archive, entry));

/** The content that a game gets for a name. */
export const readNamed = (archive, rawName) => readEntry(archive, archive.find(rawName)[0]);

export const testJob = (signal = new AbortController().signal) => ({
  signal,
  report() {},
  runner: inlineRunner,
});
