import type { CodePage } from '../base/text';
import type { GameId } from './game';
import type { SourceRef } from './sourceRef';
import type { ViewOptions } from './views';

/** All that another thread needs to open a file. */
export interface FileRequest {
  content: SourceRef;
  path: string;
  game: GameId;
  codePage?: CodePage;
  /** The extension that its content was found to have, if it has been read. */
  type?: string;
  options?: ViewOptions;
  /** It was located for a file of another archive. */
  isElsewhere?: boolean;
  /** It is a file of the user's that belongs to no archive. */
  isSupplied?: boolean;
  archiveName?: string;
  otherLocales?: { id: number; content: SourceRef }[];
}

/** The workspace's side of `resolve`: it says where files are, and the asking thread reads them. */
export type Locate = (
  wanted: string | RegExp,
  version?: 'original' | 'before' | 'elsewhere',
) => Promise<FileRequest[]>;

export interface TaskContext {
  signal: AbortSignal;
  locate: Locate;
}
