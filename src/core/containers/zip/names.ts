// Windows writes a zip's names in its own code page, and does not say which. They are too short for chardet.
import { toByteString } from '../../base/bytes';
import { tidyPath } from '../../base/paths';
import { decodeText, isUtf8 } from '../../base/text';
import type { ZipMember } from './readZip';

type Guess = Parameters<typeof decodeText>[1];

/**
 * What the letters of everyday words look like in each code page, as bytes. Where several fit equally, the first is
 * taken: the common characters of one code page are seldom all common in a later one.
 */
const EVERYDAY: { encoding: Guess; letters: RegExp; leastDistinct?: number }[] = [
  // Hangul lies within GBK's common characters, so only a long run of it can be told from those.
  { encoding: 'euc-kr', letters: /[\xb0-\xc8][\xa1-\xfe]/, leastDistinct: 10 },
  { encoding: 'gbk', letters: /[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]/ },
  { encoding: 'big5', letters: /[\xa1-\xc6][\x40-\x7e\xa1-\xfe]/ },
  { encoding: 'shift_jis', letters: /[\x81-\x83\x88-\x98][\x40-\x7e\x80-\xfc]/ },
  { encoding: 'ibm866', letters: /[\x80-\xaf\xe0-\xf1]/ },
];

/** Undefined for a Western language, whose accents stand alone among plain letters. */
function likeliestEncoding(names: readonly Uint8Array[]): Guess | undefined {
  const parts = new Set(names.flatMap((name) => toByteString(name).split('/')));
  const text = [...parts].join('/');
  const accents =
    text.match(/(?<![\x80-\xff])[\x80-\xa5\xe1](?![\x80-\xff])|(?<=[a-z])[\x80-\xa5\xe1]{2}(?=[a-z])/g) ?? [];
  if (accents.join('').length === text.match(/[\x80-\xff]/g)!.length) return undefined;
  const shares = EVERYDAY.map(({ encoding, letters, leastDistinct = 1 }) => {
    const found = text.match(encoding === 'ibm866' ? /[\x80-\xff]/g : /[\x80-\xff][^]?/g)!;
    const everyday = found.filter((letter) => letters.test(letter));
    return new Set(everyday).size < leastDistinct ? 0 : everyday.length / found.length;
  });
  return EVERYDAY[shares.indexOf(Math.max(...shares))].encoding;
}

/** The files as a person sees them. An import writes names into an archive, so it asks where this guesses. */
export function namedMembers(members: readonly ZipMember[]): (ZipMember & { path: string })[] {
  // macOS keeps its files' attributes there, and does not show that folder either.
  const shown = members.filter(({ name }) => !/(^|\/)__MACOSX\//.test(name));
  const undeclared = shown.flatMap(({ legacyName }) => legacyName ?? []);
  const encoding = undeclared.every(isUtf8) ? 'utf-8' : likeliestEncoding(undeclared);
  return shown.flatMap((member) => {
    const name = member.legacyName && encoding ? decodeText(member.legacyName, encoding) : member.name;
    // Some programs end a folder's name with a backslash.
    return name.endsWith('\\') ? [] : { ...member, path: tidyPath(name) };
  });
}
