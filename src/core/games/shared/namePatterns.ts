import type { RawName } from '../../contracts/archive';

/** The pattern for any one of the words. */
export const any = (words: string): string => `{${words.trim().split(/\s+/).join(',')}}`;

export const withBackslashes = (text: string): string => text.replaceAll('/', '\\');

export const leafOf = (path: RawName): RawName => path.slice(path.lastIndexOf('\\') + 1);

/** With its closing backslash. */
export const parentOf = (path: RawName): RawName => path.slice(0, path.lastIndexOf('\\') + 1);

/** The extension is in lower case, without the dot. */
export function splitExtension(path: RawName): [stem: RawName, extension: string] {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('\\') ? [path.slice(0, dot), path.slice(dot + 1).toLowerCase()] : [path, ''];
}
