import { fail, problem } from '../../base/problems';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { Picture } from '../../contracts/views/picture';
import { OpenFile } from '../../filetypes/openFile';
import { colorDecibels } from '../../filetypes/shared/pixels/likeness';
import { words as typeWords } from '../../filetypes/words';
import { words } from './words';

const PLAINLY_VISIBLE_DECIBELS = 30;

const notWritable = ({ context }: OpenFile): never =>
  fail(typeWords.notWritable, { format: context.extension.toUpperCase() });

/** A picture is read back, so that what is said of it is measured. A sprite's importer does its own counting. */
async function write(pictures: SpritePicture[], file: OpenFile, newFormat?: string): Promise<Converted> {
  const [original, context] = [newFormat ? undefined : file.bytes, { ...file.context, newFormat }];
  const { picture: importPicture, sprite: importSprite } = (await file.format()).importFrom ?? {};
  if (importSprite) return importSprite(pictures, original, context);
  const { losses, ...converted } = await (importPicture ?? notWritable(file))(pictures[0], original, context);

  const written = await new OpenFile({ ...context, bytes: converted.bytes }, context.extension).decode(
    'picture',
  );
  const decibels = Math.round(colorDecibels(pictures[0], written));
  const wording = decibels < PLAINLY_VISIBLE_DECIBELS ? words.colorsSuffer : words.colorsRounded;
  return {
    ...converted,
    losses: decibels < Infinity ? [...losses, problem(wording, { decibels })] : losses,
  };
}

export const writeLike = (pictures: SpritePicture[], model: OpenFile): Promise<Converted> =>
  write(pictures, model);

/** In the chosen format, or else the game's, or else the usual one of the file's type. */
export function writeNew(
  picture: Picture,
  file: OpenFile,
  chosen = file.context.game.pictureFormat,
): Promise<Converted> {
  const formats = file.type?.newFormats ?? notWritable(file);
  return write([picture], file, (formats.find(({ id }) => id === chosen) ?? formats[0]).id);
}
