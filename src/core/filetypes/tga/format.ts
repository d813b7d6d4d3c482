import type { FileFormat } from '../../contracts/fileType';
import { decodeTga } from './decode';

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodeTga(bytes, options.mipLevel ?? 0) },
  importFrom: {
    picture: async (picture, original) => (await import('./encode')).importTga(picture, original),
  },
};
