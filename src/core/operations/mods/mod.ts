// A mod in memory. Its lines are stored as they are typed here, and docs/mods.md describes them.
import { LIMITS } from '../../base/limits';
import { baseName, folderOf, tidyPath } from '../../base/paths';
import type { Encoding } from '../../base/text';
import type { GameId } from '../../contracts/game';
import type { TableReading } from '../../contracts/views/table';
import type { Content } from '../edit/changes';

export const MANIFEST = 'reliquary-mod.json';
export const MOD_FORMAT = 'reliquary-mod';
export const MOD_VERSION = 1;
export const MOD_EXTENSION = '.mod.zip';

/** By column name, without the empty ones. */
export type Cells = Record<string, string>;

/** A row that its key does not tell apart: the `nth` `of` those with that key. `like` is a checksum of its cells. */
export interface RepeatedRow {
  key: string[];
  nth: number;
  of: number;
  like: string;
}

export type RowRef = string[] | RepeatedRow;

export interface SetCell {
  set: RowRef;
  column: string;
  was: string;
  is: string;
}

/** For a row whose cells belong together. `was` has them all, and `is` those that change. */
export interface RewriteRow {
  rewrite: RowRef;
  was: Cells;
  is: Cells;
  /** Other rows may have its new key. */
  repeats?: boolean;
}

export interface RemoveRow {
  remove: RowRef;
  was: Cells;
  /** The object that goes with it. */
  ends?: string;
}

export interface MoveRow {
  move: RowRef;
  /** Absent for the end. */
  before?: RowRef;
}

export interface AddRow {
  add: Cells;
  before?: RowRef;
  /** Where its key does not tell it apart: how many rows have these very cells once it is there. */
  copy?: number;
  /** The new object that it is a part of, or the one that it adds to. */
  starts?: string;
  joins?: string;
}

export type RowChange = SetCell | RewriteRow | RemoveRow | MoveRow | AddRow;

export interface TableChanges {
  /** The names of the columns that tell which row is which. */
  key: string[];
  /** How many rows the original had, where rows are added and the game knows them by their positions. */
  count?: number;
  /** A checksum of these lines and the table that they give, which tells that they are all there already. */
  gives?: string;
  encoding?: Encoding;
  reading?: TableReading;
  lines: RowChange[];
}

export interface TextLine {
  /** Its key in the file. */
  at: string;
  /** The place that refers to it, which outlasts a renumbering. */
  use?: string;
  was: string;
  is: string;
  /** Every place that had this text got the same one. */
  all?: boolean;
  unsure?: boolean;
}

export interface ModContent extends Content {
  /** MD5, in hex. */
  hash: string;
}

/** What a mod does to one file: it has `file`, `copy`, `isDeleted` or `inner`, or else `texts`, `table` or both. */
export interface ModEntry {
  path: string;
  locale?: number;
  /** The hash of the original. Absent for a new file. */
  was?: string;
  file?: ModContent;
  /** Its `file` follows from the others, and is used only where it cannot be made anew. */
  isDerived?: boolean;
  /** The original has this content under another path. */
  copy?: { path: string; hash: string };
  isDeleted?: boolean;
  /** For an archive inside the archive. */
  inner?: Changes;
  texts?: TextLine[];
  table?: TableChanges;
  /** The author's own bytes, where the cells alone would be stored in another way. */
  exact?: ModContent;
}

export interface Changes {
  title?: { was: string; is: string };
  entries: ModEntry[];
}

/** What tells the archive that a mod is for, and its later versions, from others. */
export interface ModBase {
  name: string;
  isMap?: boolean;
  title?: string;
  /** Its largest files. Every map has the same paths, so a map's have their hashes. */
  landmarks: { path: string; hash?: string }[];
}

export interface Mod extends Changes {
  /** Of its zip or folder. It is not stored. */
  name: string;
  game: GameId;
  base: ModBase;
}

export const isManifest = (path: string): boolean => baseName(tidyPath(path)).toLowerCase() === MANIFEST;

/** Finds the folder of the mod that a path lies in: the outermost with a manifest, since inner archives have theirs too. */
export function modFolderFinder(paths: readonly string[]): (path: string) => string | undefined {
  const folders = new Set(paths.filter(isManifest).map((path) => folderOf(tidyPath(path))));
  return (path) => {
    if (folders.size === 0) return undefined;
    const parts = tidyPath(path).split('/', LIMITS.folderDepth);
    return parts.map((_, depth) => parts.slice(0, depth).join('/')).find((folder) => folders.has(folder));
  };
}
