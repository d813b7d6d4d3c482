import { fromByteString, toByteString } from '../../base/bytes';
import { isAscii, isUtf8, loadEncoding, type CodePage } from '../../base/text';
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
