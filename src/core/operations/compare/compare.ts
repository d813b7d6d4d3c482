import { toCsv } from '../../base/csv';
import { localeTag } from '../../base/locales';
import { inLanguage } from '../../base/problems';
import { templateOf, type Language, type Wording } from '../../base/wording';
import type { Archive } from '../../contracts/archive';
import { hasContent, itemProblem, type Item } from '../../contracts/item';
import { MANIFEST_COLUMNS } from '../extract/manifest';
import type { Outcome } from '../jobs/batches';
import type { Digest } from '../jobs/contentTasks';
import type { PooledJob } from '../jobs/job';
import { shareNames } from '../merge/identity';
import { keyOf, reachableFiles, roleOf, type Pending } from '../merge/pending';
import { digestItems } from '../verify/verify';

export interface Difference {
  /** Of the name and the locale. */
  identity: string;
  kind: 'added' | 'removed' | 'changed' | 'unreadable';
  before?: Item;
  after?: Item;
}

/** By entry or new content, so that comparing again after an edit reads only what the edit brought. */
const digests = new WeakMap<object, Outcome<Digest>>();
const sourceOf = (item: Item): object => item.content ?? item.entry!;

/** Reads those of the items that it has not read before. */
export async function keptDigests(
  items: readonly Item[],
  job: PooledJob,
): Promise<(item: Item) => Outcome<Digest>> {
  const isUnread = (item: Item): boolean =>
    !digests.get(sourceOf(item)) || Boolean(digests.get(sourceOf(item))!.problem);
  const unread = new Map(items.filter(isUnread).map((item) => [sourceOf(item), item]));
  for (const [item, digest] of await digestItems([...unread.values()], true, job))
    digests.set(sourceOf(item), digest);
  return (item) => digests.get(sourceOf(item))!;
}

/** What the tables alone say of a pair, where they say anything. */
function verdictOfTables(before: Item, after: Item): Difference['kind'] | 'same' | undefined {
  if (sourceOf(before) === sourceOf(after)) return 'same';
  if (roleOf(before) !== roleOf(after)) return 'changed';
  if (!hasContent(before)) return 'same';
  if (itemProblem(before) || itemProblem(after)) return 'unreadable';
  const sizesKnown = [before, after].every((item) => item.content || !item.entry!.needsSurvey);
  return sizesKnown && before.size !== after.size ? 'changed' : undefined;
}

const pathOf = ({ before, after }: Difference): string => (after ?? before)!.path;

/**
 * In the order of their paths. Nameless entries are given the names that the other archive knows.
 * An archive that is compared with itself gives its pending changes.
 */
export async function compareArchives(
  older: Archive,
  newer: Archive,
  job: PooledJob,
  pending?: Pending,
): Promise<Difference[]> {
  shareNames([older, newer]);
  const sides =
    older === newer
      ? [...reachableFiles([older]), ...reachableFiles([newer], pending)]
      : reachableFiles([older, newer], pending);
  const [olds, news] = sides.map(
    (files) => new Map(files.map(([identity, item]) => [keyOf(identity, item), item])),
  );
  const differences: Difference[] = [];
  const undecided: Required<Omit<Difference, 'kind'>>[] = [];
  for (const [identity, before] of olds) {
    const after = news.get(identity);
    const kind = after ? verdictOfTables(before, after) : 'removed';
    if (kind === undefined) undecided.push({ identity, before, after: after! });
    else if (kind !== 'same') differences.push({ identity, kind, before, after });
  }
  for (const [identity, after] of news)
    if (!olds.has(identity)) differences.push({ identity, kind: 'added', after });

  const digestOf = await keptDigests(
    undecided.flatMap(({ before, after }) => [before, after]),
    job,
  );
  for (const { identity, before, after } of undecided) {
    const [first, second] = [before, after].map(digestOf);
    if (first.problem || second.problem) differences.push({ identity, kind: 'unreadable', before, after });
    else if (first.md5 !== second.md5 || first.crc32 !== second.crc32)
      differences.push({
        identity,
        kind: 'changed',
        before: { ...before, size: first.size },
        after: { ...after, size: second.size },
      });
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return differences.sort((a, b) => compare(pathOf(a), pathOf(b)));
}

const DIFFERENCE_HEADINGS: Wording[] = [
  ['change', '变化', '變化'],
  MANIFEST_COLUMNS.path,
  MANIFEST_COLUMNS.locale,
  ['size before', '原大小', '原大小'],
  ['size after', '新大小', '新大小'],
  ['problem', '问题', '問題'],
];

export function differencesCsv(differences: readonly Difference[], language: Language = 'en'): string {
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
      fault ? inLanguage(fault, language) : '',
    ];
  });
  return toCsv([DIFFERENCE_HEADINGS.map((heading) => templateOf(heading, language)), ...rows]);
}
