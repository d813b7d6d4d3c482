import type { Problem } from '../../base/problems';
import type { Encoding } from '../../base/text';
import type { Wording } from '../../base/wording';

/** What a cell can hold. Plain data, so that a value is checked as it is typed. */
export type CellType =
  | {
      kind: 'text';
      /** Patterns without the `g` flag, each with why a text may not match it. */
      forbidden?: (readonly [RegExp, Problem])[];
      /** Counted in UTF-8. */
      maxBytes?: number;
      /** Counted in UTF-16 units. */
      maxLength?: number;
      /** The game hands it to printf, so it must keep the order of its placeholders. */
      isFormat?: boolean;
    }
  | { kind: 'integer'; min: number; max: number }
  /** Of 32 bits. */
  | { kind: 'float' };

export interface CellRule {
  /** Any text, where there is none. */
  type?: CellType;
  /** Why it cannot be changed. */
  readOnly?: Problem;
}

export interface ColumnRule extends CellRule {
  /** Shown in place of a heading that is ours, not the file's. CSVs and mods keep the heading. */
  label?: Wording;
  /** Explains the column, such as its unit. */
  hint?: Wording;
  /** What the game makes of it: from the game's schema, or from a format that has its own. */
  schema?: ColumnSchema;
  /** Its cells count the rows from this number, and are not stored. */
  countsFrom?: number;
  /** No two rows may be given one value. A new row gets the next free number. */
  isId?: boolean;
  /** With the other such columns, it tells which row is which. A change of it may move the row, or alter others. */
  isPartOfKey?: boolean;
  /** It repeats what other rows or files say, so a CSV's is passed over. */
  isDerived?: boolean;
  /** Its cells are positions in another table, whose path is in lower case. They follow a row that a merge displaces. */
  numbersRowsOf?: { path: string; countsFrom: number };
}

/** What sets one cell apart. Its rule takes the place of its column's. */
export interface CellDetail extends CellRule {
  /** Shown in place of the cell's text, which is still what is edited, copied and exported. */
  display?: string;
  /** Shown beside the text, such as the reference that the text was found through. */
  note?: string;
  /** The path of a picture, for `resolve`. */
  icon?: string;
}

/** All that says which edits a table takes. */
export interface TableRules {
  /** As long as the longest row. */
  header: string[];
  /** By column. */
  columns?: ColumnRule[];
  /** Why nothing can be changed. */
  readOnly?: Problem;
  /** Why rows cannot be changed in these ways. `blank` is an insertion without any cells. */
  refuses?: Partial<Record<'insert' | 'blank' | 'duplicate' | 'remove', Problem>>;
  /** Why rows are added and removed at the end only. */
  appendOnly?: Problem;
  /** The column that names a row, if not the first. It stays in view, with those before it. */
  keyColumn?: number;
  /** The first of these that is filled says in words what a row is. By default, the one headed "name". */
  nameColumns?: number[];
  /** The columns that tell which row is which, where the game says so. Empty where only its position does. */
  key?: number[];
}

/** A column of another table, or of the same one. */
export interface ColumnLink {
  /** With "/". */
  path: string;
  /** Tried in turn where no archive has `path`, such as the same table in other languages. */
  otherPaths?: string[];
  /** The heading of the names. By default, that of the table's ids. */
  column?: string;
  /** Rows are named by their positions instead, counted from this number. */
  countsFrom?: number;
  ignoresCase?: boolean;
  /** The first cell of the rows that the game skips. */
  divider?: string;
  /** The heading of the text that a row stands for, if that is not its name. */
  shows?: string;
  /** Matches what is no part of that text, such as its colours. */
  markup?: RegExp;
}

export interface ColumnSchema {
  /** What the game keeps of a cell. It takes others too, and makes something else of them. */
  type: CellType;
  /** Its cells name rows by these columns. The first that has the name counts. */
  links?: ColumnLink[];
  /** A cell may hold a plain number in place of a link. */
  mayBeNumber?: boolean;
  /** Its cells are keys of the game's string tables, which are its `links`. A new one goes into the first. */
  isStringKey?: boolean;
  isFormula?: boolean;
}

/** What a game knows of one of its tables, and the file does not say. Headings match in any case. */
export interface TableSchema {
  /** The headings of `TableRules.key`. */
  key?: string[];
  /** Saves or the game itself know a row by its position, so new rows belong at the end. */
  isPositionId?: boolean;
  /** A row's cells make sense only together, so two mods cannot each change some of them. */
  hasWholeRows?: boolean;
  /** It is a CSV whose reader takes only commas, never undoubles a quote, and knows comments. */
  hasLiteralQuotes?: boolean;
  /** Those that the game reads, by heading in lower case. Of two equal headings, the first counts. */
  columns?: ReadonlyMap<string, ColumnSchema>;
}

/** What was guessed or chosen in reading a table. Its edits are given the same, so that they cannot read it otherwise. */
export interface TableReading {
  layout?: string;
  /** By column, for a file that stores no types. */
  columnKinds?: CellType['kind'][];
}

export interface Table extends TableRules {
  format: string;
  encoding: Encoding;
  /** No other can be chosen. */
  hasFixedEncoding?: boolean;
  /** A text that the encoding lacks is stored in another. The `notes` say so. */
  holdsAnyText?: boolean;
  /** A row may be shorter than the header. */
  rows: string[][];
  /** By row, then by column. */
  details?: Record<number, Record<number, CellDetail>>;
  /** By row, where several rows make up one thing under an id that its author chose: that id. */
  objects?: (string | undefined)[];
  reading?: TableReading;
  /** The values of `reading.layout` that fit this file. */
  layouts?: string[];
  /** Where the definition that it lacks is published. */
  definitionUrl?: string;
  /** What the user should know, such as that the types are guesses. */
  notes?: Problem[];
}

/** A table whose rows are each one string, as `filetypes/shared/tables/packedRow.ts` joins them. */
export type TableOfLines = Omit<Table, 'rows'> & { rows: (string | readonly string[])[] };

export interface CellEdit {
  row: number;
  column: number;
  text: string;
}

export interface NewRow {
  /** The number of rows, for the end. Those with one `before` keep their order. */
  before: number;
  /** It starts as a copy of this row, or else empty. */
  copyOf?: number;
  /** By column. */
  cells?: Record<number, string>;
}

/** One action, done whole or not at all. Every row is an index into `rows` as they were before it. */
export interface TableEdit {
  cells?: CellEdit[];
  insert?: NewRow[];
  remove?: number[];
}
