import { fail } from '../../base/problems';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { DecodedPicture } from '../../contracts/views/picture';
import { checkPictureSize } from '../shared/limits';

async function decodeInBrowser(bytes: Uint8Array, { extension }: FileContext): Promise<DecodedPicture> {
  const format = extension.toUpperCase();
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() =>
    fail('browserCannotDecode', { format }),
  );
  const { width, height } = bitmap;
  checkPictureSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  return { width, height, format, mipCount: 1, rgba: context.getImageData(0, 0, width, height).data };
}

export const format: FileFormat = { decode: { picture: decodeInBrowser } };
