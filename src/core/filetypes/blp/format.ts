import { Cursor } from '../../base/cursor';
import { problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import { hasPowerOfTwoSides } from '../shared/pixels/picture';
import { words as pixelWords } from '../shared/pixels/words';
import { decodeBlp } from './decode';
import { readBlpHeader } from './header';

export const format: FileFormat = {
  decode: { picture: decodeBlp },
  check(bytes) {
    const { width, height } = readBlpHeader(new Cursor(bytes));
    return hasPowerOfTwoSides({ width, height })
      ? []
      : [warned(problem(pixelWords.noPowerOfTwo, { width, height }))];
  },
  importFrom: { picture: async (...input) => (await import('./encode')).importBlp(...input) },
};
