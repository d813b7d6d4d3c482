/* eslint-disable no-control-regex */
import type { RawName } from '../../../contracts/archive';
import { Pool } from '../pool';

/** Windows allows no longer path. */
export const MAX_PATH = 260;

/** A run of the characters that a Windows path can hold. "|" stays in, since it is a second byte in GBK. */
const FIELD = /[^\0-\x1f"<>*?:\x7f]{2,}/g;
/** A field is tried whole, then cut at each of these in turn, since a name may itself hold them. */
const SEPARATORS = [/[=;|]/, /[,']/, /[ ()[\]{}+]/];
const PATH = /(?:[^.\\/ ]|[\x81-\xfe]\\)\.[a-z][a-z\d]{0,15}$|[\w\x80-\xff]{2}[\\/]+(?:[\w\x80-\xff(!]|$)/i;
/** Most strings lack these, which is quicker to see. */
const PATH_SIGN = /[.\\/]/;
/** In binary data a path runs on into whatever follows it. */
const BINARY_PATH = /^.*(?:[\w)\]\x80-\xff]|[\x81-\xfe].)\.[a-z][a-z\d]{1,2}/is;
const BINARY_WORD = /^[\w -]{3,}$/;
const WORD = /[a-z\x80-\xff]|^\d+$/i;
const MAX_WORD = 64;
const STRAY_BYTES = /^.{0,7}[^\w\\/ .-]/s;

export interface Strings {
  paths: Set<RawName>;
  words: Set<RawName>;
  /** Words from earlier files, which need no second look. */
  known?: Pick<Pool, 'has'>;
}

function addPath({ paths }: Strings, path: RawName): void {
  paths.add(path.replace(/[\\/]+/g, '\\').replace(/^(?:\.{0,2}\\)+/, ''));
  // The second byte of a character can be a backslash, and then two in a row are not an escape.
  if (/[\x81-\xfe]\\[\\/]/.test(path)) paths.add(path.replaceAll('/', '\\'));
}

function collect(found: Strings, field: RawName, depth: number): void {
  if (field.length <= MAX_PATH) {
    const text = field[0] === ' ' || field.at(-1) === ' ' ? field.replace(/^ +| +$/g, '') : field;
    if (PATH_SIGN.test(text) && PATH.test(text)) addPath(found, text);
    else if (text.length <= MAX_WORD && WORD.test(text) && !/[=;,]/.test(text)) found.words.add(text);
  }
  for (; depth < SEPARATORS.length; depth++) {
    if (!SEPARATORS[depth].test(field)) continue;
    for (const part of field.split(SEPARATORS[depth]))
      if (part !== '' && !found.known?.has(part) && !found.words.has(part)) collect(found, part, depth + 1);
    return;
  }
}

function collectFromBinary(found: Strings, field: RawName): void {
  if (field.length < 4 || field.length > MAX_PATH || !PATH_SIGN.test(field)) return;
  const path = BINARY_PATH.exec(field)?.[0];
  if (path || /\w{3}[\\/]\w{2}/.test(field)) collect(found, field, 0);
  if (!path) return;
  // The number before a string can pass for its first characters: a length, or flags with their top bits set.
  for (const start of [path, path.slice(1), path.replace(STRAY_BYTES, '')]) addPath(found, start);
}

/** The strings in a file's bytes that could be, or be part of, a name. No format has to be understood. */
export function findStrings(bytes: RawName, isText: boolean, known?: Strings['known']): Strings {
  const found: Strings = { paths: new Set(), words: new Set(), known };
  for (const field of new Set(bytes.match(FIELD))) {
    if (isText || BINARY_WORD.test(field)) collect(found, field, 0);
    else collectFromBinary(found, field);
  }
  return found;
}

/** The bytes, followed by the ASCII that they hold as UTF-16. */
export function withNarrowed(bytes: RawName): RawName {
  const runs = bytes.match(/(?:[ -~]\0){4,260}/g) ?? [];
  return [bytes, ...runs.map((run) => run.replaceAll('\0', ''))].join('\0');
}
