import type { Archive, Entry, RawName } from './archive';
import type { Game } from './game';
import type { SourceRef } from './sourceRef';
import type { PooledJob } from '../operations/jobs/job';
import type { Layout, Range } from '../containers/writing/layout';
import type { Packer } from '../operations/save/packer';
import type { ContentDigest } from '../operations/save/packing';
import type { SaveOptions, SaveReview } from './saveTypes';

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
  layout: Layout;
  /** In the order in which the reopened archive has its entries. */
  expected: Expected[];
}

export interface NewName {
  rawName: RawName;
  text: string;
}

export interface ArchiveWriter<Kind extends Archive = Archive> {
  maxNameBytes: number;
  /** Equal for two names that the archive cannot tell apart. */
  nameKey(archive: Kind, rawName: RawName): string;
  /** Whether the options ask for anything, in an archive without edits. */
  optionsChange(archive: Kind, options: SaveOptions): boolean;
  /** Adds to `plan.review`. */
  review(plan: SavePlan<Kind>): void;
  write(plan: SavePlan<Kind>, packer: Packer, job: PooledJob): Promise<Written>;
}
