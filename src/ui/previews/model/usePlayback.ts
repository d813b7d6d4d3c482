import { useEffect, useState } from 'react';
import type { Model } from '../../../core/contracts/views/model';
import { durationOf, openingMoment, REST_POSE } from '../../../core/filetypes/shared/models/appearance';
import type { Moment } from '../../../core/filetypes/shared/models/tracks';
import { useRemembered } from '../../common/place';

export interface Playback {
  moment: Moment;
  /** Into the model's animations; -1 for the rest pose. */
  index: number;
  isPlaying: boolean;
  toggle(): void;
  choose(index: number): void;
  /** Also pauses. */
  seek(time: number): void;
}

function movesAtAll({ bones, meshes }: Model): boolean {
  const layers = meshes.flatMap((mesh) => mesh.layers);
  const motions = [...bones, ...layers.flatMap(({ textureMotion }) => textureMotion ?? [])];
  return [
    ...motions.flatMap(({ translation, rotation, scale }) => [translation, rotation, scale]),
    ...layers.flatMap(({ texture, tint, opacities }) => [texture, tint, ...opacities]),
  ].some(({ track }) => track && track.times.length > 1);
}

export function usePlayback(model: Model): Playback {
  const [opening] = useState(() => openingMoment(model));
  const [index, setIndex] = useRemembered('animation', model.animations.indexOf(opening.animation));
  const [{ time, clock }, setPlace] = useState(() => {
    const start = model.animations[index] === opening.animation ? opening.time : 0;
    return { time: start, clock: start };
  });
  const [isPlaying, setPlaying] = useState(
    () => movesAtAll(model) && !matchMedia('(prefers-reduced-motion)').matches,
  );
  const animation = model.animations[index] ?? REST_POSE;
  const duration = durationOf(animation);

  useEffect(() => {
    if (!isPlaying) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const elapsed = now - (before ?? now);
      before = now;
      setPlace((place) => ({
        time: (place.time + elapsed) % duration || 0,
        clock: place.clock + elapsed,
      }));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, duration]);

  return {
    moment: { animation, time, clock },
    index: model.animations.indexOf(animation),
    isPlaying,
    toggle: () => setPlaying(!isPlaying),
    choose(chosen) {
      setIndex(chosen);
      setPlace({ time: 0, clock: 0 });
    },
    seek(to) {
      setPlaying(false);
      setPlace({ time: to, clock: to });
    },
  };
}
