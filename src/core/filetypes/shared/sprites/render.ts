import type { Picture } from '../../../contracts/views/picture';
import type { Box, Frame, Sprite } from '../../../contracts/views/sprite';
import { crop, paste } from '../pixels/copyPixels';
import { blankPicture } from '../pixels/picture';
import { layOutSheet } from './sheet';
import { boxAround } from './sprite';

/** The frame's own pixels, of which there may be none. */
export function pixelsOf({ coloring }: Sprite, frame: Frame): Picture {
  const { width, height } = frame;
  if ('rgba' in frame) return { width, height, rgba: frame.rgba };
  const { palette } = coloring!;
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let from = 0, to = 0; to < rgba.length; from++, to += 4) {
    if (frame.alpha[from] === 0) continue;
    const color = frame.indexes[from] * 3;
    rgba[to] = palette[color];
    rgba[to + 1] = palette[color + 1];
    rgba[to + 2] = palette[color + 2];
    rgba[to + 3] = frame.alpha[from];
  }
  return { width, height, rgba };
}

/** What shows of the frame within `box`. */
export function renderFrame(sprite: Sprite, frame: Frame, box: Box = boxAround([frame])): Picture {
  return crop(pixelsOf(sprite, frame), box.x - frame.x, box.y - frame.y, box.width, box.height);
}

export function renderSheet(sprite: Sprite): Picture {
  const { width, height, cells } = layOutSheet(sprite);
  const sheet = blankPicture(width, height);
  sprite.directions.flat().forEach((frame, index) => {
    const { left, top, box } = cells[index];
    paste(sheet, pixelsOf(sprite, frame), left + frame.x - box.x, top + frame.y - box.y);
  });
  return sheet;
}
