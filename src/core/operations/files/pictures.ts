import { hex32 } from '../../base/bytes';
import { loadDigests } from '../../base/digests';
import type { Problem } from '../../base/problems';
import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import type { AnimationStep } from '../../contracts/views/sprite';
import { image } from '../../filetypes/image';
import type { OpenFile } from '../../filetypes/openFile';
import { encodePng } from '../../filetypes/shared/pixels/png';
import { renderPortrait, renderStep } from '../../filetypes/shared/sprites/playing';
import { renderFrame, renderSheet } from '../../filetypes/shared/sprites/render';
import { frameAt } from '../../filetypes/shared/sprites/sprite';
import { openRequest } from './openRequest';

export interface PictureRequest extends FileRequest {
  /** One frame of a sprite. Without it, the whole sheet. */
  frame?: { direction: number; index: number };
  /** Several layers of a sprite as one picture, which is no frame of the file. */
  layered?: { step: AnimationStep; isMirrored?: boolean };
  /** Scales a larger picture down to this, and takes one frame of a sprite. */
  thumbnailSide?: number;
}

export type Exporter = (part?: Pick<PictureRequest, 'frame' | 'layered' | 'thumbnailSide'>) => DecodedPicture;

/** Decodes a picture or sprite once, for as many pictures of it as are wanted. */
export async function exporterOf(file: OpenFile): Promise<Exporter> {
  if (file.type?.kind !== 'sprite') {
    const picture = await file.decode('picture');
    return () => picture;
  }
  const sprite = await file.decode('sprite');
  function render({ frame, layered, thumbnailSide }: Parameters<Exporter>[0] = {}): Picture {
    if (layered) return renderStep(sprite, layered.step, layered.isMirrored);
    if (frame) return renderFrame(sprite, frameAt(sprite, frame));
    return thumbnailSide && !sprite.tiles ? renderPortrait(sprite) : renderSheet(sprite);
  }
  return (part) => ({
    ...render(part),
    format: sprite.format,
    mipCount: 1,
    warning: sprite.coloring?.warning,
  });
}

export async function pictureOf(
  request: PictureRequest,
  { signal, locate }: TaskContext,
): Promise<DecodedPicture> {
  const file = await openRequest(request, locate);
  // A gallery asks for many that scroll away before their turn.
  signal.throwIfAborted();
  return (await exporterOf(file))(request);
}

/**
 * Ties an exported sprite's pixels to the sprite's bytes. A PNG that still has it was not repainted, though another
 * palette may be in force by now.
 */
export async function stampOf(sprite: OpenFile, { rgba }: Picture): Promise<string> {
  const { crc32 } = await loadDigests();
  return `Reliquary ${hex32(crc32(sprite.bytes))} ${hex32(crc32(new Uint8Array(rgba.buffer, rgba.byteOffset, rgba.length)))}`;
}

async function exportOf(
  file: OpenFile,
  part?: PictureRequest,
): Promise<{ bytes: Uint8Array; warning?: Problem }> {
  const picture = (await exporterOf(file))(part);
  const stamp = file.type?.kind === 'sprite' ? await stampOf(file, picture) : undefined;
  return { bytes: await encodePng(picture, stamp), warning: picture.warning };
}

export async function pngOf(request: PictureRequest, { locate }: TaskContext): Promise<Uint8Array> {
  return (await exportOf(await openRequest(request, locate), request)).bytes;
}

/** Undefined for what needs no conversion. */
export async function toPng(
  request: FileRequest,
  { locate }: TaskContext,
): Promise<{ bytes: Uint8Array; warning?: Problem } | undefined> {
  const file = await openRequest(request, locate);
  return file.type === image ? undefined : exportOf(file);
}
