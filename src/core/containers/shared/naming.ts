import { fromByteString } from '../../base/bytes';
import { decodeText, isAscii, type CodePage } from '../../base/text';
import { noteLearnt, type Archive, type Entry, type NameSource, type RawName } from '../../contracts/archive';
import { encodingOfName } from './nameEncoding';

/** Files in which an archive keeps its own books. */
const SPECIAL_NAMES = ['(listfile)', '(attributes)', '(signature)', '(patchstep)'];

export function isSpecialName(name: string | undefined): boolean {
  return name?.[0] === '(' && SPECIAL_NAMES.includes(name.toLowerCase());
}

export function decodeName(archive: Archive, rawName: RawName): string {
  if (isAscii(rawName)) return rawName;
  const guess = archive.nameEncoding ? undefined : archive.guessName?.(rawName);
  return (
    guess ?? decodeText(fromByteString(rawName), archive.nameEncoding ?? encodingOfName(archive, rawName))
  );
}

/** Gives the name to every nameless entry whose hashes match it, and returns all that match. */
export function applyName(archive: Archive, rawName: RawName, source: NameSource, text?: string): Entry[] {
  const matches = archive.find(rawName);
  // Matches are named together, so a name that is repeated costs no second walk over them.
  if (matches[0]?.rawName !== undefined) return matches;
  for (let rank = 0; rank < matches.length; rank++) {
    const entry = matches[rank];
    if (entry.rawName !== undefined) continue;
    entry.rawName = rawName;
    entry.name = text ?? decodeName(archive, rawName);
    entry.nameSource = source;
    entry.shadowed = rank > 0;
    noteLearnt(archive);
    if (entry.problem?.code === 'keyUnknown') entry.problem = entry.detectedType = undefined;
  }
  return matches;
}

export function namesOf(archive: Archive): RawName[] {
  return archive.entries.map(({ rawName }) => rawName).filter((rawName) => rawName !== undefined);
}

export function setNameEncoding(archive: Archive, encoding: CodePage | undefined): void {
  if (archive.nameEncoding === encoding) return;
  archive.nameEncoding = encoding;
  decodeNames(archive);
  noteLearnt(archive);
}

export function decodeNames(archive: Archive): void {
  for (const entry of archive.entries) {
    if (entry.rawName !== undefined) entry.name = decodeName(archive, entry.rawName);
  }
}

/** Named, but not by the archive's own index or listfile. */
export function isRecovered({ name, nameSource }: Entry): boolean {
  return name !== undefined && nameSource !== 'listfile' && nameSource !== 'index' && !isSpecialName(name);
}

export const hasNameless = (archive: Archive): boolean =>
  archive.entries.some((entry) => entry.rawName === undefined);
