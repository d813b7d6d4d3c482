import { groupBy } from '../base/groupBy';
import { extensionOf, pathKey, withoutExtension } from '../base/paths';
import { problem, type Problem } from '../base/problems';
import { contentOf } from '../contracts/archive';
import type { FileKind, FileType, Reference } from '../contracts/fileType';
import type { GameNames } from '../contracts/gameNames';
import { isNameless, itemProblem, typeOf, type Item } from '../contracts/item';
import { warned, type Finding, type Rules } from '../contracts/rules';
import type { ViewKind } from '../contracts/views';
import { checksOf } from '../filetypes/openFile';
import { fileTypeOf, kindOfExtension } from '../filetypes/registry';
import { outcomesOf, type Outcome } from '../operations/jobs/batches';
import { checkExpansion } from '../operations/jobs/expansion';
import type { PooledJob } from '../operations/jobs/job';
import { expandPattern } from '../operations/names/patternSyntax';
import { unread } from '../operations/rules/findings';
import { words } from '../operations/rules/words';
import type { Edit } from './edits';
import { contentIn } from './history';
import { contentIdOf, Side } from './sides';

// What can be said of the files of any game: whether each decodes, what it names, and which are used.

type References = Outcome<{ references: Reference[] }>;

/** What a task gave for each content. It is about that file alone, so only the path and the game can outdate it. */
class Memory<Result> {
  private readonly results = new WeakMap<object, { key: string; result: Result }>();

  constructor(private readonly task: (side: Side, items: Item[], job: PooledJob) => Promise<Result[]>) {}

  recall(side: Side, item: Item): Result | undefined {
    const kept = this.results.get(contentIdOf(item));
    return kept?.key === `${side.opened.game.id} ${item.path}` ? kept.result : undefined;
  }

  /** Each batch is kept as it comes, so a job that is cancelled has not worked in vain. */
  async learn(side: Side, items: readonly Item[], job: PooledJob): Promise<void> {
    const unknown = items.filter((item) => !this.recall(side, item));
    await checkExpansion(unknown, job);
    for await (const [item, result] of outcomesOf(unknown, (_, batch) => this.task(side, batch, job), job))
      this.results.set(contentIdOf(item), { key: `${side.opened.game.id} ${item.path}`, result });
  }
}

const typeOfItem = (item: Item): FileType | undefined => fileTypeOf(typeOf(item), item.path);
const isReadable = (item: Item): boolean =>
  !itemProblem(item) && (item.content !== undefined || item.entry!.role === 'file');

/** Text always decodes, a file without a name promises nothing, and an empty sound is how mods ask for silence. */
function viewOf(item: Item): ViewKind | undefined {
  const type = isNameless(item) ? undefined : typeOfItem(item);
  return type?.kind === 'text' || (type?.kind === 'sound' && item.size === 0) ? undefined : type?.views?.[0];
}

function judge(side: Side, items: Item[], job: PooledJob, decodes = true): Promise<Finding[][]> {
  const files = items.map((item) => ({
    ...side.opened.requestFor(item),
    view: decodes ? viewOf(item) : undefined,
    original:
      item.content && item.entry && !item.entry.problem ? contentOf(item.archive, item.entry) : undefined,
  }));
  return job.runner.run('judgeFiles', { files }, job.signal, side.locator());
}

const verdicts = new Memory(judge);
const references = new Memory<References>(({ opened }, items, { runner, signal }) =>
  runner.run(
    'listReferences',
    { files: items.map((item) => opened.requestFor(item)) },
    signal,
    async () => [],
  ),
);

export const mayName = (item: Item): boolean => Boolean(typeOfItem(item)?.refersTo) && isReadable(item);

function namedBy(side: Side, item: Item): Reference[] {
  const outcome = references.recall(side, item);
  return !outcome || outcome.problem ? [] : outcome.references;
}

/** Learning a name rebuilds a listing, so all are learnt before any is looked up. */
async function readNames(side: Side, items: readonly Item[], job: PooledJob): Promise<void> {
  await references.learn(side, items, job);
  for (const { opened } of side.layers.filter(({ listing }) => listing.tally.nameless > 0))
    for (const item of items) for (const path of namedBy(side, item).flat()) opened.learnReferredName(path);
}

/** How much a job may read that has not been read before. */
export interface Allowance {
  files: number;
  bytes: number;
}

const BULK: readonly (FileKind | undefined)[] = ['picture', 'sprite', 'sound'];

/** Tables, scripts and models come first, since they are few and tell most. */
function affordable(
  items: readonly Item[],
  isKnown: (item: Item) => unknown,
  allowed?: Allowance,
): Set<Item> {
  if (!allowed) return new Set(items);
  let { files, bytes } = allowed;
  const rank = (item: Item): number => Number(BULK.includes(typeOfItem(item)?.kind));
  return new Set(
    items
      .toSorted((a, b) => rank(a) - rank(b) || a.size - b.size)
      .filter((item) => isKnown(item) || (files-- > 0 && (bytes -= item.size) >= 0)),
  );
}

/** The files that could name those at these paths. Undefined where reading them would take too long. */
export function possibleUsers(side: Side, paths: readonly string[], allowed?: Allowance): Item[] | undefined {
  const kinds = new Set(paths.map((path) => kindOfExtension(extensionOf(path), path)));
  if (kinds.size === 0) return [];
  const users = side.files.filter(
    (item) =>
      mayName(item) && typeOfItem(item)!.refersTo!.some((kind) => kinds.has(kind) || kinds.has('other')),
  );
  const readable = affordable(users, (item) => references.recall(side, item), allowed);
  return readable.size === users.length ? users : undefined;
}

export interface Inspection {
  /** To be decoded and judged, and searched for the files that they name. */
  files: readonly Item[];
  /** Only to be searched. */
  users: readonly Item[];
  /** Where it is given, a file that it had is gone, and not just missing. */
  before?: Side;
  allowed?: Allowance;
}

/** An edit of the opened file that puts a finding right. */
export interface Remedy {
  label: Problem;
  edit: Edit;
}

export type Inspected = Finding & { remedy?: Remedy };

function dangling(
  side: Side,
  before: Side | undefined,
  rules: Rules,
  reference: Reference,
): Inspected | undefined {
  if (side.nearest(reference) || reference.some((path) => side.isInGame(path))) return undefined;
  const former = before?.nearest(reference);
  if (former) {
    const owner = side.layers.find(({ opened }) => opened === former.side.opened);
    const isDeleted = owner?.listing.item(former.item.id)?.change === 'deleted';
    const edit = isDeleted && owner.fromRoot({ kind: 'revert', files: [former.item.id] });
    return {
      ...warned(problem(words.namedFileGone, { name: former.item.path })),
      remedy: edit ? { label: problem(words.bringBack), edit } : undefined,
    };
  }
  const [name] = reference;
  const archives = side.unopenedHolders(rules, name)?.join(', ');
  if (archives === undefined)
    return { level: 'notChecked', problem: problem(words.namedFileElsewhere, { name }) };
  return archives
    ? { level: 'notChecked', problem: problem(words.namedFileUnchecked, { name, archives }) }
    : warned(problem(words.namedFileMissing, { name }));
}

/** The findings of some of a side's files. Those that the allowance does not reach get only their types' checks. */
export async function inspect(
  side: Side,
  { files, users, before, allowed }: Inspection,
  job: PooledJob,
): Promise<Inspected[]> {
  const { game } = side.opened;
  const rules: Rules = (await game.rules?.())?.default ?? {};
  const hasChecks = new Set<string>();
  for (const [extension, [item]] of groupBy(files, typeOf))
    if ((await checksOf({ extension, path: item.path, game })).length > 0) hasChecks.add(extension);
  const isJudged = (item: Item): boolean =>
    isReadable(item) && (viewOf(item) !== undefined || hasChecks.has(typeOf(item)));
  const wanted = files.filter((item) => isJudged(item) || mayName(item));
  const reached = affordable(
    wanted,
    (item) => (isJudged(item) ? verdicts : references).recall(side, item),
    allowed,
  );
  const [judged, naming] = [
    [...reached].filter(isJudged),
    [...new Set([...reached, ...users])].filter(mayName),
  ];

  const findings: Inspected[] = [];
  const add = ({ id, path, content }: Item, found: readonly Inspected[]): void => {
    // Only a pending change is refused, and not one that was to stay as it is.
    const stops = content && !contentIn(side.opened.stateOf(id))?.isExact ? {} : { stopsSave: false };
    for (const finding of found) findings.push({ ...finding, ...stops, at: { ...finding.at, path } });
  };
  for (const item of files)
    if (itemProblem(item) && !isNameless(item)) add(item, [unread(itemProblem(item)!)]);
  await verdicts.learn(side, judged, job);
  const isVital = (item: Item): boolean =>
    Boolean(rules.mustDecode?.test(item.path)) &&
    verdicts.recall(side, item)![0]?.problem.code === words.undecodable.code;
  const isUsed = judged.some(isVital) && (await usesIn(side, job)).isUsed;
  for (const item of judged) {
    const found = verdicts.recall(side, item)!;
    add(item, isUsed && isVital(item) && isUsed(item) ? [{ ...found[0], level: 'error' }] : found);
  }

  const passed = wanted.filter((item) => !reached.has(item));
  const glanced = passed.filter((item) => hasChecks.has(typeOf(item)));
  for await (const [item, found] of outcomesOf(glanced, (_, batch) => judge(side, batch, job, false), job))
    add(item, found);
  if (passed.length > 0)
    findings.push({ level: 'notChecked', problem: problem(words.filesPassedOver, { count: passed.length }) });

  await readNames(side, naming, job);
  for (const item of naming) {
    const distinct = groupBy(namedBy(side, item), ([path]) => pathKey(path));
    for (const [reference] of distinct.values()) {
      const finding = dangling(side, before, rules, reference);
      if (finding) add(item, [{ ...finding, at: { path: item.path, ...reference.place } }]);
    }
  }
  return findings;
}

export interface Uses {
  /** False only for a picture, model or sound that nothing leads to. */
  isUsed(item: Item): boolean;
  /** The files that may name others, but could not be read. */
  unreadable: string[];
}

const ASSETS: readonly (FileKind | undefined)[] = ['picture', 'model', 'sound'];

/**
 * Follows what is named, starting from the files that the game asks for by itself. A campaign's files are also used
 * by its maps.
 */
export async function usesIn(side: Side, job: PooledJob): Promise<Uses> {
  const names = (await side.opened.game.stockNames?.())?.default;
  const stock = new Set(names?.stock.flatMap(expandPattern).map(pathKey));
  const inner = await Promise.all(
    side.files.filter((item) => side.isInner(item)).map((item) => side.inner(item)),
  );
  const sides = [side, ...inner.filter((each) => each !== undefined)];
  const used = new Set<object>();
  const unreadable = side.files
    .filter((item) => side.isInner(item))
    .flatMap(({ path }, at) => (inner[at] ? [] : path));
  const traced = new Set<FileKind | undefined>();

  for (const each of sides) {
    for (const { opened } of each.layers)
      for (const path of each.listing.tally.nameless > 0 ? stock : []) opened.learnReferredName(path);
    // A file that gets its name here is read again under it.
    for (let seen; seen !== each.state;) {
      seen = each.state;
      await readNames(each, each.files.filter(mayName), job);
    }
    const isAsked = (item: Item): boolean =>
      !ASSETS.includes(typeOfItem(item)?.kind) ||
      isNameless(item) ||
      stock.has(pathKey(item.path)) ||
      each.isInGame(item.path);
    const followed = new Set<string>();
    const companionsOnce = (path: string): string[] =>
      !followed.has(path) && followed.add(path) ? companionsOf(path, names) : [];
    const isListed = (path: string): boolean => each.layers.some(({ listing }) => listing.itemAt(path));
    // What a campaign's model names may lie in each of its maps, so each follows it anew.
    const reached = new Map(
      each.files.filter(isAsked).map((item) => [contentIdOf(item), { side: each, item }]),
    );
    for (const [id, { side: owner, item }] of reached) {
      used.add(id);
      for (const kind of typeOfItem(item)?.refersTo ?? []) traced.add(kind);
      if (
        typeOfItem(item)?.refersTo &&
        !isNameless(item) &&
        (itemProblem(item) || references.recall(owner, item)?.problem)
      )
        unreadable.push(item.path);
      const named = namedBy(owner, item);
      // A map can bring the disabled twin of one of the game's icons.
      const along = [item.path, ...named.map(([path]) => path)].flatMap(companionsOnce).filter(isListed);
      for (const paths of [...named, ...along.map((path) => [path])]) {
        const found = each.nearest(paths);
        if (found && !reached.has(contentIdOf(found.item))) reached.set(contentIdOf(found.item), found);
      }
    }
  }
  return {
    isUsed: (item) => used.has(contentIdOf(item)) || !traced.has(typeOfItem(item)?.kind),
    unreadable: [...new Set(unreadable)],
  };
}

/** What the game may take along with a file, such as a model's portrait. */
function companionsOf(path: string, names?: GameNames): string[] {
  const [stem, extension] = [withoutExtension(path).replaceAll('/', '\\'), extensionOf(path)];
  if (!names || !ASSETS.includes(kindOfExtension(extension))) return [];
  const patterns = /[{}]/.test(stem) ? [] : (names.companions?.(stem, extension) ?? []);
  return [...(names.implied?.(stem, extension) ?? []), ...patterns.flatMap(expandPattern)];
}
