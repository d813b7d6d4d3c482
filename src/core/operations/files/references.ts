import { toLocalProblem } from '../../base/problems';
import type { Reference } from '../../contracts/fileType';
import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { Outcome } from '../jobs/batches';
import { openRequest } from './openRequest';

/** For each file, the others that it names. */
export async function listReferences(
  { files }: { files: FileRequest[] },
  { signal, locate }: TaskContext,
): Promise<Outcome<{ references: Reference[] }>[]> {
  const outcomes = [];
  for (const request of files) {
    signal.throwIfAborted();
    try {
      const file = await openRequest(request, locate);
      const references = (await (await file.format()).references?.(file.bytes, file.context)) ?? [];
      outcomes.push({ references: references.filter((spellings) => spellings.length > 0) });
    } catch (error) {
      outcomes.push({ problem: toLocalProblem(error) });
    }
  }
  return outcomes;
}
