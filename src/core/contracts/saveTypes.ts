import type { GameId } from './game';
import type { CodePage } from '../base/text';
import type { FileProblem, Job, Sink } from '../base/job';
import type { Problem } from '../base/problems';

export interface SaveOptions {
  fileName: string;
  /** Sets how new files are packed and which traps are looked for. By default, the detected one. */
  game?: GameId;
  /** Reclaims dead space. */
  compact?: boolean;
  /** Writes a patch archive that holds only the added, replaced and renamed files. */
  onlyChanges?: boolean;
  /** Puts recovered names into (listfile), and creates one where there is none. */
  writeNames?: boolean;
  /** Indexed GDF: overrides the inferred alignment. */
  alignment?: number;
  /** The title in a Warcraft III map's HM3W block. */
  mapTitle?: string;
  /** The encoding of new names, where the archive has none to show it. */
  codePage?: CodePage;
}

export interface SaveReview {
  /** Any of these stops the save. The path is the output's name where no one file is the cause. */
  refusals: FileProblem[];
  /** The user should decide whether to go on. */
  warnings: Problem[];
  /** Worth saying once the archive is saved. */
  notes: Problem[];
}

export interface SavedArchive {
  size: number;
  /** How many entries were compared with the plan, and how many of those were decoded to do so. */
  checked: { entries: number; decoded: number };
  /** Slices of the opened files plus the new bytes, where that takes little memory. */
  blob?: Blob;
  /** Can be called more than once. */
  writeTo(sink: Sink, job: Job): Promise<void>;
}
