import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { RawName } from '../core/contracts/archive';

/** Stored format, version 1: one record per archive, with its names' bytes joined by line feeds. */
interface NameSchema extends DBSchema {
  nameLists: { key: string; value: { names: string; savedAt: number }; indexes: { savedAt: number } };
}

const DATABASE = 'reliquary';
const VERSION = 1;
/** About a million names. Past it, the lists saved longest ago go. */
const MAX_STORED_CHARACTERS = 64_000_000;

async function withDatabase<Result>(
  use: (database: IDBPDatabase<NameSchema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<NameSchema>(DATABASE, VERSION, {
    upgrade: (created) => void created.createObjectStore('nameLists').createIndex('savedAt', 'savedAt'),
  });
  return use(database).finally(() => database.close());
}

export function loadRememberedNames(): Promise<RawName[]> {
  return withDatabase(async (database) =>
    (await database.getAll('nameLists')).flatMap(({ names }) => names.split('\n')),
  );
}

export function rememberNames(archiveKey: string, names: readonly RawName[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('nameLists', 'readwrite');
    const trim = async (): Promise<void> => {
      await store.put({ names: names.join('\n'), savedAt: Date.now() }, archiveKey);
      let total = 0;
      for await (const cursor of store.index('savedAt').iterate(null, 'prev')) {
        if ((total += cursor.value.names.length) > MAX_STORED_CHARACTERS) await cursor.delete();
      }
    };
    await Promise.all([trim(), done]);
  });
}

export function forgetNames(): Promise<void> {
  return withDatabase((database) => database.clear('nameLists'));
}
