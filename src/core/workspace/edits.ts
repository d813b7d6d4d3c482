import type { FileProblem } from '../base/job';
import type { FramePlace } from '../contracts/conversion';
import type { FileEdit, ViewOptions } from '../contracts/views';
import type { Change, NewContent } from '../operations/edit/changes';
import type { Move } from '../operations/edit/stage';
import type { IncomingFile, Staged } from '../operations/edit/staged';
import type { Attendant } from './conversionReview';

/** These bring files. A picture or sound that is meant for a file of another type is converted, unless `asIs`. */
export type ArrivingEdit = { asIs?: boolean } &
  /** A path that exists is replaced. With `newFormat`, the files are pictures, to be stored in that format. */
  (
    | { kind: 'add'; folder: string; files: IncomingFile[]; newFormat?: string }
    | {
        kind: 'import';
        files: IncomingFile[];
        deleteMissing?: boolean;
        fromTopLevel?: boolean;
        /** The files whose pending changes may be overwritten, or all. */
        overwrite?: number[] | 'all';
      }
    | { kind: 'replace'; file: number; content: NewContent & { path?: string }; frame?: FramePlace }
  );

/** What the user asks for, as plain data. Files are given by id. */
export type Edit =
  | ArrivingEdit
  /** Changes a file's content through its type. */
  | { kind: 'content'; file: number; edit: FileEdit; type?: string; options?: ViewOptions }
  | { kind: 'move'; moves: Move[] }
  | { kind: 'delete' | 'revert'; files: number[] }
  /** The files that repeat the title follow, unless this is one of `several`. */
  | { kind: 'title'; title: string }
  /** One after another, and one step to undo. If one throws, none is made. */
  | { kind: 'several'; edits: Edit[] };

export type Command = { kind: 'undo' | 'redo' } | Edit;

export interface CommandOptions {
  /** Edits of one group that follow each other are one step to undo. */
  group?: string;
  /** A command whose token is that of the last one is taken for a repeat of it. */
  token?: string;
  attendant?: Attendant;
}

/** A file of an import that was left out, since it would have wiped a pending change. */
export interface HeldBack {
  id: number;
  path: string;
  /** It is the archive's original, so it is merely older than the change. */
  isOriginal: boolean;
}

export interface EditReport extends Omit<Staged, 'changes'> {
  counts: Record<Change['kind'], number>;
  /** The first file that was changed. */
  firstId?: number;
  heldBack: HeldBack[];
  /** What converted files have lost, and what the game may refuse of them. */
  warnings: FileProblem[];
}

export function emptyReport(): EditReport {
  const counts = { add: 0, replace: 0, rename: 0, delete: 0, revert: 0 };
  return { counts, unchanged: 0, ignored: [], problems: [], heldBack: [], warnings: [] };
}

export function newContent(bytes: Uint8Array | Blob): NewContent {
  const blob = bytes instanceof Blob ? bytes : new Blob([bytes as Uint8Array<ArrayBuffer>]);
  return { content: { kind: 'blob', blob }, size: blob.size, modified: Date.now() };
}
