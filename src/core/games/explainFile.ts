import type { Wording } from '../base/wording';
import type { Game, GameId } from '../contracts/game';
import { gameById, GAMES, unknownGame } from './registry';

export interface Explanation {
  about: Wording;
  /** Absent where it holds for every game. */
  game?: Wording;
}

/** What a file is for in its game. Where the game is unknown, in the first game that has such files. */
export async function explainFile(file: {
  path: string;
  type: string;
  game: GameId;
}): Promise<Explanation | undefined> {
  const own = gameById(file.game);
  const games: Game[] = own === unknownGame ? [own, ...GAMES] : [own, unknownGame];
  // A patch keeps the name of the file that it changes, so the content comes first where the two disagree.
  const [path, ending] = [file.path.toLowerCase(), `.${file.type}`];
  for (const subject of path.endsWith(ending) ? [path] : [ending, path]) {
    for (const game of games) {
      const guide = (await game.fileGuide?.())?.default;
      const row = guide?.find(([pattern]) => pattern.test(subject));
      if (!row) continue;
      const [, ...about] = row;
      return { about, game: game === unknownGame ? undefined : (game.series ?? game.title) };
    }
  }
  return undefined;
}
