import type { FileFormat } from '../../contracts/fileType';
import { spriteOf } from '../shared/sprites/sprite';
import { decodeCel, decodeCl2 } from './decode';

export const format: FileFormat = {
  decode: {
    sprite: (bytes, { extension, options }) =>
      spriteOf((extension === 'cl2' ? decodeCl2 : decodeCel)(bytes, { width: options.spriteWidth })),
  },
};
