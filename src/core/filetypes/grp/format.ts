import { problem } from '../../base/problems';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import type { Box, IndexedFrame } from '../../contracts/views/sprite';
import { spritePixelBudget } from '../shared/limits';
import { paletteChoices } from '../shared/sprites/coloring';
import { repaint } from '../shared/sprites/repaint';
import { blankFrame, newlyBreaking, spriteOf } from '../shared/sprites/sprite';
import { coloringOf, paletteRulesOf, palettesOf } from './coloring';
import { decodeGrp } from './decode';
import { encodeGrp } from './encode';
import { HEADER, UNCOMPRESSED } from './records';
import { words } from './words';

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
  const coloring = await coloringOf(context);
  const { frames, losses } = repaint(spriteOf(old, coloring), pictures, {
    alphaBits: 1,
    ...paletteRulesOf(context, coloring),
  });
  const all = old.directions[0].map((frame) => (frames.get(frame) ?? frame) as IndexedFrame);
  return {
    bytes:
      original && frames.size === 0
        ? original
        : encodeGrp(all, { width, height }, old.format === UNCOMPRESSED),
    format: old.format,
    losses,
  };
}

export const format: FileFormat = {
  decode: {
    sprite: async (bytes, context) => spriteOf(decodeGrp(bytes), await coloringOf(context)),
  },
  async check(bytes, _, original) {
    const [{ width, height }, before] = [HEADER.read(bytes, 0), await original()];
    const overhangs = (box: Box): boolean => box.x + box.width > width || box.y + box.height > height;
    const frame = newlyBreaking(decodeGrp(bytes), before && decodeGrp(before), overhangs);
    return frame ? [warned(problem(words.pastCanvas, { width, height }))] : [];
  },
  palettes: (context) => paletteChoices(context, palettesOf(context)),
  importFrom: { sprite: importSprite },
};
