import { toLocalProblem } from '../../../base/problems';
import type { Wording } from '../../../base/wording';
import type { FileContext, Reference } from '../../../contracts/fileType';
import type { Layer, Model, ModelTexture } from '../../../contracts/views/model';
import type { Picture } from '../../../contracts/views/picture';
import { follow } from '../references';
import { budgetOf, checkCount } from './limits';
import { still } from './tracks';
import { words } from './words';

export type WantedTexture = Pick<ModelTexture, 'source' | 'repeats'> & { reference: Reference };

/** As a format reads it: its textures are not loaded yet, and a layer's index into them may be out of range. */
export type BareModel = Omit<Model, 'textures' | 'advice'> & {
  textures: WantedTexture[];
  /** Where a file of this path is likely to be. */
  adviceFor(path: string): Wording;
};

/** Its texture is none of the model's, so it is drawn in grey. */
export const PLAIN_LAYER: Layer = {
  texture: still(-1),
  blend: 'opaque',
  tint: still(1, 1, 1),
  opacities: [],
  isUnlit: false,
  isTwoSided: false,
  writesDepth: true,
};

const UNNAMED: WantedTexture = { source: 'file', reference: [], repeats: [true, true] };

/** Keeps the textures that a layer uses, and numbers them anew. */
function keepUsedTextures(model: BareModel): BareModel {
  const places = new Map<WantedTexture, number>();
  const placeOf = (index: number): number => {
    const texture = model.textures[index] ?? UNNAMED;
    if (!places.has(texture)) places.set(texture, places.size);
    return places.get(texture)!;
  };
  const renumbered = new Map<Layer['texture'], Layer['texture']>();
  const renumber = (texture: Layer['texture']): Layer['texture'] => {
    const { rest, track } = texture;
    if (!renumbered.has(texture))
      renumbered.set(texture, {
        rest: rest.map(placeOf),
        track: track && { ...track, interpolation: 'step', values: track.values.map(placeOf) },
      });
    return renumbered.get(texture)!;
  };
  const meshes = model.meshes.map((mesh) => ({
    ...mesh,
    layers: mesh.layers.map((layer) => ({ ...layer, texture: renumber(layer.texture) })),
  }));
  return { ...model, meshes, textures: [...places.keys()] };
}

async function loadTextures({ adviceFor, ...bare }: BareModel, context: FileContext): Promise<Model> {
  const missing = [...bare.missing];
  const spendPixels = budgetOf('pixels');
  async function load(reference: Reference): Promise<Picture | undefined> {
    const file = await follow(reference, context);
    if (!file) return void missing.push({ path: reference[0] });
    try {
      spendPixels(0);
      const { width, height, rgba } = await file.decode('picture', { hasHiddenAlpha: true });
      spendPixels(width * height);
      return { width, height, rgba };
    } catch (error) {
      return void missing.push({ path: file.path, problem: toLocalProblem(error) });
    }
  }
  const pictures = new Map<string, Picture | undefined>();
  const textures: ModelTexture[] = [];
  for (const { reference, ...texture } of bare.textures) {
    const [path = ''] = reference;
    const key = path.toLowerCase();
    if (path && !pictures.has(key)) pictures.set(key, await load(reference));
    textures.push({ ...texture, path, picture: pictures.get(key) });
  }
  const advice = new Set(missing.flatMap(({ path, problem }) => (problem ? [] : [adviceFor(path)])));
  if (bare.skins.some(({ chosen }) => !chosen)) advice.add(words.noSkinBeside);
  return { ...bare, textures, missing, advice: [...advice] };
}

/** Half of all models lack a texture. A surface without one turns grey, but a grey glow would only hide the rest. */
function standInForMissing(model: Model): Model {
  const isDressed = ({ texture }: Layer): boolean => {
    const { source, picture } = model.textures[texture.rest[0]];
    return source !== 'file' || picture !== undefined;
  };
  const isEffect = ({ blend }: Layer): boolean => blend === 'add' || blend === 'multiply';
  const inGrey = (layer: Layer): Layer => ({
    ...layer,
    blend: isEffect(layer) ? 'alpha' : layer.blend,
    tint: PLAIN_LAYER.tint,
    isUnlit: false,
    writesDepth: true,
  });
  const meshes = model.meshes.flatMap((mesh) => {
    const base = mesh.layers.findIndex(({ texture }) => model.textures[texture.rest[0]].picture);
    const layers = mesh.layers.flatMap((layer, index) => {
      if (isDressed(layer)) return layer;
      return isEffect(layer) || (base >= 0 && base < index) ? [] : inGrey(layer);
    });
    return layers.length > 0 ? { ...mesh, layers } : [];
  });
  const isOnlyEffects = meshes.length === 0;
  return {
    ...model,
    meshes: isOnlyEffects
      ? model.meshes.map((mesh) => ({ ...mesh, layers: mesh.layers.map(inGrey) }))
      : meshes,
  };
}

function withoutReflections(model: BareModel): BareModel {
  const isOverlaid = (layer: Layer, index: number): boolean => index > 0 && Boolean(layer.isReflection);
  if (!model.meshes.some(({ layers }) => layers.some(isOverlaid))) return model;
  return {
    ...model,
    meshes: model.meshes.map((mesh) => ({
      ...mesh,
      layers: mesh.layers.filter((layer, index) => !isOverlaid(layer, index)),
    })),
    notDrawn: [...model.notDrawn, words.reflections],
  };
}

/** The last step of every model format. */
export async function finishModel(read: BareModel, context: FileContext): Promise<Model> {
  const meshes = read.meshes.filter(({ indices, layers }) => indices.length > 0 && layers.length > 0);
  const bare = keepUsedTextures(withoutReflections({ ...read, meshes }));
  checkCount('files', bare.textures.length);
  const hasTeam = bare.textures.some(({ source }) => source !== 'file');
  return standInForMissing(
    await loadTextures({ ...bare, teamColours: hasTeam ? bare.teamColours : [] }, context),
  );
}
