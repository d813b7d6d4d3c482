import { folderOf, pathKey, withoutExtension } from '../../../base/paths';
import { problem, toLocalProblem } from '../../../base/problems';
import type { FileContext, RelatedFile } from '../../../contracts/fileType';
import type { Palette } from '../../../contracts/views/picture';
import type { Coloring } from '../../../contracts/views/sprite';
import { decodePalette } from '../../palette/decode';
import { greyPalette } from '../pixels/palette';
import { PALETTE } from './paletteCompanion';
import { words } from './words';

export interface UsualPalettes {
  /** Match the lower-case paths of the palettes that a format is usually drawn with, the most general first. */
  paths: readonly RegExp[];
  /** The game's archive that has them. */
  archive: string;
}

/** StarCraft keeps rows of indexes in small PCX files, whose own colours may be anything. */
const LOOKUP_TABLES =
  /((^|\/)t(unit|select|minimap|hpbar|icon|wire|blink|effect|font\w*)|(^|\/)tileset\/.*)\.pcx$/;

export const readPalette = async (file: RelatedFile): Promise<Palette> =>
  decodePalette(await file.read(), file.path);

/** The user's files, then those of the open archives, the likeliest first. Those that suit are applied unasked. */
async function rankPalettes(
  { path, resolve }: FileContext,
  usual: UsualPalettes,
): Promise<{ file: RelatedFile; suits: boolean }[]> {
  const sprite = pathKey(path);
  const tests = [
    (other: string) => withoutExtension(other) === withoutExtension(sprite),
    (other: string) =>
      folderOf(sprite) !== '' && folderOf(other) === folderOf(sprite) && !LOOKUP_TABLES.test(other),
    ...usual.paths.map((pattern) => (other: string) => pattern.test(other)),
  ];
  return (await resolve(PALETTE.names))
    .map((file) => {
      const key = pathKey(file.path);
      const rank = tests.findIndex((test) => test(key));
      return {
        file,
        rank: file.isSupplied ? -1 : rank >= 0 ? rank : tests.length + Number(key.endsWith('.pcx')),
      };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ file, rank }) => ({ file, suits: rank < tests.length }));
}

export async function paletteChoices(context: FileContext, usual: UsualPalettes): Promise<string[]> {
  return (await rankPalettes(context, usual)).map(({ file }) => file.path);
}

/** For a sprite with no colours of its own: the user's choice, else the first that suits and can be read, else grey. */
export async function findColoring(context: FileContext, usual: UsualPalettes): Promise<Coloring> {
  const common = { scope: context.extension, hasOwn: false };
  const grey = { ...common, palette: greyPalette(), source: '' };
  const chosenPath = context.options.palettes?.[common.scope];
  if (chosenPath === '') return { ...grey, warning: problem(words.greyByChoice) };
  const [chosen] = chosenPath ? await context.resolve(chosenPath) : [];
  const files = chosen
    ? [chosen]
    : (await rankPalettes(context, usual)).flatMap(({ file, suits }) => (suits ? file : []));
  for (const file of files) {
    try {
      return { ...common, palette: await readPalette(file), source: file.path };
    } catch (error) {
      toLocalProblem(error);
    }
  }
  const warning = chosen
    ? problem(words.unreadablePalette, { name: chosen.path })
    : problem(words.leftGrey, { archive: usual.archive });
  return { ...grey, warning };
}
