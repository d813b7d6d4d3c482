import { listedEntries, type Archive, type Entry, type RawName } from '../../contracts/archive';
import { applyName, hasNameless, isSpecialName } from '../../containers/shared/naming';

/** Equal for the entries of any two archives that answer to one name: the hashes of the classic table. */
export type Identity = string;

const pack = (hashA: number, hashB: number): Identity =>
  String.fromCharCode(hashA >>> 16, hashA & 0xffff, hashB >>> 16, hashB & 0xffff);

export function identityOfName(archive: Archive, rawName: RawName): Identity {
  return pack(...archive.container.names.hash(rawName));
}

export function identityOf(archive: Archive, entry: Entry): Identity {
  if (archive.stormHashing) return pack(entry.hashA, entry.hashB);
  if (entry.rawName !== undefined) return identityOfName(archive, entry.rawName);
  return `HET${pack(entry.hashA, entry.hashB)}`;
}

/** Gives each nameless entry the name that any of the archives knows for it, which also unlocks its data. */
export function shareNames(archives: readonly Archive[]): void {
  const needy = archives.filter(hasNameless);
  if (needy.length === 0) return;
  const names = new Map<Identity, RawName>();
  for (const archive of archives) {
    for (const entry of archive.entries) {
      if (entry.rawName !== undefined) names.set(identityOf(archive, entry), entry.rawName);
    }
  }
  for (const archive of needy) {
    const candidates = archive.stormHashing
      ? archive.entries.map((entry) => entry.rawName === undefined && names.get(identityOf(archive, entry)))
      : names.values();
    for (const rawName of new Set(candidates)) if (rawName) applyName(archive, rawName, 'otherArchive');
  }
}

const isBookkeeping = ({ name = '' }: Entry): boolean =>
  name.endsWith(')') && (isSpecialName(name) || /(^|\\)\((patch_metadata|user data)\)$/i.test(name));

/** The entry that a game gets, by name and locale. The archive's own books are left out. */
export function reachableEntries(archive: Archive): Map<string, Entry> {
  const reachable = new Map<string, Entry>();
  for (const entry of listedEntries(archive)) {
    if (isBookkeeping(entry)) continue;
    const key = identityOf(archive, entry) + (entry.locale || '');
    const rival = reachable.get(key);
    if (rival?.rawName === undefined || rival.shadowed) reachable.set(key, entry);
  }
  return reachable;
}
