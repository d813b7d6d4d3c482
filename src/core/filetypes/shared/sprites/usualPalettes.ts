import type { UsualPalettes } from './coloring';

/** For DC6 and DCC alike. */
export const DIABLO_2_PALETTES: UsualPalettes = [
  /\/(act1|units)\/pal\.dat$/,
  /\/act\d\/pal\.dat$/,
  /pal\.dat$/,
  /act1\/pal\.pl2$/,
  /\.pl2$/,
];
