import type { FileFormat } from '../../contracts/fileType';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { spriteOf } from '../shared/sprites/sprite';
import { decodeCel, decodeCl2 } from './decode';

const PALETTES = [/towndata\/town\.pal$/, /^n?levels\/.*\.pal$/, /diablo\.pal$/, /\.pal$/];

export const format: FileFormat = {
  decode: {
    async sprite(bytes, context) {
      const decode = context.extension === 'cl2' ? decodeCl2 : decodeCel;
      return spriteOf(
        decode(bytes, { width: context.options.spriteWidth }),
        await findColoring(context, PALETTES),
      );
    },
  },
  palettes: (context) => paletteChoices(context, PALETTES),
};
