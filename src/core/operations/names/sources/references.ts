import { leafOf, splitExtension } from '../../../games/shared/namePatterns';
import { ROOT } from '../../../containers/shared/storm/pieceHashing';
import { probeEach } from '../patternWalk';
import type { Guesser, NameSearch } from './guesser';

/** Paths exactly as the archive's files give them. */
export function literalReferences({ prober, clues: { paths, words } }: NameSearch): Guesser {
  let [nextPath, nextWord] = [0, 0];
  return {
    source: 'reference',
    *guess() {
      for (; nextPath < paths.items.length; yield) {
        const path = paths.items[nextPath++];
        prober.probeName(path.replaceAll('\\', '/'));
      }
      for (; nextWord < words.items.length; yield) prober.probe(ROOT, words.items[nextWord++]);
    },
  };
}

/** Those paths as the game would complete them: under its folders, with other extensions, in derived forms. */
export function completedReferences({ prober, knowledge, clues: { paths } }: NameSearch): Guesser {
  const roots = knowledge.roots.map((root) => prober.extend(ROOT, root));
  let next = 0;
  return {
    source: 'reference',
    *guess() {
      for (; next < paths.items.length; yield) {
        const path = paths.items[next++];
        // One that is there as it stands gets its relatives like any other known name.
        if (prober.probe(ROOT, path)) continue;
        const [stem, extension] = splitExtension(path);
        const endings = knowledge.endingsFor(extension);
        for (const form of new Set([stem, leafOf(stem)])) {
          for (const root of roots) probeEach(prober, prober.extend(root, form), endings);
        }
        probeEach(prober, ROOT, knowledge.implied(stem, extension));
      }
    },
  };
}
