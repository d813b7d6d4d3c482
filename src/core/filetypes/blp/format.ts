import type { FileFormat } from '../../contracts/fileType';
import { decodeBlp } from './decode';

export const format: FileFormat = {
  decode: { picture: decodeBlp },
  importFrom: { picture: async (...input) => (await import('./encode')).importBlp(...input) },
};
