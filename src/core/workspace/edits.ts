import type { FileProblem } from '../base/job';
import type { Problem } from '../base/problems';
import { uniqueKey } from '../base/uniqueKey';
import type { FramePlace, Samples } from '../contracts/conversion';
import type { Item } from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import type { Finding } from '../contracts/rules';
import type { FileEdit, ViewOptions } from '../contracts/views';
import type { ConversionSettings, SoundRequest } from '../operations/convert/conversion';
import type { Change, NewContent } from '../operations/edit/changes';
import type { Move } from '../operations/edit/stage';
import type { IncomingFile, Staged } from '../operations/edit/staged';
import type { PooledJob } from '../operations/jobs/job';
import type { TextChange } from '../operations/translate/textRows';
import type { DocumentId } from './editedArchive';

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
  | {
      kind: 'content';
      file: number;
      edit: FileEdit;
      type?: string;
      options?: ViewOptions;
      /** The key of the content that the edit was made on. On any other it is refused. */
      expects?: string;
    }
  | { kind: 'move'; moves: Move[] }
  | { kind: 'delete' | 'revert'; files: number[] }
  | { kind: 'title'; title: string }
  /** Gives places of `listTexts` other texts. */
  | { kind: 'texts'; changes: TextChange[] }
  /** An edit of the archive that this file is. */
  | { kind: 'inside'; file: number; edit: Edit }
  /** One after another, and one step to undo. If one throws, none is made. */
  | { kind: 'several'; edits: Edit[] };

export type Command = { kind: 'undo' | 'redo' } | Edit;

export interface CommandOptions {
  /** Edits of one group that follow each other are one step to undo. */
  group?: string;
  /** A command whose token is that of the last one is taken for a repeat of it. */
  token?: string;
}

/** A file of an import that was left out, since it would have wiped a pending change. */
export interface HeldBack {
  id: number;
  path: string;
  /** It is the archive's original, so it is merely older than the change. */
  isOriginal: boolean;
}

export interface EditReport extends Omit<Staged, 'changes'> {
  counts: Record<Exclude<Change['kind'], 'title'>, number>;
  /** The first file that was changed. */
  firstId?: number;
  /** After an edit of one file's content: the key of the new one. */
  contentKey?: string;
  /** An undo or a redo touched only other archives of the opened file. */
  isElsewhere?: boolean;
  heldBack: HeldBack[];
  /** What converted files have lost, and what the game may refuse of them. */
  warnings: FileProblem[];
}

export interface EditJob extends PooledJob {
  attendant?: Attendant;
}

export function emptyReport(): EditReport {
  const counts = { add: 0, replace: 0, rename: 0, delete: 0, revert: 0 };
  return { counts, unchanged: 0, ignored: [], problems: [], heldBack: [], warnings: [] };
}

export function newContent(bytes: Uint8Array | Blob): NewContent {
  const blob = bytes instanceof Blob ? bytes : new Blob([bytes as Uint8Array<ArrayBuffer>]);
  return { content: { kind: 'blob', blob }, size: blob.size, modified: Date.now() };
}

export interface SizedFile extends FileRequest {
  size: number;
}

/** One file of an edit as it is and as it would be. */
export interface Conversion {
  path: string;
  /** Of the files that it is made from. */
  sourceNames: string[];
  /** What it replaces or, for a new file, what it is made from. */
  before: SizedFile;
  /** Absent where `problem` says why it cannot be made. */
  after?: SizedFile;
  problem?: Problem;
  frame?: FramePlace;
  differsInSize?: boolean;
  losses: Problem[];
  /** What the game may refuse of it. */
  findings: Finding[];
}

export interface ConversionReview {
  conversions: Conversion[];
  settings: ConversionSettings;
}

/** Other settings bring another review. */
export type ConversionChoice = 'convert' | 'asIs' | ConversionSettings;

/** Someone who is there to be asked during an edit. Without one, pictures are converted and sounds stored as they are. */
export interface Attendant {
  /** Rejecting ends the edit with nothing changed. */
  review(review: ConversionReview): Promise<ConversionChoice>;
  decodeSound(request: SoundRequest): Promise<Samples>;
}

/** Unique beyond this thread's life, since the page keeps things by them. */
const contentKeys = new WeakMap<object, string>();

/** Changes whenever the item's content may have. */
export function contentKeyOf(documentId: DocumentId, { id, content, entry, archive }: Item): string {
  const owner = content ?? archive;
  if (!contentKeys.has(owner)) contentKeys.set(owner, uniqueKey());
  return `${documentId}:${id}:${contentKeys.get(owner)}:${content ? '' : entry!.id}`;
}
