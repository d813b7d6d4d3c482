import type { Game, GameId, LoadRank } from '../../contracts/game';
import { gameOfArchiveName } from '../../games/detect';
import { GAMES } from '../../games/registry';
import { compareRanks, MAP_RANK, MOD_RANK, originalName } from '../../games/shared/loadRanks';

/** Indexes into `archives`, lowest first. Archives of equal rank keep their order. */
export function defaultLoadOrder(archives: readonly { fileName: string; game: GameId }[]): number[] {
  const ranksIn = (game: Game): (LoadRank | undefined)[] =>
    archives.map((archive) => game.loadRank?.(originalName(archive.fileName), archive.game === game.id));
  // An archive of sounds gives no sign of its game, so the game that knows the most file names has the first say.
  const known = (ranks: (LoadRank | undefined)[]): number => ranks.filter(Boolean).length;
  const opinions = GAMES.map(ranksIn).sort((a, b) => known(b) - known(a));
  const ranks = archives.map(
    ({ fileName }, index) =>
      opinions.find((opinion) => opinion[index])?.[index] ??
      (gameOfArchiveName(fileName) ? MAP_RANK : MOD_RANK),
  );
  return [...ranks.keys()].sort((a, b) => compareRanks(ranks[a], ranks[b]));
}
