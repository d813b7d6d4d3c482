import { useEffect, useMemo, useState } from 'react';
import type { Action, Facing, Sprite, AnimationStep } from '../../../core/contracts/views/sprite';
import { actionsOf, durationOf, tellingStepIndex } from '../../../core/filetypes/shared/sprites/playing';
import { useRemembered } from '../../common/place';

/** Indexes: into the sprite's actions, that action's facings, and that facing's steps. */
export interface Moment {
  action: number;
  facing: number;
  step: number;
}

export interface Player {
  actions: Action[];
  moment: Moment;
  facing: Facing;
  step: AnimationStep;
  isPlaying: boolean;
  goTo(moment: Partial<Moment>): void;
  setPlaying(isPlaying: boolean): void;
}

/** A longer wait means that the tab was in the background, and is not made up for. */
const MOST_LATE_MILLISECONDS = 250;

/** Keeps its place while the sprite is read again, as after a frame was replaced. */
export function usePlayer(sprite: Sprite): Player {
  const actions = useMemo(() => actionsOf(sprite), [sprite]);
  const firstStep = useMemo(() => tellingStepIndex(sprite, actions[0].facings[0]), [sprite, actions]);
  const [wanted, setWanted] = useRemembered<Moment>('moment', { action: 0, facing: 0, step: firstStep });
  const [isPlaying, setPlaying] = useState(false);
  const within = (index: number, list: unknown[]): number => Math.min(index, list.length - 1);
  const action = within(wanted.action, actions);
  const facing = within(wanted.facing, actions[action].facings);
  const { steps } = actions[action].facings[facing];
  const moment = { action, facing, step: within(wanted.step, steps) };

  useEffect(() => {
    if (!isPlaying) return;
    let [index, due] = [moment.step, performance.now()];
    let timer: ReturnType<typeof setTimeout>;
    // Each step is due by the clock, so the time that drawing takes does not slow the animation.
    function wait(): void {
      due = Math.max(due, performance.now() - MOST_LATE_MILLISECONDS) + durationOf(steps[index]);
      timer = setTimeout(() => {
        index = (index + 1) % steps.length;
        setWanted({ action, facing, step: index });
        wait();
      }, due - performance.now());
    }
    wait();
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the step only says where to start
  }, [isPlaying, steps, action, facing]);

  return {
    actions,
    moment,
    facing: actions[action].facings[facing],
    step: steps[moment.step],
    isPlaying,
    goTo: (changes) => setWanted({ ...moment, ...changes }),
    setPlaying,
  };
}
