import { fail } from '../base/problems';
import { blobSource } from '../base/source';
import { listedEntries, type Archive } from '../contracts/archive';
import { itemOf, type Item } from '../contracts/item';
import type { FileRequest, Locate } from '../contracts/locate';
import type { SaveOptions } from '../contracts/saveTypes';
import type { SourceRef } from '../contracts/sourceRef';
import { editedItem, type EditedItem } from '../operations/edit/changes';
import type { PooledJob } from '../operations/jobs/job';
import type { ChangeStore, JournalSummary } from './changeStore';
import type { Editable } from './editable';
import { emptyReport, type Command, type CommandOptions, type Edit, type EditReport } from './edits';
import { fingerprintOf, SMALL_ARCHIVE_BYTES } from './fingerprint';
import { History, type Checkpoint } from './history';
import { replay, storedStep } from './journal';
import { Listing } from './listing';
import { stageEdit } from './staging';
import { stageUpkeep } from './upkeep';
import { Vault } from './vault';
import { words } from './words';

export type DocumentId = number;

export interface ArchiveOpening {
  /** The file's name. */
  name: string;
  /** Where its changes are stored. If the store has that journal already, they are made again. */
  journalId?: string;
  /** What every save of it needs, such as the game of an archive that began empty. */
  saveOptions?: Partial<SaveOptions>;
}

export interface EditingHost {
  store?: ChangeStore;
  requestFor(item: Item): FileRequest;
  locate: Locate;
}

const MAY_FIND_NAMES: Command['kind'][] = ['add', 'move', 'replace', 'content'];

const countNameless = ({ entries }: Archive): number =>
  entries.reduce((total, { name }) => total + Number(name === undefined), 0);

/** An open archive with its pending changes. Whatever changes them, or must see them whole, waits its turn. */
export class EditedArchive implements Editable {
  readonly name: string;
  readonly saveOptions: Partial<SaveOptions>;
  /** As it was picked, though a copy may be read in its place. */
  readonly openedBlob?: Blob;
  readonly listing: Listing = new Listing(
    () => listedEntries(this.archive),
    () => this.revision - this.followedRevisions,
    {
      changedIds: () => this.history.touchedIds,
      unchanged: (entry) => itemOf(this.archive, entry),
      item: (id) => this.item(id),
    },
  );
  readonly requestFor: Editable['requestFor'];
  readonly locate: Locate;
  /** Moves whenever names, sizes or edits change. */
  revision = 0;
  history = this.newHistory();
  vault?: Vault;
  /** Set for an archive that was opened from inside another. */
  outer?: OuterLink;
  /** Of the last whole save, in bytes. */
  savedSize?: number;
  /** How many of the revisions the listing needed no rebuilding for. */
  private followedRevisions = 0;
  private journalId = '';
  private token?: string;
  private knownFingerprint?: string;
  private isSecured = false;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: DocumentId,
    readonly archive: Archive,
    { name, saveOptions = {} }: ArchiveOpening,
    private readonly host: EditingHost,
  ) {
    this.name = name;
    if (archive.ref.kind === 'blob') this.openedBlob = archive.ref.blob;
    this.saveOptions = saveOptions;
    this.requestFor = host.requestFor;
    this.locate = host.locate;
  }

  /** Costs the same however many files there are. */
  item(id: number): EditedItem | undefined {
    return editedItem(this.archive, id, this.history.stateOf(id));
  }

  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.lastTurn.then(work);
    this.lastTurn = result.catch(() => undefined);
    return result;
  }

  async fingerprint(): Promise<string> {
    return (this.knownFingerprint ??= await fingerprintOf(this.archive));
  }

  /** Goes on with a journal, in place of any history so far. Call it in turn. */
  async useJournal(journalId: string): Promise<void> {
    const { store } = this.host;
    if (!store) return;
    const journal = await store.read(journalId);
    const [history, vault] = [this.newHistory(), new Vault((key, blob) => store.keep(journalId, key, blob))];
    if (journal) {
      if (journal.summary.fingerprint !== (await this.fingerprint())) fail(words.otherArchive);
      replay(journal, history, this.archive, vault);
    }
    Object.assign(this, { journalId, history, vault, token: journal?.summary.token });
    this.revision++;
  }

  /** People save over the file that they opened, so a small one is copied before it is first changed or saved. */
  async secure(): Promise<void> {
    if (this.isSecured || !this.host.store) return;
    await this.outer?.owner.secure();
    const { ref } = this.archive;
    if (ref.kind === 'blob' && ref.blob.size <= SMALL_ARCHIVE_BYTES) {
      const bytes = await blobSource(ref.blob).read(0, ref.blob.size);
      ref.blob = new File([bytes as Uint8Array<ArrayBuffer>], this.name);
    }
    await this.fingerprint();
    this.isSecured = true;
  }

  /** Call it in turn. It is carried out whole or not at all, and is in the store when this resolves. */
  async carryOut(
    command: Command,
    { group, token, attendant }: CommandOptions,
    job: PooledJob,
  ): Promise<EditReport> {
    const { history } = this;
    const report = emptyReport();
    if (token !== undefined && token === this.token) return report;
    job.signal.throwIfAborted();
    await this.secure();
    const nameless = MAY_FIND_NAMES.includes(command.kind) && countNameless(this.archive);
    let isNewStep = false;
    try {
      if (command.kind === 'undo' || command.kind === 'redo') history[command.kind]();
      else {
        await stageEdit(this, command as Edit, report, { ...job, attendant });
        await stageUpkeep(this, command as Edit, report, job);
        isNewStep = history.commit(group);
      }
    } catch (error) {
      history.rollBack();
      throw error;
    }
    // An import also reads entries, which can correct them.
    const hasLearnt = nameless !== false && nameless !== countNameless(this.archive);
    if (hasLearnt || command.kind === 'import' || command.kind === 'several') this.revision++;
    else if (command.kind !== 'delete' && command.kind !== 'content') this.noteFollowedChange();
    this.token = token;
    await this.store(isNewStep);
    return report;
  }

  /** Call it in turn. */
  async markSaved(checkpoint: Checkpoint): Promise<void> {
    this.history.markSaved(checkpoint);
    this.noteFollowedChange();
    await this.store(false);
  }

  private newHistory(): History {
    return new History((id) => {
      this.listing.noteEdit(id);
      this.noteFollowedChange();
    });
  }

  private noteFollowedChange(): void {
    this.revision++;
    this.followedRevisions++;
  }

  private async store(isNewStep: boolean): Promise<void> {
    const { history, archive, vault, name, token, outer } = this;
    if (!vault || history.steps.length === 0) return;
    const { position, savedPosition, changedCount: changed, unsavedCount: unsaved } = history;
    const summary: JournalSummary = {
      fingerprint: await this.fingerprint(),
      name: outer ? `${outer.owner.name} › ${name}` : name,
      size: archive.source.size,
      position,
      savedPosition,
      changed,
      unsaved,
      token,
      changedAt: Date.now(),
    };
    await this.host.store!.write(
      this.journalId,
      summary,
      isNewStep ? storedStep(history.steps[position - 1], archive, vault) : undefined,
    );
  }
}

/** Ties an inner archive to the file that it was opened from. */
export interface OuterLink {
  owner: EditedArchive;
  file: number;
  /** The contents of that file which the inner archive's changes build on: the first, and those made from it. */
  lineage: Set<SourceRef | undefined>;
}
