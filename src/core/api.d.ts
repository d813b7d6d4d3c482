// The library's surface. This file is shipped as its types, so it imports nothing.

export type Bytes = Uint8Array | ArrayBuffer | Blob;

export interface Entry {
  /** Folders joined by "/". A file whose name is unknown lies in "(unnamed)". */
  readonly path: string;
  readonly size: number;
  /** Such as "de-DE", for a file that is meant for one language. */
  readonly locale?: string;
  /** How it differs from the opened archive. */
  readonly change?: 'added' | 'replaced' | 'renamed';
  /** Why it cannot be read. */
  readonly problem?: string;
}

export interface OpenOptions {
  /** The file's name, which some games care about. By default, that of the path or the `File`. */
  name?: string;
  /** In a zip of several archives, the path of the one to open. */
  member?: string;
  /** A list of names to try. */
  listfile?: Bytes | string;
  /** The colours of sprites that have none. Its name tells Diablo II's "pal.dat" from a ".pal". */
  palette?: { name: string; content: Bytes };
  /** WoWDBDefs' files, such as "Map.dbd". They name and type the columns of the DBC files of their names. */
  definitions?: readonly { name: string; content: Bytes }[];
  /** False skips the search for names that the archive does not list, which can take seconds. */
  findNames?: boolean;
}

export interface SaveOptions {
  /** Writes a patch archive that holds only the changes. */
  onlyChanges?: boolean;
  /** Reclaims dead space. */
  compact?: boolean;
  /** Also compresses harder, with larger sectors where the game takes them. Every file reads as before. */
  shrink?: boolean;
  /** Puts recovered names into the archive's own list. */
  writeNames?: boolean;
  /** The game's own archives, as for `check`. Diablo II's tables are compiled with them. */
  with?: (File | string)[];
  /** Hears what the page would warn of. */
  onWarning?(text: string): void;
}

export interface Verification {
  /** False where anything is in `damage` or `differences`. */
  sound: boolean;
  /** How many files were unpacked, and how many of those had a checksum to be compared with. */
  checked: number;
  withChecksums: number;
  /** Without a path, the fault is one of the whole archive. */
  damage: { path?: string; message: string }[];
  /** Absent where it has none. A strong one also signs the file's name, so a `mismatch` may be only a new name. */
  signatures?: { kind: 'weak' | 'strong'; result: 'valid' | 'mismatch' | 'unknownKey'; message: string }[];
  /** With `against`: how many files have the same size and CRC-32 on both sides, and each of the others. */
  equal?: number;
  differences?: (Note & { kind: 'onlyInArchive' | 'notInArchive' | 'size' | 'content' | 'notCompared' })[];
}

export type Json = string | number | boolean | Json[] | { [key: string]: Json | undefined };

/** What an archive is and holds, as plain JSON in English. */
export interface ArchiveInfo {
  name: string;
  /** Such as "MPQ v1". */
  format: string;
  game: string;
  files: number;
  /** Of the files, unpacked. */
  size: number;
  /** How many files there are of each kind, such as "picture" or "sound". */
  contents: Record<string, number>;
  /** For a map, a replay or a save: its kind, its title, its facts by their keys, and its notes. */
  card?: { kind: string; title?: string; notes: string[]; [key: string]: Json | undefined };
}

export interface Finding {
  /** An error stops the game or loses an edit. `notChecked` names what the answer needs. */
  level: 'error' | 'warning' | 'note' | 'notChecked';
  /** Empty for the archive as a whole. A campaign's map is a folder here. */
  path: string;
  message: string;
  /** Rows and lines count from 1, and a table's heading is no row. */
  row?: number;
  column?: string;
  line?: number;
}

export interface CheckOptions {
  /** The original. Only what it does not have too is given. A path works in Node only. */
  base?: Bytes | string;
  /** The game's own archives, scripts or tables, in which to look for what this one names. They are told apart by their names. */
  with?: (File | string)[];
}

export interface StringsOptions {
  /** Also lists the texts that may be logic, such as a script's other literals. */
  unsure?: boolean;
  /** A row for each place, where a repeated text would have one row. */
  everyPlace?: boolean;
  /** Hears of each file whose texts could not be read. */
  onWarning?(text: string): void;
}

export interface CsvOptions {
  /** Such as "gbk" or "windows-1251", for bytes that are not UTF-8 and have no byte order mark. */
  encoding?: string;
}

/** About one row of a CSV, counted as a spreadsheet counts it. */
export interface RowNote {
  row: number;
  /** Its start. */
  original: string;
  message: string;
}

export interface StringsReport {
  /** How many places got another text. */
  changed: number;
  /** Rows whose original the archive does not have. */
  unmatched: RowNote[];
  /** Rows that were applied, but lack a colour code, for instance. */
  warnings: RowNote[];
}

export interface PictureOptions {
  /** One frame of a sprite, counted from 0. Without it, the whole sheet. */
  frame?: { direction: number; index: number };
}

export interface WritePictureOptions extends PictureOptions {
  /** One of `pictureFormats`, in place of the format of the file that is replaced. A new file needs one. */
  format?: string;
}

export interface Note {
  path: string;
  message: string;
}

export interface ExtractResult {
  written: number;
  /** The paths that were taken already. */
  skipped: string[];
  failed: Note[];
  /** About files that were written all the same. */
  warnings: Note[];
}

export interface ImportResult {
  added: number;
  replaced: number;
  deleted: number;
  unchanged: number;
  /** What converted files have lost, and what the game may refuse of them. */
  warnings: Note[];
  /** Files that were left out, each with the reason. The others were taken. */
  refused: Note[];
}

/** A mod's zip, or the files of its folder. Node also takes the path of either. */
export type ModInput = Bytes | string | Iterable<readonly [path: string, content: Bytes | string]>;

export interface ModConflict {
  /** The later mod's file name, or else "mod 1", "mod 2" and so on. */
  mod: string;
  path: string;
  row?: string;
  /** `first` is what the archive or an earlier mod has, and `last` what this mod wants. */
  cells: { column: string; was?: string; first: string; last: string }[];
  message: string;
}

export interface ModReport {
  /** How many changes were made, and how many were there already. */
  changed: number;
  present: number;
  /** Those that `prefer` settled. */
  conflicts: ModConflict[];
  /** Translations that have no place, and the texts of a later version that they do not reach. */
  unplaced: { where: string; text: string; message: string }[];
  untranslated: { where: string; text: string }[];
  warnings: Note[];
}

export interface SaveModOptions {
  /** The original, where this archive is the modded one. By default, this archive as it was opened. */
  base?: Bytes | string;
  /** Hears of each difference that a mod cannot hold. Without it, such a difference rejects. */
  onWarning?(text: string): void;
}

export interface GameObject {
  /** "unit", "item", "ability", "buff", "upgrade", "destructible" or "doodad". */
  kind: string;
  id: string;
  name?: string;
  /** The id of the object that it is a copy of. */
  base?: string;
  isCustom: boolean;
}

/** By field id. A field with levels has its values by level: `{ uhpm: 420 }`, `{ acdn: { 1: 9, 2: 8 } }`. */
export type Fields<Value = string | number> = Record<string, Value | Record<number, Value>>;

/** `null` takes a change out, so that the game's value holds again. */
export type FieldChanges = Fields<string | number | boolean | null>;

/** The value of a table's key column, or one for each of several. `{ row: 1 }` is the first row under the headings. */
export type RowKey = string | number | readonly (string | number)[] | { row: number };

export interface Table {
  columns: string[];
  /** Those that tell which row is which. */
  keyColumns: string[];
  /** `key` finds that row and no other. Of two columns with one heading, `cells` has the first. */
  rows: { key: RowKey; cells: Record<string, string> }[];
}

export interface CellChange {
  key: RowKey;
  /** Its heading, in any case. */
  column: string;
  value: string | number;
}

/** Paths take either slash and any case. Calls are carried out in the order in which they are made. */
export interface Archive {
  /** With the changes so far. */
  readonly entries: readonly Entry[];
  /** The game that it seems to be for, such as "warcraft3", or else "other". */
  readonly game: string;
  /** All of a file, or a range of it. It also finds a file that is not listed under its name. */
  read(path: string, range?: { offset?: number; length?: number }): Promise<Uint8Array>;
  /** Adds or replaces a file. Text is stored as UTF-8. */
  write(path: string, content: Bytes | string): Promise<void>;
  /** A table as CSV. */
  readCsv(path: string): Promise<string>;
  /** A picture or sprite as a PNG. */
  readPng(path: string, options?: PictureOptions): Promise<Uint8Array>;
  /** Converts a picture to the format of the file at `path`. Resolves with what it lost, and what the game may refuse. */
  writePicture(path: string, picture: Bytes, options?: WritePictureOptions): Promise<string[]>;
  /** Hands over each file under a path that is safe on any disk. Resolves with what failed, or was not converted. */
  extract(write: (path: string, bytes: Uint8Array) => unknown, options?: { png?: boolean }): Promise<Note[]>;
  /** Node only: writes them into a folder, as `reliquary unpack` does. */
  extractTo(folder: string, options?: { png?: boolean; overwrite?: boolean }): Promise<ExtractResult>;
  /** Takes back what `extract` gave, by those paths. X.png is converted to X.blp, and an untouched file is no change. */
  importFiles(
    files: Iterable<readonly [path: string, content: Bytes]>,
    options?: { deleteMissing?: boolean; asIs?: boolean },
  ): Promise<ImportResult>;
  rename(path: string, newPath: string): Promise<void>;
  delete(path: string): Promise<void>;
  /** The texts that a player sees, as CSV with the columns id, where, original and translation. */
  strings(options?: StringsOptions): Promise<string>;
  /** Puts in the translations of such a CSV, given as its text or bytes. If one cannot be stored, none is. */
  applyStrings(csv: Bytes | string, options?: CsvOptions): Promise<StringsReport>;
  /** Merges mods into it, in this order. Without `prefer`, a conflict changes nothing and rejects with an error that has `conflicts`. */
  applyMods(mods: readonly ModInput[], options?: { prefer?: 'first' | 'last' }): Promise<ModReport>;
  /** The changes as the bytes of a NAME.mod.zip. */
  saveMod(options?: SaveModOptions): Promise<Blob>;
  /** What it holds, and what a map, a replay or a save says of itself. */
  info(): Promise<ArchiveInfo>;
  /** Any file that the page shows as a table. */
  readTable(path: string): Promise<Table>;
  /** One row's cells, by heading. */
  readRow(path: string, key: RowKey): Promise<Record<string, string>>;
  /** If one is refused, none is set. */
  setCells(path: string, changes: readonly CellChange[]): Promise<void>;
  /** A Warcraft III map's units, items, abilities and the rest. */
  objects(): Promise<GameObject[]>;
  /** The values that the archive has for an object. */
  readFields(kind: string, id: string): Promise<Fields>;
  /** If one is refused, none is set. `pastLimits` takes what the game's editor would not. */
  setFields(
    kind: string,
    id: string,
    fields: FieldChanges,
    options?: { pastLimits?: boolean },
  ): Promise<void>;
  /** Makes a copy of `base`, and resolves with its id. */
  createObject(kind: string, base: string, options?: { name?: string }): Promise<string>;
  /** Unpacks every file. `against` is a manifest or the zip of an extraction, or in Node the path of either or of a folder. */
  verify(options?: { against?: Bytes | string }): Promise<Verification>;
  /** Each file's path, size and CRC-32, as CSV. */
  manifest(): Promise<string>;
  /** Will it load? With the changes so far, the gravest finding first. */
  check(options?: CheckOptions): Promise<Finding[]>;
  /** A new archive, which has been opened again and checked. What was opened is never changed. */
  save(options?: SaveOptions): Promise<Blob>;
  /** Node only: the same, written to a file without being held in memory. */
  saveTo(path: string, options?: SaveOptions): Promise<void>;
}

/** A path works in Node only. The file is then read as needed, and never loaded whole. */
export function openArchive(source: Bytes | string, options?: OpenOptions): Promise<Archive>;

/** The paths of the archives in a zip, for `member`. Opening one that cannot be read says why. */
export function listArchives(zip: Bytes | string): Promise<string[]>;
/** `format` is one of `formats`. */
export function createArchive(format: string): Promise<Archive>;

export const formats: readonly string[];

export const pictureFormats: readonly string[];
