import type { Game } from '../../contracts/game';
import { WOW_LOCALES } from '../../games/wow/updates';

const LOCALE = `(?:${WOW_LOCALES.join('|')})`;
const WOW_BASE =
  'base|common(?:-\\d)?|dbc|fonts|interface|misc|model|sound|speech|terrain|texture|wmo|art|world\\d?';

/** Lowest first. The games' names do not clash, so one list serves them all. */
const TIERS = [
  `diabdat|spawn|stardat|starcraft|install|war3|d2(?:data|char|sfx|music|speech|video)|data|${WOW_BASE}`,
  'broodat|broodwar|war3x|d2exp|dataex\\d*|expansion\\d?',
  'd2x\\w+|war3xlocal|lichking',
  `(?:[a-z]+\\d?-)?(?:locale|speech|base|backup)-${LOCALE}`,
  'patch_rt|patch_d2|war3patch',
  'hellfire',
  'hf\\w+',
].map((names) => new RegExp(`^(?:${names})\\.(?:mpq|gdf|exe)$`, 'i'));

const WOW_PATCH = new RegExp(`^patch(-${LOCALE})?(?:-(\\w))?\\.mpq$`, 'i');
const WOW_UPDATE = /^wow-update-(?:(\w+)-)?(\d+)\.mpq$/i;
const MAP = /\.(?:w3[mx]|sc[mx]|sc2map|stormmap)$/i;
const [PATCH_TIER, UPDATE_TIER, MOD_TIER, MAP_TIER] = [0, 1, 2, 3].map((step) => TIERS.length + step);

type Rank = [tier: number, step: number, locale: number];

function rankOf(fileName: string, game: Game): Rank {
  // A browser marks a second download of a file with a number.
  const name = fileName.replace(/^.*[\\/]/, '').replace(/ ?\(\d+\)(?=\.\w+$)/, '');
  const patch = WOW_PATCH.exec(name);
  if (patch) return [PATCH_TIER, patch[2]?.toUpperCase().charCodeAt(0) ?? 0, patch[1] ? 1 : 0];
  const update = WOW_UPDATE.exec(name);
  if (update) return [UPDATE_TIER, Number(update[2]), /^(base)?$/i.test(update[1] ?? '') ? 0 : 1];
  const tier = TIERS.findIndex((names) => names.test(name));
  if (tier >= 0) return [tier, Number(/(\d+)\.\w+$/.exec(name)?.[1] ?? 0), 0];
  if (MAP.test(name)) return [MAP_TIER, 0, 0];
  // WoW loads nothing over its patches, so an archive of another name can only be a base.
  return [game.startsWith('wow') && !/patch/i.test(name) ? 0 : MOD_TIER, 0, 0];
}

/** Indexes into `archives`, lowest first. Archives of equal rank keep their order. */
export function defaultLoadOrder(archives: readonly { fileName: string; game: Game }[]): number[] {
  const ranks = archives.map(({ fileName, game }) => rankOf(fileName, game));
  return [...ranks.keys()].sort(
    (a, b) => ranks[a][0] - ranks[b][0] || ranks[a][1] - ranks[b][1] || ranks[a][2] - ranks[b][2],
  );
}
