import type { Job } from '../base/job';
import { baseName, pathKey, tidyPath } from '../base/paths';
import { fail } from '../base/problems';
import { isAscii } from '../base/text';
import { uniqueKey } from '../base/uniqueKey';
import { applyName } from '../containers/shared/naming';
import type { Archive } from '../contracts/archive';
import { hasContent, itemContent, type Item } from '../contracts/item';
import type { FileRequest, Locate } from '../contracts/locate';
import type { SourceRef } from '../contracts/sourceRef';
import type { ViewOptions } from '../contracts/views';
import { unknownGame } from '../games/registry';
import type { Difference } from '../operations/compare/compare';
import type { PooledJob, Runner } from '../operations/jobs/job';
import { defaultLoadOrder } from '../operations/merge/loadOrder';
import { openArchive } from '../operations/open/openArchive';
import type { ChangeStore } from './changeStore';
import { EditedArchive, type ArchiveOpening, type DocumentId } from './editedArchive';
import type { Command, CommandOptions, EditReport } from './edits';
import { Listing } from './listing';
import { words as baseWords } from '../base/words';

export interface WorkspaceHost {
  runner: Runner;
  /** Without one, new content is read where it lies when it is saved, and changes end with the workspace. */
  store?: ChangeStore;
  /** These archives' files or changes are no longer what they were. */
  onChange?(ids: DocumentId[]): unknown;
}

/** An item, and the listing that it is in. */
export interface ListedItem {
  id: DocumentId;
  item: Item;
}

export interface Comparison {
  differences: Difference[];
  revision: number;
}

const UNATTENDED: Job = { signal: new AbortController().signal, report() {} };

/** Owns the open archives, their edits and their history. The page, the command line and the library drive it. */
export class Workspace {
  readonly archives = new Map<DocumentId, EditedArchive>();
  /** Of archives, merged views and comparisons alike. */
  readonly listings = new Map<DocumentId, Listing>();
  readonly comparisons = new Map<DocumentId, Comparison>();
  /** Files of the user's that belong to no archive, such as palettes, the latest first. */
  supplied: Pick<FileRequest, 'path' | 'content'>[] = [];
  /** How the user wants all files to be read. */
  preferences: ViewOptions = {};
  /** The user's, lowest first. Archives that it lacks take their usual places. */
  chosenOrder: DocumentId[] = [];
  private lastId = 0;

  constructor(private readonly host: WorkspaceHost) {}

  archive(id: DocumentId): EditedArchive {
    return this.archives.get(id) ?? fail(baseWords.archiveClosed);
  }

  listing(id: DocumentId): Listing {
    return this.listings.get(id) ?? fail(baseWords.archiveClosed);
  }

  idOf(archive: Archive): DocumentId | undefined {
    return [...this.archives.values()].find((open) => open.archive === archive)?.id;
  }

  /** For a merged view or a comparison. */
  newId(): DocumentId {
    return ++this.lastId;
  }

  pooled({ signal, report }: Job = UNATTENDED): PooledJob {
    return { signal, report, runner: this.host.runner };
  }

  /** `inside` names the file of another open archive that `ref` is the content of. Changes then reach that file. */
  async open(
    ref: SourceRef,
    opening: ArchiveOpening & { id?: DocumentId; inside?: { id: DocumentId; file: number } },
    job = UNATTENDED,
  ): Promise<EditedArchive> {
    const { id = this.lastId + 1, inside, journalId = uniqueKey() } = opening;
    this.lastId = Math.max(this.lastId, id);
    const opened = new EditedArchive(id, await openArchive(ref), opening, {
      store: this.host.store,
      requestFor: (item) => this.requestFor(item),
      locate: this.locator(id),
    });
    const owner = inside && this.archives.get(inside.id);
    if (owner)
      opened.outer = { owner, file: inside.file, lineage: new Set([owner.item(inside.file)?.content]) };
    await opened.useJournal(journalId);
    job.signal.throwIfAborted();
    this.archives.set(id, opened);
    this.listings.set(id, opened.listing);
    return opened;
  }

  close(id: DocumentId): void {
    for (const documents of [this.archives, this.listings, this.comparisons]) documents.delete(id);
    for (const inner of this.archives.values()) if (inner.outer?.owner.id === id) inner.outer = undefined;
  }

  /** Commands are carried out in the order in which they were given, each on the result of the one before. */
  edit(id: DocumentId, command: Command, options: CommandOptions = {}, job?: Job): Promise<EditReport> {
    return this.changing(id, (opened) => opened.carryOut(command, options, this.pooled(job)));
  }

  /** Goes on with the stored changes of an earlier visit. Those of another archive are refused. */
  restore(id: DocumentId, journalId: string): Promise<void> {
    return this.changing(id, (opened) => opened.useJournal(journalId));
  }

  /** Runs `work` in the archive's turn, then says so if it has changed. */
  async changing<Result>(id: DocumentId, work: (opened: EditedArchive) => Promise<Result>): Promise<Result> {
    const opened = this.archive(id);
    const { revision } = opened;
    try {
      return await opened.inTurn(() => work(opened));
    } finally {
      if (opened.revision !== revision) await this.host.onChange?.([id]);
    }
  }

  /** For after a job that may have learnt something about these items' entries. */
  touch(items: readonly Item[]): void {
    const touched = new Set(items.map((item) => item.archive));
    for (const open of this.archives.values()) if (touched.has(open.archive)) open.revision++;
  }

  /** Makes a file reachable by `resolve`, in place of any other of its name. */
  supply(path: string, content: SourceRef): void {
    this.supplied = [
      { path, content },
      ...this.supplied.filter((file) => pathKey(file.path) !== pathKey(path)),
    ];
  }

  prefer(options: ViewOptions): void {
    this.preferences = { ...this.preferences, ...options };
  }

  /** Lowest first. */
  loadOrder(): EditedArchive[] {
    const open = [...this.archives.values()];
    const usual = defaultLoadOrder(
      open.map(({ name, archive }) => ({ fileName: name, game: archive.game.id })),
    ).map((index) => open[index]);
    const chosen = this.chosenOrder.flatMap((id) => this.archives.get(id) ?? []);
    return usual.map((opened) => (this.chosenOrder.includes(opened.id) ? chosen.shift()! : opened));
  }

  requestFor(item: Item): FileRequest {
    const { archive, path } = item;
    const { game } = this.archives.get(this.idOf(archive)!)?.saveOptions ?? {};
    return {
      content: itemContent(item),
      path,
      game: game ?? archive.game.id,
      codePage: archive.nameEncoding ?? (archive.container.names.mayBeUtf8 ? undefined : archive.codePage),
      options: this.preferences,
    };
  }

  /** Finds files for those of one listing: among the supplied ones, in that listing, then by load order. `alone` keeps to that listing. */
  locator(id: DocumentId, { alone = false } = {}): Locate {
    return async (wanted) => {
      const own = this.archives.get(id);
      const isWanted = ({ path }: { path: string }): boolean =>
        typeof wanted === 'string' ? pathKey(path) === pathKey(wanted) : wanted.test(path);
      const found = (alone ? [] : this.supplied).filter(isWanted).map((file): FileRequest => ({
        ...file,
        game: own?.archive.game.id ?? unknownGame.id,
        options: this.preferences,
        isElsewhere: true,
      }));
      if (typeof wanted === 'string' && found.length > 0) return found;
      const supplied = new Set(found.map(({ path }) => pathKey(path)));
      const listed = this.nearestItems(id, wanted, alone).filter(
        ({ item }) => !supplied.has(pathKey(item.path)),
      );
      return [
        ...found,
        ...listed.map((each) => ({ ...this.requestFor(each.item), isElsewhere: each.id !== id })),
      ];
    };
  }

  /** For each path that is wanted, the file of this listing or else the one that the game would take. */
  nearestItems(id: DocumentId, wanted: string | RegExp, alone = false): ListedItem[] {
    const outer = this.archives.get(id)?.outer;
    const others = alone ? [] : [...(outer ? [outer.owner] : []), ...this.loadOrder().reverse()];
    const found = new Map<string, ListedItem>();
    for (const member of new Set([id, ...others.map((opened) => opened.id)])) {
      for (const item of this.itemsMatching(member, wanted)) {
        const key = pathKey(item.path);
        if (hasContent(item) && !found.has(key)) found.set(key, { id: member, item });
      }
      if (typeof wanted === 'string' && found.size > 0) break;
    }
    return [...found.values()];
  }

  private itemsMatching(id: DocumentId, wanted: string | RegExp): Item[] {
    const [listing, opened] = [this.listings.get(id), this.archives.get(id)];
    if (typeof wanted !== 'string') return listing?.matching(wanted) ?? [];
    // A protected map lists no names, but still answers to them.
    if (opened && !listing!.itemAt(wanted) && learnReferredName(opened.archive, wanted)) {
      opened.revision++;
      void this.host.onChange?.([id]);
    }
    // A texture that was dropped along with its model has lost its folders.
    const item =
      listing?.itemAt(wanted) ??
      (opened?.archive.container.loose && listing!.itemAt(baseName(tidyPath(wanted))));
    return item ? [item] : [];
  }
}

function learnReferredName(archive: Archive, path: string): boolean {
  const rawName = tidyPath(path).replaceAll('/', '\\');
  const isNew = isAscii(rawName) && archive.find(rawName).some((entry) => entry.name === undefined);
  return isNew && applyName(archive, rawName, 'reference').length > 0;
}
