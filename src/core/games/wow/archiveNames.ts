import type { LoadRank } from '../../contracts/game';
import { inTiers, loadsAfter, originalName } from '../shared/loadRanks';

export const WOW_LOCALES = 'enUS enGB enCN enTW deDE esES esMX frFR itIT koKR ptBR ptPT ruRU zhCN zhTW'.split(
  ' ',
);
const LOCALE = `(?:${WOW_LOCALES.join('|')})`;

/** Lowest first. */
const WOW_BASE = [
  'base|backup|common(?:-\\d)?|dbc|fonts|interface|misc|model|sound|speech|terrain|texture|wmo|art|world\\d?',
  'expansion\\d?',
  'lichking',
  `(?:[a-z]+\\d?-)?(?:locale|speech|base|backup)-${LOCALE}`,
];
const PATCH = new RegExp(`^patch(?:-(${LOCALE}))?(?:-(\\w))?\\.mpq$`, 'i');
const UPDATE = /^wow-update-(?:(\w+)-)?(\d+)\.mpq$/i;

const baseRank = inTiers(...WOW_BASE);

/** By the clients before Cataclysm, which brought the update archives. */
export const isLoadedEarly = (fileName: string): boolean =>
  PATCH.test(fileName) || baseRank(fileName) !== undefined;

/** The client sorts its patches by whole path, so those in Data\zhCN come after every Data\patch-X. */
const sortsLate = (locale: string): boolean => locale.toLowerCase() > 'patch';

function patchTier(locale: string | undefined, hasSuffix: boolean): number {
  if (!hasSuffix) return locale ? 0 : 1;
  return !locale ? 3 : sortsLate(locale) ? 4 : 2;
}

/** The locale of one of these archives, if its patches hide those in Data. */
export function lateLocaleOf(fileNames: readonly string[]): string | undefined {
  const names = fileNames.map((name) => originalName(name).toLowerCase());
  return WOW_LOCALES.filter(sortsLate).find((locale) =>
    names.some((name) => name.includes(`-${locale.toLowerCase()}`)),
  );
}

/** Blizzard's patches end in a digit, or in nothing. */
export const isModPatch = (fileName: string): boolean =>
  /[^0-3]/.test(PATCH.exec(originalName(fileName))?.[2] ?? '');

/** Those that win over the opened archive and take no open one's place come first. */
export function patchNames(archiveName: string, otherArchives: readonly string[]): string[] {
  const open = [archiveName, ...otherArchives].map((name) => originalName(name).toLowerCase());
  const locale = lateLocaleOf(open);
  const names = ['X', 'Y', 'Z'].map((letter) => `patch-${locale ? `${locale}-` : ''}${letter}.MPQ`);
  const free = names.filter((name) => !open.includes(name.toLowerCase()));
  return [...free.filter((name) => !loadsAfter({ loadRank }, archiveName, name)), ...free, ...names];
}

export function loadRank(fileName: string, isOwn: boolean): LoadRank | undefined {
  const patch = PATCH.exec(fileName);
  if (patch) {
    const [, locale, suffix = ''] = patch;
    return [WOW_BASE.length, patchTier(locale, suffix !== ''), suffix.toUpperCase().charCodeAt(0) || 0];
  }
  const update = UPDATE.exec(fileName);
  if (update) return [WOW_BASE.length + 1, Number(update[2]), /^(base)?$/i.test(update[1] ?? '') ? 0 : 1];
  // WoW loads nothing over its patches, so an archive of another name can only be a base.
  return baseRank(fileName) ?? (isOwn && !/patch/i.test(fileName) ? [0] : undefined);
}

/** The client checks these against Blizzard's signature. */
export const SIGNED_CODE = /^interface\/(glue|frame)xml\/.*\.(lua|xml|toc)$/i;

const STOCK_FOLDERS =
  /^(cameras|character|creature|dungeons|environments?|interface|interiors|item|particles|spells?|test|textures|tileset|world|xtextures)\//;

/** Those with models and textures. What is open tells the client's version, and a skin is from 3.0 on. */
export function archivesWith(path: string, openArchives: readonly string[]): string[] {
  const has = (pattern: RegExp): boolean => openArchives.some((name) => pattern.test(name));
  if (!STOCK_FOLDERS.test(path)) return [];
  const isWrath = path.endsWith('.skin') || has(/^(lichking|common-2|patch-3)\./);
  const names = has(/^(model|texture)\.mpq$/)
    ? 'model texture wmo patch patch-2'
    : has(/^(art\.mpq|wow-update)/)
      ? 'art world expansion1 expansion2 expansion3'
      : `common expansion patch patch-2${isWrath ? ' common-2 lichking patch-3' : ''}`;
  return names.split(' ').map((name) => `${name}.MPQ`);
}
