import type { model as war3 } from 'war3-model';
import type { Animated, Motion, Track } from '../../contracts/views/model';
import { finite } from '../shared/models/geometry';
import { budgetOf } from '../shared/models/limits';
import { motionOf } from '../shared/models/tracks';

const INTERPOLATIONS = ['step', 'linear', 'hermite', 'bezier'] as const;

/** A malformed MDL can leave anything in a field. */
const hasKeys = (value: unknown): value is war3.AnimVector =>
  ((value as war3.AnimVector)?.Keys?.length ?? 0) > 0;

/** Turns the parser's keys into tracks, within one model's limit. */
export class MdxKeyReader {
  private readonly spend = budgetOf('keys');

  constructor(private readonly loops: number[]) {}

  track(vector: unknown, isReversed = false): Track | undefined {
    if (!hasKeys(vector)) return undefined;
    this.spend(vector.Keys.length);
    const keys = vector.Keys.toSorted((a, b) => a.Frame - b.Frame);
    const size = keys[0].Vector.length;
    const column = (name: 'Vector' | 'InTan' | 'OutTan'): Float32Array =>
      new Float32Array(keys.length * size).map((_, at) =>
        finite(keys[Math.floor(at / size)][name]![isReversed ? size - 1 - (at % size) : at % size]),
      );
    const loop = this.loops[vector.GlobalSeqId ?? -1];
    return {
      interpolation: INTERPOLATIONS[vector.LineType] ?? 'step',
      times: Float64Array.from(keys, ({ Frame }) => Math.round(Frame) || 0),
      values: column('Vector'),
      tangents: keys[0].InTan && { in: column('InTan'), out: column('OutTan') },
      loop: loop === undefined ? undefined : Math.max(0, finite(loop)),
    };
  }

  /** A field that is either a number or keys. */
  number(field: unknown, rest: number): Animated {
    return { rest: [typeof field === 'number' ? finite(field) : rest], track: this.track(field) };
  }

  motion({ Translation, Rotation, Scaling }: war3.TVertexAnim): Motion {
    return motionOf(this.track(Translation), this.track(Rotation), this.track(Scaling));
  }
}
