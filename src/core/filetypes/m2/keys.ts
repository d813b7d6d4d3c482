import type { Cursor } from '../../base/cursor';
import type { Motion, Track } from '../../contracts/views/model';
import { finite } from '../shared/models/geometry';
import { budgetOf } from '../shared/models/limits';
import { motionOf } from '../shared/models/tracks';
import { readItems, type Items, type M2File } from './m2File';
import type { Sequence } from './sequences';

interface ValueKind {
  size: number;
  bytes: number;
  read(cursor: Cursor): number;
}

const float = (cursor: Cursor): number => finite(cursor.f32());
export const VECTOR: ValueKind = { size: 3, bytes: 12, read: float };
export const SHARE: ValueKind = { size: 1, bytes: 2, read: (cursor) => cursor.i16() / 32767 };
const QUATERNION: ValueKind = { size: 4, bytes: 16, read: float };
const PACKED_QUATERNION: ValueKind = {
  size: 4,
  bytes: 8,
  read(cursor) {
    const packed = cursor.i16();
    return (packed < 0 ? packed + 32768 : packed - 32767) / 32767;
  },
};

/** Keys `first` to `last` of these arrays, for a sequence or else for the track's own loop. */
interface Run {
  times: Items;
  values: Items;
  first: number;
  last: number;
  sequence?: Sequence;
}

const wholeRun = (times: Items, values: Items): Run => ({
  times,
  values,
  first: 0,
  last: Math.min(times.count, values.count) - 1,
});

/** Lays the keys of all sequences on one timeline. */
export class M2KeyReader {
  private readonly spend = budgetOf('keys');
  private readonly loops: Items;

  /** `keyFiles` has the bytes that each sequence's keys lie in, where they were found. */
  constructor(
    private readonly file: M2File,
    private readonly sequences: Sequence[],
    private readonly keyFiles: (Uint8Array | undefined)[],
  ) {
    this.loops = file.items('loops', 4);
  }

  track(cursor: Cursor, kind: ValueKind): Track | undefined {
    const [interpolation, loopIndex] = [cursor.u16(), cursor.u16()];
    const loop = loopIndex < this.loops.count ? this.loops.at(loopIndex).u32() : undefined;
    const isLoop = loop !== undefined;
    const runs = this.file.isEarly
      ? this.earlyRuns(cursor, kind, isLoop)
      : this.laterRuns(cursor, kind, isLoop);
    const count = runs.reduce((sum, { first, last }) => sum + Math.max(0, last - first + 1), 0);
    // Sequences may all share the same few bytes, and walking them costs even where they are empty.
    this.spend(count + runs.length);
    if (count === 0) return undefined;
    const [times, values] = [new Float64Array(count), new Float32Array(count * kind.size)];
    let at = 0;
    for (const { sequence, first, last, ...stored } of runs) {
      const { start = 0, end = Infinity, storedStart = 0 } = sequence ?? {};
      for (let key = first; key <= last; key++, at++) {
        const time = start + stored.times.at(key).u32() - storedStart;
        times[at] = Math.min(Math.max(time, start, times[at - 1] ?? 0), end);
        const value = stored.values.at(key);
        for (let part = 0; part < kind.size; part++) values[at * kind.size + part] = kind.read(value);
      }
    }
    // Without sequences, what holds is the first key.
    return {
      interpolation: interpolation === 0 ? 'step' : 'linear',
      times,
      values,
      loop: runs[0].sequence ? undefined : (loop ?? 0),
    };
  }

  motion(cursor: Cursor, isBone: boolean): Motion {
    const rotation = isBone && !this.file.isClassic ? PACKED_QUATERNION : QUATERNION;
    return motionOf(this.track(cursor, VECTOR), this.track(cursor, rotation), this.track(cursor, VECTOR));
  }

  private earlyRuns(cursor: Cursor, kind: ValueKind, isLoop: boolean): Run[] {
    const ranges = readItems(cursor, 8);
    const whole = wholeRun(readItems(cursor, 4), readItems(cursor, kind.bytes));
    if (isLoop || whole.last < 1 || this.sequences.length === 0) return [whole];
    return this.sequences.map((sequence, index) => {
      if (index >= ranges.count) return { ...whole, sequence };
      const range = ranges.at(index);
      return { ...whole, sequence, first: range.u32(), last: Math.min(range.u32(), whole.last) };
    });
  }

  private laterRuns(cursor: Cursor, kind: ValueKind, isLoop: boolean): Run[] {
    const [times, values] = [readItems(cursor, 8), readItems(cursor, 8)];
    const count = Math.min(times.count, values.count);
    const runAt = (index: number, data: Uint8Array): Run =>
      wholeRun(readItems(times.at(index), 4, data), readItems(values.at(index), kind.bytes, data));
    if (isLoop || this.sequences.length === 0) return count > 0 ? [runAt(0, this.file.bytes)] : [];
    return this.sequences.slice(0, count).flatMap((sequence, index) => {
      const data = this.keyFiles[index];
      return data ? { ...runAt(index, data), sequence } : [];
    });
  }
}
