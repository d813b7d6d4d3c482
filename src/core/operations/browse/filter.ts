import type { FileKind } from '../../contracts/fileType';
import { isNameless, itemProblem, typeOf, type Item } from '../../contracts/item';
import { kindOfExtension } from '../../filetypes/registry';
import { globMatcher } from './glob';

export const STATUSES = ['named', 'nameless', 'damaged', 'changed'] as const;
export type Status = (typeof STATUSES)[number];

export interface Filter {
  /** A substring of the path, or a glob. */
  text: string;
  kind?: FileKind;
  status?: Status;
}

const HAS_STATUS: Record<Status, (item: Item) => boolean> = {
  named: (item) => !isNameless(item),
  nameless: isNameless,
  damaged: (item) => itemProblem(item) !== undefined,
  changed: (item) => item.change !== undefined,
};

/** The content decides where it has been read and tells something; otherwise the name does. */
export function kindOf(item: Item): FileKind {
  const detected = item.content ? 'other' : kindOfExtension(item.entry?.detectedType ?? '');
  return detected === 'other' ? kindOfExtension(typeOf(item)) : detected;
}

export function isFiltering({ text, kind, status }: Filter): boolean {
  return text.trim() !== '' || kind !== undefined || status !== undefined;
}

/** Plain text matches anywhere in a path, even where it holds brackets, as the names of maps often do. */
function pathMatcher(typed: string, items: readonly Item[]): (path: string) => boolean {
  const text = typed.trim().toLowerCase().replaceAll('\\', '/');
  if (!/[*?[{]/.test(text)) return (path) => path.includes(text);
  // Nobody types data/global/ before excel/*.txt, so a folder that is not at the top is sought lower down.
  const folder = /^(?!\.\/)[^*?[{/]+\//.exec(text)?.[0];
  const lower = folder && !items.some(({ path }) => path.slice(0, folder.length).toLowerCase() === folder);
  const matches = globMatcher(lower ? `**/${text}` : text);
  return (path) => matches(path) || path.includes(text);
}

/** `items` is the whole listing, which decides how a pattern is read. */
export function filterOn(items: readonly Item[], filter: Filter): (item: Item) => boolean {
  const matchesPath = pathMatcher(filter.text, items);
  return (item) =>
    (!filter.status || HAS_STATUS[filter.status](item)) &&
    (!filter.kind || kindOf(item) === filter.kind) &&
    matchesPath(item.path.toLowerCase());
}

export function filterItems(items: Item[], filter: Filter): Item[] {
  return isFiltering(filter) ? items.filter(filterOn(items, filter)) : items;
}
