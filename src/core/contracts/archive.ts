import type { ByteSource } from '../base/source';
import type { CodePage } from '../base/text';
import type { Problem } from '../base/problems';
import type { Container } from './container';
import type { Game } from './game';
import type { Recipe, SourceRef } from './sourceRef';

/** A name's bytes, one character per byte. The same text in two encodings is two names. */
export type RawName = string;

export type NameSource =
  | 'index'
  | 'listfile'
  | 'builtin'
  | 'otherArchive'
  | 'remembered'
  | 'userList'
  | 'reference'
  | 'derived'
  | 'manual';

export interface Entry {
  /** Its position in `Archive.entries`, the same each time the file is opened. */
  readonly id: number;
  rawName?: RawName;
  /** The name as text, with its separators as they were stored. */
  name?: string;
  nameSource?: NameSource;
  /** The two words that identify the name in a hashed table; 0 in an indexed one. */
  readonly hashA: number;
  readonly hashB: number;
  readonly locale: number;
  /** Entries that share their data have the same block. */
  readonly block: number;
  /** From the start of the file. */
  readonly offset: number;
  /** The tables can be wrong about the sizes; a survey of the data corrects them. */
  size: number;
  storedSize: number;
  codec: string;
  readonly role: 'file' | 'patch' | 'deletion';
  /** The game gets another entry when it asks for this name. */
  shadowed?: boolean;
  /** A protector's slot that points outside the file. It is listed only if it turns out to have a name. */
  decoy?: boolean;
  /** The tables alone do not tell its size or codec. */
  readonly needsSurvey?: boolean;
  /** The extension that its content suggests, once that has been read. */
  detectedType?: string;
  /** Why it cannot be read. */
  problem?: Problem;
}

/** What the archive records about an entry's content. */
export interface Recorded {
  crc32?: number;
  md5?: string;
  /** Milliseconds since 1970. */
  modified?: number;
}

export type FactLabel =
  | 'format'
  | 'headerOffset'
  | 'headerSize'
  | 'prefix'
  | 'mapTitle'
  | 'userData'
  | 'sectorSize'
  | 'tables'
  | 'tableFill'
  | 'blocks'
  | 'signature'
  | 'codePage'
  | 'patchSteps'
  | 'indexOffset'
  | 'alignment'
  | 'flags'
  | 'slot'
  | 'block'
  | 'nameHashes'
  | 'key'
  | 'patchedSize'
  | 'reserved'
  | 'recordedLength';

export interface Fact {
  label: FactLabel;
  value: string | number;
}

export interface StormHashing {
  /** The byte after one from here on belongs to the same character, and is hashed as it stands. */
  firstLeadByte: number;
  /** Some tools hash "/" as it stands, where the games hash "\". */
  mayKeepSlashes: boolean;
}

export interface Archive {
  readonly container: Container;
  /** Of the container, where it has versions. */
  readonly version?: number;
  readonly ref: SourceRef;
  readonly source: ByteSource;
  readonly entries: readonly Entry[];
  game: Game;
  /** Set where that game reads it as a map. */
  readonly mapGame?: Game;
  /** Moves whenever something is learnt of its entries that a listing shows. */
  revision?: number;
  /** The encoding of names that are not UTF-8. */
  readonly codePage: CodePage;
  /** The user's choice of how to read every name. It never changes their bytes. */
  nameEncoding?: CodePage;
  /** Set where its names follow no game's code page, so that their reading is a guess. */
  guessName?(rawName: RawName): string | undefined;
  /** Anything odd that was tolerated. */
  readonly oddities: readonly Problem[];
  /** Faults of the archive as a whole: it is cut short, or a table fails its MD5. */
  readonly faults: readonly Problem[];
  /** Set where entries carry the hashes of Blizzard's Storm library, which can be worked out piece by piece. */
  readonly stormHashing?: StormHashing;
  facts(): Fact[];
  entryFacts(entry: Entry): Fact[];
  recorded(entry: Entry): Recorded;
  recipe(entry: Entry): Recipe;
  /** For an entry that is a patch: the size of its result, and whether it may hold that whole. */
  patchResult?(entry: Entry): { size: number; mayNeedNoBase: boolean };
  /** Whether it takes away the file that it lies over in a merged listing, even if it has content itself. */
  deletes?(entry: Entry): boolean;
  /** Every entry that answers to this name, named or not. The one that the game gets comes first. */
  find(rawName: RawName): Entry[];
}

export function contentOf(archive: Archive, entry: Entry): SourceRef {
  return { kind: 'entry', parent: archive.ref, recipe: archive.recipe(entry) };
}

/** Protectors point thousands of slots at a few blocks, so nameless entries are listed once per block. */
export function listedEntries(archive: Archive): Entry[] {
  if (archive.entries.every((entry) => entry.name !== undefined)) return [...archive.entries];
  const shown = new Set<number>();
  for (const entry of archive.entries) if (entry.name !== undefined) shown.add(entry.block);
  return archive.entries.filter(
    (entry) =>
      entry.name !== undefined || (!entry.decoy && !shown.has(entry.block) && shown.add(entry.block)),
  );
}

/** Whatever changes an entry's name, size, type or problem calls this, and the listings follow. */
export function noteLearnt(archive: Archive): void {
  archive.revision = (archive.revision ?? 0) + 1;
}

/** Protectors put unreadable entries behind a real file's name. They are not among the pictures or sounds. */
export const isFalseCopy = (entry?: Entry): boolean => Boolean(entry?.shadowed && entry.problem);
