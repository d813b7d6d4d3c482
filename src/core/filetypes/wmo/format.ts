import { Cursor } from '../../base/cursor';
import { baseName, withoutExtension } from '../../base/paths';
import { fail, ReliquaryError, toLocalProblem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { Layer, Model, ModelMesh } from '../../contracts/views/model';
import { finishModel, PLAIN_LAYER, type WantedTexture } from '../shared/models/finishModel';
import { geometryMaker, type Vertices } from '../shared/models/geometry';
import { budgetOf } from '../shared/models/limits';
import { still } from '../shared/models/tracks';
import { words as shared } from '../shared/models/words';
import {
  chunkOf,
  groupPaths,
  pathAt,
  pathsIn,
  readChunks,
  recordsOf,
  rootPath,
  VERSION,
  type Chunks,
} from './chunks';
import { words } from './words';

const BLENDS = ['opaque', 'cutout', 'alpha', 'add', 'multiply', 'multiply'] as const;
const MATERIAL = { unlit: 1, twoSided: 4, clampAcross: 0x40, clampDown: 0x80 };
const NOT_DRAWN: Record<string, Wording> = {
  MODD: words.doodads,
  MOLT: shared.lights,
  MLIQ: words.liquids,
  MOCV: words.bakedLight,
};

function readMaterials(root: Chunks, context: FileContext): { layer: Layer; texture: WantedTexture }[] {
  return recordsOf(root, 'MOMT', 64).map((record, index) => {
    const [flags, blend, nameOffset] = [record.u32(), record.skip(4).u32(), record.u32()];
    return {
      layer: {
        ...PLAIN_LAYER,
        texture: still(index),
        blend: BLENDS[blend] ?? 'opaque',
        isUnlit: Boolean(flags & MATERIAL.unlit),
        isTwoSided: Boolean(flags & MATERIAL.twoSided),
        writesDepth: blend < 2 || blend >= BLENDS.length,
      },
      texture: {
        source: 'file',
        reference: pathAt(chunkOf(root, 'MOTX'), nameOffset, context),
        repeats: [!(flags & MATERIAL.clampAcross), !(flags & MATERIAL.clampDown)],
      },
    };
  });
}

function verticesOf(group: Chunks): Vertices {
  const floats = (tag: string, size: number): Vertices['position'] => {
    const cursor = new Cursor(chunkOf(group, tag));
    return group.has(tag) ? (vertex, axis) => cursor.seek((vertex * size + axis) * 4).f32() : () => 0;
  };
  return {
    count: Math.floor(chunkOf(group, 'MOVT').length / 12),
    position: floats('MOVT', 3),
    normal: floats('MONR', 3),
    uv: floats('MOTV', 2),
  };
}

/** Takes a root with all its groups, or one group with the materials of its root. */
async function decodeWmo(bytes: Uint8Array, context: FileContext): Promise<Model> {
  const missing: Model['missing'] = [];
  async function load(path: string): Promise<Chunks | undefined> {
    const [file] = await context.resolve(path);
    if (!file) return void missing.push({ path });
    return file
      .read()
      .then(readChunks)
      .catch((error: unknown) => void missing.push({ path, problem: toLocalProblem(error) }));
  }
  const notDrawn = new Set<Wording>();
  function noteNotDrawn(chunks: Chunks): void {
    for (const [tag, what] of Object.entries(NOT_DRAWN)) if (chunks.get(tag)?.length) notDrawn.add(what);
  }

  const own = readChunks(bytes);
  const isRoot = own.has('MOHD');
  const root = isRoot ? own : await load(rootPath(context));
  const materials = root ? readMaterials(root, context) : [];
  noteNotDrawn(own);

  const counts = { vertices: 0, triangles: 0, bones: 0 };
  const [makeGeometry, spendLayers] = [geometryMaker(), budgetOf('layers')];
  const meshes: ModelMesh[] = [];
  const paths = isRoot ? groupPaths(own, context) : [context.path];
  for (const path of paths) {
    const group = isRoot ? await load(path) : own;
    if (!group) continue;
    const [vertices, indices] = [verticesOf(group), new Cursor(chunkOf(group, 'MOVI'))];
    counts.vertices += vertices.count;
    counts.triangles += Math.floor(indices.remaining / 6);
    noteNotDrawn(group);
    // Triangles outside every batch are only for collisions.
    for (const batch of recordsOf(group, 'MOBA', 24)) {
      spendLayers(1);
      const [first, count, material] = [batch.seek(12).u32(), batch.u16(), batch.seek(23).u8()];
      meshes.push({
        name: withoutExtension(baseName(path)),
        ...makeGeometry(vertices, count, (at) => indices.seek((first + at) * 2).u16()),
        layers: [materials[material]?.layer ?? PLAIN_LAYER],
      });
    }
  }
  if (isRoot && paths.length > 0 && missing.length === paths.length) {
    const [{ path, problem }] = missing;
    if (problem) throw new ReliquaryError(problem);
    fail(shared.shapeMissing, { path });
  }
  const textures = materials.map(({ texture }) => texture);
  return finishModel(
    {
      format: `WMO ${VERSION}`,
      counts,
      meshes,
      bones: [],
      animations: [],
      textures,
      teamColours: [],
      skins: [],
      missing,
      adviceFor: () => shared.openWowArchives,
      notDrawn: [...notDrawn],
    },
    context,
  );
}

export const format: FileFormat = {
  decode: { model: decodeWmo },
  references(bytes, context) {
    const chunks = readChunks(bytes);
    if (!chunks.has('MOHD')) return [[rootPath(context)]];
    // Placed models kept their names from before the M2 format.
    const placed = pathsIn(chunkOf(chunks, 'MODN'), context).map((reference) =>
      reference.map((path) => path.replace(/\.md[xl]$/i, '.m2')),
    );
    return [
      ...groupPaths(chunks, context).map((path) => [path]),
      ...pathsIn(chunkOf(chunks, 'MOTX'), context),
      ...placed,
    ];
  },
};
