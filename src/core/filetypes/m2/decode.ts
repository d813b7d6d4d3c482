import { toLocalProblem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { FileContext } from '../../contracts/fileType';
import type { Bone, Layer, Model } from '../../contracts/views/model';
import { finishModel } from '../shared/models/finishModel';
import { finite, geometryMaker, type Vertices } from '../shared/models/geometry';
import { checkCount } from '../shared/models/limits';
import { orderBones, type Skeleton } from '../shared/models/skeleton';
import { still } from '../shared/models/tracks';
import { words as shared } from '../shared/models/words';
import { checkPreviewSize } from '../shared/limits';
import { animationPath, readTextures, TEXTURE_TYPES } from './companions';
import { M2KeyReader, SHARE, VECTOR } from './keys';
import { M2File } from './m2File';
import { animationsOf, readSequences, type Sequence } from './sequences';
import { readView, type Batch, type Section } from './view';
import { words } from './words';

const BLENDS = ['opaque', 'cutout', 'alpha', 'add', 'add', 'multiply', 'multiply'] as const;
const MATERIAL = { unlit: 1, twoSided: 4, noDepthWrite: 16 };
const BONE = { billboard: 8, billboardAboutZ: 64 };

/** A sequence whose .anim file is missing keeps the rest pose. */
async function loadKeyFiles(
  file: M2File,
  sequences: Sequence[],
  context: FileContext,
): Promise<Pick<Model, 'missing'> & { keyFiles: (Uint8Array | undefined)[] }> {
  const missing: Model['missing'] = [];
  let size = 0;
  async function load(path: string): Promise<Uint8Array | undefined> {
    const [found] = await context.resolve(path);
    if (!found) return void missing.push({ path });
    const bytes = await found
      .read()
      .catch((error: unknown) => void missing.push({ path, problem: toLocalProblem(error) }));
    checkPreviewSize((size += bytes?.length ?? 0));
    return bytes;
  }
  const keyFiles = [];
  for (const sequence of sequences) {
    if (sequence.isExternal) keyFiles.push(await load(animationPath(context, sequence)));
    else keyFiles.push(sequence.aliasOf === undefined ? file.bytes : undefined);
  }
  return { keyFiles, missing };
}

function readSkeleton(file: M2File, keys: M2KeyReader): Skeleton {
  checkCount('bones', file.count('bones'));
  const headBytes = file.isClassic ? 12 : 16;
  const bones = file
    .items('bones', headBytes + 3 * file.trackBytes + 12)
    .map((item, index): [number, Bone] => {
      const [flags, parent] = [item.skip(4).u32(), item.i16()];
      const motion = keys.motion(item.skip(headBytes - 10), true);
      const pivot = [item.f32(), item.f32(), item.f32()].map(finite);
      const billboard =
        flags & BONE.billboard ? 'free' : flags & BONE.billboardAboutZ ? 'upright' : undefined;
      return [index, { name: `Bone ${index}`, parent, pivot, billboard, ...motion }];
    });
  return orderBones(new Map(bones));
}

function verticesOf(file: M2File, { indexOf }: Skeleton): Vertices {
  const items = file.items('vertices', 48);
  const floats = (field: number) => (vertex: number, axis: number) =>
    items.at(vertex, field + axis * 4).f32();
  return {
    count: items.count,
    position: floats(0),
    normal: floats(20),
    uv: floats(32),
    influences: (vertex) =>
      [0, 1, 2, 3].map((slot) => [
        indexOf(items.at(vertex, 16 + slot).u8()),
        items.at(vertex, 12 + slot).u8(),
      ]),
  };
}

function layerReader(file: M2File, keys: M2KeyReader): (batch: Batch) => Layer {
  for (const name of ['colours', 'opacities', 'textureMotions'] as const)
    checkCount('layers', file.count(name));
  const colours = file
    .items('colours', 2 * file.trackBytes)
    .map((item) => [keys.track(item, VECTOR), keys.track(item, SHARE)]);
  const opacities = file.items('opacities', file.trackBytes).map((item) => keys.track(item, SHARE));
  const motions = file.items('textureMotions', 3 * file.trackBytes).map((item) => keys.motion(item, false));
  const materials = file.items('materials', 4);
  const mappings = file.items('mappingLookup', 2);
  return (batch) => {
    const material = materials.at(batch.material);
    const [flags, blend] = [material.u16(), material.u16()];
    const [tint, fade] = colours[batch.colour] ?? [];
    const opacity = opacities[file.items('opacityLookup', 2).lookUp(batch.opacity)];
    return {
      texture: still(file.items('textureLookup', 2).lookUp(batch.texture)),
      blend: BLENDS[blend] ?? 'alpha',
      // Many tracks have a key for the first sequence only, and mean it for all.
      tint: { rest: tint ? [...tint.values.subarray(0, 3)] : [1, 1, 1], track: tint },
      opacities: [fade, opacity].map((track) => ({ rest: [track?.values[0] ?? 1], track })),
      textureMotion: motions[file.items('textureMotionLookup', 2).lookUp(batch.textureMotion)],
      isUnlit: Boolean(flags & MATERIAL.unlit),
      isTwoSided: Boolean(flags & MATERIAL.twoSided),
      writesDepth: blend < 3 && !(flags & MATERIAL.noDepthWrite),
      isReflection: batch.mapping < mappings.count && mappings.lookUp(batch.mapping) < 0,
    };
  };
}

const BARE_EARS = 702;

/** A character holds every hair style and piece of clothing, a hundred ids for each kind. */
const isUsuallyWorn = ({ id }: Section): boolean => id === 0 || id % 100 === 1 || id === BARE_EARS;

export async function decodeM2(bytes: Uint8Array, context: FileContext): Promise<Model> {
  const file = new M2File(bytes);
  const sequences = readSequences(file);
  const view = await readView(file, context);
  const { keyFiles, missing } = await loadKeyFiles(file, sequences, context);
  const keys = new M2KeyReader(file, sequences, keyFiles);
  const skeleton = readSkeleton(file, keys);
  const { textures, skins } = await readTextures(file, context);
  const vertices = verticesOf(file, skeleton);

  const isCharacter = skins.some(({ id }) => id === TEXTURE_TYPES.body);
  const sections = isCharacter ? view.sections.filter(isUsuallyWorn) : view.sections;
  const [makeGeometry, readLayer] = [geometryMaker(), layerReader(file, keys)];
  const meshes = sections.map(({ id, firstIndex, indexCount, batches }) => ({
    name: `Section ${id}`,
    ...makeGeometry(vertices, indexCount, (at) => view.vertexAt(firstIndex + at)),
    layers: batches.map(readLayer),
  }));

  const notDrawn: Wording[] = (['particles', 'ribbons', 'lights'] as const)
    .filter((name) => file.count(name) > 0)
    .map((name) => shared[name]);
  if (sections.length < view.sections.length) notDrawn.push(words.alternatives);
  if (sections.some(({ batches }) => batches.some(({ textureCount }) => textureCount > 1)))
    notDrawn.push(words.secondTextures);
  const counts = {
    vertices: vertices.count,
    triangles: Math.floor(view.indexCount / 3),
    bones: skeleton.bones.length,
  };
  return finishModel(
    {
      format: `M2 ${file.version}`,
      counts,
      meshes,
      bones: skeleton.bones,
      animations: animationsOf(sequences),
      textures,
      teamColours: [],
      skins,
      missing,
      adviceFor: () => shared.openWowArchives,
      notDrawn,
    },
    context,
  );
}
