import { problem } from '../../base/problems';
import { decoderFor, Mask } from '../../codecs';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { Size } from '../../contracts/views/picture';
import type { Frame, Sprite } from '../../contracts/views/sprite';
import { repaint } from '../shared/sprites/repaint';
import { frameGrownPast, spriteOf } from '../shared/sprites/sprite';
import { decodeEnt, type EntSprite } from './decode';
import { encodeEnt } from './encode';
import { blankEnt, readEntFile, type EntFile } from './entFile';
import { entColoring, recoloringChoices } from './recoloring';
import { words } from './words';

/** Of the buffer that the game unpacks a picture into, without checking. */
const LONGEST_SIDE = 1024;

async function openEnt(
  file: EntFile,
  context: FileContext,
): Promise<{ sprite: Sprite } & Pick<EntSprite, 'framesByPicture'>> {
  const { framesByPicture, ...frames } = decodeEnt(file, await decoderFor(Mask.zlib));
  return {
    sprite: spriteOf(frames, file.palette && (await entColoring(file.palette, context))),
    framesByPicture,
  };
}

const needsEightBits = (frame: Frame): boolean =>
  'rgba' in frame && frame.rgba.some((value, at) => value % 17 !== 0 && frame.rgba[at | 3] > 0);

async function importSprite(
  pictures: SpritePicture[],
  original: Uint8Array | undefined,
  context: FileContext,
): Promise<Converted> {
  const file = readEntFile(original ?? blankEnt(pictures[0].width, pictures[0].height));
  const { sprite, framesByPicture } = await openEnt(file, context);
  const { alphaBits } = file.pixelType;
  const { frames, losses } = repaint(sprite, pictures, { alphaBits });
  const painted = [...frames.values()];
  if (alphaBits === 4 && painted.some(needsEightBits)) losses.push(problem(words.fourBits));
  const bytes = encodeEnt(file, (picture) => frames.get(framesByPicture.get(picture)!));
  return { bytes, format: sprite.format, losses };
}

const picturesOf = (bytes: Uint8Array): Size[] =>
  readEntFile(bytes)
    .actions.flatMap(({ records }) => records.flatMap(({ picture, shadow }) => [picture, shadow]))
    .map(({ width, height }) => (width * height > 0 ? { width, height } : { width: 0, height: 0 }));

export const format: FileFormat = {
  decode: { sprite: async (bytes, context) => (await openEnt(readEntFile(bytes), context)).sprite },
  async check(bytes, _, original) {
    const pictures = picturesOf(bytes);
    const oversized = frameGrownPast(LONGEST_SIDE, pictures);
    if (!oversized) return [];
    const before = await original();
    const grown = frameGrownPast(LONGEST_SIDE, pictures, before && picturesOf(before));
    const { width, height } = grown ?? oversized;
    return [
      {
        level: 'error',
        problem: problem(words.entFrameTooLarge, { width, height }),
        stopsSave: grown !== undefined,
      },
    ];
  },
  palettes: recoloringChoices,
  importFrom: { sprite: importSprite, longestSide: LONGEST_SIDE },
};
