import type { FileFormat } from '../../contracts/fileType';
import { decodeDbc } from './decode';

export const format: FileFormat = {
  decode: { table: (bytes, { options, codePage }) => decodeDbc(bytes, options.encoding ?? codePage) },
};
