import type { Job, Sink } from '../base/job';
import type { CodePage } from '../base/text';
import type { Archive, Entry, RawName } from './archive';
import type { Profile } from './container';
import type { Game } from './game';
import type { ContentDigest, Packer } from './packing';
import type { Piece, Range, WriteJob } from './pieces';
import type { SaveOptions, SaveReview } from './saveTypes';
import type { SourceRef } from './sourceRef';

/** One entry of the output. Without `content`, it keeps the data of `entry`. */
export interface PlannedFile {
  path: string;
  size: number;
  entry?: Entry;
  rawName?: RawName;
  /** Set where the name is new to the archive: the text that `rawName` encodes. */
  newName?: string;
  content?: SourceRef;
  modified?: number;
}

export interface SavePlan<Kind extends Archive = Archive> {
  archive: Kind;
  options: SaveOptions;
  game: Game;
  /** Entries in their old order, those that no listing shows included, then the added files. */
  files: PlannedFile[];
  /** Entries that were deleted, or renamed and so are gone under their old name. */
  vacated: Entry[];
  review: SaveReview;
  /** The output must differ in more than its size. */
  hasEdits?: boolean;
  /** Nothing is changed or asked for, so the output is a copy. */
  isUnchanged: boolean;
  /** For shrinking: the kept entries that read without a fault, and so may be stored anew. */
  sound?: ReadonlySet<Entry>;
}

/** What reopening the output must show for one entry. With neither field, it must decode as it did before. */
export interface Expected {
  file: PlannedFile;
  hashes?: [a: number, b: number];
  /** Of new content. */
  digest?: ContentDigest;
  /** The range of the opened file that holds all its data, where that is copied unchanged. */
  copied?: Range;
}

export interface Written {
  pieces: readonly Piece[];
  /** In the order in which the reopened archive has its entries. Absent where the output is no archive. */
  expected?: Expected[];
}

export interface NewName {
  rawName: RawName;
  text: string;
}

export interface ArchiveWriter<Kind extends Archive = Archive> {
  maxNameBytes: number;
  /** Set where the archive lists its names as text, so that one code page makes the bytes of them all. */
  codePageOf?(archive: Kind, options: SaveOptions): CodePage;
  /** Whether the options ask for anything, in an archive without edits. */
  optionsChange(archive: Kind, options: SaveOptions): boolean;
  /** Adds to `plan.review`. It may narrow the files and change the output's name. */
  review(plan: SavePlan<Kind>): void;
  write(plan: SavePlan<Kind>, packer: Packer, job: WriteJob): Promise<Written>;
  /** An archive without entries. */
  create?(profile: Profile): Uint8Array<ArrayBuffer>;
}

export interface SavedArchive {
  size: number;
  /** How many entries were compared with the plan, and how many of those were decoded to do so. */
  checked: { entries: number; decoded: number };
  /** The paths of the entries that could not be read before, and so were copied unchecked. */
  unreadable?: string[];
  /** The output as it was opened for that check. */
  reopened?: { archive: Archive; expected: readonly Expected[] };
  /** Slices of the opened files plus the new bytes, where that takes little memory. */
  blob?: Blob;
  /** Can be called more than once. */
  writeTo(sink: Sink, job: Job): Promise<void>;
}
