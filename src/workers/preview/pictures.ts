import { extensionOf } from '../../core/base/paths';
import type { SourceRef } from '../../core/contracts/sourceRef';
import { detectExtension, SNIFF_BYTES } from '../../core/filetypes/detect';
import { checkPictureSize } from '../../core/filetypes/shared/limits';
import type { Palette } from '../../core/filetypes/palette/decode';
import {
  canDecodePicture,
  decodePicture,
  withCompanion,
  type DecodedPicture,
} from '../../core/filetypes/shared/pixels';
import { canConvertToPng, convertToPng, encodePng } from '../../core/filetypes/png/encode';
import { readAsset } from '../../core/operations/files/readAsset';
import {
  canDecodeSprite,
  decodeSprite,
  isTiled,
  renderFrame,
  renderSheet,
  tellingFrameIndex,
} from '../../core/filetypes/shared/sprites';
import type { Job } from '../../core/base/job';
import { fail } from '../../core/base/problems';

export interface PictureRequest {
  content: SourceRef;
  path: string;
  mipLevel?: number;
  /** The file that holds a BLP0's pixels. */
  companion?: SourceRef;
  /** For sprites, by format. */
  palettes?: Record<string, Palette | undefined>;
  spriteWidth?: number;
  /** One frame of a sprite. Without it, the whole sheet. */
  frame?: { direction: number; index: number };
  /** Scales a larger picture down to this, and takes one frame of a sprite. */
  thumbnailSide?: number;
}

export interface ShownPicture extends Omit<DecodedPicture, 'rgba'> {
  bitmap: ImageBitmap;
}

const typeOf = (bytes: Uint8Array, path: string): string =>
  detectExtension(bytes.subarray(0, SNIFF_BYTES), bytes.length, extensionOf(path));

async function decodeInBrowser(bytes: Uint8Array<ArrayBuffer>, type: string): Promise<DecodedPicture> {
  const format = type.toUpperCase();
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() =>
    fail('browserCannotDecode', { format }),
  );
  const { width, height } = bitmap;
  checkPictureSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  return { width, height, format, mipCount: 1, rgba: context.getImageData(0, 0, width, height).data };
}

async function decode(request: PictureRequest, signal: AbortSignal): Promise<DecodedPicture> {
  const { path, companion, frame } = request;
  const bytes = await readAsset(request.content);
  // A gallery asks for many that scroll away before their turn.
  signal.throwIfAborted();
  const type = typeOf(bytes, path);
  if (canDecodePicture(type)) {
    const whole = await withCompanion(bytes, path, async () => companion && readAsset(companion));
    return decodePicture(whole, type, request.mipLevel);
  }
  if (!canDecodeSprite(type)) return decodeInBrowser(bytes, type);

  const sprite = await decodeSprite(bytes, type, { width: request.spriteWidth });
  const palette = request.palettes?.[type];
  const picture = frame
    ? renderFrame(sprite.directions[frame.direction][frame.index], palette)
    : request.thumbnailSide && !isTiled(sprite)
      ? renderFrame(sprite.directions[0][tellingFrameIndex(sprite.directions[0])], palette)
      : renderSheet(sprite, palette);
  return { ...picture, format: sprite.format, mipCount: 1 };
}

export async function readPicture(request: PictureRequest, { signal }: Job): Promise<ShownPicture> {
  const { rgba, ...picture } = await decode(request, signal);
  const { width, height } = picture;
  const scale = Math.min(1, (request.thumbnailSide ?? Infinity) / Math.max(width, height));
  const bitmap = await createImageBitmap(new ImageData(rgba, width, height), {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'medium',
  });
  return { ...picture, bitmap };
}

export async function exportPicture(request: PictureRequest, { signal }: Job): Promise<Blob> {
  return new Blob([new Uint8Array(await encodePng(await decode(request, signal)))]);
}

/** Undefined for what needs no conversion. */
export async function toPng({
  content,
  path,
  palettes = {},
}: PictureRequest): Promise<{ bytes: Uint8Array } | undefined> {
  const bytes = await readAsset(content);
  const type = typeOf(bytes, path);
  return canConvertToPng(type) ? { bytes: await convertToPng(bytes, type, palettes[type]) } : undefined;
}
