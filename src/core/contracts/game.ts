import type { CodePage, Encoding } from '../base/text';
import type { Language, Wording } from '../base/wording';
import type { Archive, RawName } from './archive';
import type { OnDemand, Profile } from './container';
import type { Resolve } from './fileType';
import type { GameNames } from './gameNames';
import type { GameObjects, ObjectSources } from './objects';
import type { GameTexts } from './playerTexts';
import type { GameRecipe } from './recipe';
import type { Rules } from './rules';
import type { MapHeader } from './saveTypes';
import type { Card } from './views/card';
import type { TableSchema } from './views/table';

/** Stands for a game where plain data is needed: between threads, in storage and on the command line. */
export type GameId = string;

/** What gives a game's archives away. */
export interface Signs {
  /** Found by their hashes, so even where the archive lists no names. */
  files?: RawName[];
  /** Matches the names that are known. */
  names?: RegExp;
  /** Of the container, where several games share the other signs. */
  versions?: number[];
  /** Matches the names of archives that no other game has, such as its maps. */
  archiveNames?: RegExp;
}

/** Compared number by number. An archive of a higher rank hides the files of a lower one. */
export type LoadRank = readonly number[];

/** A kind of archive that the user can start from nothing. */
export interface NewArchiveFormat {
  /** The value of the command line's --format. */
  id: string;
  /** Shown after the container's title. By default, the game's. */
  title?: Wording;
  fileName: string;
  profile: Profile;
  /** Of the names. */
  codePage?: CodePage;
}

/** What an entry is called in a merged listing, if not by its name. It `yields` to another that gets that name. */
export type Rerooting = (rawName: RawName) => { rawName: RawName; yields: boolean } | undefined;

/**
 * What files are, and what they are for. The first row that matches counts. It is tried on the lower-case
 * path with "/", and on "." with the extension that the content shows.
 */
export type FileGuide = readonly (readonly [path: RegExp, ...about: Wording])[];

export interface OverviewSource {
  /** Keeps to the archive. */
  resolve: Resolve;
  /** Also looks into the other open archives, for the game's own files. */
  resolveAnywhere: Resolve;
  /** The first bytes of the archive's file. */
  head: Uint8Array;
  /** The user's choice. Without it, that of the text is detected. */
  encoding?: Encoding;
  /** For a map that has its texts in several. */
  language: Language;
}

export interface Overview extends Card {
  kind: 'map' | 'campaign' | 'replay' | 'save';
}

export interface Game {
  id: GameId;
  title: Wording;
  /** Where several games are versions of one, the name that they share. */
  series?: Wording;
  /** The containers that it reads, and what it expects of each. */
  profiles: Profile[];
  /** A game without any gets those archives of its containers that no other game claims. */
  signs?: Signs;
  encodings: {
    /** Of names that are not UTF-8, unless the archive shows otherwise. */
    names: CodePage;
    /** How it reads text files. Absent where that depends on the player's Windows, as its names do. */
    text?: CodePage;
    /** The extensions for which `text` holds, where those are not all. */
    textTypes?: string[];
  };
  stockNames?: OnDemand<GameNames>;
  fileGuide?: OnDemand<FileGuide>;
  recipe: OnDemand<GameRecipe>;
  /** Undefined for a file name that it does not know. `isOwn`: the archive was detected as this game's. */
  loadRank?(fileName: string, isOwn: boolean): LoadRank | undefined;
  /** For an archive that holds only the changes to this one: the first that is not its own name. */
  patchNames?(archiveName: string, otherArchives: readonly string[]): string[];
  newArchives?: NewArchiveFormat[];
  /** Where a new archive's files make it a map: its header, and a name for it. `resolve` keeps to the archive. */
  newMap?: OnDemand<(resolve: Resolve) => Promise<{ header: MapHeader; fileName: string } | undefined>>;
  rules?: OnDemand<Rules>;
  /** Of the file types' `newFormats`, the one that it has most pictures in. */
  pictureFormat?: string;
  /** Finds the archives that keep updates under prefixes of their own. It may name entries. */
  findUpdates?(archives: readonly Archive[]): Map<Archive, Rerooting>;
  /** Says what a map, a replay or a save is. Undefined for any other archive. */
  overview?: OnDemand<(source: OverviewSource) => Promise<Overview | undefined>>;
  /** By a table's lower-case path with "/". */
  tableSchema?: OnDemand<(path: string) => TableSchema | undefined | Promise<TableSchema | undefined>>;
  texts?: OnDemand<GameTexts>;
  /** Its units, items and the like. `files` matches the paths of the files that they lie in. */
  objects?: { files: RegExp; reader: OnDemand<(sources: ObjectSources) => Promise<GameObjects>> };
  /** Matches the archives inside its own, such as a campaign's maps. */
  innerArchives?: RegExp;
}
