import type { LoadRank } from '../../contracts/game';
import { inTiers } from '../shared/loadRanks';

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
const PATCH = new RegExp(`^patch(-${LOCALE})?(?:-(\\w))?\\.mpq$`, 'i');
const UPDATE = /^wow-update-(?:(\w+)-)?(\d+)\.mpq$/i;

const baseRank = inTiers(...WOW_BASE);

/** By the clients before Cataclysm, which brought the update archives. */
export const isLoadedEarly = (fileName: string): boolean =>
  PATCH.test(fileName) || baseRank(fileName) !== undefined;

export function loadRank(fileName: string, isOwn: boolean): LoadRank | undefined {
  const patch = PATCH.exec(fileName);
  if (patch) return [WOW_BASE.length, patch[2]?.toUpperCase().charCodeAt(0) ?? 0, patch[1] ? 1 : 0];
  const update = UPDATE.exec(fileName);
  if (update) return [WOW_BASE.length + 1, Number(update[2]), /^(base)?$/i.test(update[1] ?? '') ? 0 : 1];
  // WoW loads nothing over its patches, so an archive of another name can only be a base.
  return baseRank(fileName) ?? (isOwn && !/patch/i.test(fileName) ? [0] : undefined);
}
