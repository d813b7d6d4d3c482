import { words as containerWords } from '../containers/shared/words';
import { isPublishedLocale } from '../base/locales';
import { baseName, pathKey, tidyPath } from '../base/paths';
import { fail } from '../base/problems';
import { isAscii, type CodePage } from '../base/text';
import { applyName, setNameEncoding } from '../containers/shared/naming';
import { listedEntries, type Archive } from '../contracts/archive';
import type { Game } from '../contracts/game';
import { hasContent, itemContent, itemOf, itemProblem, itemsOf, type Item } from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import type { SaveOptions } from '../contracts/saveTypes';
import { gameByFileName } from '../games/detect';
import { unknownGame } from '../games/other';
import { gameById } from '../games/registry';
import {
  editedItem,
  TITLE,
  type Change,
  type Editable,
  type EditedItem,
  type NewContent,
} from '../operations/edit/changes';
import { openArchive } from '../operations/open/openArchive';
import { contentIn, History, titleIn, type FileKey, type FileState } from './history';
import { Listing } from './listing';
import { Vault } from './vault';
import { words } from './words';

/** An inner archive's is that of the one around it, then "/" and its file's id. */
export type DocumentId = string;

/** The user's choices that hold for every save of an archive. They are stored with its changes. */
export type Settings = Omit<SaveOptions, 'fileName' | 'compact' | 'shrink' | 'onlyChanges' | 'mapTitle'> & {
  nameEncoding?: CodePage;
};

/** What the archives of one opened file share. */
export interface Surroundings {
  readonly history: History;
  /** By the archives' prefixes. */
  readonly settings: Record<string, Settings | undefined>;
  /** Absent where new content stays where it is until the save. */
  readonly vault?: Vault;
}

/** Undefined for an archive that has no place for one. */
export function storedTitleOf(archive: Archive): string | undefined {
  return archive.facts().find(({ label }) => label === 'mapTitle')?.value as string | undefined;
}

/** An archive with its share of the opened file's changes, and the files that follow from those. */
export class EditedArchive implements Editable {
  readonly listing: Listing = new Listing(
    () => listedEntries(this.archive),
    () => (this.archive.revision ?? 0) + this.restarts,
    {
      changedIds: () => this.changedIds(),
      unchanged: (entry) => itemOf(this.archive, entry),
      item: (id) => this.item(id),
    },
  );
  /** As it was opened. */
  readonly originals = new Listing(
    () => itemsOf(this.archive),
    () => this.archive.revision ?? 0,
  );
  /** Moves with every change of its files, those of inner archives included. */
  version = 0;
  /** Moves whenever its derived files do. */
  derivations = 0;
  private restarts = 0;
  private nextId = 0;
  private derived = new Map<number, Change>();
  /** By path key, so that a derived file keeps its id from one derivation to the next. */
  private readonly derivedIds = new Map<string, number>();
  private readonly inner = new Map<number, { base: object; edited: EditedArchive }>();
  /** By content, so that an undo finds the names again that were recovered. */
  private readonly innerTables = new WeakMap<object, Archive>();
  readonly detectedGame: Game;

  constructor(
    readonly id: DocumentId,
    public name: string,
    readonly archive: Archive,
    readonly file: Surroundings,
    readonly outer?: EditedArchive,
  ) {
    const named = archive.game === unknownGame ? gameByFileName(name, archive.container.id) : undefined;
    this.detectedGame = named ?? archive.game;
    this.restart();
  }

  /** Starts the keys of its files in the history. */
  get prefix(): string {
    return `${this.id}/`.slice(`${this.id}/`.indexOf('/') + 1);
  }

  get settings(): Settings {
    return this.file.settings[this.prefix] ?? {};
  }

  /** The one answer to which game it is for. */
  get game(): Game {
    return this.settings.game ? gameById(this.settings.game) : this.detectedGame;
  }

  get items(): Item[] {
    return this.listing.items;
  }

  /** Where it is changed. */
  get newTitle(): string | undefined {
    return titleIn(this.stateOf(TITLE));
  }

  get counts(): { changed: number; unsaved: number } {
    const { changed, unsaved } = this.file.history;
    return { changed: changed.countIn(this.prefix), unsaved: unsaved.countIn(this.prefix) };
  }

  /** Itself, and the inner archives that are open. */
  get all(): EditedArchive[] {
    return [this, ...[...this.inner.values()].flatMap(({ edited }) => edited.all)];
  }

  stateOf(id: number): FileState {
    return this.file.history.stateOf(this.prefix + id);
  }

  hasInnerChanges(id: number): boolean {
    return this.file.history.changed.countIn(`${this.prefix}${id}/`) > 0;
  }

  isDerived(id: number): boolean {
    return this.derived.has(id) && !this.hasInnerChanges(id);
  }

  /** Whether the last save holds the file as it is now. */
  isSaved(id: number): boolean {
    const { unsaved } = this.file.history;
    if (this.isDerived(id)) return this.counts.unsaved === 0;
    return !unsaved.has(this.prefix + id) && unsaved.countIn(`${this.prefix}${id}/`) === 0;
  }

  /** Costs the same however many files there are. Derived content is up to date only after `derive`. */
  item(id: number): EditedItem | undefined {
    const derived = this.derived.get(id);
    const item = editedItem(this.archive, id, derived ? [...this.stateOf(id), derived] : this.stateOf(id));
    return item?.entry && this.hasInnerChanges(id) ? { ...item, change: 'replaced' } : item;
  }

  /** As the user has it, without what follows from other changes. */
  authoredItem(id: number): EditedItem | undefined {
    return editedItem(this.archive, id, this.stateOf(id));
  }

  itemsAt(path: string): Item[] {
    return this.listing.itemsAt(path);
  }

  /** A protected map lists no names, but still answers to them. */
  learnReferredName(path: string): void {
    if (isAscii(path)) applyName(this.archive, tidyPath(path).replaceAll('/', '\\'), 'reference');
  }

  newId(): number {
    return this.nextId++;
  }

  /** In the order in which they were first changed. */
  changedIds(): number[] {
    const { history } = this.file;
    const own = history.keysIn(this.prefix).filter((key) => history.changed.has(key));
    const ids = own.map((key) => parseInt(key.slice(this.prefix.length)));
    return [...new Set([...ids, ...this.derived.keys()])].filter((id) => id !== TITLE);
  }

  /** New content, a deletion or a revert also ends the changes inside the file. */
  setState(id: number, state: FileState, { keepsInner = false } = {}): void {
    const { history } = this.file;
    if (!keepsInner && this.hasInnerChanges(id))
      for (const key of history.keysIn(`${this.prefix}${id}/`)) history.setState(key, []);
    const earlier = contentIn(this.stateOf(id))?.stamps;
    const stamps = { ...earlier, [history.id]: Math.max(Date.now(), (earlier?.[history.id] ?? 0) + 1) };
    history.setState(
      this.prefix + id,
      state.map((change) => ('content' in change && !change.stamps ? { ...change, stamps } : change)),
    );
  }

  /** Takes the place of all derived files. A change without an id is a new file. */
  setDerived(files: readonly (NewContent & { id?: number; path: string })[]): void {
    const before = this.derived;
    this.derived = new Map(
      files.map(({ id, ...file }): [number, Change] => {
        if (id !== undefined) return [id, { ...file, kind: 'replace', id }];
        const added = this.derivedIds.get(pathKey(file.path)) ?? this.newId();
        this.derivedIds.set(pathKey(file.path), added);
        return [added, { ...file, kind: 'add', id: added }];
      }),
    );
    const contentOf = (change?: Change): unknown => change && 'content' in change && change.content;
    for (const id of new Set([...before.keys(), ...this.derived.keys()])) {
      if (contentOf(before.get(id)) === contentOf(this.derived.get(id))) continue;
      this.listing.noteEdit(id);
      this.derivations++;
    }
  }

  /** Hears from the history. `key` counts from this archive. */
  noteChange(key: FileKey): void {
    const [id, rest] = [parseInt(key), key.slice(key.indexOf('/') + 1)];
    this.version++;
    this.nextId = Math.max(this.nextId, id + 1);
    if (rest === key || !this.hasInnerChanges(id)) this.derived.delete(id);
    if (rest !== key) this.inner.get(id)?.edited.noteChange(rest);
    if (id !== TITLE) this.listing.noteEdit(id);
  }

  /** For when the history has been replaced. */
  restart(): void {
    const used = this.file.history.keysIn(this.prefix).map((key) => parseInt(key.slice(this.prefix.length)));
    this.nextId = used.reduce((free, id) => Math.max(free, id + 1), this.archive.entries.length);
    for (const held of [this.derived, this.derivedIds]) held.clear();
    [this.restarts, this.version] = [this.restarts + 1, this.version + 1];
  }

  /** The archive that one of its files is. Its changes build on that file as the user has it. */
  async openInner(id: number): Promise<EditedArchive> {
    const item = this.authoredItem(id);
    if (!item || !hasContent(item)) fail(words.fileGone);
    const base = item.content ?? item.entry!;
    if (!this.innerTables.has(base)) this.innerTables.set(base, await openArchive(itemContent(item)));
    // Loose files are not saved as what they came in, so they could not go back into this archive.
    if (this.innerTables.get(base)!.container.loose) fail(containerWords.notAnArchive);
    if (this.inner.get(id)?.base !== base) {
      const edited = new EditedArchive(
        `${this.id}/${id}`,
        baseName(item.path),
        this.innerTables.get(base)!,
        this.file,
        this,
      );
      this.inner.set(id, { base, edited });
    }
    return Object.assign(this.inner.get(id)!.edited, { name: baseName(item.path) });
  }

  /** After a change, an inner archive may be another, or gone. */
  async renewInner(): Promise<void> {
    setNameEncoding(this.archive, this.settings.nameEncoding);
    for (const id of [...this.inner.keys()]) {
      const edited = await this.openInner(id).catch(() => void this.inner.delete(id));
      await edited?.renewInner();
    }
  }

  /** The files that players of other languages get in this one's place. Protectors' decoys are none. */
  otherLocalesOf({ path, entry }: Item): Item[] {
    if (!entry) return [];
    const others = this.itemsAt(path).filter(
      (other) => hasContent(other) && !itemProblem(other) && isPublishedLocale(other.entry?.locale ?? 0),
    );
    const byLocale = new Map(others.toReversed().map((other) => [other.entry!.locale, other]));
    byLocale.delete(entry.locale);
    return [...byLocale.values()];
  }

  requestFor(item: Item): Omit<FileRequest, 'options'> {
    const { archive } = this;
    return {
      content: itemContent(item),
      path: item.path,
      game: this.game.id,
      codePage: archive.nameEncoding ?? (archive.container.names.mayBeUtf8 ? undefined : archive.codePage),
    };
  }
}
