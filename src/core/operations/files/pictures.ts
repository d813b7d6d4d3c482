import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { DecodedPicture, Palette } from '../../contracts/views/picture';
import { image } from '../../filetypes/image';
import { encodePng } from '../../filetypes/shared/pixels/png';
import { isTiled, renderFrame, renderSheet } from '../../filetypes/shared/sprites/render';
import { tellingFrameIndex } from '../../filetypes/shared/sprites/sprite';
import { openRequest } from './openRequest';

export interface PictureRequest extends FileRequest {
  /** For sprites, by format. */
  palettes?: Record<string, Palette | undefined>;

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
  const palette = request.palettes?.[file.context.extension];
  const picture = frame
    ? renderFrame(sprite.directions[frame.direction][frame.index], palette)
    : request.thumbnailSide && !isTiled(sprite)
      ? renderFrame(sprite.directions[0][tellingFrameIndex(sprite.directions[0])], palette)
      : renderSheet(sprite, palette);
  return { ...picture, format: sprite.format, mipCount: 1 };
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
