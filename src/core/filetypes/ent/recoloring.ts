import { baseName, folderOf, joinPath, pathKey, withoutExtension } from '../../base/paths';
import { problem, toLocalProblem } from '../../base/problems';
import type { FileContext } from '../../contracts/fileType';
import type { Palette } from '../../contracts/views/picture';
import type { Coloring } from '../../contracts/views/sprite';
import { readPalettePack } from '../palette-pack/decode';
import { paletteOfBgr } from '../palette/decode';
import { readPalette } from '../shared/sprites/coloring';
import { PALETTE } from '../shared/sprites/paletteCompanion';
import { words } from '../shared/sprites/words';

const PACK = /(^|\/)ColorPalette\.pak$/i;
/** A chart is named after its sprite, with a letter for the colour. */
const CHART = /[a-z]\.tga$/i;

async function packedPalettes({ resolve }: FileContext): Promise<Map<string, Palette>> {
  const [pack] = await resolve(PACK);
  return pack ? readPalettePack(await pack.read()) : new Map();
}

/** As the game does: from the pack, else from a chart beside the sprite. */
async function paletteNamed(name: string, context: FileContext): Promise<Palette | undefined> {
  const packed = (await packedPalettes(context)).get(name);
  if (packed) return packed;
  for (const path of [name, joinPath(folderOf(context.path), name)]) {
    const [file] = await context.resolve(path);
    if (file) return readPalette(file);
  }
  return undefined;
}

/** The sprite's own palette, unless the user chose another for it. */
export async function entColoring(ownBgr: Uint8Array, context: FileContext): Promise<Coloring> {
  const own = { palette: paletteOfBgr(ownBgr), source: '', hasOwn: true, scope: pathKey(context.path) };
  const name = context.options.palettes?.[own.scope];
  if (!name) return own;
  const palette = await paletteNamed(name, context).catch((error: unknown) => void toLocalProblem(error));
  return palette
    ? { ...own, palette, source: name }
    : { ...own, warning: problem(words.unreadablePalette, { name }) };
}

/** The user's, then those named after the sprite, then the rest of the pack, since a record may name any. */
export async function recoloringChoices(context: FileContext): Promise<string[]> {
  const stem = withoutExtension(baseName(pathKey(context.path)));
  // A monster's sprite has a letter of its own, which the colour's takes the place of.
  const isOwn = (name: string): boolean =>
    [stem, stem.slice(0, -1)].includes(withoutExtension(baseName(pathKey(name))).slice(0, -1));
  const packed = [...(await packedPalettes(context)).keys()];
  const charts = (await context.resolve(CHART)).map(({ path }) => path).filter(isOwn);
  const supplied = (await context.resolve(PALETTE.names)).flatMap(({ path, isSupplied }) =>
    isSupplied ? path : [],
  );
  return [...new Set([...supplied, ...packed.filter(isOwn), ...charts, ...packed])];
}
