import type { TaskContext } from '../../core/contracts/locate';
import type { DecodedPicture } from '../../core/contracts/views/picture';
import { encodePng } from '../../core/filetypes/shared/pixels/png';
import { pictureOf, type PictureRequest } from '../../core/operations/files/pictures';

export interface ShownPicture extends Omit<DecodedPicture, 'rgba'> {
  bitmap: ImageBitmap;
}

export async function readPicture(request: PictureRequest, context: TaskContext): Promise<ShownPicture> {
  const { rgba, ...picture } = await pictureOf(request, context);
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
  return new Blob([new Uint8Array(await encodePng(await pictureOf(request, context)))]);
}
