import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { MiB } from '../core/base/bytes';

export interface RecentArchive {
  name: string;
  size: number;
  /** Milliseconds since 1970. */
  openedAt: number;
  url?: string;
  /** A page cannot open a file again by itself, so it keeps a copy of a small one. */
  copy?: Blob;
}

/** Stored format, version 1. The key is the address, or else the name. */
interface RecentSchema extends DBSchema {
  archives: { key: string; value: RecentArchive };
}

const [DATABASE, VERSION] = ['reliquary-recent', 1];
export const MAX_RECENT = 8;
export const MAX_COPY_BYTES = 16 * MiB;

const keyOf = ({ url, name }: RecentArchive): string => url ?? name;

async function withDatabase<Result>(
  use: (database: IDBPDatabase<RecentSchema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<RecentSchema>(DATABASE, VERSION, {
    upgrade: (created) => void created.createObjectStore('archives'),
  });
  return use(database).finally(() => database.close());
}

/** The latest first. */
export async function listRecent(): Promise<RecentArchive[]> {
  const all = await withDatabase((database) => database.getAll('archives'));
  return all.sort((a, b) => b.openedAt - a.openedAt);
}

export function addRecent(archive: RecentArchive): Promise<void> {
  return withDatabase(async (database) => {
    await database.put('archives', archive, keyOf(archive));
    for (const old of (await listRecent()).slice(MAX_RECENT)) await database.delete('archives', keyOf(old));
  });
}

export function clearRecent(): Promise<void> {
  return withDatabase((database) => database.clear('archives'));
}
