import type { Problem } from '../base/problems';
import type { FileContext, Resolve } from './fileType';
import type { Game } from './game';
import type { FileEdit } from './views';
import type { Size } from './views/picture';

/** A pending change. An added file has no `from`, and a deleted one no `to`. */
export interface FileChange {
  from?: string;
  to?: string;
  /**
   * Absent where the content is as it was. An `exact` one was put in with the wish that nothing be made of it.
   * A `saved` one is not pending: it differs from the original that a finished mod is compared with.
   */
  content?: 'edited' | 'replaced' | 'exact' | 'derived' | 'saved';
}

/** What a snapshot says as plain data, which can go to another thread. */
export interface PendingWork {
  /** Of the opened file. */
  archiveName: string;
  /** The names of the other files that are open. */
  otherArchives: readonly string[];
  isMap?: boolean;
  changes: readonly FileChange[];
  /** The archive's title, where it is changed. */
  title?: string;
  /** Set while a save is checked. */
  saving?: { fileName: string; onlyChanges?: boolean };
}

/** The archive as the game will see it: pending changes first, then the load order. */
export interface Snapshot extends PendingWork {
  game: Game;
  /** A deriver sees no derived file. An audit sees them all, but none of another open map. */
  resolve: Resolve;
  /** Keeps to the archive, as it was opened. */
  original: Resolve;
  /** What `resolve` would find without the pending changes. */
  before: Resolve;
  /** Keeps to the other open archives, the last that the game loads first. */
  elsewhere: Resolve;
  signal: AbortSignal;
}

export interface Finding {
  /** An error stops the game or loses the edit, so the page asks before it saves one. */
  level: 'error' | 'warning' | 'note' | 'notChecked';
  problem: Problem;
  /** `row` and `line` count from 1, as the grid and the editor show them. `column` is a heading. */
  at?: {
    path: string;
    row?: number;
    column?: string;
    line?: number;
    /** What the row is about, where its number tells nobody, such as an object and its field. */
    subject?: string;
  };
  /** How many like it this one stands for, once they are folded. */
  stands?: number;
  /** The save is refused. */
  stopsSave?: boolean;
  fix?: Fix;
  /** The paths of files that the game would take loose. The page offers them as a zip. */
  looseFiles?: string[];
}

/** The one obvious way to put a finding right: files to add or replace, or an edit of the file that it is in. */
export type Fix = {
  label: Problem; /** Says that it was done. Such a fix replaces the file, unasked, when that is imported. */
  done?: Problem;
} & ({ files: DerivedFile[] } | { edit: FileEdit });

export interface DerivedFile {
  path: string;
  bytes: Uint8Array;
}

/**
 * Makes the files that follow from others, such as a list of imports. They stay out of undo and the journal.
 * One that the user has replaced, moved or deleted stays as the user has it.
 */
export type Deriver = (snapshot: Snapshot) => Promise<{ files: DerivedFile[]; findings?: Finding[] }>;

export type Check = (snapshot: Snapshot) => Finding[] | Promise<Finding[]>;

/** Judges one file by itself, when it is converted and when it is saved. `original` is the archive's own version. */
export type FileCheck = (
  bytes: Uint8Array,
  context: FileContext,
  original: () => Promise<Uint8Array | undefined>,
) => Finding[] | Promise<Finding[]>;

/** What a mod must meet for its game to use it. A save goes: snapshot, derive, check, plan, write, verify. */
export interface Rules {
  derivers?: Deriver[];
  /** Of these files, those that hold just what the derivers make of the others. A mod leaves them out. */
  following?(snapshot: Snapshot, paths: readonly string[]): Promise<string[]>;
  /**
   * Of the whole archive. They report all that it has, and are then run on the original, without `changes` and
   * `saving`, to tell what is new. So a message holds no number of a row or a line.
   */
  audits?: Check[];
  /** By extension. They add to the `check` of the file's type. */
  fileChecks?: Record<string, FileCheck>;
  /** The game's own archives that may have a file of this lower-case path. None, for a path that only a mod has. */
  archivesWith?(path: string, openArchives: readonly string[]): string[];
  /** Matches the paths of the files that stop the game where it uses one that does not decode. */
  mustDecode?: RegExp;
  /** The size that a picture is scaled to, for a file of this extension. `original` is that of the one that it replaces. */
  pictureSize?(extension: string, size: Size, original?: Size): Size;
}

export const noted = (problem: Problem): Finding => ({ level: 'note', problem });
export const warned = (problem: Problem): Finding => ({ level: 'warning', problem });
