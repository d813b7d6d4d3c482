// Windows shells hand wildcards on as they are.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import picomatch from 'picomatch';

/** A file or folder on the disk. Where the path went on below a file, `inside` has the rest, in its parts. */
export interface Match {
  path: string;
  inside: string[];
}

/** cmd.exe hands single quotes on. */
export const unquoted = (typed: string): string => typed.replace(/^'(.+)'$/, '$1');

export const hasWildcards = (path: string): boolean => /[*?]/.test(path);

/** As on Windows: in either case, and with brackets, which maps' names are full of, as plain letters. */
export const matcherOf = (part: string): ((name: string) => boolean) =>
  picomatch(part.replace(/[^\w*?\u0080-\uffff]/g, '\\$&').replace(/\*+/g, '*'), {
    nocase: true,
    windows: false,
  });

function matchesBelow(path: string, parts: string[]): Match[] {
  const stats = statSync(path || '.', { throwIfNoEntry: false });
  if (!stats) return [];
  if (parts.length === 0 || !stats.isDirectory()) return [{ path, inside: parts }];
  const [part, ...rest] = parts;
  if (!hasWildcards(part) || existsSync(join(path, part))) return matchesBelow(join(path, part), rest);
  const fits = matcherOf(part);
  return readdirSync(path || '.')
    .filter((name) => fits(name))
    .sort()
    .flatMap((name) => matchesBelow(join(path, name), rest))
    .filter((match) => match.inside.length === 0 || /\.zip$/i.test(match.path));
}

/** A path that exists stands for itself, whatever letters it has. */
export function matchesOf(typed: string): Match[] {
  if (existsSync(typed)) return [{ path: typed, inside: [] }];
  const pattern = unquoted(typed);
  const { root } = parse(pattern);
  const parts = pattern
    .slice(root.length)
    .split(sep === '/' ? '/' : /[\\/]/)
    .filter(Boolean);
  return parts.length > 0 ? matchesBelow(root, parts) : [];
}
