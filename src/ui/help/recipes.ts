import { groupBy } from '../../core/base/groupBy';
import type { GameId } from '../../core/contracts/game';
import type { GameRecipe } from '../../core/contracts/recipe';
import { GAMES } from '../../core/games/registry';

/** Each once, with the games that share it. */
export async function loadRecipes(): Promise<Map<GameRecipe, GameId[]>> {
  const loaded = await Promise.all(
    GAMES.map(async ({ id, recipe }) => ({ id, recipe: (await recipe()).default })),
  );
  return new Map(
    Array.from(
      groupBy(loaded, ({ recipe }) => recipe),
      ([recipe, games]) => [recipe, games.map(({ id }) => id)],
    ),
  );
}

/** Splits a recipe's text so that every second piece is a label, a name or a link, with its marks. */
export const piecesOf = (text: string): string[] => text.split(/(\*\*.+?\*\*|`.+?`|\[[^\]]+\]\(.+?\))/);
