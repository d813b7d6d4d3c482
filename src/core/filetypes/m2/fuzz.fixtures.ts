import { decodeEveryView } from '../../../testing/files';
import { samples } from './fixtures';

const MODEL = 'Creature/Wrath.m2';

/** These are read only along with their model. */
export const fuzzTargets = () =>
  ['Creature/Wrath00.skin', 'Creature/Wrath0004-00.anim'].map((name) => ({
    name: `${name} of an M2`,
    bytes: samples[name],
    run: (bytes) => decodeEveryView(samples[MODEL], MODEL, { ...samples, [name]: bytes }),
  }));
