import { fromByteString } from '../io/bytes';
import { decodeText, isAscii, type CodePage } from '../io/text';
import type { Archive, Entry, NameSource, RawName } from './archive';

/** Files in which an archive keeps its own books. */
const SPECIAL_NAMES = ['(listfile)', '(attributes)', '(signature)', '(patchstep)'];

export function isSpecialName(name: string | undefined): boolean {
  return name?.[0] === '(' && SPECIAL_NAMES.includes(name.toLowerCase());
}

export function decodeName(archive: Archive, rawName: RawName): string {
  if (isAscii(rawName)) return rawName;
  const bytes = fromByteString(rawName);
  if (archive.nameEncoding || archive.format !== 'mpq') {
    return decodeText(bytes, archive.nameEncoding ?? archive.codePage);
  }
  // One MPQ can hold names from several machines, so each is judged alone.
  const utf8 = decodeText(bytes, 'utf-8');
  return utf8.includes('\ufffd') ? decodeText(bytes, archive.codePage) : utf8;
}

/** Gives the name to every nameless entry whose hashes match it, and returns all that match. */
export function applyName(archive: Archive, rawName: RawName, source: NameSource, text?: string): Entry[] {
  const matches = archive.find(rawName);
  // Matches are named together, so a name that is repeated costs no second walk over them.
  if (matches[0]?.rawName !== undefined) return matches;
  matches.forEach((entry, rank) => {
    if (entry.rawName !== undefined) return;
    entry.rawName = rawName;
    entry.name = text ?? decodeName(archive, rawName);
    entry.nameSource = source;
    entry.shadowed = rank > 0;
    if (entry.problem?.code === 'keyUnknown') entry.problem = entry.detectedType = undefined;
  });
  return matches;
}

export function namesOf(archive: Archive): RawName[] {
  return archive.entries.flatMap(({ rawName }) => rawName ?? []);
}

export function setNameEncoding(archive: Archive, encoding: CodePage | undefined): void {
  if (archive.nameEncoding === encoding) return;
  archive.nameEncoding = encoding;
  decodeNames(archive);
}

export function decodeNames(archive: Archive): void {
  for (const entry of archive.entries) {
    if (entry.rawName !== undefined) entry.name = decodeName(archive, entry.rawName);
  }
}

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

/** Named, but not by the archive's own index or listfile. */
export function isRecovered({ name, nameSource }: Entry): boolean {
  return name !== undefined && nameSource !== 'listfile' && nameSource !== 'index' && !isSpecialName(name);
}
