import type { TaskContext } from '../../core/contracts/locate';
import type { DecodedPicture } from '../../core/contracts/views/picture';
import { makeOpaque } from '../../core/filetypes/shared/pixels/maskedPixels';
import { pictureOf, pngOf, type PictureRequest } from '../../core/operations/files/pictures';

export interface ShownPicture extends Omit<DecodedPicture, 'rgba'> {
  bitmap: ImageBitmap;
  /** Absent where no pixel is transparent. */
  ignoresAlpha?: boolean;
}

/** Alpha may be a mask for team colour, or unused. Unless told, it is ignored where it would hide everything. */
export async function readPicture(
  request: PictureRequest & Pick<ShownPicture, 'ignoresAlpha'>,
  context: TaskContext,
): Promise<ShownPicture> {
  const { rgba, ...picture } = await pictureOf(request, context);
  const { width, height } = picture;
  let [least, most] = [255, 0];
  for (let at = 3; at < rgba.length; at += 4) {
    least = Math.min(least, rgba[at]);
    most = Math.max(most, rgba[at]);
  }
  const ignoresAlpha =
    least === 255 ? undefined : (request.ignoresAlpha ?? (most === 0 && rgba.some(Boolean)));
  if (ignoresAlpha) makeOpaque({ width, height, rgba });
  const scale = Math.min(1, (request.thumbnailSide ?? Infinity) / Math.max(width, height));
  const bitmap = await createImageBitmap(new ImageData(rgba, width, height), {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'medium',
  });
  return { ...picture, bitmap, ignoresAlpha };
}

export async function exportPicture(request: PictureRequest, context: TaskContext): Promise<Blob> {
  return new Blob([new Uint8Array(await pngOf(request, context))]);
}
