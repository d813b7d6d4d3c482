import { pathKey } from '../../../base/paths';
import type { FileContext } from '../../../contracts/fileType';
import type { UsualPalettes } from './coloring';

/** For DC6 and DCC alike. */
export const DIABLO_2_PALETTES: UsualPalettes = {
  archive: 'd2data.mpq',
  paths: [/\/(act1|units)\/pal\.dat$/, /\/act\d\/pal\.dat$/, /pal\.dat$/, /act1\/pal\.pl2$/, /\.pl2$/],
};

/** The screens before play have palettes of their own. Their buttons and the logo do not. */
const DIABLO_2_SCREENS: [sprites: RegExp, palette: RegExp][] = [
  [/\/ui\/(frontend\/(gameselect|trademark|tcpip|cinematics)|charselect\/(?!.*button))/, /\/sky\/pal\.dat$/],
  [/\/ui\/frontend\/(charactercreat|fire\.|\w+\/)/, /\/fechar\/pal\.dat$/],
  [/\/ui\/loading\//, /\/loading\/pal\.dat$/],
];

export function dc6Palettes({ path }: FileContext): UsualPalettes {
  const own = DIABLO_2_SCREENS.flatMap(([sprites, palette]) => (sprites.test(pathKey(path)) ? palette : []));
  return { ...DIABLO_2_PALETTES, paths: [...own, ...DIABLO_2_PALETTES.paths] };
}
