import { isAscii } from './text';
import { LIMITS } from './limits';

/** Folders joined by "/", without the empty and "." parts that games skip. */
export function tidyPath(name: string): string {
  const path = name.replace(/\\/g, '/');
  if (!/(^|\/)\.?(\/|$)/.test(path)) return path;
  return (
    path
      .split('/')
      .filter((part) => part !== '' && part !== '.')
      .join('/') || '_'
  );
}

/** Equal for two spellings of one path. The games fold the case of ASCII letters only. */
export function pathKey(name: string): string {
  const path = tidyPath(name);
  return isAscii(path) ? path.toLowerCase() : path.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** For matching a part of a path as a person types it. */
export function looseKey(text: string): string {
  return text.replaceAll('\\', '/').toLowerCase();
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** Lower case, without the dot; empty where there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}

export function withoutExtension(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(0, dot) : path;
}

export function joinPath(folder: string, path: string): string {
  return folder === '' ? path : `${folder}/${path}`;
}

export function isTooDeep(name: string): boolean {
  const { folderDepth } = LIMITS;
  return name.length > 2 * folderDepth && tidyPath(name).split('/', folderDepth + 2).length > folderDepth + 1;
}

const LISTED = 3;

/** For a message. */
export const firstFew = (names: readonly string[]): string =>
  [...names.slice(0, LISTED), ...(names.length > LISTED ? ['…'] : [])].join(', ');
