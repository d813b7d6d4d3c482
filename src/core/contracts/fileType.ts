import { Head } from '../base/head';
import type { CodePage } from '../base/text';
import type { Wording } from '../base/wording';
import type { Importers, NewFileFormat } from './conversion';
import type { Game } from './game';
import type { FileTexts } from './playerTexts';
import type { FileCheck } from './rules';
import type { FileEdits, ViewKind, ViewOptions, Views } from './views';
import type { TableOfLines } from './views/table';

export type FileKind =
  | 'picture'
  | 'sprite'
  | 'palette'
  | 'sound'
  | 'video'
  | 'text'
  | 'table'
  | 'model'
  | 'map'
  | 'archive'
  | 'program'
  | 'other';

/** The part of a file type that is always loaded: enough to tell its files from others. */
export interface FileType {
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** Claims files by their lower-case path with "/", where the extension says too little. */
  paths?: RegExp;
  kind: FileKind;
  /** The magic ('?' is any byte), then the extensions that share it where those are not all, the usual one first. */
  signatures?: readonly (readonly [magic: string, ...extensions: string[]])[];
  /** For files without a signature: by extension, whether a file's start has that layout. */
  layouts?: Record<string, (head: Head, isNamedSo: boolean) => boolean>;
  /** Those that `decode` has, the preferred one first. */
  views?: readonly ViewKind[];
  /** What its `importFrom` can make without an original, the usual one first. */
  newFormats?: readonly NewFileFormat[];
  /** The kinds of file that its format's `references` may name. */
  refersTo?: readonly FileKind[];
  companion?: Companion;
  load?(): Promise<{ format: FileFormat }>;
}

/** A kind of file that the user supplies so that another can be read, such as a palette. `resolve` finds it first. */
export interface Companion {
  id: string;
  /** Matches the names that such files have. Resolving this very pattern gives all that were supplied as one. */
  names: RegExp;
  /** The browser keeps it for later visits. */
  isRemembered?: boolean;
  /** Rejects a file that is none. */
  check(bytes: Uint8Array, name: string): Promise<unknown>;
}

/** The part of a file type that loads on demand. */
export interface FileFormat {
  decode: {
    [Kind in ViewKind]?: (bytes: Uint8Array, context: FileContext) => Views[Kind] | Promise<Views[Kind]>;
  };
  /** For the grid, where that is quicker than `decode.table` making a string of every cell. */
  decodeLines?(bytes: Uint8Array, context: FileContext): Promise<TableOfLines>;
  /** False where this file is not worth showing in one of the type's views. It may get only the start of a text. */
  offers?(view: ViewKind, bytes: Uint8Array, context: FileContext): boolean;
  /** Its table shows all that the file means, so a mod records it by cell, and merges it so. */
  isItsTable?: boolean;
  /** What a cell of its table stands for, where its row and its heading would not say. */
  describeCell?(header: readonly string[], cells: readonly string[], column: number): Wording | undefined;
  /** The texts that a player sees. A `texts` edit changes them. */
  texts?(bytes: Uint8Array, context: FileContext): FileTexts | Promise<FileTexts>;
  /** The other files that the game needs to use this one. */
  references?(bytes: Uint8Array, context: FileContext): Reference[] | Promise<Reference[]>;
  /** Each returns the file's new bytes, or refuses the edit with the reason. */
  apply?: {
    [Kind in keyof FileEdits]?: (
      bytes: Uint8Array,
      edit: FileEdits[Kind],
      context: EditContext,
    ) => Promise<Uint8Array>;
  };
  importFrom?: Importers;
  /** What no game takes of a file of this type. */
  check?: FileCheck;
  /** The sources that a sprite's `Coloring` could have, the likeliest first. */
  palettes?(context: FileContext): Promise<string[]>;
}

/** The paths that one named file may have, in the order in which the game tries them. */
export type Reference = string[] & {
  /** Where the file names it, as a finding would say it. */
  place?: { row?: number; column?: string; line?: number; subject?: string };
};

/** Another file, as `resolve` found it. */
export interface RelatedFile {
  path: string;
  /** It is not in the archive of the file that asked for it. */
  isElsewhere?: boolean;
  /** It is a file of the user's that belongs to no archive, such as a palette. */
  isSupplied?: boolean;
  /** Of the archive that has it. */
  archiveName?: string;
  /** What the same archive stores under this path for players of other languages. */
  otherLocales?: { id: number; read(): Promise<Uint8Array> }[];
  read(): Promise<Uint8Array>;
  /** At most so many of its first bytes. */
  readStart(length: number): Promise<Uint8Array>;
  decode<Kind extends ViewKind>(view: Kind, options?: ViewOptions): Promise<Views[Kind]>;
}

/**
 * Finds the file at a path, or all whose paths match, nearest first: in the same archive, pending changes
 * included, then in the other open archives by load order.
 */
export type Resolve = (wanted: string | RegExp) => Promise<RelatedFile[]>;

export interface FileContext {
  path: string;
  /** As the content shows it, which the name may not. */
  extension: string;
  game: Game;
  /** Of the archive's names, where that is known. Text that is not UTF-8 is likely to share it. */
  codePage?: CodePage;
  options: ViewOptions;
  resolve: Resolve;
}

export interface EditContext extends FileContext {
  /** Replaces or adds another file of the same archive, in the same step. One of `otherLocales` goes by its id. */
  write(file: string | number, bytes: Uint8Array): void;
}
