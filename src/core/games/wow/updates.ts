import type { Archive, RawName } from '../../contracts/archive';
import { applyName, isSpecialName } from '../../contracts/naming';
import { hasNameless } from '../../operations/merge/identity';

export const WOW_LOCALES = 'enUS enGB enCN enTW deDE esES esMX frFR itIT koKR ptBR ptPT ruRU zhCN zhTW'.split(
  ' ',
);
const PREFIXES = ['base', ...WOW_LOCALES];
const PREFIXED = new RegExp(`^(${PREFIXES.join('|')})\\\\`, 'i');
/** Every prefix has four letters and a separator. */
export const PREFIX_LENGTH = 5;

const has = (archive: Archive, rawName: RawName): boolean => archive.find(rawName).length > 0;
const rawNamesOf = (archive: Archive): RawName[] => archive.entries.flatMap((entry) => entry.rawName ?? []);

export const prefixOf = (rawName = ''): string | undefined => PREFIXED.exec(rawName)?.[1].toLowerCase();

function isUpdate(archive: Archive): boolean {
  if (archive.format !== 'mpq' || !/^(wow|other)/.test(archive.game)) return false;
  if (PREFIXES.some((prefix) => has(archive, `${prefix}\\(patch_metadata)`))) return true;
  const names = rawNamesOf(archive).filter((name) => !isSpecialName(name));
  return names.length > 0 && names.every(prefixOf);
}

/** A locale's archives say which it is in the name of a file that they hold, and in their own. */
function localeOf(archive: Archive): string | undefined {
  const { ref } = archive;
  const fileName = ref.kind === 'blob' && 'name' in ref.blob ? String(ref.blob.name).toLowerCase() : '';
  return WOW_LOCALES.find(
    (locale) =>
      has(archive, `${locale}-md5.lst`) ||
      has(archive, `component.wow-${locale}.txt`) ||
      fileName.includes(`-${locale.toLowerCase()}`),
  );
}

/**
 * For each update archive, the prefixes that stand for the root of the other archives: "base" and one locale.
 * Nameless entries under them take the other archives' names.
 */
export function resolveUpdates(archives: readonly Archive[]): Map<Archive, Set<string>> {
  const updates = archives.filter(isUpdate);
  const bases = archives.filter((archive) => !updates.includes(archive));
  const roots = new Map<Archive, Set<string>>();
  for (const update of updates) {
    const present = new Set(rawNamesOf(update).map((name) => prefixOf(name)));
    const locale =
      bases.map(localeOf).findLast(Boolean) ?? WOW_LOCALES.find((tag) => present.has(tag.toLowerCase()));
    const prefixes = locale ? ['base', locale] : ['base'];
    roots.set(update, new Set(prefixes.map((prefix) => prefix.toLowerCase())));
    if (!hasNameless(update)) continue;
    for (const name of bases.flatMap(rawNamesOf)) {
      for (const prefix of prefixes) applyName(update, `${prefix}\\${name}`, 'otherArchive');
    }
  }
  return roots;
}
