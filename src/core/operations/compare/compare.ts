import type { Archive } from '../../contracts/archive';
import { hasContent, itemOf, itemProblem, type Item } from '../../contracts/item';
import { localeTag } from '../../base/locales';
import { toCsv } from '../../base/csv';
import type { PooledJob } from '../jobs/job';
import { digestItems } from '../verify/verify';
import { inEnglish } from '../../base/problems';
import { reachableEntries, shareNames } from '../merge/identity';

export interface Difference {
  kind: 'added' | 'removed' | 'changed' | 'unreadable';
  before?: Item;
  after?: Item;
}

function itemsByIdentity(archive: Archive): Map<string, Item> {
  return new Map([...reachableEntries(archive)].map(([key, entry]) => [key, itemOf(archive, entry)]));
}

/** What the tables alone say of a pair, where they say anything. */
function verdictOfTables(before: Item, after: Item): Difference['kind'] | 'same' | undefined {
  if (before.entry!.role !== after.entry!.role) return 'changed';
  if (!hasContent(before)) return 'same';
  if (itemProblem(before) || itemProblem(after)) return 'unreadable';
  const sizesKnown = !before.entry!.needsSurvey && !after.entry!.needsSurvey;
  return sizesKnown && before.size !== after.size ? 'changed' : undefined;
}

const pathOf = ({ before, after }: Difference): string => (after ?? before)!.path;

/** In the order of their paths. Nameless entries are given the names that the other archive knows. */
export async function compareArchives(
  before: Archive,
  after: Archive,
  job: PooledJob,
): Promise<Difference[]> {
  shareNames([before, after]);
  const [olds, news] = [itemsByIdentity(before), itemsByIdentity(after)];
  const differences: Difference[] = [];
  const undecided: [Item, Item][] = [];
  for (const [identity, item] of olds) {
    const partner = news.get(identity);
    const kind = partner ? verdictOfTables(item, partner) : 'removed';
    if (kind === undefined) undecided.push([item, partner!]);
    else if (kind !== 'same') differences.push({ kind, before: item, after: partner });
  }
  for (const [identity, item] of news)
    if (!olds.has(identity)) differences.push({ kind: 'added', after: item });

  const digests = await digestItems(undecided.flat(), true, job);
  for (const [item, partner] of undecided) {
    const [first, second] = [digests.get(item)!, digests.get(partner)!];
    const unreadable = first.problem || second.problem;
    if (!unreadable && first.md5 === second.md5 && first.crc32 === second.crc32) continue;
    differences.push({
      kind: unreadable ? 'unreadable' : 'changed',
      before: itemOf(before, item.entry!),
      after: itemOf(after, partner.entry!),
    });
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return differences.sort((a, b) => compare(pathOf(a), pathOf(b)));
}

export function differencesCsv(differences: readonly Difference[]): string {
  const rows = differences.map((difference) => {
    const { kind, before, after } = difference;
    const fault = (before && itemProblem(before)) ?? (after && itemProblem(after));
    const locale = localeTag((after ?? before)!.entry?.locale ?? 0);
    return [
      kind,
      pathOf(difference),
      locale,
      before?.size ?? '',
      after?.size ?? '',
      fault ? inEnglish(fault) : '',
    ];
  });
  return toCsv([['change', 'path', 'locale', 'size before', 'size after', 'problem'], ...rows]);
}
