import type { FileFormat } from '../../contracts/fileType';
import { checkPlainSize } from '../shared/limits';
import { decodeTga } from './decode';

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodeTga(bytes, options.mipLevel ?? 0) },
  importFrom: {
    picture: async (picture, original) => {
      checkPlainSize(picture);
      return (await import('./encode')).importTga(picture, original);
    },
  },
};
