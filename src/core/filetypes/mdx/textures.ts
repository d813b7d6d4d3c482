import type { model as war3 } from 'war3-model';
import { extensionOf, withoutExtension } from '../../base/paths';
import type { Wording } from '../../base/wording';
import type { FileContext, Reference } from '../../contracts/fileType';
import type { TeamColour } from '../../contracts/views/model';
import type { WantedTexture } from '../shared/models/finishModel';
import { referenceTo } from '../shared/references';
import type { MdxParts } from './parts';
import { words } from './words';

export const TEAM_COLOURS: TeamColour[] = [
  { name: words.red, rgb: 0xff0303 },
  { name: words.blue, rgb: 0x0042ff },
  { name: words.teal, rgb: 0x1ce6b9 },
  { name: words.purple, rgb: 0x540081 },
  { name: words.yellow, rgb: 0xfffc01 },
  { name: words.orange, rgb: 0xfe8a0e },
  { name: words.green, rgb: 0x20c000 },
  { name: words.pink, rgb: 0xe55bb0 },
  { name: words.grey, rgb: 0x959697 },
  { name: words.lightBlue, rgb: 0x7ebff1 },
  { name: words.darkGreen, rgb: 0x106246 },
  { name: words.brown, rgb: 0x4e2a04 },
  { name: words.black, rgb: 0x282828 },
];

const TEAM_SOURCES: Record<number, WantedTexture['source']> = { 1: 'teamColour', 2: 'teamGlow' };

/** What the game puts in for a replaceable id, unless a map says otherwise. */
const REPLACEABLE: Record<number, string> = {
  11: 'Cliff/Cliff0',
  31: 'LordaeronTree/LordaeronSummerTree',
  32: 'AshenvaleTree/AshenTree',
  33: 'BarrensTree/BarrensTree',
  34: 'NorthrendTree/NorthTree',
  35: 'Mushroom/MushroomTree',
  36: 'RuinsTree/RuinsTree',
  37: 'OutlandMushroomTree/MushroomTree',
};

/** The game tries other extensions: Reforged's models say ".tif" and mean ".dds", and ".mdl" means ".mdx". */
function withExtensions(reference: Reference, ...extensions: string[]): Reference {
  return reference.flatMap((path) => [
    path,
    ...extensions
      .filter((other) => other !== extensionOf(path))
      .map((other) => `${withoutExtension(path)}.${other}`),
  ]);
}

export function wantedTexture(
  { Image = '', ReplaceableId = 0, Flags }: war3.Texture,
  context: FileContext,
): WantedTexture {
  const source = TEAM_SOURCES[ReplaceableId] ?? 'file';
  const stock = REPLACEABLE[ReplaceableId] && `ReplaceableTextures/${REPLACEABLE[ReplaceableId]}.blp`;
  const path = typeof Image === 'string' && Image[0] > '\0' ? Image : stock;
  return {
    source,
    reference: source === 'file' ? withExtensions(referenceTo(path ?? '', context), 'blp', 'dds', 'tga') : [],
    repeats: [Boolean((Flags ?? 0) & 1), Boolean((Flags ?? 0) & 2)],
  };
}

export function carriedModels(parts: MdxParts, context: FileContext): Reference[] {
  return parts
    .modelPaths()
    .map((path) => referenceTo(path, context))
    .filter((reference) => reference.length > 0)
    .map((reference) => (extensionOf(reference[0]) === 'mdl' ? withExtensions(reference, 'mdx') : reference));
}

const STOCK_FOLDERS =
  /^(abilities|buildings|doodads|environment|objects|replaceabletextures|sharedmodels|terrainart|textures|ui|units)\//i;

export function adviceFor(path: string): Wording {
  if (!STOCK_FOLDERS.test(path)) return words.openItsMap;
  return ['tif', 'dds'].includes(extensionOf(path)) ? words.reforgedFiles : words.openGameArchives;
}
