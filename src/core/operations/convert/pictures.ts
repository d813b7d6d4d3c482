import { equalBytes, toByteString } from '../../base/bytes';
import { extensionOf } from '../../base/paths';
import { fail, problem, ReliquaryError, toLocalProblem, type Problem } from '../../base/problems';
import type { Converted, SpritePicture } from '../../contracts/conversion';
import type { TaskContext } from '../../contracts/locate';
import type { SourceRef } from '../../contracts/sourceRef';
import type { Picture, Size } from '../../contracts/views/picture';
import { image } from '../../filetypes/image';
import { OpenFile } from '../../filetypes/openFile';
import { fileTypeOf } from '../../filetypes/registry';
import {
  alphaBitsNeeded,
  hiddenColorsDiffer,
  withAlphaOf,
  withHiddenColors,
} from '../../filetypes/shared/pixels/alpha';
import { colorDecibels, looksTheSame } from '../../filetypes/shared/pixels/likeness';
import { isSameSize, sizeInWords } from '../../filetypes/shared/pixels/picture';
import { resize } from '../../filetypes/shared/pixels/resize';
import { words as pixelWords } from '../../filetypes/shared/pixels/words';
import { frameAt } from '../../filetypes/shared/sprites/sprite';
import { words as typeWords } from '../../filetypes/words';
import { openRequest } from '../files/openRequest';
import { exporterOf, stampOf, type Exporter } from '../files/pictures';
import {
  NOTHING,
  type ConversionOutcome,
  type ConversionRequest,
  type ConversionSettings,
} from './conversion';
import { words } from './words';

const PLAINLY_VISIBLE_DECIBELS = 30;
/** A PNG's texts lie before or after its pixels. */
const STAMP_REACH = 256;

const notWritable = ({ context }: OpenFile): never =>
  fail(typeWords.notWritable, { format: context.extension.toUpperCase() });

const readBack = ({ bytes }: Pick<Converted, 'bytes'>, { context }: OpenFile): Promise<Picture> =>
  new OpenFile({ ...context, bytes }, context.extension).decode('picture');

/** A picture is read back, so that what is said of it is measured. A sprite's importer does its own counting. */
async function write(pictures: SpritePicture[], file: OpenFile, newFormat?: string): Promise<Converted> {
  const [original, context] = [newFormat ? undefined : file.bytes, { ...file.context, newFormat }];
  const { picture: importPicture, sprite: importSprite } = (await file.format()).importFrom ?? {};
  if (importSprite) return importSprite(pictures, original, context);
  const { losses, ...converted } = await (importPicture ?? notWritable(file))(pictures[0], original, context);

  const decibels = Math.round(colorDecibels(pictures[0], await readBack(converted, file)));
  const wording = decibels < PLAINLY_VISIBLE_DECIBELS ? words.colorsSuffer : words.colorsRounded;
  return {
    ...converted,
    losses: decibels < Infinity ? [...losses, problem(wording, { decibels })] : losses,
  };
}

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

/** Leaves out the pictures whose stamps say that they are untouched exports of `current`. */
async function readSources(
  { sources, target, isExtraction }: ConversionRequest,
  current: Version | undefined,
  { locate }: TaskContext,
): Promise<SpritePicture[]> {
  const pictures: SpritePicture[] = [];
  for (const { content, name, frame } of sources) {
    const file = await openRequest({ content, path: name, game: target.game }, locate);
    const { warning, width, height, rgba } = await file.decode('picture');
    if (warning) throw new ReliquaryError(warning);
    const picture = { width, height, rgba, frame };
    const stamp =
      isExtraction && current?.file.type!.kind === 'sprite' && (await stampOf(current.file, picture));
    const ends = [file.bytes.subarray(0, STAMP_REACH), file.bytes.subarray(-STAMP_REACH)];
    if (!stamp || !ends.some((end) => toByteString(end).includes(stamp))) pictures.push(picture);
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
  if (!version) return false;
  const exported = version.exported(picture);
  if (!looksTheSame(exported, picture)) return false;
  return (
    version.file.type!.kind === 'sprite' || !hiddenColorsDiffer(exported, withHiddenColors(picture, exported))
  );
}

/** What the review can offer to do about a picture. */
type Choices = Pick<
  Extract<ConversionOutcome, { kind: 'converted' }>,
  'differsInSize' | 'isOversized' | 'lacksAlpha'
>;

/** The size that the game makes a picture have. */
async function requiredSize({ context }: OpenFile, size: Size, original?: Size): Promise<Size> {
  return (await context.game.rules?.())?.default.pictureSize?.(context.extension, size, original) ?? size;
}

function scaled<Brought extends Picture>(picture: Brought, size: Size, notes: Problem[]): Brought {
  if (isSameSize(picture, size)) return picture;
  notes.push(problem(words.scaled, { from: sizeInWords(size), to: sizeInWords(picture) }));
  return { ...picture, ...resize(picture, size.width, size.height) };
}

/** The largest size of this shape that the file's type has room for. */
async function fittingSize(file: OpenFile, { width, height }: Size): Promise<Size> {
  const share = Math.min(
    1,
    ((await file.format()).importFrom?.longestSide ?? Infinity) / Math.max(width, height),
  );
  return { width: Math.round(width * share) || 1, height: Math.round(height * share) || 1 };
}

async function convertAnew(
  picture: Picture,
  { target, newFormat, keepSize }: ConversionRequest,
  { locate }: TaskContext,
): Promise<Converted & Choices> {
  const file = await openRequest({ ...target, content: NOTHING, type: extensionOf(target.path) }, locate);
  const [fitting, notes] = [await fittingSize(file, picture), newFormat ? [] : [problem(words.noModel)]];
  const size = await requiredSize(file, keepSize ? fitting : picture);
  const converted = await writeNew(scaled(picture, size, notes), file, newFormat);
  return {
    ...converted,
    losses: [...notes, ...converted.losses],
    isOversized: !isSameSize(fitting, picture),
  };
}

/** A picture can be scaled to the size of its frame or sheet or, if it is empty, to what the type has room for. */
async function repaintSprite(
  { file, exported }: Version,
  pictures: SpritePicture[],
  { keepSize, ownAlpha }: ConversionSettings,
): Promise<Converted & Choices> {
  const [sprite, notes, choices] = [await file.decode('sprite'), [] as Problem[], {} as Choices];
  const frames = sprite.directions.flat();
  const fitted: SpritePicture[] = [];
  for (const picture of pictures.toSorted((a, b) => Number(!b.frame) - Number(!a.frame))) {
    const before = exported(picture);
    const frame: Size = picture.frame
      ? frameAt(sprite, picture.frame)
      : frames.length === 1
        ? frames[0]
        : before;
    const isEmpty = frame.width * frame.height === 0;
    const size = isEmpty ? await fittingSize(file, picture) : frame;
    if (!isSameSize(picture, size)) choices[isEmpty ? 'isOversized' : 'differsInSize'] = true;
    const fit = keepSize ? scaled(picture, size, notes) : picture;
    if (isSameSize(fit, before) && alphaBitsNeeded(fit) === 0 && alphaBitsNeeded(before) > 0)
      choices.lacksAlpha = true;
    fitted.push({ ...fit, ownAlpha });
  }
  const converted = await write(fitted, file);
  return { ...converted, ...choices, losses: [...notes, ...converted.losses] };
}

/** A texture keeps what the paint program could not: its alpha, and the colours under that. */
async function repaintTexture(
  { file, exported }: Version,
  brought: Picture,
  { keepSize, ownAlpha }: ConversionSettings,
): Promise<Converted & Choices> {
  const [before, notes] = [exported(), [] as Problem[]];
  const differsInSize = !isSameSize(brought, before);
  const required = await requiredSize(file, brought, before);
  const size = keepSize ? before : required;
  if (differsInSize && isSameSize(size, brought))
    notes.push(problem(words.otherSize, { from: sizeInWords(before), to: sizeInWords(brought) }));
  let picture = differsInSize ? scaled(brought, size, notes) : withHiddenColors(brought, before);
  const changesHidden = !differsInSize && hiddenColorsDiffer(picture, before);

  const lacksAlpha = alphaBitsNeeded(brought) === 0 && alphaBitsNeeded(before) > 0;
  if (lacksAlpha) notes.push(problem(ownAlpha ? words.alphaWiped : pixelWords.alphaKept));
  if (lacksAlpha && !ownAlpha) picture = withAlphaOf(picture, before);
  const isSame = looksTheSame(picture, before) && !hiddenColorsDiffer(picture, before);
  const converted = isSame
    ? { bytes: file.bytes, format: before.format, losses: [] }
    : await write([picture], file);
  if (changesHidden) {
    const isStored = hiddenColorsDiffer(await readBack(converted, file), before);
    notes.push(problem(isStored ? words.hiddenColorsChange : words.hiddenColorsLost));
  }
  const losses = [...notes, ...converted.losses];
  return { ...converted, losses, differsInSize: !isSameSize(required, before), lacksAlpha };
}

export async function convertPictures(
  request: ConversionRequest,
  context: TaskContext,
): Promise<ConversionOutcome> {
  const current = request.newFormat ? undefined : await versionAt(request.target.content, request, context);
  const pictures = await readSources(request, current, context);
  if (request.newFormat) return { kind: 'converted', ...(await convertAnew(pictures[0], request, context)) };
  const original = await versionAt(request.original, request, context);
  const differing = pictures.filter((picture) => !isExportOf(current, picture));
  // An extraction can be older than a pending change. Its untouched pictures must not undo that by halves.
  const isLone = request.sources.length === 1;
  const isLoneFrame = isLone && request.sources[0].frame !== undefined;
  const changed = differing.filter((picture) => isLoneFrame || !isExportOf(original, picture));
  if (changed.length === 0) return { kind: differing.length === 1 && isLone ? 'original' : 'unchanged' };

  const places = changed.map(({ frame }) => `${frame?.direction} ${frame?.index}`);
  if (new Set(places).size < places.length) fail(words.severalSources);
  const model = current ?? original;
  if (model?.file.type!.kind === 'picture') {
    const converted = await repaintTexture(model, changed[0], request);
    // A change that was left out must be told, though the file stays as it is.
    const isTold = converted.lacksAlpha || converted.losses.some(({ code }) => code === 'hiddenColorsLost');
    const isNew = !current || !equalBytes(current.file.bytes, converted.bytes);
    return isNew || (isTold && !request.original)
      ? { kind: 'converted', ...converted }
      : { kind: 'unchanged' };
  }
  const converted = await (model
    ? repaintSprite(model, changed, request)
    : convertAnew(changed[0], request, context));
  if (current && equalBytes(current.file.bytes, converted.bytes)) return { kind: 'unchanged' };
  return { kind: 'converted', frame: changed.length === 1 ? changed[0].frame : undefined, ...converted };
}
