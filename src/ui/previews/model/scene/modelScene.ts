import {
  BufferAttribute,
  BufferGeometry,
  ClampToEdgeWrapping,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  Matrix4,
  Mesh,
  RepeatWrapping,
  Scene,
  SkinnedMesh,
  Vector3,
  type Camera,
} from 'three';
import type { Geometry, Model, ModelTexture } from '../../../../core/contracts/views/model';
import { pictureOfTexture } from '../../../../core/filetypes/shared/models/appearance';
import type { Moment } from '../../../../core/filetypes/shared/models/tracks';
import { LayerMaterial } from './layerMaterial';
import { Rig } from './rig';

const MOST_OUTLINE_POINTS = 10_000;
const IN_VIEW: ((material: LayerMaterial) => boolean)[] = [
  ({ visible, layer }) => visible && layer.blend !== 'add',
  ({ visible }) => visible,
  () => true,
];

const countOf = ({ geometry }: Mesh): number => geometry.attributes.position.count;

function bufferOf({ positions, normals, uvs, indices, skin }: Geometry): BufferGeometry {
  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2));
  if (!skin) return geometry;
  return geometry
    .setAttribute('skinIndex', new BufferAttribute(skin.joints, 4))
    .setAttribute('skinWeight', new BufferAttribute(skin.weights, 4));
}

function textureOf(source: ModelTexture, teamColour?: number): DataTexture {
  const { rgba, width, height } = pictureOfTexture(source, teamColour);
  const texture = new DataTexture(rgba, width, height);
  [texture.wrapS, texture.wrapT] = source.repeats.map((repeats) =>
    repeats ? RepeatWrapping : ClampToEdgeWrapping,
  );
  return Object.assign(texture, {
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

/** three.js drops a shader with the last material that uses it, so these wait until the next model has drawn. */
let lastMaterials: LayerMaterial[] = [];

/** A model on the graphics card, until `release` is called. */
export class ModelScene extends Scene {
  private readonly rig: Rig;
  private readonly passes: Mesh<BufferGeometry, LayerMaterial>[] = [];
  private readonly textures: DataTexture[];
  private teamColour?: number;

  constructor(readonly model: Model) {
    super();
    this.rig = new Rig(model.bones);
    this.teamColour = model.teamColours[0]?.rgb;
    this.textures = model.textures.map((texture) => textureOf(texture, this.teamColour));
    const isSolid = ({ layers }: Model['meshes'][number]): boolean =>
      layers[0].writesDepth && layers[0].blend !== 'alpha';
    for (const mesh of model.meshes.toSorted((a, b) => Number(isSolid(b)) - Number(isSolid(a)))) {
      const geometry = bufferOf(mesh);
      for (const layer of mesh.layers) {
        const pass = new (mesh.skin ? SkinnedMesh : Mesh)(geometry, new LayerMaterial(layer));
        if (pass instanceof SkinnedMesh) pass.bind(this.rig, new Matrix4());
        pass.frustumCulled = false;
        this.passes.push(pass);
        this.add(pass);
      }
    }
  }

  dress(teamColour: number | undefined, isWireframe: boolean): void {
    for (const { material } of this.passes) material.wireframe = isWireframe;
    if (teamColour === this.teamColour) return;
    this.teamColour = teamColour;
    this.model.textures.forEach((texture, index) => {
      if (texture.source === 'file') return;
      this.textures[index].dispose();
      this.textures[index] = textureOf(texture, teamColour);
    });
  }

  moveTo(moment: Moment, camera: Camera): void {
    this.rig.moveTo(moment, camera);
    for (const { material } of this.passes) material.update(moment, this.textures);
  }

  /** The points that should be in view. Glows reach far beyond a body, so they count only where there is none. */
  outline(moments: Moment[], camera: Camera): Vector3[] {
    const total = this.passes.reduce((sum, pass) => sum + countOf(pass), 0);
    const stride = Math.ceil(total / MOST_OUTLINE_POINTS);
    const pointsOf = (pass: Mesh): Vector3[] =>
      Array.from({ length: Math.ceil(countOf(pass) / stride) }, (_, at) =>
        pass.getVertexPosition(at * stride, new Vector3()),
      );
    for (const counts of IN_VIEW) {
      const points = moments.flatMap((moment) => {
        this.moveTo(moment, camera);
        return this.passes.filter(({ material }) => counts(material)).flatMap(pointsOf);
      });
      if (points.length > 0) return points.filter((point) => Number.isFinite(point.lengthSq()));
    }
    return [];
  }

  release(): void {
    for (const material of lastMaterials) material.dispose();
    lastMaterials = this.passes.map(({ material }) => material);
    for (const { geometry, material } of this.passes) {
      geometry.dispose();
      material.uniforms.map.value = null;
    }
    for (const part of [...this.textures, this.rig]) part.dispose();
  }
}
