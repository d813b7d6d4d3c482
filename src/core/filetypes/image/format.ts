import { hasMagic } from '../../base/bytes';
import { fail } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { Picture } from '../../contracts/views/picture';
import { checkPictureSize } from '../shared/limits';
import { alphaLosses } from '../shared/pixels/alpha';
import { encodePng } from '../shared/pixels/png';
import { words as sharedWords } from '../words';
import { decodePng } from './decodePng';
import { words } from './words';

function needBrowser(format: string): void {
  if (typeof OffscreenCanvas === 'undefined') fail(words.needsBrowser, { format });
}

const ANIMATION_FLAG = 2;
const isStillWebp = (bytes: Uint8Array): boolean =>
  hasMagic(bytes, 'WEBP', 8) && !(hasMagic(bytes, 'VP8X', 12) && bytes[20] & ANIMATION_FLAG);

async function decodeInBrowser(bytes: Uint8Array, format: string): Promise<Picture> {
  needBrowser(format);
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() =>
    fail(sharedWords.browserCannotDecode, { format }),
  );
  const { width, height } = bitmap;
  checkPictureSize(width, height);
  if (isStillWebp(bytes)) {
    // A canvas would drop the colours of transparent pixels, and round those of the half transparent.
    const { default: decode } = await import('@jsquash/webp/decode');
    const image = await decode(bytes.slice().buffer);
    return { width: image.width, height: image.height, rgba: image.data };
  }
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  return { width, height, rgba: context.getImageData(0, 0, width, height).data };
}

async function encodeJpeg({ width, height, rgba }: Picture): Promise<Uint8Array> {
  needBrowser('JPG');
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(new ImageData(rgba, width, height), 0, 0);
  return new Uint8Array(
    await (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 })).arrayBuffer(),
  );
}

export const format: FileFormat = {
  decode: {
    async picture(bytes, { extension }) {
      const format = extension.toUpperCase();
      const picture = await (format === 'PNG' ? decodePng(bytes) : decodeInBrowser(bytes, format));
      return { ...picture, format, mipCount: 1 };
    },
  },
  importFrom: {
    async picture(picture, _, { extension }) {
      const format = extension.toUpperCase();
      if (format === 'PNG') return { bytes: await encodePng(picture), format, losses: [] };
      if (!/^JPE?G$/.test(format)) fail(sharedWords.notWritable, { format });
      return { bytes: await encodeJpeg(picture), format, losses: alphaLosses(picture, 0) };
    },
  },
};
