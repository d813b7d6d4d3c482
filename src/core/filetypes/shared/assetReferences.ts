import { baseName, extensionOf, pathKey, tidyPath, withoutExtension } from '../../base/paths';
import type { FileContext, Reference } from '../../contracts/fileType';

export const ASSET_PATH = /\.(mdl|mdx|blp|tga|dds|wav|mp3|flac|ogg|ai|toc|fdf|ttf)$/i;

/** A path as one of Warcraft III's files gives it. */
export interface NamedAsset {
  path: string;
  at?: Reference['place'];
  /** What it is, where the path may leave out the extension. */
  kind?: 'model' | 'picture';
  /** A doodad's model may come in numbered variations. */
  hasVariations?: boolean;
}

/** Where a path has one of these, the game tries them all. */
const ALIKE = { model: ['mdx', 'mdl'], picture: ['blp', 'tga', 'dds'], sound: ['wav', 'mp3', 'flac', 'ogg'] };
/** How authors ask for no file at all. */
const NOTHING = /^\W*(_|none|null|dummy|no|nothing)?\s*$/i;
const MOST_VARIATIONS = 10;
const MOST_PATH_LENGTH = 260;

export function spellingsOf({ path: stored, kind }: NamedAsset): string[] {
  const path = stored.trim();
  const hasExtension = ASSET_PATH.test(path);
  const stem = hasExtension ? path.replace(ASSET_PATH, '') : path;
  if (NOTHING.test(stem) || path.length > MOST_PATH_LENGTH || (!hasExtension && !kind)) return [];
  const extensions = hasExtension
    ? Object.values(ALIKE).find((each) => each.includes(extensionOf(path)))
    : ALIKE[kind!];
  const others = (extensions ?? []).map((extension) => `${stem}.${extension}`);
  return [
    ...new Map(
      [...(hasExtension ? [path] : []), ...others].map((each) => [pathKey(each), tidyPath(each)]),
    ).values(),
  ];
}

/** Where the game looks for the picture that it shows while an icon's button is disabled. */
export const disabledTwinOf = (icon: string): string =>
  `ReplaceableTextures/CommandButtonsDisabled/DIS${baseName(tidyPath(icon))}`;

/** The files that the game takes along with one, where they exist. */
function companionsOf({ hasVariations }: NamedAsset, path: string): string[] {
  const [stem, extension] = [withoutExtension(path), extensionOf(path)];
  if (ALIKE.picture.includes(extension)) return spellingsOf({ path: disabledTwinOf(path) });
  if (!ALIKE.model.includes(extension)) return [];
  const endings = ['_Portrait', ...Array(hasVariations ? MOST_VARIATIONS : 0).keys()];
  return endings.map((ending) => `${stem}${ending}.mdx`);
}

/** Each file once, at the first place that names it. */
export async function assetReferences(
  assets: readonly NamedAsset[],
  { resolve }: FileContext,
): Promise<Reference[]> {
  const references = new Map<string, Reference>();
  const companions = new Set<string>();
  for (const asset of assets) {
    const spellings = spellingsOf(asset);
    if (spellings.length === 0 || references.has(pathKey(spellings[0]))) continue;
    if (asset.hasVariations) spellings.push(`${withoutExtension(spellings[0])}0.mdx`);
    references.set(pathKey(spellings[0]), Object.assign(spellings, { place: asset.at }));
    for (const path of companionsOf(asset, spellings[0])) companions.add(path);
  }
  const found = (await Promise.all(Array.from(companions, resolve))).flat();
  return [...references.values(), ...found.flatMap(({ path, isElsewhere }) => (isElsewhere ? [] : [[path]]))];
}
