import type { Game } from '../../contracts/game';
import type { GameNames } from '../../contracts/gameNames';
import type { Archive } from '../../contracts/archive';
import { gamesReading, unknownGame } from '../../games/registry';

/** What all archives share comes first. An archive that gives no sign of its game gets every game's names. */
export async function loadGameNames({
  game,
  container,
}: Pick<Archive, 'game' | 'container'>): Promise<GameNames[]> {
  const games: Game[] = [unknownGame, ...(game === unknownGame ? gamesReading(container.id) : [game])];
  const modules = await Promise.all(games.flatMap(({ stockNames }) => stockNames?.() ?? []));
  return [...new Set(modules.map((module) => module.default))];
}
