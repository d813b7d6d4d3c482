import type { Picture } from '../../../contracts/views/picture';
import type {
  Action,
  Blend,
  Box,
  Facing,
  SpriteLayer,
  Sprite,
  AnimationStep,
} from '../../../contracts/views/sprite';
import { mirror } from '../pixels/copyPixels';
import { blankPicture } from '../pixels/picture';
import { pixelsOf } from './render';
import { boxAround, frameAt } from './sprite';

/** For the games that keep an animation's speed outside the sprite. It is a common one. */
const USUAL_MILLISECONDS = 1000 / 15;
/** What a step is given that claims less, or nothing. Browsers play a faster GIF slowly. */
const LEAST_MILLISECONDS = 20;

export function actionsOf({ actions, directions }: Sprite): Action[] {
  if (actions) return actions;
  const facings = directions.map((frames, direction): Facing => {
    const steps = frames.map((_, index): AnimationStep => {
      const layer: SpriteLayer = { direction, index, number: 0, isShadow: false, blend: 'over' };
      return { milliseconds: USUAL_MILLISECONDS, layers: [layer] };
    });
    return { name: direction + 1, steps };
  });
  return [{ number: 0, facings }];
}

export const durationOf = ({ milliseconds }: AnimationStep): number =>
  Math.max(milliseconds, LEAST_MILLISECONDS);

function boxOfSteps(sprite: Sprite, steps: AnimationStep[]): Box {
  return boxAround(steps.flatMap(({ layers }) => layers.map((layer) => frameAt(sprite, layer))));
}

/** Drawing every step in this box keeps them in register. */
export function stageOf(sprite: Sprite, { steps }: Facing): Box {
  return sprite.actions ? boxOfSteps(sprite, steps) : sprite.bounds;
}

/** The first step that shows much of the figure. An animation that fades in starts with next to nothing. */
export function tellingStepIndex(sprite: Sprite, { steps }: Facing): number {
  const areas = steps.map((step) => boxOfSteps(sprite, [step])).map(({ width, height }) => width * height);
  const largest = areas.reduce((most, area) => Math.max(most, area), 0);
  return areas.findIndex((area) => area >= largest / 4);
}

/**
 * Adding and subtracting change whatever scene is behind the sprite. A picture has none, so there a pixel
 * is as opaque as its brightest channel.
 */
function blendPixel(
  target: Picture['rgba'],
  to: number,
  source: Picture['rgba'],
  from: number,
  blend: Blend,
): void {
  const strength =
    blend === 'over' ? source[from + 3] : Math.max(source[from], source[from + 1], source[from + 2]);
  if (strength === 0) return;
  const [above, below] = [strength / 255, target[to + 3] / 255];
  const alpha = blend === 'add' ? Math.min(1, above + below) : above + below * (1 - above);
  const sourceShare = blend === 'over' ? above : blend === 'add' ? 1 : -1;
  const targetShare = blend === 'over' ? below * (1 - above) : below;
  for (let channel = 0; channel < 3; channel++)
    target[to + channel] =
      (source[from + channel] * sourceShare + target[to + channel] * targetShare) / alpha;
  target[to + 3] = alpha * 255;
}

/** The layers, one over the other. `stage` encloses them. */
export function renderLayers(sprite: Sprite, layers: SpriteLayer[], stage: Box, isMirrored = false): Picture {
  const picture = blankPicture(stage.width, stage.height);
  for (const layer of layers.filter(({ blend }) => blend !== 'hidden')) {
    const frame = frameAt(sprite, layer);
    const { rgba } = pixelsOf(sprite, frame);
    for (let row = 0, from = 0; from < rgba.length; row++) {
      let to = ((frame.y - stage.y + row) * stage.width + frame.x - stage.x) * 4;
      for (const end = from + frame.width * 4; from < end; from += 4, to += 4)
        blendPixel(picture.rgba, to, rgba, from, layer.blend);
    }
  }
  if (isMirrored) mirror(picture);
  return picture;
}

/** In a box that just holds the layers. */
export function renderStep(sprite: Sprite, step: AnimationStep, isMirrored?: boolean): Picture {
  return renderLayers(sprite, step.layers, boxOfSteps(sprite, [step]), isMirrored);
}

/** One picture to know the sprite by. */
export function renderPortrait(sprite: Sprite): Picture {
  const [facing] = actionsOf(sprite)[0].facings;
  return renderStep(sprite, facing.steps[tellingStepIndex(sprite, facing)], facing.isMirrored);
}
