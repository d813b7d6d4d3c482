import { openDB, type DBSchema, type IDBPTransaction } from 'idb';
import { Queue } from '../core/base/queue';
import { uniqueKey } from '../core/base/uniqueKey';
import type { ChangeStore, Journal, JournalSummary, StoredStep } from '../core/workspace/journal';
import { migrateFromVersion1 } from './changeMigration';

/** How to get at an archive that is not a file of the user's. `member` is its path in a zip, and `zip` that file's name. */
export type Reopening =
  | { format: string }
  | { url: string; member?: string }
  | { zip: string; member: string }
  | { sample: string };

export interface StoredChanges extends JournalSummary {
  recordId: string;
  reopening?: Reopening;
  /** Another tab that is still open writes to it. */
  isInOtherTab?: boolean;
}

export type StepRecord = Omit<StoredStep, 'blobs'> & { blobKeys: string[] };

/** Stored format, version 2. */
export interface ChangeSchema extends DBSchema {
  /** Only the page that is the `owner` goes on writing to a record. */
  journals: { key: string; value: StoredChanges & { owner: string } };
  /** A journal's saves lie before its steps, and end at -1. */
  steps: { key: [recordId: string, index: number]; value: StepRecord };
  blobs: { key: [recordId: string, key: string]; value: Blob };
}

const [DATABASE, VERSION] = ['reliquary-changes', 2];
const STORES = ['journals', 'steps', 'blobs'] as const;
type Transaction = IDBPTransaction<ChangeSchema, typeof STORES, 'readwrite'>;

/** Changes that were saved are kept this long, since a page cannot know that a download arrived. */
const SAVED_LIFETIME_MS = 30 * 24 * 3600 * 1000;

/** Arrays sort after every string and number. */
const partsOf = (recordId: string, from = -Infinity): IDBKeyRange =>
  IDBKeyRange.bound([recordId, from], [recordId, []]);

async function inTransaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const database = await openDB<ChangeSchema>(DATABASE, VERSION, {
    upgrade(created, oldVersion, _, upgrading) {
      if (oldVersion === 0) return STORES.forEach((name) => created.createObjectStore(name));
      // Whatever fails, the first version must stay whole.
      migrateFromVersion1(upgrading).catch(() => upgrading.abort());
    },
  });
  const transaction = database.transaction(STORES, 'readwrite');
  const whole = work(transaction).catch((error: unknown) => {
    // A put that throws by itself leaves the others to commit.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([whole, transaction.done]).finally(() => database.close());
  return result;
}

function deleteRecord(transaction: Transaction, recordId: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore('journals').delete(recordId),
    transaction.objectStore('steps').delete(partsOf(recordId)),
    transaction.objectStore('blobs').delete(partsOf(recordId)),
  ]);
}

async function readRecord(
  transaction: Transaction,
  recordId: string,
): Promise<(Journal & { summary: StoredChanges }) | undefined> {
  const summary = await transaction.objectStore('journals').get(recordId);
  if (!summary) return undefined;
  const [store, range] = [transaction.objectStore('blobs'), partsOf(recordId)];
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const blobs = new Map(keys.map(([, key], index) => [key, values[index]]));
  const steps = (await transaction.objectStore('steps').getAll(range)).map(({ blobKeys, ...step }) => ({
    ...step,
    blobs: Object.fromEntries(blobKeys.map((key) => [key, blobs.get(key)!])),
  }));
  return { summary, saves: steps.splice(0, summary.marks.length), steps };
}

const byIndex = ({ steps, saves }: Journal): Map<number, StoredStep> =>
  new Map([...saves, ...steps].map((step, at) => [at - saves.length, step]));

/** One of this page's journals, where it lies in the database, and the steps that are known to be there. */
interface Held {
  journal?: Journal;
  recordId: string;
  written: Map<number, StoredStep>;
  reopening?: Reopening;
  isFailing?: boolean;
}

interface Listeners {
  /** Hears of the first write of a journal that fails, and of none until one has succeeded. */
  onFailure?(name: string): void;
  /** Hears that this page has written, taken over or deleted a record. `isStep` says that it has written. */
  onWrite?(isStep: boolean): void;
}

/** Holds this page's journals in memory, which a worker's death leaves alone, and copies them to IndexedDB. */
export class BrowserChangeStore implements ChangeStore {
  private readonly owner = uniqueKey();
  private readonly held = new Map<string, Held>();
  private readonly writes = new Queue();

  constructor(private readonly listeners: Listeners = {}) {
    // Other tabs see by this lock that the owner is still there.
    void globalThis.navigator?.locks?.request(this.owner, () => new Promise(() => undefined));
  }

  async keep(journalId: string, key: string, blob: Blob): Promise<Blob> {
    const place: [string, string] = [this.heldAs(journalId).recordId, key];
    try {
      await inTransaction((transaction) => transaction.objectStore('blobs').put(blob, place));
      return (await inTransaction((transaction) => transaction.objectStore('blobs').get(place))) ?? blob;
    } catch {
      // The step that needs it will try again, and warn.
      return blob;
    }
  }

  async write(...[journalId, summary, { step, save } = {}]: Parameters<ChangeStore['write']>): Promise<void> {
    const held = this.heldAs(journalId);
    const { steps = [], saves = [] } = held.journal ?? {};
    held.journal = {
      summary,
      steps: step ? [...steps.slice(0, summary.position - 1), step] : steps.slice(0, summary.length),
      saves: save ? [...saves, save].slice(-summary.marks.length) : saves,
    };
    await this.store(held);
  }

  async read(id: string): Promise<Journal | undefined> {
    // A journal that is not stored yet must not fail for a browser that refuses storage.
    return (
      this.held.get(id)?.journal ??
      inTransaction((transaction) => readRecord(transaction, id)).catch(() => undefined)
    );
  }

  /** A tab that still has the record goes on in a copy. */
  async adopt(recordId: string, journalId: string): Promise<Journal | undefined> {
    const journal = await inTransaction(async (transaction) => {
      const found = await readRecord(transaction, recordId);
      if (found)
        await transaction.objectStore('journals').put({ ...found.summary, owner: this.owner }, recordId);
      return found;
    });
    if (!journal) return undefined;
    const { reopening = journal.summary.reopening } = this.heldAs(journalId);
    await this.discard(journalId);
    this.held.set(journalId, { journal, recordId, written: byIndex(journal), reopening });
    return journal;
  }

  /** Stores again what another tab has taken over or deleted, where that is not saved. */
  async reclaim(): Promise<void> {
    for (const held of this.held.values())
      if (
        held.journal?.summary.unsaved &&
        (await inTransaction((transaction) => this.hasLost(transaction, held)).catch(() => false))
      )
        await this.store(held);
  }

  /** Deletes a journal's record, unless another tab has taken that over. */
  async discard(journalId: string): Promise<void> {
    const held = this.heldAs(journalId);
    this.held.delete(journalId);
    const remove = async (transaction: Transaction): Promise<unknown> =>
      (await this.hasLost(transaction, held)) || deleteRecord(transaction, held.recordId);
    // Where storage fails, nothing was stored.
    await this.writes.run(() => inTransaction(remove)).catch(() => undefined);
    this.listeners.onWrite?.(false);
  }

  noteReopening(journalId: string, reopening: Reopening): void {
    this.heldAs(journalId).reopening = reopening;
  }

  /** Those that hold changes and are not in use on this page, the latest first. */
  async list(): Promise<StoredChanges[]> {
    const { held: locks = [] } = (await globalThis.navigator?.locks?.query()) ?? {};
    const inUse = new Set(Array.from(this.held.values(), ({ recordId }) => recordId));
    return inTransaction(async (transaction) => {
      const records = await transaction.objectStore('journals').getAll();
      const isOld = (time: number): boolean => Date.now() - time > SAVED_LIFETIME_MS;
      const kept = records.filter(({ unsaved, changedAt }) => unsaved > 0 || !isOld(changedAt));
      // An import that never finished leaves blobs without a record.
      const blobOwners = (await transaction.objectStore('blobs').getAllKeys()).map(([recordId]) => recordId);
      for (const recordId of new Set([...blobOwners, ...records.map((record) => record.recordId)]))
        if (isOld(parseInt(recordId)) && !kept.some((record) => record.recordId === recordId))
          await deleteRecord(transaction, recordId);
      return kept
        .filter(
          ({ recordId, owner, changed, unsaved }) =>
            changed + unsaved > 0 && !(owner === this.owner && inUse.has(recordId)),
        )
        .map((record) => ({
          ...record,
          isInOtherTab: record.owner !== this.owner && locks.some(({ name }) => name === record.owner),
        }))
        .sort((a, b) => b.changedAt - a.changedAt);
    });
  }

  /** Lets go of a journal's memory. Its record stays. */
  release(journalId: string): void {
    this.held.delete(journalId);
  }

  /** Without an id, all records. An archive that is open is stored again with its next edit. */
  async forget(recordId?: string): Promise<void> {
    await inTransaction((transaction) =>
      recordId === undefined
        ? Promise.all(STORES.map((name) => transaction.objectStore(name).clear()))
        : deleteRecord(transaction, recordId),
    );
    if (recordId !== undefined) this.listeners.onWrite?.(false);
  }

  /** Whether the journal's last write reached the database. */
  isStored(journalId: string): boolean {
    const { isFailing, written } = this.heldAs(journalId);
    return !isFailing && written.size > 0;
  }

  private heldAs(journalId: string): Held {
    if (!this.held.has(journalId)) this.held.set(journalId, { recordId: uniqueKey(), written: new Map() });
    return this.held.get(journalId)!;
  }

  private async hasLost(transaction: Transaction, { written, recordId }: Held): Promise<boolean> {
    return (
      written.size > 0 && (await transaction.objectStore('journals').get(recordId))?.owner !== this.owner
    );
  }

  private async store(held: Held): Promise<void> {
    if (held.journal!.steps.length + held.written.size === 0) return;
    try {
      await this.writes.run(async () =>
        Object.assign(held, await inTransaction((transaction) => this.copy(transaction, held))),
      );
      held.isFailing = false;
      this.listeners.onWrite?.(true);
    } catch {
      if (!held.isFailing) this.listeners.onFailure?.(held.journal!.summary.name);
      held.isFailing = true;
    }
  }

  /** Writes what the database lacks. */
  private async copy(transaction: Transaction, held: Held): Promise<Pick<Held, 'recordId' | 'written'>> {
    const [stepStore, blobStore] = [transaction.objectStore('steps'), transaction.objectStore('blobs')];
    const [journal, all] = [held.journal!, byIndex(held.journal!)];
    const { recordId, written } = (await this.hasLost(transaction, held))
      ? { recordId: uniqueKey(), written: undefined }
      : held;
    const present = new Set((await blobStore.getAllKeys(partsOf(recordId))).map(([, key]) => key));
    const needed = new Map([...all.values()].flatMap((step) => Object.entries(step.blobs)));
    for (const key of present) if (!needed.has(key)) await blobStore.delete([recordId, key]);
    for (const [key, blob] of needed) if (!present.has(key)) await blobStore.put(blob, [recordId, key]);
    await stepStore.delete(partsOf(recordId, journal.steps.length));
    for (const [index, { blobs, ...step }] of all)
      if (all.get(index) !== written?.get(index))
        await stepStore.put({ ...step, blobKeys: Object.keys(blobs) }, [recordId, index]);
    await transaction
      .objectStore('journals')
      .put({ ...journal.summary, recordId, reopening: held.reopening, owner: this.owner }, recordId);
    return { recordId, written: all };
  }
}
