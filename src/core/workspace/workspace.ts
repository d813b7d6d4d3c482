import type { Job } from '../base/job';
import { baseName, pathKey, tidyPath } from '../base/paths';
import { fail } from '../base/problems';
import { words as baseWords } from '../base/words';
import type { RawName } from '../contracts/archive';
import type { Companion } from '../contracts/fileType';
import { hasContent, itemContent, type Item } from '../contracts/item';
import type { FileRequest, Locate } from '../contracts/locate';
import type { SourceRef } from '../contracts/sourceRef';
import type { ViewOptions } from '../contracts/views';
import { COMPANIONS } from '../filetypes/registry';
import { unknownGame } from '../games/other';
import type { Difference } from '../operations/compare/compare';
import type { PooledJob, Runner } from '../operations/jobs/job';
import { defaultLoadOrder } from '../operations/merge/loadOrder';
import { openArchive } from '../operations/open/openArchive';
import { EditedArchive, type DocumentId } from './editedArchive';
import { newContent } from './edits';
import type { ChangeStore } from './journal';
import { Listing } from './listing';
import { OpenedFile, type FileOpening } from './openedFile';

export interface WorkspaceHost {
  runner: Runner;
  /** For the searches for names, which take long and should hold up no other job. */
  nameRunner?: Runner;
  /** One thread for checks, since audits remember their work there. Without it, they run in place. */
  checkRunner?: Runner;
  /** Without one, new content is read where it lies when it is saved, and changes end with the workspace. */
  store?: ChangeStore;
  /** What the browser keeps from one visit to the next. It is a convenience, so none of this rejects. */
  memory?: {
    recallNames(): Promise<RawName[]>;
    rememberNames(key: string, names: RawName[]): Promise<unknown>;
    recallFile(name: string): Promise<Uint8Array | undefined>;
    /** False where the browser refuses. */
    rememberFile(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean>;
  };
  /** These archives' files or changes are no longer what they were, or they are gone. */
  onChange?(ids: DocumentId[]): unknown;
}

/** An item, and the listing that it is in. */
export interface ListedItem {
  id: DocumentId;
  item: Item;
}

/** A merged view or a comparison. */
export interface CombinedView {
  members: DocumentId[];
  listing: Listing;
  comparison?: { differences: Difference[]; revision: number };
}

interface Lookup {
  /** Keeps to the one listing. */
  alone?: boolean;
  /** Leaves out what is derived. */
  authored?: boolean;
  /** Takes the one listing as it was opened. */
  unchanged?: boolean;
  /** Keeps to what the game has under the opened file. */
  beneath?: boolean;
}

const UNATTENDED: Job = { signal: new AbortController().signal, report() {} };

/** Owns the opened files, and finds files among them. `jobs.ts` lists what can be done with it. */
export class Workspace {
  private readonly files = new Map<DocumentId, OpenedFile>();
  private readonly views = new Map<DocumentId, CombinedView>();
  /** By path key, the latest last. Undefined where the host was asked for it in vain. */
  private readonly supplied = new Map<
    string,
    { path: string; content: SourceRef; companion: Companion } | undefined
  >();
  private preferences: ViewOptions = {};
  /** The user's, lowest first. Archives that it lacks take their usual places. */
  private chosenOrder: DocumentId[] = [];
  private announced = new Map<DocumentId, { archive: EditedArchive; state: string }>();
  private rearrangements = 0;
  private lastId = 0;

  constructor(readonly host: WorkspaceHost) {}

  /** With the inner ones that have been opened. */
  get archives(): EditedArchive[] {
    return [...this.files.values()].flatMap(({ root }) => root.all);
  }

  /** Moves whenever `resolve` may find other contents than before. */
  get version(): string {
    return [this.rearrangements, ...Array.from(this.files.values(), ({ root }) => root.version)].join();
  }

  /** The open archives that a game would read along with this one's opened file, the winning one first. */
  archivesBeneath(id: DocumentId): EditedArchive[] {
    const { root } = this.fileOf(id);
    const isMap = ({ archive, name }: EditedArchive): unknown =>
      archive.mapGame ?? root.game.signs?.archiveNames?.test(name);
    return this.loadOrder()
      .reverse()
      .filter((each) => each !== root && !each.outer && !isMap(each));
  }

  /** Like `version`, but for edits of this one's opened file. */
  versionBeneath(id: DocumentId): string {
    return [this.rearrangements, ...this.archivesBeneath(id).map(({ version }) => version)].join();
  }

  /** Undefined for a merged view or a comparison. */
  findArchive(id: DocumentId): EditedArchive | undefined {
    return this.files.get(id.split('/')[0])?.root.all.find((each) => each.id === id);
  }

  archive(id: DocumentId): EditedArchive {
    return this.findArchive(id) ?? fail(baseWords.archiveClosed);
  }

  fileOf(id: DocumentId): OpenedFile {
    return this.files.get(id.split('/')[0]) ?? fail(baseWords.archiveClosed);
  }

  view(id: DocumentId): CombinedView | undefined {
    return this.views.get(id);
  }

  listing(id: DocumentId): Listing {
    return (this.views.get(id) ?? this.archive(id)).listing;
  }

  ownerOf({ archive }: Pick<Item, 'archive'>): EditedArchive {
    return this.archives.find((open) => open.archive === archive) ?? fail(baseWords.archiveClosed);
  }

  pooled({ signal, report }: Job = UNATTENDED): PooledJob {
    return { signal, report, runner: this.host.runner };
  }

  /** The page names its documents itself, so that they keep their ids when it starts another workspace. */
  newId(): DocumentId {
    return `#${++this.lastId}`;
  }

  async open(
    ref: SourceRef,
    { id = this.newId(), ...opening }: FileOpening & { id?: DocumentId },
    job = UNATTENDED,
  ): Promise<EditedArchive> {
    const file = new OpenedFile(id, await openArchive(ref), opening, this.host.store);
    const journal = await file.store?.read(file.journalId);
    await (journal ? file.replay(journal) : file.root.renewInner());
    job.signal.throwIfAborted();
    this.files.set(id, file);
    this.rearrangements++;
    return file.root;
  }

  /** The same archive, without its changes, in a workspace of its own that stores nothing. It has the supplied files. */
  scratchFor({ archive, name, settings, game }: EditedArchive): [Workspace, EditedArchive] {
    const scratch = new Workspace({ runner: this.host.runner, memory: this.host.memory });
    for (const [key, file] of this.supplied) scratch.supplied.set(key, file);
    const file = new OpenedFile(scratch.newId(), archive, { name, settings: { ...settings, game: game.id } });
    scratch.files.set(file.root.id, file);
    return [scratch, file.root];
  }

  /** `order` is that of the user, lowest first. */
  setView(id: DocumentId, view: CombinedView, order = this.chosenOrder): void {
    this.views.set(id, view);
    this.chosenOrder = order;
    this.rearrangements++;
  }

  close(id: DocumentId): void {
    for (const documents of [this.files, this.views]) documents.delete(id);
    this.rearrangements++;
  }

  /** Makes a file reachable by `resolve`, in place of any other of its name. */
  supply(path: string, content: SourceRef, companion: Companion): void {
    this.supplied.delete(pathKey(path));
    this.supplied.set(pathKey(path), { path, content, companion });
    this.rearrangements++;
  }

  /** Sets how all files are read from now on. */
  prefer(options: ViewOptions): void {
    this.preferences = { ...this.preferences, ...options };
  }

  /** Tells the host which archives have changed since it was last told, and waits for its answer. */
  async announce(): Promise<void> {
    if (!this.host.onChange) return;
    const before = this.announced;
    const stateOf = ({ archive, version, counts, settings, file, derivations }: EditedArchive): string =>
      JSON.stringify([archive.revision, version, counts, settings, file.history.position, derivations]);
    this.announced = new Map(
      this.archives.map((archive) => [archive.id, { archive, state: stateOf(archive) }]),
    );
    const changed = [...before].filter(([id, { archive, state }]) => {
      const now = this.announced.get(id);
      return now?.archive !== archive || now.state !== state;
    });
    if (changed.length > 0) await this.host.onChange(changed.map(([id]) => id));
  }

  /** Lowest first. */
  loadOrder(): EditedArchive[] {
    const open = this.archives;
    const usual = defaultLoadOrder(open.map(({ name, game }) => ({ fileName: name, game: game.id }))).map(
      (index) => open[index],
    );
    const chosen = this.chosenOrder.flatMap((id) => this.findArchive(id) ?? []);
    return usual.map((opened) => (this.chosenOrder.includes(opened.id) ? chosen.shift()! : opened));
  }

  requestFor(item: Item): FileRequest {
    return { ...this.ownerOf(item).requestFor(item), options: this.preferences };
  }

  /** As `resolve` finds it. */
  located(owner: EditedArchive, item: Item, isElsewhere: boolean): FileRequest {
    const otherLocales = owner
      .otherLocalesOf(item)
      .map((other) => ({ id: other.id, content: itemContent(other) }));
    return {
      ...owner.requestFor(item),
      options: this.preferences,
      isElsewhere,
      archiveName: owner.name,
      otherLocales,
    };
  }

  /** Finds files for those of one listing: among the supplied ones, in that listing, then by load order. */
  locator(id: DocumentId, lookup: Lookup = {}): Locate {
    return async (wanted, version) => {
      if (version === 'original') {
        const opened = this.archive(id);
        return itemsMatching(opened.originals, wanted, opened).map((item) => this.requestFor(item));
      }
      const game = this.findArchive(id)?.game.id ?? unknownGame.id;
      const supplied = (lookup.alone ? [] : await this.suppliedFiles(wanted)).map(
        ({ path, content }): FileRequest => ({
          path,
          content,
          game,
          options: this.preferences,
          isElsewhere: true,
          isSupplied: true,
        }),
      );
      if (typeof wanted === 'string' && supplied.length > 0) return supplied;
      const listed = this.nearestItems(
        id,
        wanted,
        version ? { unchanged: true, beneath: version === 'elsewhere' } : lookup,
      )
        .filter(({ item }) => supplied.length === 0 || !this.supplied.get(pathKey(item.path)))
        .map(({ id: member, item }) => this.located(this.ownerOf(item), item, member !== id));
      return [...supplied, ...listed];
    };
  }

  /** The names of the other files that are open. */
  namesBeside({ id }: EditedArchive): string[] {
    return this.archives.flatMap((other) => (other.outer || other.id === id ? [] : other.name));
  }

  /** For each path that is wanted, the file of this listing or else the one that the game would take. */
  nearestItems(
    id: DocumentId,
    wanted: string | RegExp,
    { alone, authored, unchanged, beneath }: Lookup = {},
  ): ListedItem[] {
    const outer = this.findArchive(id)?.outer;
    // A game never looks into the other maps of a campaign.
    const others = alone
      ? []
      : [
          ...(outer ? [outer] : []),
          ...this.loadOrder()
            .reverse()
            .filter((each) => !each.outer),
        ];
    const found = new Map<string, ListedItem>();
    const members = beneath ? this.archivesBeneath(id) : [{ id }, ...others];
    for (const member of new Set(members.map((each) => each.id))) {
      const opened = this.findArchive(member);
      const listing = unchanged && member === id ? opened!.originals : this.listing(member);
      for (const listed of itemsMatching(listing, wanted, opened)) {
        const item = authored && member === id ? opened!.authoredItem(listed.id) : listed;
        if (item && hasContent(item) && !found.has(pathKey(item.path)))
          found.set(pathKey(item.path), { id: member, item });
      }
      if (typeof wanted === 'string' && found.size > 0) break;
    }
    return [...found.values()];
  }

  /** The latest first. */
  private async suppliedFiles(wanted: string | RegExp): Promise<Pick<FileRequest, 'path' | 'content'>[]> {
    if (typeof wanted !== 'string')
      return [...this.supplied.values()]
        .flatMap((file) =>
          file && (wanted.test(file.path) || String(wanted) === String(file.companion.names)) ? file : [],
        )
        .reverse();
    const key = pathKey(wanted);
    const companion = COMPANIONS.find(({ names, isRemembered }) => isRemembered && names.test(key));
    if (companion && !this.supplied.has(key)) {
      const bytes = await this.host.memory?.recallFile(key);
      if (!this.supplied.has(key))
        this.supplied.set(key, bytes && { path: wanted, content: newContent(bytes).content, companion });
    }
    return [this.supplied.get(key) ?? []].flat();
  }
}

export function itemsMatching(listing: Listing, wanted: string | RegExp, opened?: EditedArchive): Item[] {
  if (typeof wanted !== 'string') return listing.matching(wanted);
  opened?.learnReferredName(wanted);
  // A texture that was dropped along with its model has lost its folders.
  const item =
    listing.itemAt(wanted) ?? (opened?.archive.container.loose && listing.itemAt(baseName(tidyPath(wanted))));
  return item ? [item] : [];
}
