import { pathKey } from '../../base/paths';
import { toLocalProblem } from '../../base/problems';
import type { FileContext } from '../../contracts/fileType';
import type { Coloring } from '../../contracts/views/sprite';
import { readSamples } from '../pcx/decode';
import { readPcxHeader } from '../pcx/header';
import { findColoring, type UsualPalettes } from '../shared/sprites/coloring';
import type { PaletteRules } from '../shared/sprites/indexer';

const USUAL: UsualPalettes = {
  archive: 'StarDat.mpq',
  paths: [/units\.pal$/, /badlands\.wpe$/, /\.wpe$/, /\.pal$/, /tunit\.pcx$/],
};
const TEAM_COLORS = [8, 9, 10, 11, 12, 13, 14, 15];
const ICON_TABLE = /(^|[/-])ticon\.pcx$/i;
const ICON_SHADES = 16;

const isIcons = ({ path }: FileContext): boolean => /(^|[/-])cmdicons\.grp$/.test(pathKey(path));

/** Any other palette would make the command icons blue and magenta. */
export const palettesOf = (context: FileContext): UsualPalettes =>
  isIcons(context) ? { ...USUAL, paths: [ICON_TABLE] } : USUAL;

/** A command icon's index stands for that pixel of ticon.pcx, whose first sixteen are the shades of a usable button. */
export async function coloringOf(context: FileContext): Promise<Coloring> {
  const coloring = await findColoring(context, palettesOf(context));
  if (!isIcons(context) || !ICON_TABLE.test(coloring.source)) return coloring;
  try {
    const bytes = await (await context.resolve(coloring.source))[0].read();
    const shades = readSamples(bytes, readPcxHeader(bytes)).subarray(0, ICON_SHADES);
    const colors = coloring.palette;
    const palette = colors.map((_, at) => {
      const index = Math.floor(at / 3);
      return colors[(shades[index] ?? index) * 3 + (at % 3)];
    });
    return { ...coloring, palette };
  } catch (error) {
    return { ...coloring, warning: toLocalProblem(error) };
  }
}

export const paletteRulesOf = (context: FileContext, { source }: Coloring): PaletteRules => ({
  reservesZero: true,
  teamColors: isIcons(context) ? [] : TEAM_COLORS,
  colorCount: isIcons(context) && ICON_TABLE.test(source) ? ICON_SHADES : undefined,
});
