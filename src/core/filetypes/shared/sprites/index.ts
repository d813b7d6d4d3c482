import { fail } from '../../../base/problems';
import { checkPictureSize, checkPreviewSize } from '../limits';
import { Registry } from '../../oldRegistry';
import { boxAround, type Sprite, type SpriteDecoder, type SpriteOptions } from './sprite';

export { isTiled, renderFrame, renderSheet } from './render';
export { tellingFrameIndex } from './sprite';
export type { Box, Frame, Sprite, SpriteOptions } from './sprite';

const decoders = new Registry<SpriteDecoder>({
  cel: async () => (await import('../../cel/decode')).decodeCel,
  cl2: async () => (await import('../../cel/decode')).decodeCl2,
  dc6: async () => (await import('../../dc6/decode')).decodeDc6,
  dcc: async () => (await import('../../dcc/decode')).decodeDcc,
  grp: async () => (await import('../../grp/decode')).decodeGrp,
});

export function canDecodeSprite(extension: string): boolean {
  return decoders.has(extension);
}

/** There is at least one direction, and each has at least one frame. */
export async function decodeSprite(
  bytes: Uint8Array,
  extension: string,
  options: SpriteOptions = {},
): Promise<Sprite> {
  checkPreviewSize(bytes.length);
  const sprite = (await decoders.load(extension))(bytes, options);
  if (sprite.directions.length === 0 || sprite.directions.some((frames) => frames.length === 0))
    fail('emptyPicture');
  const bounds = boxAround(sprite.directions.flat());
  checkPictureSize(bounds.width, bounds.height);
  return { ...sprite, bounds };
}
