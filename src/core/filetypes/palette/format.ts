import type { FileFormat } from '../../contracts/fileType';
import { decodePalette } from './decode';

export const format: FileFormat = { decode: { palette: (bytes, { path }) => decodePalette(bytes, path) } };
