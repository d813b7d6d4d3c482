import type { FileFormat } from '../../contracts/fileType';
import { checkPlainSize } from '../shared/limits';
import { decodePcx } from './decode';

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodePcx(bytes, options.mipLevel ?? 0) },
  importFrom: {
    picture: async (picture, original) => {
      checkPlainSize(picture);
      return (await import('./encode')).importPcx(picture, original);
    },
  },
};
