import type { Archive, RawName } from '../../contracts/archive';
import type { Rerooting } from '../../contracts/game';
import { applyName, hasNameless, isSpecialName, namesOf } from '../../containers/shared/naming';
import { WOW_LOCALES } from './archiveNames';

const PREFIXES = ['base', ...WOW_LOCALES];
const PREFIXED = new RegExp(`^(${PREFIXES.join('|')})\\\\`, 'i');
/** Every prefix has four letters and a separator. */
const PREFIX_LENGTH = 5;

const has = (archive: Archive, rawName: RawName): boolean => archive.find(rawName).length > 0;

const prefixOf = (rawName = ''): string | undefined => PREFIXED.exec(rawName)?.[1].toLowerCase();

function isUpdate(archive: Archive): boolean {
  if (archive.container.id !== 'mpq' || !/^(wow|other)/.test(archive.game.id)) return false;
  if (PREFIXES.some((prefix) => has(archive, `${prefix}\\(patch_metadata)`))) return true;
  const names = namesOf(archive).filter((name) => !isSpecialName(name));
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

/** An update can hold a file both for every language and for one, which then wins. */
function rerooting(prefixes: string[]): Rerooting {
  const roots = prefixes.map((prefix) => prefix.toLowerCase());
  return (rawName) => {
    const prefix = prefixOf(rawName) ?? '';
    return roots.includes(prefix)
      ? { rawName: rawName.slice(PREFIX_LENGTH), yields: prefix === 'base' }
      : undefined;
  };
}

/**
 * For each update archive, the prefixes that stand for the root of the other archives: "base" and one locale.
 * Nameless entries on either side take the other's names.
 */
export function findUpdates(archives: readonly Archive[]): Map<Archive, Rerooting> {
  const updates = archives.filter(isUpdate);
  const bases = archives.filter((archive) => !updates.includes(archive));
  const roots = new Map<Archive, Rerooting>();
  for (const update of updates) {
    const present = new Set(namesOf(update).map((name) => prefixOf(name)));
    const locale =
      bases.map(localeOf).findLast(Boolean) ?? WOW_LOCALES.find((tag) => present.has(tag.toLowerCase()));
    const prefixes = locale ? ['base', locale] : ['base'];
    roots.set(update, rerooting(prefixes));
    if (!hasNameless(update)) continue;
    for (const name of bases.flatMap(namesOf)) {
      for (const prefix of prefixes) applyName(update, `${prefix}\\${name}`, 'otherArchive');
    }
  }
  for (const base of bases.filter(hasNameless)) {
    for (const name of updates.flatMap(namesOf).filter(prefixOf))
      applyName(base, name.slice(PREFIX_LENGTH), 'otherArchive');
  }
  return roots;
}
