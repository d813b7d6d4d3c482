import type { RawName } from '../../contracts/archive';
import { ROOT, type HashBatch, type Prefix } from '../../containers/shared/storm/pieceHashing';
import type { Steps } from './pacer';
import { sequenceOf, sizeOf, textsOf, type Choices } from './patternSyntax';
import type { Prober } from './prober';

const STEP_TRIALS = 2048;
const KEPT_BATCHES = 64;

export function probeEach(prober: Prober, prefix: Prefix, middles: readonly RawName[], ending = ''): void {
  for (const middle of middles) prober.probe(prefix, middle, ending);
}

/** Tries every name of a pattern, hashing each shared beginning once. */
export function* walkPattern(prober: Prober, parts: readonly Choices[]): Steps {
  const last = parts.findLastIndex((part) => part.size > 1);
  const ending = sequenceOf(parts.slice(last + 1)).at(0);
  if (last < 0) return void prober.probe(ROOT, ending);
  // The last few parts are written out once, where they are small, so that the innermost loop is a plain one.
  let first = last;
  while (first > 0 && sizeOf(parts.slice(first - 1, last + 1)) <= STEP_TRIALS) first--;
  const inner = first === last ? parts[last] : sequenceOf(parts.slice(first, last + 1));
  const batchAt = (start: number): HashBatch => prober.pack(textsOf(inner, start, start + STEP_TRIALS));
  const batches: HashBatch[] = [];

  function* walk(prefix: Prefix, depth: number): Steps {
    if (depth < first) {
      const part = parts[depth];
      for (let index = 0; index < part.size; index++)
        yield* walk(prober.extend(prefix, part.at(index)), depth + 1);
      return;
    }
    for (let start = 0; start < inner.size; start += STEP_TRIALS) {
      const step = start / STEP_TRIALS;
      const batch = step < KEPT_BATCHES ? (batches[step] ??= batchAt(start)) : batchAt(start);
      prober.probeBatch(prefix, batch, ending);
      yield;
    }
  }
  yield* walk(ROOT, 0);
}
