import { LIMITS } from '../../base/limits';
import { extensionOf } from '../../base/paths';
import { fail } from '../../base/problems';
import { noteLearnt, type Archive } from '../../contracts/archive';
import { hasContent, isNameless, itemsOf, type Item } from '../../contracts/item';
import { outcomesOf, type Outcome } from './batches';
import type { Findings } from './contentTasks';
import type { PooledJob } from './job';
import { words } from './words';

type Origin = Pick<Item, 'archive' | 'entry' | 'content'>;

/** Keeps what reading an entry showed, since its tables can be silent or wrong. */
export function recordFindings({ archive, entry, content }: Origin, findings: Findings): void {
  if (!entry || content) return;
  if (entry.size !== findings.size) noteLearnt(archive);
  entry.size = findings.size;
  entry.storedSize = findings.storedSize ?? entry.storedSize;
  entry.codec = findings.codec;
}

export function recordProblem({ archive, entry, content }: Origin, problem: Item['problem']): void {
  if (!entry || content) return;
  if (entry.problem?.code !== problem?.code) noteLearnt(archive);
  entry.problem = problem;
}

export function unsurveyedItems(archive: Archive): Item[] {
  const lacksSurvey = (entry: Archive['entries'][number]): boolean =>
    Boolean(entry.name === undefined || entry.needsSurvey || entry.shadowed) &&
    !entry.detectedType &&
    !entry.problem;
  if (!archive.entries.some(lacksSurvey)) return [];
  return itemsOf(archive).filter((item) => hasContent(item) && lacksSurvey(item.entry!));
}

/** A decoy is found out by one of these before anything is decoded. */
const EARLY_FAULTS = [
  'entryOutside',
  'badSectorTable',
  'badPatchHeader',
  'keyUnknown',
  'unitTooLarge',
  'tableTooLarge',
];

/** How much the items' archives may unpack to. */
export function outputLimit(items: readonly Item[]): number {
  const input = [...new Set(items.map((item) => item.archive))].reduce(
    (sum, { source }) => sum + source.size,
    0,
  );
  return Math.max(LIMITS.expansionFloorBytes, input * LIMITS.expansionRatio);
}

/** Decoys claim huge sizes, which must not count against the real files. */
function outputOf(item: Item): number {
  if (item.content) return 0;
  const { size, storedSize, problem } = item.entry!;
  if (!problem) return size;
  return EARLY_FAULTS.includes(problem.code) ? 0 : Math.min(size, storedSize * LIMITS.expansionRatio);
}

/** By the first of each group of items that are read in the very same way. */
function twinsOf(items: readonly Item[]): Map<Item, Item[]> {
  const twins = new Map<Item, Item[]>();
  const lastAt = new Map<number, Item>();
  const recipeOf = ({ archive, entry }: Item): string => JSON.stringify(archive.recipe(entry!));
  for (const item of items) {
    const other = item.content ? undefined : lastAt.get(item.entry!.offset);
    if (other?.archive === item.archive && recipeOf(other) === recipeOf(item)) {
      twins.get(other)!.push(item);
      continue;
    }
    twins.set(item, [item]);
    if (!item.content) lastAt.set(item.entry!.offset, item);
  }
  return twins;
}

/**
 * Reads the start of each item, to learn its type, its true size and whether it opens at all.
 * Even that can take a sector of megabytes each, so it stops where the items pass the output limit.
 */
export async function surveyItems(items: readonly Item[], job: PooledJob): Promise<void> {
  const [twins, limit] = [twinsOf(items), outputLimit(items)];
  const nameless = new Set(items.filter(isNameless));
  const outcomes = outcomesOf(
    [...twins.keys()],
    (contents, batch) => {
      const extensions = batch.map((item) => (isNameless(item) ? '' : extensionOf(item.path)));
      return job.runner.run('surveyContents', { contents, extensions }, job.signal);
    },
    job,
  );
  let output = 0;
  try {
    for await (const [first, outcome] of outcomes) {
      for (const item of twins.get(first)!) {
        // A name that came meanwhile may be the key that was lacking.
        if (isNameless(item) || !nameless.has(item)) recordSurvey(item, outcome);
        output += outputOf(item);
      }
      if (output > limit)
        fail(words.expandsTooMuch, { found: items.reduce((sum, item) => sum + outputOf(item), 0), limit });
    }
  } finally {
    // Only now, since each type that is found would have a large listing built again.
    new Set(items.map((item) => item.archive)).forEach(noteLearnt);
  }
}

export function recordSurvey(item: Origin, outcome: Outcome<Findings & { type: string }>): void {
  recordProblem(item, outcome.problem);
  if (outcome.problem || item.content) return;
  recordFindings(item, outcome);
  item.entry!.detectedType = outcome.type;
}
