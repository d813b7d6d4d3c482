import { baseName } from '../../base/paths';
import type { FileKind } from '../../contracts/fileType';
import { isNameless, itemProblem, typeOf, type Item } from '../../contracts/item';
import { kindOfExtension } from '../../filetypes/registry';

export const STATUSES = ['named', 'nameless', 'damaged', 'changed'] as const;
export type Status = (typeof STATUSES)[number];

export interface Filter {
  /** A substring of the path, or a pattern with "*" and "?". */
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

/** Goes back to the last star only, so that no pattern takes exponential time as a regular expression can. */
function matchesWildcards(pattern: string, text: string): boolean {
  let [at, star, starAt] = [0, -1, 0];
  for (let index = 0; index < text.length;) {
    if (pattern[at] === '*') [star, starAt] = [at++, index];
    else if (pattern[at] === '?' || pattern[at] === text[index]) [at, index] = [at + 1, index + 1];
    else if (star >= 0) [at, index] = [star + 1, ++starAt];
    else return false;
  }
  while (pattern[at] === '*') at++;
  return at === pattern.length;
}

function pathMatcher(typed: string): (path: string) => boolean {
  const text = typed.trim().toLowerCase().replaceAll('\\', '/');
  if (!/[*?]/.test(text)) return (path) => path.includes(text);
  const anywhere = `*/${text}`;
  if (text.includes('/')) return (path) => matchesWildcards(text, path) || matchesWildcards(anywhere, path);
  return (path) => matchesWildcards(text, baseName(path)) || path.includes(text);
}

export function filterItems(items: Item[], filter: Filter): Item[] {
  if (!isFiltering(filter)) return items;
  const matchesPath = pathMatcher(filter.text);
  return items.filter(
    (item) =>
      (!filter.status || HAS_STATUS[filter.status](item)) &&
      (!filter.kind || kindOf(item) === filter.kind) &&
      matchesPath(item.path.toLowerCase()),
  );
}
