import type { Picture } from '../../../contracts/views/picture';
import type { Sprite } from '../../../contracts/views/sprite';
import { spritePixelBudget } from '../limits';
import { encodeApng } from '../pixels/png';
import { choosePalette, toIndexes } from '../pixels/quantize';
import { actionsOf, durationOf, renderLayers, stageOf } from './playing';

export interface AnimationChoice {
  format: 'gif' | 'apng';
  /** Indexes, into the sprite's actions and into that one's facings. */
  action: number;
  facing: number;
  hasShadows: boolean;
}

interface TimedPicture extends Picture {
  milliseconds: number;
}

const GIF_CLEAR_INDEX = 255;
const RESTORE_BACKGROUND = 2;

async function encodeGif(pictures: TimedPicture[]): Promise<Uint8Array> {
  const { GIFEncoder } = await import('gifenc');
  const gif = GIFEncoder();
  for (const picture of pictures) {
    const colors = choosePalette(picture, GIF_CLEAR_INDEX);
    const indexes = toIndexes(picture, colors).map((index, pixel) =>
      picture.rgba[pixel * 4 + 3] < 128 ? GIF_CLEAR_INDEX : index,
    );
    gif.writeFrame(indexes, picture.width, picture.height, {
      palette: Array.from({ length: 256 }, (_, index) => [0, 1, 2].map((at) => colors[index * 3 + at] ?? 0)),
      delay: picture.milliseconds,
      transparent: true,
      transparentIndex: GIF_CLEAR_INDEX,
      dispose: RESTORE_BACKGROUND,
    });
  }
  gif.finish();
  return gif.bytes();
}

/** One facing of one action, looping. A GIF has no half-transparent pixels; an APNG is exact. */
export function encodeAnimation(
  sprite: Sprite,
  { format, action, facing, hasShadows }: AnimationChoice,
): Promise<Uint8Array> {
  const played = actionsOf(sprite)[action].facings[facing];
  const stage = stageOf(sprite, played);
  spritePixelBudget()(stage.width * stage.height * played.steps.length);
  const pictures = played.steps.map((step) => {
    const layers = step.layers.filter(({ isShadow }) => hasShadows || !isShadow);
    return { ...renderLayers(sprite, layers, stage, played.isMirrored), milliseconds: durationOf(step) };
  });
  return format === 'gif' ? encodeGif(pictures) : encodeApng(pictures);
}
