import { extensionOf } from '../../base/paths';
import { fail, problem, ReliquaryError, toLocalProblem } from '../../base/problems';
import { memorySource } from '../../base/source';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { TaskContext } from '../../contracts/locate';
import type { SourceRef } from '../../contracts/sourceRef';
import type { Picture } from '../../contracts/views/picture';
import { image } from '../../filetypes/image';
import { OpenFile } from '../../filetypes/openFile';
import { fileTypeOf } from '../../filetypes/registry';
import { colorDecibels, looksTheSame } from '../../filetypes/shared/pixels/likeness';
import { resize } from '../../filetypes/shared/pixels/resize';
import { words as typeWords } from '../../filetypes/words';
import { openRequest } from '../files/openRequest';
import { exporterOf, type Exporter } from '../files/pictures';
import type { ConversionOutcome, ConversionRequest } from './conversion';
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

const writeLike = (pictures: SpritePicture[], model: OpenFile): Promise<Converted> => write(pictures, model);

/** In the chosen format, or else the game's, or else the usual one of the file's type. */
function writeNew(
  picture: Picture,
  file: OpenFile,
  chosen = file.context.game.pictureFormat,
): Promise<Converted> {
  const formats = file.type?.newFormats ?? notWritable(file);
  return write([picture], file, (formats.find(({ id }) => id === chosen) ?? formats[0]).id);
}

/** A version of the target that can be read, and so can be compared with and taken as a model. */
interface Version {
  file: OpenFile;
  exported: Exporter;
}

const NOTHING: SourceRef = { kind: 'local', source: memorySource(new Uint8Array()) };

async function readSources(
  { sources, target }: ConversionRequest,
  { locate }: TaskContext,
): Promise<SpritePicture[]> {
  const pictures: SpritePicture[] = [];
  for (const { content, name, frame } of sources) {
    const file = await openRequest({ content, path: name, game: target.game }, locate);
    const { warning, width, height, rgba } = await file.decode('picture');
    if (warning) throw new ReliquaryError(warning);
    pictures.push({ width, height, rgba, frame });
  }
  return pictures;
}

async function versionAt(
  content: SourceRef | undefined,
  { target }: ConversionRequest,
  { locate }: TaskContext,
): Promise<Version | undefined> {
  if (!content) return undefined;
  const file = await openRequest({ ...target, content }, locate);
  const named = fileTypeOf(extensionOf(target.path));
  // A PNG that was stored as it is under a texture's name is no model.
  if (file.type === image && named && named !== image) return undefined;
  try {
    return { file, exported: await exporterOf(file) };
  } catch (error) {
    // A sprite's frames, offsets and timing cannot be made up.
    if (!named?.newFormats || named.kind === 'sprite') throw error;
    return void toLocalProblem(error);
  }
}

function isExportOf(version: Version | undefined, picture: SpritePicture): boolean {
  return version !== undefined && looksTheSame(version.exported(picture), picture);
}

async function convertAnew(
  picture: Picture,
  { target, newFormat }: ConversionRequest,
  { locate }: TaskContext,
): Promise<Converted> {
  const file = await openRequest({ ...target, content: NOTHING, type: extensionOf(target.path) }, locate);
  const converted = await writeNew(picture, file, newFormat);
  if (!newFormat) converted.losses.unshift(problem(words.noModel));
  return converted;
}

async function convertLike(
  { file, exported }: Version,
  pictures: SpritePicture[],
  keepSize = false,
): Promise<Converted & { differsInSize?: boolean }> {
  const sheetFirst = pictures.toSorted((a, b) => Number(!b.frame) - Number(!a.frame));
  if (file.type!.kind === 'sprite') return writeLike(sheetFirst, file);
  const [[picture], { width, height }] = [pictures, exported()];
  if (width === picture.width && height === picture.height) return writeLike(pictures, file);
  const converted = await writeLike(keepSize ? [resize(picture, width, height)] : pictures, file);
  const sizes = { from: `${width} × ${height}`, to: `${picture.width} × ${picture.height}` };
  converted.losses.unshift(problem(keepSize ? words.scaled : words.otherSize, sizes));
  return { ...converted, differsInSize: true };
}

export async function convertPictures(
  request: ConversionRequest,
  context: TaskContext,
): Promise<ConversionOutcome> {
  const pictures = await readSources(request, context);
  if (request.newFormat) return { kind: 'converted', ...(await convertAnew(pictures[0], request, context)) };
  const current = await versionAt(request.target.content, request, context);
  const original = await versionAt(request.original, request, context);
  const differing = pictures.filter((picture) => !isExportOf(current, picture));
  // An extraction can be older than a pending change. Its untouched pictures must not undo that by halves.
  const isLoneFrame = pictures.length === 1 && pictures[0].frame !== undefined;
  const changed = differing.filter((picture) => isLoneFrame || !isExportOf(original, picture));
  if (changed.length === 0)
    return { kind: differing.length === 1 && pictures.length === 1 ? 'original' : 'unchanged' };

  const places = changed.map(({ frame }) => `${frame?.direction} ${frame?.index}`);
  if (new Set(places).size < places.length) fail(words.severalSources);
  const model = current ?? original;
  const converted = model
    ? await convertLike(model, changed, request.keepSize)
    : await convertAnew(changed[0], request, context);
  const { bytes } = converted;
  if (
    current?.file.bytes.length === bytes.length &&
    current.file.bytes.every((byte, at) => byte === bytes[at])
  )
    return { kind: 'unchanged' };
  return { kind: 'converted', frame: changed.length === 1 ? changed[0].frame : undefined, ...converted };
}
