// The two states that a check compares. Neither need be open: a base is not, nor are most maps of a campaign.
import { groupBy } from '../base/groupBy';
import { baseName, pathKey } from '../base/paths';
import { toLocalProblem } from '../base/problems';
import type { Game } from '../contracts/game';
import { hasContent, isNameless, itemContent, type Item } from '../contracts/item';
import type { FileRequest, Locate } from '../contracts/locate';
import type { FileChange, Rules } from '../contracts/rules';
import type { SourceRef } from '../contracts/sourceRef';
import { compareArchives, type Difference } from '../operations/compare/compare';
import type { PooledJob } from '../operations/jobs/job';
import { surveyItems, unsurveyedItems } from '../operations/jobs/survey';
import { openArchive } from '../operations/open/openArchive';
import { digestItems } from '../operations/verify/verify';
import { pendingIn } from './combining';
import { pendingWorkOf } from './deriving';
import type { DocumentId, EditedArchive } from './editedArchive';
import { contentKeyOf, type Edit } from './edits';
import type { Listing } from './listing';
import { OpenedFile } from './openedFile';
import { itemsMatching, type Workspace } from './workspace';

/** Stands for an item's content for as long as that stays the same. */
export const contentIdOf = (item: Item): object => item.content ?? item.entry!;

/** An archive that has no tab, and that no other archive looks into. */
export async function openAside(
  ref: SourceRef,
  name: string,
  job: PooledJob,
  game?: Game,
): Promise<EditedArchive> {
  const archive = await openArchive(ref);
  // Only its content tells the type of a file without a name.
  await surveyItems(unsurveyedItems(archive).filter(isNameless), job);
  return new OpenedFile('', archive, { name, settings: { game: game?.id } }).root;
}

const asides = new WeakMap<object, EditedArchive>();

/** An archive as it is or as it was, with the campaign around it in the same state. */
export class Side {
  readonly listing: Listing;

  constructor(
    readonly workspace: Workspace,
    /** Of the opened file. */
    readonly rootId: DocumentId,
    readonly opened: EditedArchive,
    readonly isOriginal: boolean,
    /** The side around it, and the id of the file that it is there. */
    readonly within?: { outer: Side; file: number },
  ) {
    this.listing = isOriginal ? opened.originals : opened.listing;
  }

  static of(workspace: Workspace, opened: EditedArchive): Side {
    const within = opened.outer && {
      outer: Side.of(workspace, opened.outer),
      file: Number(baseName(opened.id)),
    };
    return new Side(workspace, workspace.fileOf(opened.id).root.id, opened, false, within);
  }

  /** Itself, then those around it. */
  get layers(): Side[] {
    return [this, ...(this.within?.outer.layers ?? [])];
  }

  /** The id that its tab has, or would have. */
  get documentId(): DocumentId {
    return this.within ? `${this.within.outer.documentId}/${this.within.file}` : this.rootId;
  }

  get files(): Item[] {
    return this.listing.items.filter((item) => hasContent(item) && !item.entry?.shadowed);
  }

  /** Differs whenever a look-up may find other contents. No map looks into another, so those do not count. */
  get state(): string {
    const own = this.layers.map((side) =>
      side.changed.flatMap((item) =>
        side.isInner(item) ? [] : [item.path, item.change, contentKeyOf('', item)],
      ),
    );
    return JSON.stringify([own, this.opened.archive.revision, this.workspace.versionBeneath(this.rootId)]);
  }

  get changed(): Item[] {
    return this.isOriginal ? [] : this.opened.changedIds().flatMap((id) => this.listing.item(id) ?? []);
  }

  isInner({ id, path }: Item): boolean {
    return (
      Boolean(this.opened.game.innerArchives?.test(path)) ||
      (!this.isOriginal && this.opened.hasInnerChanges(id))
    );
  }

  /** The archive that one of its files is, unless that does not open. */
  async inner(item: Item): Promise<Side | undefined> {
    const { workspace, opened, isOriginal } = this;
    const isAsOpened = !isOriginal || !opened.authoredItem(item.id)?.content;
    const isOpen = opened.hasInnerChanges(item.id) || workspace.findArchive(`${opened.id}/${item.id}`);
    try {
      const key = contentIdOf(item);
      const inner =
        isOpen && isAsOpened
          ? await opened.openInner(item.id)
          : (asides.get(key) ??
            asides
              .set(key, await openAside(itemContent(item), baseName(item.path), workspace.pooled()))
              .get(key)!);
      return new Side(workspace, this.rootId, inner, isOriginal, { outer: this, file: item.id });
    } catch (error) {
      return void toLocalProblem(error);
    }
  }

  /** What it was when the file was opened. A map that has been added since has no original. */
  async original(): Promise<Side | undefined> {
    if (!this.within) return new Side(this.workspace, this.rootId, this.opened, true);
    const { outer, file } = this.within;
    const around = await outer.original();
    const item =
      around?.opened === outer.opened
        ? around.listing.item(file)
        : around?.own(outer.listing.item(file)!.path)[0];
    return item && around!.inner(item);
  }

  own(wanted: string | RegExp): Item[] {
    return itemsMatching(this.listing, wanted, this.opened).filter(hasContent);
  }

  /** Its own file or its campaign's, under the first of these paths that either has. */
  nearest(paths: readonly string[]): { side: Side; item: Item } | undefined {
    for (const path of paths)
      for (const side of this.layers) for (const item of side.own(path)) return { side, item };
    return undefined;
  }

  isInGame(path: string): boolean {
    return this.workspace.nearestItems(this.rootId, path, { beneath: true }).length > 0;
  }

  /** The game's archives that may have this file and are not open. Undefined where they are not known. */
  unopenedHolders({ archivesWith }: Rules, path: string): string[] | undefined {
    if (this.opened.archive.container.loose) return undefined;
    const open = this.workspace.archivesBeneath(this.rootId).map(({ name }) => pathKey(baseName(name)));
    return archivesWith?.(pathKey(path), [pathKey(this.opened.name), ...open]).filter(
      (name) => ![pathKey(this.opened.name), ...open].includes(pathKey(name)),
    );
  }

  /** For an audit's snapshot. */
  locator(before?: Side): Locate {
    return async (wanted, version) => {
      if (version === 'elsewhere') return this.workspace.locator(this.rootId)(wanted, version);
      return (version ? before : this)?.locate(wanted, version === 'original') ?? [];
    };
  }

  private async locate(wanted: string | RegExp, alone = false): Promise<FileRequest[]> {
    const found = (alone ? [this] : this.layers).flatMap((side) =>
      side.own(wanted).map((item) => this.workspace.located(side.opened, item, side !== this)),
    );
    const isFound = typeof wanted === 'string' && found.length > 0;
    const beneath =
      alone || isFound ? [] : await this.workspace.locator(this.rootId, { beneath: true })(wanted);
    const seen = new Set<string>();
    return [...found, ...beneath].filter(({ path }) => !seen.has(pathKey(path)) && seen.add(pathKey(path)));
  }

  /** An edit of this archive, as one of the opened file. */
  fromRoot(edit: Edit): Edit {
    return this.within?.outer.fromRoot({ kind: 'inside', file: this.within.file, edit }) ?? edit;
  }
}

export interface Differences {
  changes: readonly FileChange[];
  /** The files that are new, renamed or changed. */
  touched: Item[];
}

/** A file that went and one that came are a rename if they hold the same. */
async function withRenames(gone: Item[], come: Item[], job: PooledJob): Promise<FileChange[]> {
  const alike = (items: Item[], others: Item[]): Item[] => {
    const sizes = new Set(others.map(({ size }) => size));
    return items.filter(({ size }) => sizes.has(size));
  };
  const digests = await digestItems([...alike(gone, come), ...alike(come, gone)], true, job);
  const keyOf = (item: Item): unknown => {
    const digest = digests.get(item);
    return digest && !digest.problem ? digest.md5 : item;
  };
  const waiting = groupBy(gone, keyOf);
  const arrivals = come.map((item): FileChange => {
    const from = waiting.get(keyOf(item))?.pop()?.path;
    return from ? { from, to: item.path } : { to: item.path, content: 'saved' };
  });
  return [...arrivals, ...[...waiting.values()].flat().map(({ path }) => ({ from: path }))];
}

export async function differencesOf(
  now: Side,
  before: Side | undefined,
  job: PooledJob,
): Promise<Differences> {
  if (!before)
    return { changes: now.files.map(({ path }) => ({ to: path, content: 'saved' })), touched: now.files };
  if (before.opened === now.opened)
    return {
      changes: pendingWorkOf(now.workspace, now.opened, false).changes,
      touched: now.changed.filter(hasContent),
    };
  const all = await compareArchives(before.opened.archive, now.opened.archive, job, pendingIn([now.opened]));
  const of = (...kinds: string[]): Difference[] => all.filter(({ kind }) => kinds.includes(kind));
  const moves = await withRenames(
    of('removed').map((each) => each.before!),
    of('added').map((each) => each.after!),
    job,
  );
  const edits = of('changed', 'unreadable').map((each): FileChange => ({
    from: each.before!.path,
    to: each.after!.path,
    content: 'saved',
  }));
  const listed = ({ path, entry }: Item): Item[] =>
    now.listing.itemsAt(path).filter((item) => item.entry === entry);
  return {
    changes: [...edits, ...moves],
    touched: all.flatMap(({ after }) => (after ? listed(after) : [])).filter(hasContent),
  };
}
