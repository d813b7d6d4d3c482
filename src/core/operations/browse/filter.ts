import { extensionOf } from '../../base/paths';
import { fail } from '../../base/problems';
import { isFalseCopy, type Entry } from '../../contracts/archive';
import type { FileKind } from '../../contracts/fileType';
import { isNameless, itemProblem, type Item } from '../../contracts/item';
import { isTableByPath, kindOfExtension } from '../../filetypes/registry';
import { words } from './words';

const MAX_ALTERNATIVES = 256;

/** Innermost braces first. Without a comma they are plain text. */
function expandBraces(pattern: string): Set<string> {
  const patterns = new Set([pattern]);
  for (const each of patterns) {
    const braces = /\{([^{},]*,[^{}]*)\}/.exec(each);
    if (!braces) continue;
    patterns.delete(each);
    const [head, tail] = [each.slice(0, braces.index), each.slice(braces.index + braces[0].length)];
    for (const choice of braces[1].split(',')) patterns.add(head + choice + tail);
    if (patterns.size > MAX_ALTERNATIVES) fail(words.tooManyChoices, { limit: MAX_ALTERNATIVES });
  }
  return patterns;
}

const literal = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`;

function characterClass(negated: boolean, members: string): string {
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gu)].map(([, first, last = first]) =>
    first.codePointAt(0)! <= last.codePointAt(0)! ? `${literal(first)}-${literal(last)}` : '',
  );
  return `(?!/)[${negated ? '^' : ''}${ranges.join('')}]`;
}

function sourceOf(pattern: string): string {
  let groups = 0;
  /**
   * Each piece between two wildcards is taken at its first place and never tried at another, which a
   * lookahead ensures. That loses no match, and no pattern can take exponential time.
   */
  const joined = (pieces: string[], wildcard: string): string =>
    pieces.reduce((source, piece, index) =>
      index === pieces.length - 1
        ? source + wildcard + piece
        : `${source}(?=(?<g${++groups}>${wildcard}?${piece}))\\k<g${groups}>`,
    );

  function nameSource(name: string): string {
    const pieces = [''];
    for (const [token, negation, members] of name.matchAll(/\[([!^]?)(\]?[^\]]+|\])\]|\*+|./gu)) {
      if (token[0] === '*') pieces.push('');
      else if (members) pieces[pieces.length - 1] += characterClass(negation !== '', members);
      else pieces[pieces.length - 1] += token === '?' ? '[^/]' : literal(token);
    }
    return `${joined(pieces, '[^/]*')}/`;
  }

  const runs = [''];
  for (const name of pattern.replace(/(^|\/)(\*\*)?$/, '$1**/*').split('/')) {
    if (name === '**') runs.push('');
    else runs[runs.length - 1] += nameSource(name);
  }
  return `^${joined(runs, '(?:[^/]*/)*')}$`;
}

/** Takes `*`, `?`, `**`, `{a,b}` and `[0-9]`. A choice without a slash matches in every folder. */
export function globMatcher(pattern: string): (path: string) => boolean {
  const expressions = [...expandBraces(pattern)]
    .filter(Boolean)
    .map((each) => new RegExp(sourceOf(each.includes('/') ? each.replace(/^\.?\//, '') : `**/${each}`), 'u'));
  return (path) => expressions.some((expression) => expression.test(`${path}/`));
}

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
export function kindAt(path: string, stored?: Entry): FileKind {
  if (isFalseCopy(stored)) return 'other';
  if (isTableByPath(path)) return 'table';
  const detected = kindOfExtension(stored?.detectedType ?? '');
  return detected === 'other' ? kindOfExtension(extensionOf(path)) : detected;
}

export const kindOf = ({ path, content, entry }: Item): FileKind => kindAt(path, content ? undefined : entry);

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
