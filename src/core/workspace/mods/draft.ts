import { groupBy } from '../../base/groupBy';
import { followedBy, problem, ReliquaryError } from '../../base/problems';
import type { Encoding } from '../../base/text';
import { listedEntries, type Archive, type Entry } from '../../contracts/archive';
import { hasContent, itemContent, itemOf, namelessStem, type Item } from '../../contracts/item';
import type { Locate } from '../../contracts/locate';
import { keptDigests } from '../../operations/compare/compare';
import { winnerOf } from '../../operations/edit/changes';
import type { IncomingFile } from '../../operations/edit/staged';
import type { PooledJob } from '../../operations/jobs/job';
import { localeOf } from '../../operations/merge/pending';
import type { ModEntry } from '../../operations/mods/mod';
import { namelessStemIn } from '../../operations/mods/readMod';
import { words } from '../../operations/mods/words';
import { EditedArchive, storedTitleOf } from '../editedArchive';
import { emptyReport, type Edit, type EditReport } from '../edits';
import { contentIn, isSameState } from '../history';
import { stageEdit } from '../staging';
import { Workspace } from '../workspace';

/** Stands for the hash of a file that cannot be read, or whose inner changes are not packed. */
export const NO_HASH = '0'.repeat(32);

/** An archive in a workspace of its own, where a mod can be tried without anyone seeing it. */
export class Draft {
  private constructor(
    readonly workspace: Workspace,
    readonly opened: EditedArchive,
    readonly job: PooledJob,
  ) {}

  static of(workspace: Workspace, source: EditedArchive, changes: 'pending' | 'none', job: PooledJob): Draft {
    const [own, opened] = workspace.scratchFor(source);
    const { prefix, file } = source;
    for (const key of changes === 'pending' ? file.history.keysIn(prefix) : [])
      opened.file.history.setState(key.slice(prefix.length), file.history.stateOf(key));
    return new Draft(own, opened, job);
  }

  async inner(id: number): Promise<Draft> {
    return new Draft(this.workspace, await this.opened.openInner(id), this.job);
  }

  /** Keeps to the archive, so that a table is read alike whatever else its reader has open. */
  get locate(): Locate {
    return this.workspace.locator(this.opened.id, { alone: true, authored: true });
  }

  async stage(edit: Edit): Promise<void> {
    await stageWholly(this.workspace, this.opened, edit, emptyReport(), this.job);
  }

  /** Equal for tables that mean the same. It is read with what the user has supplied, such as a definition. */
  digestTable(item: Item, encoding?: Encoding): Promise<string | undefined> {
    return digestTableIn(this.workspace, this.opened, item, encoding, this.job);
  }
}

export function digestTableIn(
  workspace: Workspace,
  opened: EditedArchive,
  item: Item,
  encoding: Encoding | undefined,
  { runner, signal }: PooledJob,
): Promise<string | undefined> {
  const file = { ...opened.requestFor(item), options: { encoding } };
  return runner.run('digestTable', file, signal, workspace.locator(opened.id));
}

/** Half a mod is no mod. */
async function stageWholly(...given: Parameters<typeof stageEdit>): Promise<void> {
  await stageEdit(...given);
  const [first] = given[3].problems;
  if (first) throw new ReliquaryError(followedBy(problem(words.modBadPath, first), first.problem));
}

/** The entries of an archive by the hashes of their names, for the files that a mod's author had no name for. */
const stems = new WeakMap<Archive, Map<string, Entry[]>>();

type Place = Pick<ModEntry, 'path' | 'locale'>;

function winnerAt(
  opened: EditedArchive,
  { path, locale = 0 }: Place,
  versionOf: (item: Item) => Item | undefined,
): Item | undefined {
  const { archive } = opened;
  const stem = namelessStemIn(path);
  if (!stem) opened.learnReferredName(path);
  else if (!stems.has(archive)) stems.set(archive, groupBy(listedEntries(archive), namelessStem));
  const found = stem ? (stems.get(archive)!.get(stem) ?? []) : opened.itemsAt(path);
  const items = found
    .flatMap(({ id }) => opened.authoredItem(id) ?? [])
    .flatMap((item) => versionOf(item) ?? []);
  return winnerOf(items.filter((item) => hasContent(item) && localeOf(item) === locale));
}

/** The file that a mod's entry speaks of, as the user has it. */
export const itemFor = (opened: EditedArchive, place: Place): Item | undefined =>
  winnerAt(opened, place, (item) => item);

/** The same as it was when the archive was opened, though it may have been changed or deleted since. */
export const storedItemFor = (opened: EditedArchive, place: Place): Item | undefined =>
  winnerAt(opened, place, ({ archive, entry }) => entry && itemOf(archive, entry));

export async function hashesOf(
  items: readonly (Item | undefined)[],
  job: PooledJob,
): Promise<(item?: Item) => string | undefined> {
  const digestOf = await keptDigests(
    items.filter((item) => item !== undefined),
    job,
  );
  return (item) => {
    const digest = item && digestOf(item);
    return digest && (digest.problem ? NO_HASH : digest.md5);
  };
}

/** Puts content at a path, or in the place of an item. The games' checks judge it like any other. */
export const putEdit = (files: IncomingFile[]): Edit => ({
  kind: 'add',
  folder: '',
  asIs: true,
  files: files.map((file) => ({ ...file, isExact: false })),
});

/** Gives the archive what the draft has, in the step that is under way. */
export async function adopt(
  workspace: Workspace,
  target: EditedArchive,
  draft: Draft,
  report: EditReport,
): Promise<void> {
  const { opened, job } = draft;
  const stage = (edit: Edit): Promise<void> => stageWholly(workspace, target, edit, report, job);
  const ids = [...new Set([...opened.changedIds(), ...target.changedIds()])];
  const changed = ids.filter((id) => !isSameState(opened.stateOf(id), target.stateOf(id)));
  const isKept = (id: number): boolean =>
    Boolean(opened.authoredItem(id) && hasContent(opened.authoredItem(id)!));
  await stage({ kind: 'delete', files: changed.filter((id) => !isKept(id)) });
  const files = changed.filter(isKept).map((id): IncomingFile => {
    const item = opened.authoredItem(id)!;
    const { author } = contentIn(opened.stateOf(id)) ?? {};
    return {
      path: item.path,
      content: itemContent(item),
      size: item.size,
      author,
      replaces: target.authoredItem(id)?.id,
    };
  });
  await stage(putEdit(files));
  if (opened.newTitle !== target.newTitle)
    await stage({ kind: 'title', title: opened.newTitle ?? storedTitleOf(target.archive)! });
  for (const id of ids.filter(
    (each) => isKept(each) && (opened.hasInnerChanges(each) || target.hasInnerChanges(each)),
  )) {
    const { firstId } = report;
    const own = target.authoredItem(id) ?? target.itemsAt(opened.authoredItem(id)!.path)[0];
    await adopt(workspace, await target.openInner(own.id), await draft.inner(id), report);
    report.firstId = firstId ?? own.id;
  }
}
