import { problem } from '../../base/problems';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { Box, IndexedFrame } from '../../contracts/views/sprite';
import { spritePixelBudget } from '../shared/limits';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { repaint } from '../shared/sprites/repaint';
import { blankFrame, spriteOf } from '../shared/sprites/sprite';
import { decodeGrp } from './decode';
import { encodeGrp } from './encode';
import { HEADER, UNCOMPRESSED } from './records';
import { words } from './words';

const PALETTES = [/units\.pal$/, /badlands\.wpe$/, /\.wpe$/, /\.pal$/, /tunit\.pcx$/];
const TEAM_COLORS = [8, 9, 10, 11, 12, 13, 14, 15];

async function importSprite(
  pictures: SpritePicture[],
  original: Uint8Array | undefined,
  context: FileContext,
): Promise<Converted> {
  const { width, height } = original ? HEADER.read(original, 0) : pictures[0];
  const old = original
    ? decodeGrp(original)
    : {
        format: 'GRP',
        lacksWidth: false,
        directions: [[blankFrame({ x: 0, y: 0, width, height }, spritePixelBudget())]],
      };
  const { frames, losses } = repaint(spriteOf(old, await findColoring(context, PALETTES)), pictures, {
    alphaBits: 1,
    reservesZero: true,
    teamColors: TEAM_COLORS,
  });
  const all = old.directions[0].map((frame) => (frames.get(frame) ?? frame) as IndexedFrame);
  const overhangs = (box: Box): boolean => box.x + box.width > width || box.y + box.height > height;
  const outgrows = [...frames].some(([before, after]) => overhangs(after) && !overhangs(before));
  return {
    bytes:
      original && frames.size === 0
        ? original
        : encodeGrp(all, { width, height }, old.format === UNCOMPRESSED),
    format: old.format,
    losses,
    refusals: outgrows ? [problem(words.pastCanvas, { width, height })] : [],
  };
}

export const format: FileFormat = {
  decode: {
    sprite: async (bytes, context) => spriteOf(decodeGrp(bytes), await findColoring(context, PALETTES)),
  },
  palettes: (context) => paletteChoices(context, PALETTES),
  importFrom: { sprite: importSprite },
};
