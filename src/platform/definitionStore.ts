import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Stored format, version 1: a `.dbd` file's bytes, by its name in lower case. */
interface DefinitionSchema extends DBSchema {
  definitions: { key: string; value: Uint8Array<ArrayBuffer> };
}

async function withDatabase<Result>(
  use: (database: IDBPDatabase<DefinitionSchema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<DefinitionSchema>('reliquary-definitions', 1, {
    upgrade: (created) => void created.createObjectStore('definitions'),
  });
  return use(database).finally(() => database.close());
}

export function rememberDefinition(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  return withDatabase((database) => database.put('definitions', bytes, name));
}

export function recallDefinition(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return withDatabase((database) => database.get('definitions', name));
}
