import { fromByteString, toByteString } from '../../base/bytes';
import { decodeText, isAscii, isUtf8, loadEncoding, type CodePage } from '../../base/text';
import type { Archive, RawName } from '../../contracts/archive';

/** No container records the encoding of its names. Every guess at one is made here. */

/** Going by the name and its archive, whatever the user has chosen. */
export function encodingOfName({ container, codePage }: Archive, rawName: RawName): CodePage {
  return container.names.mayBeUtf8 && isUtf8(fromByteString(rawName)) ? 'utf-8' : codePage;
}

export async function encodeNames(names: readonly string[], codePage: CodePage): Promise<RawName[]> {
  const text = names.join('\n');
  return isAscii(text) ? [...names] : toByteString((await loadEncoding(codePage)).encode(text)).split('\n');
}

/** For names that are listed as text: the first code page under which the archive has the most of them. */
export async function encodeAsFound(
  archive: Archive,
  names: readonly string[],
  candidates: readonly CodePage[],
): Promise<{ codePage: CodePage; rawNames: RawName[] }> {
  if (names.every(isAscii)) return { codePage: candidates[0], rawNames: [...names] };
  let best = { found: -1, codePage: candidates[0], rawNames: [...names] };
  for (const codePage of candidates) {
    const rawNames = await encodeNames(names, codePage);
    const found = rawNames.filter((rawName) => archive.find(rawName).length > 0).length;
    if (found > best.found) best = { found, codePage, rawNames };
    if (found === names.length) break;
  }
  return best;
}

/** Where CP437 has its accented letters. Text in the other code pages hardly ever stays inside this range. */
const isWestern = (bytes: Uint8Array): boolean => bytes.every((byte) => byte <= 0xa3 || byte === 0xe1);
const FOREIGN_PAGES = ['gbk', 'big5', 'euc-kr', 'shift_jis', 'ibm866', 'windows-1251'] as const;
const CYRILLIC = /\p{sc=Cyrillic}/u;
const SCRIPTS = [/\p{sc=Han}/u, /\p{sc=Hangul}/u, /[\u3041-\u30ff]/, CYRILLIC];

export interface IncomingName {
  /** As a zip reader gives it: CP437 where the zip does not say. */
  name: string;
  /** The bytes of a name that is not ASCII and not marked as UTF-8. */
  legacyName?: Uint8Array;
}

/**
 * Reads names that are in whatever their maker's machine used. The reading under which `isKnown` holds for
 * the most names wins; then one that is plainly right; then the one most in the scripts of the archive's own names.
 */
export function readIncomingNames(
  incoming: readonly IncomingName[],
  archive: Archive,
  isKnown: (name: string) => boolean,
): string[] {
  const asListed = incoming.map(({ name }) => name);
  const doubtful = incoming.flatMap(({ legacyName }) => legacyName ?? []);
  if (doubtful.length === 0) return asListed;

  const readAs = (encoding: CodePage | 'ibm866'): string[] =>
    incoming.map(({ name, legacyName }) => (legacyName ? decodeText(legacyName, encoding) : name));
  const scripts = SCRIPTS.filter((script) => archive.entries.some(({ name = '' }) => script.test(name)));
  const familiarShare = (names: string[]): number => {
    const letters = names.join('').match(/\P{ASCII}/gu) ?? [];
    return letters.filter((letter) => scripts.some((script) => script.test(letter))).length / letters.length;
  };
  const plain = doubtful.every(isUtf8) ? [readAs('utf-8')] : doubtful.every(isWestern) ? [asListed] : [];
  const others = [...new Set([archive.nameEncoding ?? archive.codePage, ...FOREIGN_PAGES])]
    // Any bytes can be read as Cyrillic, so that takes a sign from the archive.
    .filter((page) => !/866|1251/.test(page) || page === archive.nameEncoding || scripts.includes(CYRILLIC))
    .map(readAs)
    .filter((names) => !names.some((name) => /[\ufffd\ue000-\uf8ff]/.test(name)));
  const readings = [...plain, ...others, asListed].map((names) => ({
    names,
    merit: 2 * names.filter(isKnown).length + (plain.includes(names) ? 1.5 : familiarShare(names)),
  }));
  return readings.reduce((best, reading) => (reading.merit > best.merit ? reading : best)).names;
}
