import { dirname } from 'node:path';
import { runningCrc32 } from '../core/base/digests';
import { fail } from '../core/base/problems';
import { chunksOf } from '../core/base/source';
import { words as baseWords } from '../core/base/words';
import type { SavedArchive } from '../core/contracts/writer';
import type { PooledJob } from '../core/operations/jobs/job';
import { fileSource, makeFolder, writeAtomically } from './files';

/** `saved` has been checked against the plan. What remains is that the disk holds those very bytes. */
export function writeVerified(saved: SavedArchive, path: string, job: PooledJob): Promise<void> {
  makeFolder(dirname(path));
  return writeAtomically(path, async (append, temporaryPath) => {
    const [written, readBack] = [await runningCrc32(), await runningCrc32()];
    await saved.writeTo(async (bytes) => {
      written.update(bytes);
      await append(bytes);
    }, job);
    for await (const chunk of chunksOf(fileSource(temporaryPath), job.signal)) readBack.update(chunk);
    if (readBack.finish() !== written.finish()) fail(baseWords.checkMismatch, { name: temporaryPath });
  });
}
