import { pathKey } from '../../base/paths';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import { checkPlainSize } from '../shared/limits';
import { decodePcx } from './decode';

/** A PCX has no alpha. Diablo's menus skip one index of some pictures. */
const CLEAR_INDEXES: [pictures: RegExp, index: number][] = [
  [/(^|\/)ui_art\/((sm)?logo|focus(16|42)?)\.pcx$/, 250],
  [/(^|\/)ui_art\/(cursor|hf_logo2|r1_gry)\.pcx$/, 0],
];

const clearIndexOf = ({ path }: FileContext): number | undefined =>
  CLEAR_INDEXES.find(([pictures]) => pictures.test(pathKey(path)))?.[1];

export const format: FileFormat = {
  decode: {
    picture: (bytes, context) => decodePcx(bytes, context.options.mipLevel ?? 0, clearIndexOf(context)),
  },
  importFrom: {
    picture: async (picture, original, context) => {
      checkPlainSize(picture);
      return (await import('./encode')).importPcx(picture, original, clearIndexOf(context));
    },
  },
};
