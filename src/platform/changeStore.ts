import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { uniqueKey } from '../core/base/uniqueKey';
import {
  MemoryChangeStore,
  type Journal,
  type JournalSummary,
  type StoredStep,
} from '../core/workspace/changeStore';

/** How to get at an archive that is not a file of the user's. */
export type Reopening = { format: string } | { url: string } | { sample: string };

export interface StoredChanges extends JournalSummary {
  recordId: string;
  reopening?: Reopening;
}

/** Stored format, version 1. */
interface ChangeSchema extends DBSchema {
  /** Only the page that is the `owner` goes on writing to a record. */
  journals: { key: string; value: StoredChanges & { owner: string } };
  steps: {
    key: [recordId: string, index: number];
    value: Omit<StoredStep, 'blobs'> & { blobKeys: string[] };
  };
  blobs: { key: [recordId: string, key: string]; value: Blob };
}

const [DATABASE, VERSION] = ['reliquary-changes', 1];
const STORES = ['journals', 'steps', 'blobs'] as const;
type Transaction = IDBPTransaction<ChangeSchema, typeof STORES, 'readwrite'>;
/** Changes that were saved are kept this long, since a page cannot know that a download arrived. */
const SAVED_LIFETIME_MS = 30 * 24 * 3600 * 1000;

/** Arrays sort after every string and number. */
const partsOf = (recordId: string, from: number = 0): IDBKeyRange =>
  IDBKeyRange.bound([recordId, from], [recordId, []]);

async function inTransaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const database: IDBPDatabase<ChangeSchema> = await openDB<ChangeSchema>(DATABASE, VERSION, {
    upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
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

/** Where a journal lies in the database, and the steps that are known to be there. */
interface Place {
  recordId: string;
  written: readonly StoredStep[];
  reopening?: Reopening;
}

/** Holds this page's journals in memory, which a worker's death leaves alone, and copies them to IndexedDB. */
export class BrowserChangeStore extends MemoryChangeStore {
  private readonly owner = uniqueKey();
  private readonly places = new Map<string, Place>();
  private readonly failing = new Set<string>();

  /** `onFailure` hears of the first write of a journal that fails, and of none until one has succeeded. */
  constructor(private readonly onFailure: (name: string) => void) {
    super();
  }

  override async keep(journalId: string, key: string, blob: Blob): Promise<Blob> {
    const place: [string, string] = [this.placeOf(journalId).recordId, key];
    try {
      await inTransaction((transaction) => transaction.objectStore('blobs').put(blob, place));
      return (await inTransaction((transaction) => transaction.objectStore('blobs').get(place))) ?? blob;
    } catch {
      // The step that needs it will try again, and warn.
      return blob;
    }
  }

  override async write(journalId: string, summary: JournalSummary, latest?: StoredStep): Promise<void> {
    await super.write(journalId, summary, latest);
    const steps = [...this.journals.get(journalId)!.steps];
    const place = this.placeOf(journalId);
    try {
      const recordId = await inTransaction((transaction) =>
        this.copy(transaction, place, { summary, steps }),
      );
      Object.assign(place, { recordId, written: steps });
      this.failing.delete(journalId);
    } catch {
      if (!this.failing.has(journalId)) this.onFailure(summary.name);
      this.failing.add(journalId);
    }
  }

  async discard(journalId: string): Promise<void> {
    // Where storage fails, nothing was stored.
    await this.forget(this.placeOf(journalId).recordId).catch(() => undefined);
  }

  noteReopening(journalId: string, reopening: Reopening): void {
    this.placeOf(journalId).reopening = reopening;
  }

  /** Those that hold changes and are not in use on this page, the latest first. */
  list(): Promise<StoredChanges[]> {
    const inUse = new Set(Array.from(this.places.values(), ({ recordId }) => recordId));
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
        .filter(({ recordId, changed }) => changed > 0 && !inUse.has(recordId))
        .sort((a, b) => b.changedAt - a.changedAt);
    });
  }

  /** Takes a stored record over as a journal of this page. A tab that still has it goes on in a copy. */
  async adopt(recordId: string, journalId: string): Promise<boolean> {
    const found = await inTransaction(async (transaction) => {
      const record = await transaction.objectStore('journals').get(recordId);
      if (!record) return undefined;
      await transaction.objectStore('journals').put({ ...record, owner: this.owner }, recordId);
      const [store, range] = [transaction.objectStore('blobs'), partsOf(recordId)];
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      const blobs = new Map(keys.map(([, key], index) => [key, values[index]]));
      const steps = (await transaction.objectStore('steps').getAll(range)).map(({ blobKeys, ...step }) => ({
        ...step,
        blobs: Object.fromEntries(blobKeys.map((key) => [key, blobs.get(key)!])),
      }));
      return { summary: record, steps };
    });
    if (!found) return false;
    this.journals.set(journalId, found);
    this.places.set(journalId, { recordId, written: [...found.steps], reopening: found.summary.reopening });
    return true;
  }

  /** Lets go of a journal's memory. Its record stays. */
  release(journalId: string): void {
    for (const held of [this.journals, this.places, this.failing]) held.delete(journalId);
  }

  /** Without an id, all records. An archive that is open is stored again with its next edit. */
  async forget(recordId?: string): Promise<void> {
    await inTransaction((transaction) =>
      recordId === undefined
        ? Promise.all(STORES.map((name) => transaction.objectStore(name).clear()))
        : deleteRecord(transaction, recordId),
    );
  }

  private placeOf(journalId: string): Place {
    if (!this.places.has(journalId)) this.places.set(journalId, { recordId: uniqueKey(), written: [] });
    return this.places.get(journalId)!;
  }

  /** Writes what the database lacks, and resolves with the record's id. */
  private async copy(transaction: Transaction, place: Place, { summary, steps }: Journal): Promise<string> {
    const [journals, stepStore, blobStore] = [
      transaction.objectStore('journals'),
      transaction.objectStore('steps'),
      transaction.objectStore('blobs'),
    ];
    const isLost = place.written.length > 0 && (await journals.get(place.recordId))?.owner !== this.owner;
    const { recordId, written } = isLost ? { recordId: uniqueKey(), written: [] } : place;

    const present = new Set((await blobStore.getAllKeys(partsOf(recordId))).map(([, key]) => key));
    const needed = new Map(steps.flatMap((step) => Object.entries(step.blobs)));
    for (const key of present) if (!needed.has(key)) await blobStore.delete([recordId, key]);
    for (const [key, blob] of needed) if (!present.has(key)) await blobStore.put(blob, [recordId, key]);

    await stepStore.delete(partsOf(recordId, steps.length));
    for (const [index, { blobs, ...step }] of steps.entries())
      if (steps[index] !== written[index])
        await stepStore.put({ ...step, blobKeys: Object.keys(blobs) }, [recordId, index]);
    await journals.put({ ...summary, recordId, reopening: place.reopening, owner: this.owner }, recordId);
    return recordId;
  }
}
