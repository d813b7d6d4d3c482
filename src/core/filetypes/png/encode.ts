import type { Palette } from '../palette/decode';
import { canDecodePicture, decodePicture, type Picture } from '../shared/pixels';
import { canDecodeSprite, decodeSprite, renderSheet } from '../shared/sprites';

export async function encodePng({ width, height, rgba }: Picture): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  return encode({ width, height, data: rgba, channels: 4, depth: 8 });
}

export function canConvertToPng(extension: string): boolean {
  return canDecodePicture(extension) || canDecodeSprite(extension);
}

/** A sprite becomes a sheet, in grey unless there is a palette. */
export async function convertToPng(
  bytes: Uint8Array,
  extension: string,
  palette?: Palette,
): Promise<Uint8Array> {
  if (!canDecodeSprite(extension)) return encodePng(await decodePicture(bytes, extension));
  return encodePng(renderSheet(await decodeSprite(bytes, extension), palette));
}
