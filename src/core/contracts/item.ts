import { hex32 } from '../base/bytes';
import type { Problem } from '../base/problems';
import { contentOf, listedEntries, type Archive, type Entry } from './archive';
import { extensionOf, tidyPath } from '../base/paths';
import type { SourceRef } from './sourceRef';

export const NAMELESS_FOLDER = '(unnamed)';

export type ChangeKind = 'added' | 'replaced' | 'renamed' | 'deleted';

/** A file as the user sees it: an entry, perhaps edited, or one that is yet to be added. */
export interface Item {
  /** Unique in its listing. In an archive's own listing it is the entry's id; added files continue from there. */
  id: number;
  /** Folders joined by "/". */
  path: string;
  size: number;
  archive: Archive;
  entry?: Entry;
  /** Stands in for the entry's content. */
  content?: SourceRef;
  change?: ChangeKind;
  /** Stands in for the entry's problem where `content` is set. */
  problem?: Problem;
  /** The entries of other archives that lie under this one, nearest first. */
  hides?: Item[];
}

/** In a large listing, an entry that has no changes stands for its item until that is needed. */
export type Listed = Item | Entry;

export const isItem = (file: Listed): file is Item => (file as Item).archive !== undefined;

/** Made of the name's hashes, so that it stays the same across saves and between archives. */
export function namelessStem(entry: Entry): string {
  return `${hex32(entry.hashA)}${hex32(entry.hashB)}`;
}

export function pathOf(entry: Entry): string {
  if (entry.name !== undefined) return tidyPath(entry.name);
  return `${NAMELESS_FOLDER}/${namelessStem(entry)}.${entry.detectedType ?? 'bin'}`;
}

export function itemOf(archive: Archive, entry: Entry): Item {
  return { id: entry.id, path: pathOf(entry), size: entry.size, archive, entry };
}

export function itemsOf(archive: Archive): Item[] {
  return listedEntries(archive).map((entry) => itemOf(archive, entry));
}

export function itemContent(item: Item): SourceRef {
  return item.content ?? contentOf(item.archive, item.entry!);
}

export function itemProblem(item: Item): Problem | undefined {
  return item.content ? item.problem : item.entry?.problem;
}

export function isNameless(item: Item): boolean {
  return item.entry !== undefined && item.entry.name === undefined;
}

/** Deletion markers and files about to be deleted are listed, but have nothing to extract. */
export function hasContent(item: Item): boolean {
  return item.change !== 'deleted' && (item.content !== undefined || item.entry?.role !== 'deletion');
}

export function typeOf(item: Item): string {
  return extensionOf(item.path) || (item.entry?.detectedType ?? '');
}
