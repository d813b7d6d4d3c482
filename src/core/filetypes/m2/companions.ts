import { toByteString } from '../../base/bytes';
import { baseName, folderOf, joinPath, pathKey, withoutExtension } from '../../base/paths';
import type { FileContext } from '../../contracts/fileType';
import type { SkinSlot } from '../../contracts/views/model';
import type { WantedTexture } from '../shared/models/finishModel';
import { checkCount } from '../shared/models/limits';
import { referenceTo } from '../shared/references';
import { readItems, type M2File } from './m2File';
import type { Sequence } from './sequences';

const digits = (value: number, length: number): string => String(value).padStart(length, '0');

export function viewPath({ path }: FileContext, view: number): string {
  return `${withoutExtension(path)}${digits(view, 2)}.skin`;
}

export function animationPath({ path }: FileContext, { id, variation }: Sequence): string {
  return `${withoutExtension(path)}${digits(id, 4)}-${digits(variation, 2)}.anim`;
}

/** A texture's type: 0 has a path, and the game fills in the others from its tables. */
export const TEXTURE_TYPES = { named: 0, body: 1, creatureSkins: [11, 12, 13] };
const MAX_PATH_BYTES = 1024;

/** The pictures beside the model, those named most like it first. */
async function picturesBeside({ path, resolve }: FileContext): Promise<string[]> {
  const folder = joinPath(folderOf(path), '').replace(/[^\w/]/g, '\\$&');
  const stem = withoutExtension(baseName(path)).toLowerCase();
  const likeness = (other: string): number => {
    const name = baseName(other).toLowerCase();
    let length = 0;
    while (length < stem.length && name[length] === stem[length]) length++;
    return length;
  };
  return (await resolve(new RegExp(`^${folder}[^/]+\\.blp$`, 'i')))
    .map((file) => ({ path: file.path, key: pathKey(file.path), likeness: likeness(file.path) }))
    .sort((a, b) => b.likeness - a.likeness || (a.key < b.key ? -1 : 1))
    .map((file) => file.path);
}

/** A creature's second skin tends to have a 2 in its name. Failing that, each slot takes the next picture. */
function chooseSkins(types: number[], choices: string[], { options }: FileContext): SkinSlot[] {
  const taken = new Set<string | undefined>();
  return types.map((id) => {
    const free = choices.filter((path) => !taken.has(path));
    const number = TEXTURE_TYPES.creatureSkins.indexOf(id) + 1;
    const guess =
      (number > 1 && free.find((path) => baseName(path).includes(String(number)))) || (free[0] ?? choices[0]);
    taken.add(guess);
    return { id, choices, chosen: choices.find((path) => path === options.skins?.[id]) ?? guess };
  });
}

export interface M2Textures {
  textures: WantedTexture[];
  skins: SkinSlot[];
  /** Every skin that a creature may wear. */
  wardrobe: string[];
}

export async function readTextures(file: M2File, context: FileContext): Promise<M2Textures> {
  checkCount('files', file.count('textures'));
  const stored = file.items('textures', 16).map((item) => {
    const [type, flags] = [item.u32(), item.u32()];
    // The name of any other type may be left over from something else.
    const name = type === TEXTURE_TYPES.named ? readItems(item, 1) : undefined;
    const path = name?.count ? toByteString(name.at(0).bytes(Math.min(name.count, MAX_PATH_BYTES))) : '';
    return { type, flags, reference: referenceTo(path, context) };
  });
  const types = [...new Set(stored.map(({ type }) => type))]
    .filter((type) => type > 0 && type < 32)
    .sort((a, b) => a - b);
  const named = new Set(stored.flatMap(({ reference }) => reference.map(pathKey)));
  const choices =
    types.length > 0 ? (await picturesBeside(context)).filter((path) => !named.has(pathKey(path))) : [];
  const skins = chooseSkins(types, choices, context);
  const textures = stored.map(({ type, flags, reference }): WantedTexture => {
    const chosen = skins.find(({ id }) => id === type)?.chosen;
    return {
      source: 'file',
      reference: chosen ? [chosen] : reference,
      repeats: [Boolean(flags & 1), Boolean(flags & 2)],
    };
  });
  return {
    textures,
    skins,
    wardrobe: types.some((type) => TEXTURE_TYPES.creatureSkins.includes(type)) ? choices : [],
  };
}
