import { checkPreviewSize } from '../limits';
import { Registry } from '../registry';
import type { DecodedPicture, PictureDecoder } from './picture';

export { withCompanion } from './blp0';
export type { DecodedPicture, Picture } from './picture';

const decoders = new Registry<PictureDecoder>({
  blp: async () => (await import('./blp')).decodeBlp,
  dds: async () => (await import('./dds')).decodeDds,
  pcx: async () => (await import('./pcx')).decodePcx,
  tga: async () => (await import('./tga')).decodeTga,
});

/** False for the pictures that browsers decode themselves. */
export function canDecodePicture(extension: string): boolean {
  return decoders.has(extension);
}

export async function decodePicture(
  bytes: Uint8Array,
  extension: string,
  mipLevel = 0,
): Promise<DecodedPicture> {
  checkPreviewSize(bytes.length);
  return (await decoders.load(extension))(bytes, mipLevel);
}
