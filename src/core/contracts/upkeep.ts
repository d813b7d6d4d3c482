import type { Resolve } from './fileType';

/** A pending change of a file's path. An added file has no `from`, and a deleted one no `to`. */
export interface PathChange {
  from?: string;
  to?: string;
}

export interface UpkeepContext {
  /** Keeps to the archive. */
  resolve: Resolve;
  /** A file as it was before anything was edited in it here. */
  original(path: string): Promise<Uint8Array | undefined>;
  /** In the same step as the edit. Without bytes, it takes back an earlier write. */
  write(path: string, bytes: Uint8Array | undefined): void;
}

/** Keeps the files in step that describe an archive to its game or its editor. */
export interface Upkeep {
  /** Gets all that are pending, whenever one has changed. */
  afterPathChanges(changes: PathChange[], context: UpkeepContext): Promise<void>;
  /** Undefined where the title is back as it was. */
  afterTitleChange(title: string | undefined, context: UpkeepContext): Promise<void>;
}
