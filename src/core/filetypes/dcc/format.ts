import type { FileFormat } from '../../contracts/fileType';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { spriteOf } from '../shared/sprites/sprite';
import { DIABLO_2_PALETTES } from '../shared/sprites/usualPalettes';
import { decodeDcc } from './decode';

export const format: FileFormat = {
  decode: {
    sprite: async (bytes, context) =>
      spriteOf(decodeDcc(bytes), await findColoring(context, DIABLO_2_PALETTES)),
  },
  palettes: (context) => paletteChoices(context, DIABLO_2_PALETTES),
};
