import type { RawName } from './archive';

/** What is known of how a game names its files. Tables are written with "/" for legibility. */
export interface GameNames {
  /** Patterns for the names that the game itself fixes. */
  stock: string[];
  /** Patterns for the folders that references are relative to, besides the top one. */
  roots: string[];
  /** Patterns for where a bare word may name a file, with "%" for the word. */
  places: string[];
  /** Extensions that stand in for each other, or whose files come together. */
  families: string[];
  /** Its binary files hold names as UTF-16. */
  wideStrings?: boolean;
  /** Names that the game derives from a path. `stem` is the path, with backslashes, less its extension. */
  implied?(stem: RawName, extension: string): RawName[];
  /** The same for a file that is in the archive, where a wider search pays. These are patterns. */
  companions?(stem: RawName, extension: string): string[];
}
