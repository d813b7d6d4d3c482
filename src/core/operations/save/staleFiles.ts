import type { FileProblem } from '../../base/job';
import { problem } from '../../base/problems';
import { openSource } from '../../containers/openSource';
import { rootOf, type SourceRef } from '../../contracts/sourceRef';
import type { SavePlan } from '../../contracts/writer';
import { words } from './words';

const PROBES_AT_ONCE = 64;

/** A browser refuses any read of a file that has changed since it was picked. */
function isReadable(ref: SourceRef): Promise<boolean> {
  return openSource(ref)
    .then((source) => source.read(0, 1))
    .then(
      () => true,
      () => false,
    );
}

/** Tries the opened file and up to `limit` staged ones. */
export async function staleFiles(
  { archive, files, options }: SavePlan,
  limit: number,
): Promise<FileProblem[]> {
  const stale: FileProblem[] = [];
  if (!(await isReadable(rootOf(archive.ref))))
    stale.push({ path: options.fileName, problem: problem(words.archiveChanged) });
  const staged = [
    ...new Map(files.flatMap(({ content, path }) => (content ? [[rootOf(content), path] as const] : []))),
  ].slice(0, limit);
  for (let first = 0; first < staged.length; first += PROBES_AT_ONCE) {
    const batch = staged.slice(first, first + PROBES_AT_ONCE);
    const readable = await Promise.all(batch.map(([ref]) => isReadable(ref)));
    for (const [index, [, path]] of batch.entries())
      if (!readable[index]) stale.push({ path, problem: problem(words.stagedChanged, { name: path }) });
  }
  return stale;
}
