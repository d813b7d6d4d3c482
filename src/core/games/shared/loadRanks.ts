import type { Game, LoadRank } from '../../contracts/game';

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

/** A browser marks a second download of a file with a number. */
export const originalName = (fileName: string): string =>
  fileName.replace(/^.*[\\/]/, '').replace(/ ?\(\d+\)(?=\.\w+$)/, '');

export function compareRanks(a: LoadRank, b: LoadRank): number {
  const longer = a.length > b.length ? a : b;
  return longer.map((_, at) => (a[at] ?? 0) - (b[at] ?? 0)).find(Boolean) ?? 0;
}

/** Whether the game takes the files of one archive over those of another. False where it loads either by no known name. */
export function loadsAfter({ loadRank }: Pick<Game, 'loadRank'>, name: string, other: string): boolean {
  const [rank, otherRank] = [name, other].map((each) => loadRank?.(originalName(each), false));
  return rank !== undefined && otherRank !== undefined && compareRanks(rank, otherRank) > 0;
}
