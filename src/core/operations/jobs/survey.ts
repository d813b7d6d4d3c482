import type { Archive } from '../../contracts/archive';
import { hasContent, isNameless, itemsOf, type Item } from '../../contracts/item';
import { extensionOf } from '../../base/paths';
import { outcomesOf, type Outcome } from './batches';
import type { Findings } from './contentTasks';
import type { PooledJob } from './job';

/** Keeps what reading an entry showed, since its tables can be silent or wrong. */
export function recordFindings({ entry, content }: Item, findings: Findings): void {
  if (!entry || content) return;
  entry.size = findings.size;
  entry.storedSize = findings.storedSize ?? entry.storedSize;
  entry.codec = findings.codec;
}

export function recordProblem({ entry, content }: Item, problem: Item['problem']): void {
  if (entry && !content) entry.problem = problem;
}

export function unsurveyedItems(archive: Archive): Item[] {
  const lacksSurvey = (entry: Archive['entries'][number]): boolean =>
    (entry.name === undefined || Boolean(entry.needsSurvey)) && !entry.detectedType && !entry.problem;
  if (!archive.entries.some(lacksSurvey)) return [];
  return itemsOf(archive).filter((item) => hasContent(item) && lacksSurvey(item.entry!));
}

/** Reads the start of each item, to learn its type, its true size and whether it opens at all. */
export async function surveyItems(items: readonly Item[], job: PooledJob): Promise<void> {
  const outcomes = outcomesOf(
    items,
    (contents, batch) => {
      const extensions = batch.map((item) => (isNameless(item) ? '' : extensionOf(item.path)));
      return job.runner.run('surveyContents', { contents, extensions }, job.signal);
    },
    job,
  );
  for await (const [item, outcome] of outcomes) recordSurvey(item, outcome);
}

export function recordSurvey(item: Item, outcome: Outcome<Findings & { type: string }>): void {
  recordProblem(item, outcome.problem);
  if (outcome.problem || item.content) return;
  recordFindings(item, outcome);
  item.entry!.detectedType = outcome.type;
}
