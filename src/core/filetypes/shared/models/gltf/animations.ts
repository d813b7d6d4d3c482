import type { Accessor, Animation, Document, Node } from '@gltf-transform/core';
import type { Bone, Model, ModelAnimation, Track } from '../../../../contracts/views/model';
import type { Budget } from '../../limits';
import { durationOf, momentIn } from '../appearance';
import { budgetOf } from '../limits';
import { keyRange, valueAt } from '../tracks';
import type { MakeAccessor } from './accessors';

const PATHS = ['translation', 'rotation', 'scale'] as const;
/** A curve becomes straight pieces of about this many milliseconds, but no more than so many between two keys. */
const [PIECE_MS, MOST_PIECES] = [33, 12];

export function offsetOf(bones: Bone[], index: number): [number, number, number] {
  const { pivot, parent } = bones[index];
  const [x, y, z] = pivot.map((value, axis) => value - (bones[parent]?.pivot[axis] ?? 0));
  return [x, y, z];
}

/** From the animation's start. A track that loops by itself is repeated to the end. */
function sampleTimes(track: Track, animation: ModelAnimation, spend: Budget): number[] {
  const { times, loop, interpolation } = track;
  const [first, after] = keyRange(track, animation);
  if (first >= after) return [];
  const duration = durationOf(animation);
  const isCurved = interpolation === 'hermite' || interpolation === 'bezier';
  const round: number[] = [];
  for (let key = first; key < after; key++) {
    const span = key + 1 < after ? times[key + 1] - times[key] : 0;
    const pieces = isCurved ? Math.min(Math.ceil(span / PIECE_MS) || 1, MOST_PIECES) : 1;
    for (let piece = 0; piece < pieces; piece++) round.push(times[key] + (span * piece) / pieces);
  }
  const repeats = loop && round.length > 1 ? Math.ceil(duration / loop) : 1;
  spend((round.length + 2) * repeats);
  const all = Array.from({ length: repeats }, (_, repeat) =>
    loop === undefined
      ? round.map((time) => time - animation.start)
      : [0, ...round, loop - 1].map((time) => time + repeat * loop),
  ).flat();
  const inside = all.filter((time) => time > 0 && time < duration).sort((a, b) => a - b);
  // They must still rise once they are seconds in single precision.
  return [0, ...inside, duration].filter(
    (time, at, sorted) => at === 0 || inSeconds(time) > inSeconds(sorted[at - 1]),
  );
}

const inSeconds = (milliseconds: number): number => Math.fround(milliseconds / 1000);

/** `joints` has the root, then one for each bone. */
export function addAnimations(
  document: Document,
  accessor: MakeAccessor,
  { animations, bones }: Model,
  joints: Node[],
): void {
  const [spendKeys, spendChannels] = [budgetOf('keys'), budgetOf('exportedChannels')];
  const inputs = new Map<string, Accessor>();

  function addChannel(
    clip: Animation,
    joint: Node,
    path: (typeof PATHS)[number],
    times: number[],
    values: number[],
    isStepped = false,
  ): void {
    spendChannels(1);
    const key = times.join();
    if (!inputs.has(key)) inputs.set(key, accessor('SCALAR', Float32Array.from(times, inSeconds)));
    const sampler = document
      .createAnimationSampler()
      .setInput(inputs.get(key)!)
      .setOutput(accessor(path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(values)))
      .setInterpolation(isStepped ? 'STEP' : 'LINEAR');
    clip
      .addSampler(sampler)
      .addChannel(
        document.createAnimationChannel().setSampler(sampler).setTargetNode(joint).setTargetPath(path),
      );
  }

  for (const animation of animations) {
    const clip = document.createAnimation(animation.name);
    bones.forEach((bone, index) => {
      for (const path of PATHS) {
        const { track } = bone[path];
        const times = track ? sampleTimes(track, animation, spendKeys) : [];
        if (times.length === 0) continue;
        const offset = path === 'translation' ? offsetOf(bones, index) : [];
        const values = times.flatMap((time) =>
          valueAt(bone[path], momentIn(animation, time)).map((value, axis) => value + (offset[axis] ?? 0)),
        );
        addChannel(clip, joints[index + 1], path, times, values, track!.interpolation === 'step');
      }
    });
    // An animation that moves no bone keeps its name and length, which takes a channel.
    if (clip.listChannels().length > 0) continue;
    const ends = [...new Set([0, durationOf(animation)])];
    addChannel(
      clip,
      joints[0],
      'translation',
      ends,
      ends.flatMap(() => [0, 0, 0]),
    );
  }
}
