import { splitExtension } from '../../../games/shared/namePatterns';
import { ROOT } from '../../../containers/shared/storm/pieceHashing';
import { parsePattern } from '../patternSyntax';
import { probeEach, walkPattern } from '../patternWalk';
import { Pool } from '../pool';
import type { Guesser, NameSearch } from './guesser';

/** Files that go with one whose name is known: the same with another extension, and the game's derived forms. */
export function relatives({ prober, knowledge, clues: { names } }: NameSearch): Guesser {
  let next = 0;
  return {
    source: 'derived',
    *guess() {
      for (; next < names.length; yield) {
        const [stem, extension] = splitExtension(names[next++]);
        probeEach(prober, prober.extend(ROOT, stem), knowledge.endingsFor(''));
        probeEach(prober, ROOT, knowledge.implied(stem, extension));
      }
    },
  };
}

/** Whole sets that go with it, such as a monster's animations or a map's tiles. */
export function companions({ prober, knowledge, clues: { names } }: NameSearch): Guesser {
  const walked = new Pool();
  let next = 0;
  return {
    source: 'derived',
    *guess() {
      for (; next < names.length; yield) {
        for (const pattern of knowledge.companions(...splitExtension(names[next++]))) {
          if (walked.add(pattern)) yield* walkPattern(prober, parsePattern(pattern));
        }
      }
    },
  };
}
