import { checkPreviewSize } from '../limits';
import { Registry } from '../../oldRegistry';
import type { DecodedPicture, PictureDecoder } from './picture';

export { withCompanion } from '../../blp/blp0';
export type { DecodedPicture, Picture } from './picture';

const decoders = new Registry<PictureDecoder>({
  blp: async () => (await import('../../blp/decode')).decodeBlp,
  dds: async () => (await import('../../dds/decode')).decodeDds,
  pcx: async () => (await import('../../pcx/decode')).decodePcx,
  tga: async () => (await import('../../tga/decode')).decodeTga,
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
