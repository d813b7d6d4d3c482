import { hasContent, itemProblem } from '../../core/contracts/item';
import type { Match, Needle } from '../../core/operations/search/byteSearch';
import { outcomesOf } from '../../core/operations/jobs/batches';
import { checkExpansion } from '../../core/operations/jobs/expansion';
import type { CallContext } from '../rpc/protocol';
import { archives, documentIdOf, listingOf, pooled, type DocumentId } from './documents';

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
  { needle }: { needle: Needle },
  context: CallContext<{ hits: Hit[] }>,
): Promise<SearchOutcome> {
  const job = pooled(context);
  const all = [...archives.keys()].flatMap((id) => listingOf(id).items.filter(hasContent));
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
      .map((match) => ({ ...match, id, path, documentId: documentIdOf(archive)! }));
    await context.emit({ hits });
    if ((total += hits.length) >= MAX_HITS) return { ...outcome, capped: true };
  }
  return outcome;
}
