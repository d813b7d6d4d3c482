/* eslint-disable no-control-regex */
import type { RawName } from '../../archive/archive';

/** Windows allows no longer path. */
export const MAX_PATH = 260;

/** A run of the characters that a Windows path can hold. "|" stays in, since it is a second byte in GBK. */
const FIELD = /[^\0-\x1f"<>*?:\x7f]{2,}/g;
/** A field is tried whole, then cut at each of these in turn, since a name may itself hold them. */
const SEPARATORS = [/[=;|]/, /[,']/, /[ ()[\]{}+]/];
const PATH = /[^.\\/ ]\.[a-z][a-z\d]{0,15}$|[\w\x80-\xff]{2}[\\/]+(?:[\w\x80-\xff(!]|$)/i;
/** In binary data a path runs on into whatever follows it. */
const BINARY_PATH = /^.*[\w)\x80-\xff]\.[a-z][a-z\d]{2}/is;
const BINARY_WORD = /^[\w -]{3,}$/;
const WORD = /[a-z\x80-\xff]|^\d+$/i;
const MAX_WORD = 64;
/** Bytes of the number before a string that can pass for its first characters. */
const STRAY_BYTES = 4;

export interface Strings {
  paths: Set<RawName>;
  words: Set<RawName>;
}

const tidy = (path: RawName): RawName => path.replace(/[\\/]+/g, '\\').replace(/^(?:\.{0,2}\\)+/, '');

function collect(found: Strings, field: RawName, depth: number): void {
  if (field.length <= MAX_PATH) {
    const text = field.replace(/^ +| +$/g, '');
    if (PATH.test(text)) found.paths.add(tidy(text));
    else if (text.length <= MAX_WORD && WORD.test(text) && !/[=;,]/.test(text)) found.words.add(text);
  }
  for (; depth < SEPARATORS.length; depth++) {
    if (!SEPARATORS[depth].test(field)) continue;
    for (const part of field.split(SEPARATORS[depth])) if (part !== '') collect(found, part, depth + 1);
    return;
  }
}

/** The strings in a file's bytes that could be, or be part of, a name. No format has to be understood. */
export function findStrings(bytes: RawName, isText: boolean): Strings {
  const found: Strings = { paths: new Set(), words: new Set() };
  for (const field of new Set(bytes.match(FIELD))) {
    if (isText || BINARY_WORD.test(field)) collect(found, field, 0);
    else if (field.length > 4 && /[.\\/]/.test(field)) {
      const path = field.length <= MAX_PATH && BINARY_PATH.exec(field)?.[0];
      if (path || /\w{3}[\\/]\w{2}/.test(field)) collect(found, field, 0);
      if (!path) continue;
      for (let stray = 0; stray <= Math.min(STRAY_BYTES, path.length - 5); stray++) {
        // A start that is clearly text is cut by one byte only, which may be a length.
        if (stray < 2 || /[^\w\\ ]/.test(path[stray - 1])) found.paths.add(tidy(path.slice(stray)));
      }
    }
  }
  return found;
}
