import type { Problem } from '../base/problems';
import type { Wording } from '../base/wording';
import type { Entry, RawName } from './archive';
import type { CardText, Phrase } from './views/card';

/** Bytes of the archive's file. */
export interface Extent {
  offset: number;
  length: number;
}

export interface Field extends Extent {
  label: Phrase;
  value?: string;
}

/** What is odd about a row or about some bytes. */
export type Oddity =
  'gap' | 'overlap' | 'pastEnd' | 'unused' | 'decoy' | 'unreadable' | 'shared' | 'shadowed' | 'unreachable';

export interface RecordRow {
  entry?: Entry;
  /** The block that it describes. */
  block?: number;
  oddities: Oddity[];
  cells(): CardText[];
}

/** One of the archive's own tables, decrypted. */
export interface RecordTable {
  title: Wording;
  /** In the order of a record's fields, with their sizes. */
  columns: { label: Wording; bytes: number }[];
  length: number;
  /** Of its first record. Absent where the records do not lie in the file one by one. */
  offset?: number;
  row(index: number): RecordRow;
}

/** Anything in the file but a block of data. */
export interface Part extends Extent {
  kind: 'header' | 'table' | 'signature' | 'decoy';
  label: Phrase;
  fields?: Field[];
  table?: RecordTable;
}

export interface DataBlock extends Extent {
  /** Absent where no entry uses it. */
  entry?: Entry;
  fields?(): Field[];
}

export interface Probe {
  slot: number;
  /** As the table's row has them. */
  hashes: string;
  outcome: 'free' | 'deleted' | 'other' | 'match' | 'deadEnd';
  entry?: Entry;
}

/** How the game looks for a name in a hashed table. */
export interface Lookup {
  hashes: { label: Wording; value: string }[];
  slots: number;
  home: number;
  /** From the home slot to the one that ends the search, or once round the table. */
  probes: Iterable<Probe>;
}

/** How an archive lies in its file, for those who want to learn the format or to find a fault. */
export interface Structure {
  parts: Part[];
  tables: RecordTable[];
  blockCount: number;
  /** Undefined for one that has no data. */
  block(index: number): DataBlock | undefined;
  /** Blocks start at multiples of this, so less room between them is no gap. */
  alignment?: number;
  /** Absent where the archive stores its names. */
  lookUp?(rawName: RawName): Lookup;
}

export interface SignatureCheck {
  kind: 'weak' | 'strong';
  /** The name is part of what a strong signature signs, so a `mismatch` of one may be only a new name. */
  result: 'valid' | 'mismatch' | 'unknownKey';
  /** What that proves, and no more. */
  finding: Problem;
}

export const recordBytes = ({ columns }: RecordTable): number =>
  columns.reduce((sum, { bytes }) => sum + bytes, 0);
