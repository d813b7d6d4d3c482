import type { FileFormat } from '../../contracts/fileType';
import { decodeTbl } from './decode';

export const format: FileFormat = {
  decode: { table: (bytes, { options, codePage }) => decodeTbl(bytes, options.encoding ?? codePage) },
};
