import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import type { DecodedPicture, Palette } from '../../core/contracts/views/picture';
import { image } from '../../core/filetypes/image';
import { encodePng } from '../../core/filetypes/shared/pixels/png';
import { isTiled, renderFrame, renderSheet } from '../../core/filetypes/shared/sprites/render';
import { tellingFrameIndex } from '../../core/filetypes/shared/sprites/sprite';
import { openRequest } from '../../core/operations/files/openRequest';


export interface PictureRequest extends FileRequest {
  /** For sprites, by format. */
  palettes?: Record<string, Palette | undefined>;
  
  /** One frame of a sprite. Without it, the whole sheet. */
  frame?: { direction: number; index: number };
  /** Scales a larger picture down to this, and takes one frame of a sprite. */
  thumbnailSide?: number;
}

export interface ShownPicture extends Omit<DecodedPicture, 'rgba'> {
  bitmap: ImageBitmap;
}

async function decode(request: PictureRequest, { signal, locate }: TaskContext): Promise<DecodedPicture> {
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

export async function readPicture(request: PictureRequest, context: TaskContext): Promise<ShownPicture> {
  const { rgba, ...picture } = await decode(request, context);
  const { width, height } = picture;
  const scale = Math.min(1, (request.thumbnailSide ?? Infinity) / Math.max(width, height));
  const bitmap = await createImageBitmap(new ImageData(rgba, width, height), {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'medium',
  });
  return { ...picture, bitmap };
}

export async function exportPicture(request: PictureRequest, context: TaskContext): Promise<Blob> {
  return new Blob([new Uint8Array(await encodePng(await decode(request, context)))]);
}

/** Undefined for what needs no conversion. */
export async function toPng(request: PictureRequest, context: TaskContext): Promise<{ bytes: Uint8Array } | undefined> {
  const { type } = await openRequest(request, context.locate);
  return type?.views && type !== image ? { bytes: await encodePng(await decode(request, context)) } : undefined;
}
