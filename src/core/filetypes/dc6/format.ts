import type { FileFormat } from '../../contracts/fileType';
import { spriteOf } from '../shared/sprites/sprite';
import { decodeDc6 } from './decode';

export const format: FileFormat = { decode: { sprite: (bytes) => spriteOf(decodeDc6(bytes)) } };
