import { problem } from '../../base/problems';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import type { Picture } from '../../contracts/views/picture';
import type { Box } from '../../contracts/views/sprite';
import { spritePixelBudget } from '../shared/limits';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { repaint } from '../shared/sprites/repaint';
import { blankFrame, newlyBreaking, spriteOf } from '../shared/sprites/sprite';
import { DIABLO_2_PALETTES } from '../shared/sprites/usualPalettes';
import { decodeDc6, type Dc6Frame } from './decode';
import { encodeDc6 } from './encode';
import { TILE_SIDE } from './records';
import { tilesOf } from './tiles';
import { words } from './words';

/** A clear picture of this size, in as many tiles as it takes. */
function blankDc6({ width, height }: Picture): ReturnType<typeof decodeDc6> {
  const spend = spritePixelBudget();
  const frames = tilesOf(width, height).map((tile) => ({
    ...blankFrame({ ...tile, x: 0, y: -tile.height }, spend),
    isTopDown: false,
  }));
  const columns = Math.ceil(width / TILE_SIDE);
  return {
    format: 'DC6',
    directions: [frames],
    lacksWidth: false,
    tiles: { columns, rows: frames.length / columns },
  };
}

async function importSprite(
  pictures: SpritePicture[],
  original: Uint8Array | undefined,
  context: FileContext,
): Promise<Converted> {
  const old = original ? decodeDc6(original) : blankDc6(pictures[0]);
  const { frames, losses } = repaint(
    spriteOf(old, await findColoring(context, DIABLO_2_PALETTES)),
    pictures,
    {
      alphaBits: 1,
      reservesZero: true,
      anchorOf: (frame) => ((frame as Dc6Frame).isTopDown ? 'top' : 'bottom'),
    },
  );
  const directions = old.directions.map((row) => row.map((frame) => ({ ...frame, ...frames.get(frame) })));
  return {
    bytes: original && frames.size === 0 ? original : encodeDc6(directions, original),
    format: old.format,
    losses,
  };
}

export const format: FileFormat = {
  decode: {
    sprite: async (bytes, context) =>
      spriteOf(decodeDc6(bytes), await findColoring(context, DIABLO_2_PALETTES)),
  },
  async check(bytes, _, original) {
    const before = await original();
    const isTooLarge = ({ width, height }: Box): boolean => Math.max(width, height) > TILE_SIDE;
    const frame = newlyBreaking(decodeDc6(bytes), before && decodeDc6(before), isTooLarge);
    return frame
      ? [warned(problem(words.dc6FrameTooLarge, { width: frame.width, height: frame.height }))]
      : [];
  },
  palettes: (context) => paletteChoices(context, DIABLO_2_PALETTES),
  importFrom: { sprite: importSprite },
};
