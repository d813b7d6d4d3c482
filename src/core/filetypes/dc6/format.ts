import { concatBytes } from '../../base/bytes';
import { problem } from '../../base/problems';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import type { Picture } from '../../contracts/views/picture';
import { checkPaintedSize, spritePixelBudget } from '../shared/limits';
import { bytesOf, u32 } from '../shared/records/record';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { repaint } from '../shared/sprites/repaint';
import { blankFrame, frameGrownPast, runLength, spriteOf } from '../shared/sprites/sprite';
import { dc6Palettes } from '../shared/sprites/usualPalettes';
import { decodeDc6, type Dc6Frame } from './decode';
import { END_OF_ROW, FRAME_HEADER, HEADER, TILE_SIDE, VERSION } from './records';
import { tilesOf } from './tiles';
import { words } from './words';

const LONGEST_RUN = 127;
const USUAL_HEADER = bytesOf(HEADER, { version: VERSION, flags: 1, filler: 0xeeeeeeee });

function runsOf({ width, height, indexes, alpha, isTopDown }: Dc6Frame): Uint8Array {
  const runs: number[] = [];
  for (let row = 0; row < height; row++) {
    let at = (isTopDown ? row : height - 1 - row) * width;
    let end = at + width;
    while (end > at && alpha[end - 1] === 0) end--;
    while (at < end) {
      const isDrawn = alpha[at] > 0;
      const length = runLength(at, Math.min(end, at + LONGEST_RUN), (next) => alpha[next] > 0 === isDrawn);
      if (isDrawn) runs.push(length, ...indexes.subarray(at, at + length));
      else runs.push(END_OF_ROW + length);
      at += length;
    }
    runs.push(END_OF_ROW);
  }
  return Uint8Array.from(runs);
}

/** What the frames do not decide is taken from the header of `original`. */
function encodeDc6(directions: Dc6Frame[][], original = USUAL_HEADER): Uint8Array {
  const header = original.slice(0, HEADER.size);
  HEADER.write(header, 0, { directionCount: directions.length, framesEach: directions[0].length });
  const ending = bytesOf(u32, HEADER.read(header, 0).filler).subarray(1);
  const frames = directions.flat();
  const offsets: Uint8Array[] = [];
  let nextFrame = HEADER.size + u32.size * frames.length;
  const bodies = frames.flatMap((frame) => {
    const runs = runsOf(frame);
    offsets.push(bytesOf(u32, nextFrame));
    nextFrame += FRAME_HEADER.size + runs.length + ending.length;
    const y = frame.isTopDown ? frame.y : frame.y + frame.height;
    const fields = { ...frame, isTopDown: Number(frame.isTopDown), y, nextFrame, size: runs.length };
    return [bytesOf(FRAME_HEADER, fields), runs, ending];
  });
  return concatBytes([header, ...offsets, ...bodies]);
}

/** A clear picture of this size, in as many tiles as it takes. */
function blankDc6({ width, height }: Picture): ReturnType<typeof decodeDc6> {
  checkPaintedSize({ width, height });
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
    spriteOf(old, await findColoring(context, dc6Palettes(context))),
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
      spriteOf(decodeDc6(bytes), await findColoring(context, dc6Palettes(context))),
  },
  async check(bytes, _, original) {
    const [frames, before] = [decodeDc6(bytes), await original()];
    const frame = frameGrownPast(
      TILE_SIDE,
      frames.directions.flat(),
      before && decodeDc6(before).directions.flat(),
    );
    if (!frame) return [];
    // No source says what the game does with such a frame, and a few of its own are wider.
    return [
      {
        ...warned(problem(words.dc6FrameTooLarge, { width: frame.width, height: frame.height })),
        stopsSave: true,
      },
    ];
  },
  palettes: (context) => paletteChoices(context, dc6Palettes(context)),
  importFrom: { sprite: importSprite },
};
