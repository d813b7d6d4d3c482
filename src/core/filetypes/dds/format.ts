import type { FileFormat } from '../../contracts/fileType';
import { decodeDds } from './decode';

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodeDds(bytes, options.mipLevel ?? 0) },
  importFrom: {
    picture: async (picture, original) => (await import('./encode')).importDds(picture, original),
  },
};
