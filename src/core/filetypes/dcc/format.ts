import type { FileFormat } from '../../contracts/fileType';
import { spriteOf } from '../shared/sprites/sprite';
import { decodeDcc } from './decode';

export const format: FileFormat = { decode: { sprite: (bytes) => spriteOf(decodeDcc(bytes)) } };
