import type { ReportingJob } from '../base/job';
import { hasContent, itemProblem } from '../contracts/item';
import { kindOf } from '../operations/browse/filter';
import { outcomesOf } from '../operations/jobs/batches';
import { checkExpansion } from '../operations/jobs/expansion';
import type { Needle } from '../operations/search/byteSearch';
import type { Listed } from '../operations/search/tasks';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

export interface Hit extends Listed {
  documentId: DocumentId;
  id: number;
  path: string;
}

export interface SearchOutcome {
  /** Listed or not. */
  matches: number;
  unreadable: number;
  /** The paths of archives inside the others whose files were not searched, since they are not open. */
  unopened: string[];
}

const HITS_PER_FILE = 20;
const MAX_HITS = 2000;

function unopenedArchives(workspace: Workspace): string[] {
  const open = [...workspace.archives.values()];
  return open.flatMap((owner) =>
    owner.listing.items
      .filter((item) => kindOf(item) === 'archive' && hasContent(item))
      .filter(({ id }) => !open.some(({ outer }) => outer?.owner === owner && outer.file === id))
      .map(({ path }) => path),
  );
}

export async function search(
  workspace: Workspace,
  { needle }: { needle: Needle },
  context: ReportingJob<{ hits: Hit[] }>,
): Promise<SearchOutcome> {
  const job = workspace.pooled(context);
  const all = [...workspace.archives.keys()].flatMap((id) => workspace.listing(id).items.filter(hasContent));
  await checkExpansion(all, job);
  const items = all.filter((item) => !itemProblem(item));
  const outcome = {
    matches: 0,
    unreadable: all.length - items.length,
    unopened: unopenedArchives(workspace),
  };
  let left = MAX_HITS;
  const searches = outcomesOf(
    items,
    (contents, batch) => {
      const codePages = batch.map((item) => workspace.requestFor(item).codePage);
      const limits = { each: HITS_PER_FILE, all: left };
      return job.runner.run('searchContents', { contents, codePages, needle, limits }, job.signal);
    },
    job,
  );
  for await (const [{ id, path, archive }, result] of searches) {
    if (result.problem) {
      outcome.unreadable++;
      continue;
    }
    outcome.matches += result.count;
    const hits = result.listed
      .slice(0, left)
      .map((match) => ({ ...match, id, path, documentId: workspace.idOf(archive)! }));
    left -= hits.length;
    if (hits.length > 0) await context.emit({ hits });
  }
  return outcome;
}
