// The patterns of `pack`. Unlike a filter they match whole names, since "a.txt" must not take "data.txt" along.
import { looseKey } from '../core/base/paths';
import { isSpecialName } from '../core/containers/shared/naming';
import { globMatcher } from '../core/operations/browse/filter';
import { hasWildcards, unquoted } from './wildcards';

type Matcher = (path: string) => boolean;

/** A folder that matches stands for all that it holds. In a batch, a path may begin with the archive's `subfolder`. */
function matcherOf(
  typed: readonly string[],
  placed: (pattern: string) => string,
  subfolder?: string,
): Matcher {
  const patterns = typed.map((pattern) => looseKey(unquoted(pattern)));
  const start = subfolder === undefined ? undefined : `${looseKey(subfolder)}/`;
  const inside = patterns.flatMap((each) =>
    start && each.startsWith(start) && each !== start ? `./${each.slice(start.length)}` : [],
  );
  const globs = [...patterns, ...inside]
    .map((pattern) => placed(pattern.replace(/\/$/, '')))
    // Brackets are plain letters, as in the names of archives.
    .map((pattern) => pattern.replaceAll('[', '[[]'))
    .flatMap((pattern) => [pattern, `${pattern}/`].map(globMatcher));
  return (path) => {
    const key = looseKey(path);
    return isSpecialName(path) ? patterns.includes(key) : globs.some((matches) => matches(key));
  };
}

const anywhere = (pattern: string): string => (pattern.includes('/') ? pattern : `**/${pattern}`);

/** A pattern without a slash matches in every folder. */
export const excludedBy = (typed: readonly string[], subfolder?: string): Matcher =>
  matcherOf(typed, anywhere, subfolder);

/** A plain name is a path from the top, so that its namesakes in other folders stay. */
export const deletedBy = (typed: readonly string[], subfolder?: string): Matcher =>
  matcherOf(
    typed,
    (pattern) => (hasWildcards(pattern) || pattern.includes('/') ? anywhere(pattern) : `./${pattern}`),
    subfolder,
  );
