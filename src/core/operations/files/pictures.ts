import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { DecodedPicture } from '../../contracts/views/picture';
import { image } from '../../filetypes/image';
import { encodePng } from '../../filetypes/shared/pixels/png';
import { renderPortrait } from '../../filetypes/shared/sprites/playing';
import { renderFrame, renderSheet } from '../../filetypes/shared/sprites/render';
import { frameAt } from '../../filetypes/shared/sprites/sprite';
import { openRequest } from './openRequest';

export interface PictureRequest extends FileRequest {
  /** One frame of a sprite. Without it, the whole sheet. */
  frame?: { direction: number; index: number };
  /** Scales a larger picture down to this, and takes one frame of a sprite. */
  thumbnailSide?: number;
}

export async function pictureOf(
  request: PictureRequest,
  { signal, locate }: TaskContext,
): Promise<DecodedPicture> {
  const { frame } = request;
  const file = await openRequest(request, locate);
  // A gallery asks for many that scroll away before their turn.
  signal.throwIfAborted();
  if (file.type?.kind !== 'sprite') return file.decode('picture');
  const sprite = await file.decode('sprite');
  const picture = frame
    ? renderFrame(sprite, frameAt(sprite, frame))
    : request.thumbnailSide && !sprite.tiles
      ? renderPortrait(sprite)
      : renderSheet(sprite);
  return { ...picture, format: sprite.format, mipCount: 1, warning: sprite.coloring?.warning };
}

/** Undefined for what needs no conversion. */
export async function toPng(
  request: PictureRequest,
  context: TaskContext,
): Promise<{ bytes: Uint8Array } | undefined> {
  const { type } = await openRequest(request, context.locate);
  return type?.views && type !== image
    ? { bytes: await encodePng(await pictureOf(request, context)) }
    : undefined;
}
