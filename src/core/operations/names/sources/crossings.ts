import type { RawName } from '../../../contracts/archive';
import { leafOf, parentOf, splitExtension } from '../../../games/shared/namePatterns';
import { ROOT, type HashBatch, type Prefix } from '../../../containers/shared/storm/pieceHashing';
import type { Steps } from '../pacer';
import { Pool } from '../pool';
import type { Prober } from '../prober';
import type { Guesser, NameSearch } from './guesser';

const STEP_TRIALS = 2048;
/** Stands for the word in a place. No path has it. */
const HOLE = '*';

/** Tries each word in each place, once, while both lists grow. */
class Crossing {
  /** The words so far, each batch with the number of places that it has been tried in. */
  private readonly batches: { batch: HashBatch; placesTried: number }[] = [];
  private readonly prefixes: Prefix[] = [];
  private wordsTaken = 0;

  constructor(
    private readonly prober: Prober,
    private readonly places: Pool,
    private readonly words: Pool,
  ) {}

  /** Every place gets the first words before any gets the last, so a budget cuts them all alike. */
  *run(): Steps {
    for (let next = 0; next < this.batches.length || this.takeWords(); next++) {
      const state = this.batches[next];
      for (; state.placesTried < this.places.items.length; yield)
        this.probe(state.placesTried++, state.batch);
    }
  }

  private takeWords(): boolean {
    const words = this.words.items.slice(this.wordsTaken, this.wordsTaken + STEP_TRIALS);
    this.wordsTaken += words.length;
    if (words.length > 0) this.batches.push({ batch: this.prober.pack(words), placesTried: 0 });
    return words.length > 0;
  }

  private probe(place: number, batch: HashBatch): void {
    const [before, ...rest] = this.places.items[place].split(HOLE);
    const prefix = (this.prefixes[place] ??= this.prober.extend(ROOT, before));
    if (rest.length === 1) this.prober.probeBatch(prefix, batch, rest[0]);
    else for (const word of batch.texts) this.prober.probe(prefix, word, rest.join(word));
  }
}

/** Returns a function that hands each item of a growing list to `use`, once. */
function follow(items: readonly RawName[], use: (item: RawName) => void): () => Steps {
  let next = 0;
  return function* () {
    for (; next < items.length; yield) use(items[next++]);
  };
}

function crossing(prober: Prober, places: Pool, words: Pool, feeds: (() => Steps)[]): Guesser {
  const product = new Crossing(prober, places, words);
  return {
    source: 'derived',
    *guess() {
      for (const feed of feeds) yield* feed();
      yield* product.run();
    },
  };
}

/** Base names in other folders, most promising first. Each has a budget of its own. */
export function crossings({ prober, knowledge, clues }: NameSearch): Guesser[] {
  /** A folder with an extension that is known to occur in it. */
  const places = new Pool();
  /** Every folder that is known or mentioned, with those above it. */
  const folders = new Pool();
  const [stems, leaves] = [new Pool(), new Pool()];
  for (const place of knowledge.places) places.add(place.replaceAll('%', HOLE));

  function learn(path: RawName): void {
    const leaf = leafOf(path);
    const [stem, extension] = splitExtension(leaf);
    if (stem !== '') stems.add(stem);
    if (extension !== '') for (const ending of knowledge.endingsFor(extension)) leaves.add(stem + ending);
    let folder = parentOf(path);
    while (folders.add(folder + HOLE) && folder !== '') {
      stems.add(leafOf(folder.slice(0, -1)));
      folder = parentOf(folder.slice(0, -1));
    }
  }

  const feeds = [
    follow(clues.names, (name) => {
      const [stem] = splitExtension(name);
      const [folder, ending] = [parentOf(name), name.slice(stem.length)];
      places.add(folder + HOLE + ending);
      // Many a file lies in a folder of its own name.
      if (folder.toLowerCase().endsWith(`\\${leafOf(stem).toLowerCase()}\\`))
        places.add(`${parentOf(folder.slice(0, -1))}${HOLE}\\${HOLE}${ending}`);
      learn(name);
    }),
    follow(clues.paths.items, learn),
  ];
  return [
    crossing(prober, places, stems, feeds),
    crossing(prober, places, clues.words, feeds),
    crossing(prober, folders, leaves, feeds),
  ];
}
