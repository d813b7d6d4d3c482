import type { FileProblem } from '../base/job';
import type { Problem } from '../base/problems';
import type { CodePage } from '../base/text';
import type { GameId } from './game';

/** What a Warcraft III map's HM3W block tells the map list. */
export interface MapHeader {
  title: string;
  flags: number;
  players: number;
}

export interface SaveOptions {
  fileName: string;
  /** Sets how new files are packed and which traps are looked for. By default, the detected one. */
  game?: GameId;
  /** Reclaims dead space. */
  compact?: boolean;
  /** Also stores each file anew where that makes it smaller. Every file reads as before. */
  shrink?: boolean;
  /** Writes a patch archive that holds only the added, replaced and renamed files. */
  onlyChanges?: boolean;
  /** Puts recovered names into (listfile), and creates one where there is none. */
  writeNames?: boolean;
  /** Indexed GDF: overrides the inferred alignment. */
  alignment?: number;
  /** The title in a Warcraft III map's HM3W block. */
  mapTitle?: string;
  /** Gives an archive that has no files yet such a block. */
  newHeader?: MapHeader;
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
