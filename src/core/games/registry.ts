import type { ContainerId } from '../contracts/container';
import type { Game, GameId } from '../contracts/game';
import { diablo } from './diablo';
import { diablo2 } from './diablo2';
import { gulong } from './gulong';
import { unknownGame } from './other';
import { starcraft } from './starcraft';
import { starcraft2 } from './starcraft2';
import { warcraft3 } from './warcraft3';
import { wowEras } from './wow';
import type { Wording } from '../base/wording';

export { unknownGame };

/** In the order in which lists show them. */
export const GAMES: readonly Game[] = [
  gulong,
  diablo,
  diablo2,
  starcraft,
  warcraft3,
  ...wowEras,
  starcraft2,
  unknownGame,
];

/** An id that no game has, such as one that another version stored, gives the unknown game. */
export function gameById(id: GameId | undefined): Game {
  return GAMES.find((game) => game.id === id) ?? unknownGame;
}

export function gamesReading(container: ContainerId): Game[] {
  return GAMES.filter(({ profiles }) => profiles.some((profile) => profile.container.id === container));
}

export const NEW_ARCHIVES = GAMES.flatMap((game) =>
  (game.newArchives ?? []).map((format) => ({ title: game.title, ...format, game })),
);

/** For each kind of archive by its title, the names of the games that have it. */
export function seriesByContainer(): [container: string, series: Wording[]][] {
  const found = new Map<string, Map<string, Wording>>();
  for (const { profiles, title, series = title } of GAMES.filter((game) => game !== unknownGame)) {
    for (const { container } of profiles)
      found.set(container.title, (found.get(container.title) ?? new Map()).set(series[0], series));
  }
  return [...found]
    .map(([title, series]): [string, Wording[]] => [title, [...series.values()]])
    .sort((a, b) => b[1].length - a[1].length);
}
