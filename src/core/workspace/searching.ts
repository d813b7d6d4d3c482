import type { ReportingJob } from '../base/job';
import { hasContent, itemProblem } from '../contracts/item';
import { outcomesOf } from '../operations/jobs/batches';
import { checkExpansion } from '../operations/jobs/expansion';
import type { Match, Needle } from '../operations/search/byteSearch';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

export interface Hit extends Match {
  documentId: DocumentId;
  id: number;
  path: string;
}

export interface SearchOutcome {
  unreadable: number;
  /** There are more matches than were reported. */
  capped: boolean;
}

const HITS_PER_FILE = 20;
const MAX_HITS = 2000;

export async function search(
  workspace: Workspace,
  { needle }: { needle: Needle },
  context: ReportingJob<{ hits: Hit[] }>,
): Promise<SearchOutcome> {
  const job = workspace.pooled(context);
  const all = [...workspace.archives.keys()].flatMap((id) => workspace.listing(id).items.filter(hasContent));
  await checkExpansion(all, job);
  const items = all.filter((item) => !itemProblem(item));
  const outcome = { unreadable: all.length - items.length, capped: false };
  let total = 0;
  const searches = outcomesOf(
    items,
    (contents) =>
      job.runner.run('searchContents', { contents, needle, limit: HITS_PER_FILE + 1 }, job.signal),
    job,
  );
  for await (const [{ id, path, archive }, result] of searches) {
    if (result.problem) outcome.unreadable++;
    if (result.problem || result.matches.length === 0) continue;
    outcome.capped ||= result.matches.length > HITS_PER_FILE;
    const hits = result.matches
      .slice(0, HITS_PER_FILE)
      .map((match) => ({ ...match, id, path, documentId: workspace.idOf(archive)! }));
    await context.emit({ hits });
    if ((total += hits.length) >= MAX_HITS) return { ...outcome, capped: true };
  }
  return outcome;
}
