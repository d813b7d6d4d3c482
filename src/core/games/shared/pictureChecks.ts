import { Cursor } from '../../base/cursor';
import { problem } from '../../base/problems';
import { warned, type FileCheck } from '../../contracts/rules';
import { hasPowerOfTwoSides } from '../../filetypes/shared/pixels/picture';
import { words as pixelWords } from '../../filetypes/shared/pixels/words';
import { readTgaHeader } from '../../filetypes/tga/header';

export const tgaSides: FileCheck = (bytes) => {
  const { width, height } = readTgaHeader(new Cursor(bytes));
  return hasPowerOfTwoSides({ width, height })
    ? []
    : [warned(problem(pixelWords.noPowerOfTwo, { width, height }))];
};
