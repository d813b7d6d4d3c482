import type { FileFormat } from '../../contracts/fileType';
import { spriteOf } from '../shared/sprites/sprite';
import { decodeGrp } from './decode';

export const format: FileFormat = { decode: { sprite: (bytes) => spriteOf(decodeGrp(bytes)) } };
