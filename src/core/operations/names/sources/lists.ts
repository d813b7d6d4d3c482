import type { RawName } from '../../../contracts/archive';
import { withBackslashes } from '../../../games/shared/namePatterns';
import type { GameNames } from '../../../contracts/gameNames';
import type { Steps } from '../pacer';
import { parsePattern } from '../patternSyntax';
import { walkPattern } from '../patternWalk';
import type { Prober } from '../prober';

const STEP_NAMES = 256;

export function* probeNames(prober: Prober, names: readonly RawName[]): Steps {
  for (let index = 0; index < names.length; index++) {
    prober.probeName(names[index]);
    if (index % STEP_NAMES === 0) yield;
  }
}

export function* probeStockNames(prober: Prober, game: GameNames): Steps {
  for (const pattern of game.stock) yield* walkPattern(prober, parsePattern(withBackslashes(pattern)));
}
