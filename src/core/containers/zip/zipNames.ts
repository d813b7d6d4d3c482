import { toByteString } from '../../base/bytes';
import { decodeText, type CodePage } from '../../base/text';
import type { ZipMember } from './readZip';

/** Where CP437 has its accented letters. Chinese text almost never stays inside this range. */
// eslint-disable-next-line no-control-regex
const WESTERN = /^[\x00-\xa3\xe1]*$/;

/**
 * A name without the UTF-8 flag is in whatever its maker's machine used. The reading under which
 * the most names are known wins; among equals, the first that decodes without a fault.
 */
export function zipNames(
  members: readonly ZipMember[],
  codePage: CodePage,
  isKnown: (name: string) => boolean,
): string[] {
  const asListed = members.map((member) => member.name);
  const doubtful = members.flatMap((member) => member.legacyName ?? []);
  if (doubtful.length === 0) return asListed;

  const readAs = (encoding: CodePage): string[] =>
    members.map(({ name, legacyName }) => (legacyName ? decodeText(legacyName, encoding) : name));
  const western = doubtful.every((name) => WESTERN.test(toByteString(name)));
  const eastern = [...new Set<CodePage>([codePage, 'gbk', 'big5'])].map(readAs);
  const readings = [readAs('utf-8'), ...(western ? [asListed] : []), ...eastern, asListed]
    .filter((names) => !names.some((name) => /[\ufffd\ue000-\uf8ff]/.test(name)) || names === asListed)
    .map((names) => ({ names, known: names.filter(isKnown).length }));
  return readings.reduce((best, reading) => (reading.known > best.known ? reading : best)).names;
}
