import type { NameSource } from '../../../contracts/archive';
import type { Clues } from '../clues';
import type { Knowledge } from '../knowledge';
import type { Steps } from '../pacer';
import type { Prober } from '../prober';

export interface NameSearch {
  prober: Prober;
  knowledge: Knowledge;
  clues: Clues;
}

/** A source of candidates. Each call of `guess` takes up only the clues that have come since the last. */
export interface Guesser {
  source: NameSource;
  guess(): Steps;
}
