import type { model as war3 } from 'war3-model';
import { fail } from '../../base/problems';
import type { FileContext } from '../../contracts/fileType';
import type { Animated, Bone, Layer, Model, ModelMesh, Motion } from '../../contracts/views/model';
import { finishModel, PLAIN_LAYER } from '../shared/models/finishModel';
import { finite, geometryMaker, type Vertices } from '../shared/models/geometry';
import { budgetOf, checkCount } from '../shared/models/limits';
import { orderBones, type Skeleton } from '../shared/models/skeleton';
import { still } from '../shared/models/tracks';
import { readingsOf } from '../shared/references';
import { MdxKeyReader } from './keys';
import type { Geoset, MdxParts } from './parts';
import { adviceFor, carriedModels, TEAM_COLOURS, wantedTexture } from './textures';
import { words } from './words';

const BLENDS = ['opaque', 'cutout', 'alpha', 'add', 'add', 'multiply', 'multiply'] as const;
const SHADING = { unlit: 1, reflection: 2, twoSided: 16, noDepthWrite: 128 };
const NODE = { billboard: 8, billboardAboutZ: 64 };
const HAS_COLOUR = 2;

type NameReader = (stored: unknown) => string;

function readSkeleton(
  parts: MdxParts,
  keys: MdxKeyReader,
  nameOf: NameReader,
): Skeleton & { boneCount: number } {
  const pivots = parts.list('PivotPoints');
  const spend = budgetOf('bones');
  const byId = new Map<number, Bone>();
  let boneCount = 0;
  for (const { node, isBone } of parts.nodes()) {
    spend(1);
    boneCount += Number(isBone);
    // The only node of a model needs no id.
    const id = node.ObjectId ?? 0;
    if (byId.has(id)) continue;
    byId.set(id, {
      name: nameOf(node.Name),
      parent: node.Parent ?? -1,
      pivot: Array.from(pivots[id] ?? [0, 0, 0], finite),
      billboard:
        node.Flags & NODE.billboard ? 'free' : node.Flags & NODE.billboardAboutZ ? 'upright' : undefined,
      ...keys.motion(node),
    });
  }
  return { ...orderBones(byId), boneCount };
}

const isReforged = ({ Shader, Layers }: war3.Material): boolean =>
  Boolean(Shader?.startsWith('Shader_HD') || Layers[0]?.ShaderTypeId === 1);

function readLayers(material: war3.Material, keys: MdxKeyReader, textureMotions: Motion[]): Layer[] {
  // Before version 1100, the maps of a Reforged material pose as further layers.
  const layers = material.Shader?.startsWith('Shader_HD') ? material.Layers.slice(0, 1) : material.Layers;
  return layers.map(({ FilterMode = 0, Shading = 0, TextureID, Alpha, TVertexAnimId }) => {
    const texture = keys.number(TextureID, 0);
    return {
      ...PLAIN_LAYER,
      texture: texture.track ? { ...texture, rest: [texture.track.values[0]] } : texture,
      blend: BLENDS[FilterMode] ?? 'opaque',
      opacities: [keys.number(Alpha, 1)],
      textureMotion: textureMotions[TVertexAnimId ?? -1],
      isUnlit: Boolean(Shading & SHADING.unlit),
      isTwoSided: Boolean(Shading & SHADING.twoSided),
      isReflection: Boolean(Shading & SHADING.reflection),
      writesDepth: FilterMode < 2 && !(Shading & SHADING.noDepthWrite),
    };
  });
}

function readFades(parts: MdxParts, keys: MdxKeyReader): Map<number, { opacity: Animated; tint: Animated }> {
  return new Map(
    parts.list('GeosetAnims').map(({ GeosetId, Alpha, Color, Flags }) => {
      const isTinted = Color instanceof Float32Array && (Flags & HAS_COLOUR || !parts.reversesColourKeys);
      const tint = {
        rest: isTinted ? Array.from(Color, finite) : [1, 1, 1],
        track: keys.track(Color, parts.reversesColourKeys),
      };
      return [GeosetId, { opacity: keys.number(Alpha, 1), tint }];
    }),
  );
}

function verticesOf(geoset: Geoset, { indexOf }: Skeleton): Vertices {
  const { Vertices: positions, Normals, TVertices, SkinWeights, Groups, VertexGroup } = geoset;
  return {
    count: Math.floor(positions.length / 3),
    position: (vertex, axis) => positions[vertex * 3 + axis],
    normal: (vertex, axis) => Normals?.[vertex * 3 + axis],
    uv: (vertex, axis) => TVertices[0]?.[vertex * 2 + axis],
    influences: (vertex) =>
      SkinWeights
        ? [0, 1, 2, 3].map((slot) => [
            indexOf(SkinWeights[vertex * 8 + slot]),
            SkinWeights[vertex * 8 + 4 + slot],
          ])
        : Array.from(Groups?.[VertexGroup[vertex] ?? 0]?.slice(0, 4) ?? [], (id) => [indexOf(id), 1]),
  };
}

export function decodeMdx(parts: MdxParts, context: FileContext): Promise<Model> {
  const nameOf: NameReader = (stored) => readingsOf(String(stored ?? ''), context)[0];
  const sequences = parts.list('Sequences');
  checkCount('animations', sequences.length);
  const keys = new MdxKeyReader(parts.list('GlobalSequences'));
  const skeleton = readSkeleton(parts, keys, nameOf);
  const textureMotions = parts.list('TextureAnims').map((motion) => keys.motion(motion));
  const materials = parts.list('Materials');
  const layersOfMaterials = materials.map((material) => readLayers(material, keys, textureMotions));
  const fades = readFades(parts, keys);

  const counts = { vertices: 0, triangles: 0, bones: skeleton.boneCount };
  const [makeGeometry, spendLayers] = [geometryMaker(), budgetOf('layers')];
  const meshes: { mesh: ModelMesh; plane: number }[] = [];
  let index = -1;
  for (const geoset of parts.geosets()) {
    const { Faces, MaterialID, LevelOfDetail = 0 } = geoset;
    if (!Faces || !geoset.Vertices) fail(words.damagedPart, { part: 'Geoset' });
    const vertices = verticesOf(geoset, skeleton);
    const layers = layersOfMaterials[MaterialID] ?? [PLAIN_LAYER];
    const { opacity = still(1), tint = PLAIN_LAYER.tint } = fades.get(++index) ?? {};
    spendLayers(layers.length || 1);
    counts.vertices += vertices.count;
    counts.triangles += Math.floor(Faces.length / 3);
    if (LevelOfDetail > 0) continue;
    const mesh = {
      name: nameOf(geoset.Name) || `Geoset ${index}`,
      ...makeGeometry(vertices, Faces.length, (at) => Faces[at]),
      layers: layers.map((layer) => ({ ...layer, tint, opacities: [...layer.opacities, opacity] })),
    };
    meshes.push({ mesh, plane: materials[MaterialID]?.PriorityPlane ?? 0 });
  }

  const notDrawn = new Set(parts.effects);
  if (carriedModels(parts, context).length > 0) notDrawn.add(words.attachedModels);
  if (materials.some(isReforged)) notDrawn.add(words.reforgedMaps);
  return finishModel(
    {
      format: parts.format,
      counts,
      meshes: meshes.sort((a, b) => a.plane - b.plane).map(({ mesh }) => mesh),
      bones: skeleton.bones,
      // The parser reads times as signed, but keeps an interval unsigned.
      animations: sequences.map(({ Name, Interval }) => ({
        name: nameOf(Name),
        start: Interval?.[0] | 0,
        end: Interval?.[1] | 0,
      })),
      textures: parts.list('Textures').map((texture) => wantedTexture(texture, context)),
      teamColours: TEAM_COLOURS,
      skins: [],
      missing: [],
      adviceFor,
      notDrawn: [...notDrawn],
    },
    context,
  );
}
