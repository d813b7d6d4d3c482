import type { FileProblem } from '../base/job';
import type { Problem } from '../base/problems';
import { uniqueKey } from '../base/uniqueKey';
import type { FramePlace, Samples } from '../contracts/conversion';
import type { Item } from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import type { ObjectEdit } from '../contracts/objects';
import type { Finding } from '../contracts/rules';
import type { FileEdit, ViewOptions } from '../contracts/views';
import type { ConversionSettings, SoundRequest } from '../operations/convert/conversion';
import type { Change, NewContent } from '../operations/edit/changes';
import type { Move } from '../operations/edit/stage';
import type { IncomingFile, Staged } from '../operations/edit/staged';
import type { Answers, Question } from '../operations/import/questions';
import type { PooledJob } from '../operations/jobs/job';
import type { Mod } from '../operations/mods/mod';
import type { Choices, ModOutcome } from '../operations/mods/outcome';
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
        /** The paths are known to count from the archive's top level, so no other reading is offered. */
        fromTopLevel?: boolean;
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
  /** Merges mods into the archive, in this order. */
  | ({ kind: 'mods'; mods: Mod[] } & Choices)
  | ({ kind: 'objects' } & ObjectEdit)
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

export interface EditReport extends Omit<Staged, 'changes'> {
  counts: Record<Exclude<Change['kind'], 'title'>, number>;
  /** The first file that was changed. */
  firstId?: number;
  /** After an edit of one file's content: the key of the new one. */
  contentKey?: string;
  /** An undo or a redo touched only other archives of the opened file. */
  isElsewhere?: boolean;
  /** What each mod of a `mods` edit did. While a conflict is open, that is only what it would do. */
  mods?: ModOutcome[];
  /** What the user left out in the review, and the folders of other archives. */
  skipped: string[];
  /** What the user should know and has not seen in a review. `isLoss` marks what is said of a conversion. */
  warnings: (FileProblem & { isLoss?: boolean })[];
}

export interface EditJob extends PooledJob {
  attendant?: Attendant;
}

export function emptyReport(): EditReport {
  const counts = { add: 0, replace: 0, rename: 0, delete: 0, revert: 0 };
  return { counts, unchanged: 0, ignored: [], problems: [], skipped: [], warnings: [] };
}

export function newContent(bytes: Uint8Array | Blob): NewContent {
  const blob = bytes instanceof Blob ? bytes : new Blob([bytes as Uint8Array<ArrayBuffer>]);
  return { content: { kind: 'blob', blob }, size: blob.size };
}

export interface SizedFile extends FileRequest {
  size: number;
}

/** One file of an edit as it is and as it would be. */
export interface Conversion {
  /** What it replaces or, for a new file, what it is made from. */
  before: SizedFile;
  /** Absent where `problem` says why it cannot be made. */
  after?: SizedFile;
  problem?: Problem;
  frame?: FramePlace;
  differsInSize?: boolean;
  isOversized?: boolean;
  lacksAlpha?: boolean;
  losses: Problem[];
  /** What the game may refuse of it. */
  findings: Finding[];
}

/** One line of a review: what would happen to one file. */
export interface ReviewedFile {
  /** Stays the same when the files are planned again. */
  key: string;
  /** The paths that it was brought under. None for a deletion, and several for a sprite's frames. */
  sources: string[];
  path: string;
  action: 'added' | 'replaced' | 'deleted' | 'unchanged' | 'refused' | 'undecided';
  /** Why it is left out. Unless it is refused or undecided, the user can take it all the same. */
  objection?: Problem;
  notes: Problem[];
  question?: Question;
  conversion?: Conversion;
  /** What is changed in it so that the game reads it. */
  repair?: Problem;
}

export interface ReviewSettings extends ConversionSettings {
  answers?: Answers;
  /** Converts nothing. */
  asIs?: boolean;
}

/** What an edit would do, where that is more than to add or replace at exact paths. */
export interface Review {
  files: ReviewedFile[];
  unchanged: number;
  /** About a whole zip or folder. */
  questions: Question[];
  /** About files that have no line. */
  problems: FileProblem[];
  settings: ReviewSettings;
}

/** The keys of the files to take, or other settings, which bring another review. */
export type ReviewAnswer = { apply: string[] } | { settings: ReviewSettings };

/** Someone who is there to be asked during an edit. Without one, pictures are converted and sounds stored as they are. */
export interface Attendant {
  /** Rejecting ends the edit with nothing changed. */
  review(review: Review): Promise<ReviewAnswer>;
  /** Resolves with a side for each conflict, by its key. */
  reviewMods(outcomes: ModOutcome[]): Promise<Choices['answers']>;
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
