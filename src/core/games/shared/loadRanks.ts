import type { LoadRank } from '../../contracts/game';

/** Above every game's own archives: one that is loaded by other means, and then a map. */
export const MOD_RANK: LoadRank = [100];
export const MAP_RANK: LoadRank = [200];

/** `tiers` are patterns for whole file names less the extension, lowest first. In a tier, a closing number decides. */
export function inTiers(...tiers: string[]): (fileName: string) => LoadRank | undefined {
  return (fileName) => {
    const tier = tiers.findIndex((names) =>
      new RegExp(`^(?:${names})\\.(?:mpq|gdf|exe)$`, 'i').test(fileName),
    );
    return tier < 0 ? undefined : [tier, Number(/(\d+)\.\w+$/.exec(fileName)?.[1] ?? 0)];
  };
}
