import type { RawName } from '../../../contracts/archive';
import type { Steps } from '../pacer';
import type { Prober } from '../prober';

const STEP_NAMES = 256;

export function* probeNames(prober: Prober, names: readonly RawName[]): Steps {
  for (let index = 0; index < names.length; index++) {
    prober.probeName(names[index]);
    if (index % STEP_NAMES === 0) yield;
  }
}
