import type { ModelAnimation } from '../../contracts/views/model';
import { checkCount } from '../shared/models/limits';
import { animationName } from './animationNames';
import type { M2File } from './m2File';

const FLAGS = { inModel: 0x20, alias: 0x40 };

/** Its interval is on a timeline of our own, where no two touch. */
export interface Sequence extends ModelAnimation {
  id: number;
  variation: number;
  /** The time in the file that stands for its start. */
  storedStart: number;
  /** Its keys are in an .anim file. */
  isExternal: boolean;
  /** The sequence whose keys it plays, if not its own. */
  aliasOf?: number;
}

export function readSequences(file: M2File): Sequence[] {
  checkCount('animations', file.count('sequences'));
  const size = file.isEarly ? 68 : 64;
  let next = 0;
  return file.items('sequences', size).map((item) => {
    const last = item.position + size - 2;
    const [id, variation] = [item.u16(), item.u16()];
    const storedStart = file.isEarly ? item.u32() : 0;
    const duration = Math.max(0, item.u32() - storedStart);
    const flags = item.skip(4).u32();
    const start = next;
    next += duration + 1;
    return {
      name: animationName(id),
      start,
      end: start + duration,
      id,
      variation,
      storedStart,
      isExternal: !file.isEarly && !(flags & (FLAGS.inModel | FLAGS.alias)),
      aliasOf: !file.isEarly && flags & FLAGS.alias ? item.seek(last).u16() : undefined,
    };
  });
}

const MAX_ALIAS_STEPS = 16;

export function animationsOf(sequences: Sequence[]): ModelAnimation[] {
  return sequences.map((sequence) => {
    let played = sequence;
    for (let step = 0; step < MAX_ALIAS_STEPS; step++) played = sequences[played.aliasOf ?? -1] ?? played;
    return { name: sequence.name, start: played.start, end: played.end };
  });
}
