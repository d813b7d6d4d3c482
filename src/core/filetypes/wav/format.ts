import type { FileFormat } from '../../contracts/fileType';
import { prepareWav } from './decode';

export const format: FileFormat = { decode: { sound: (bytes) => prepareWav(bytes) } };
