import { withBackslashes } from '../../../games/shared/namePatterns';
import type { GameNames } from '../../../contracts/gameNames';
import type { Steps } from '../pacer';
import { parsePattern } from '../patternSyntax';
import { walkPattern } from '../patternWalk';
import type { Prober } from '../prober';

export function* probeStockNames(prober: Prober, game: GameNames): Steps {
  for (const pattern of game.stock) yield* walkPattern(prober, parsePattern(withBackslashes(pattern)));
}
