import { Document, WebIO, type Mesh, type Node, type Skin } from '@gltf-transform/core';
import type { Bone, Model, ModelMesh } from '../../../../contracts/views/model';
import { accessorMaker, type MakeAccessor } from './accessors';
import { addAnimations, offsetOf } from './animations';
import { Materials } from './materials';

/** Our Z is up and the front faces X. In glTF, Y is up and the front faces Z. */
const TO_GLTF_AXES: [number, number, number, number] = [-0.5, -0.5, -0.5, 0.5];

/** Some programs tell bones apart by name alone. */
function distinctNames(bones: Bone[]): string[] {
  const taken = new Set<string>();
  return bones.map(({ name }, index) => {
    const distinct = name && !taken.has(name) ? name : `${name} #${index}`;
    taken.add(distinct);
    return distinct;
  });
}

/** The root comes first, since a skin needs one that all its joints share. */
function addJoints(document: Document, root: Node, bones: Bone[]): Node[] {
  const joints = [root];
  distinctNames(bones).forEach((name, index) => {
    const joint = document.createNode(name).setTranslation(offsetOf(bones, index));
    joints[bones[index].parent + 1].addChild(joint);
    joints.push(joint);
  });
  return joints;
}

function addSkin(document: Document, accessor: MakeAccessor, joints: Node[], bones: Bone[]): Skin {
  const pivots = [[0, 0, 0], ...bones.map(({ pivot }) => pivot)];
  const unbind = pivots.flatMap(([x, y, z]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);
  const skin = document
    .createSkin()
    .setSkeleton(joints[0])
    .setInverseBindMatrices(accessor('MAT4', new Float32Array(unbind)));
  for (const joint of joints) skin.addJoint(joint);
  return skin;
}

async function addMesh(
  document: Document,
  accessor: MakeAccessor,
  materials: Materials,
  source: ModelMesh,
): Promise<Mesh> {
  const { name, positions, normals, uvs, indices, skin } = source;
  // The largest number of a type is no index in glTF.
  const shared = accessor('SCALAR', positions.length / 3 > 0xffff ? Uint32Array.from(indices) : indices);
  const attributes = Object.entries({
    POSITION: accessor('VEC3', positions),
    NORMAL: accessor('VEC3', normals),
    TEXCOORD_0: accessor('VEC2', uvs),
    ...(skin && { JOINTS_0: accessor('VEC4', skin.joints), WEIGHTS_0: accessor('VEC4', skin.weights) }),
  });
  const mesh = document.createMesh(name);
  for (const material of await materials.of(source.layers)) {
    const primitive = document.createPrimitive().setIndices(shared).setMaterial(material);
    for (const [semantic, values] of attributes) primitive.setAttribute(semantic, values);
    mesh.addPrimitive(primitive);
  }
  return mesh;
}

/** One binary glTF file with the meshes, textures, skeleton and animations. */
export async function encodeGlb(
  model: Model,
  name: string,
  teamColour = model.teamColours[0]?.rgb,
): Promise<Uint8Array<ArrayBuffer>> {
  const document = new Document();
  const accessor = accessorMaker(document);
  const root = document.createNode(name).setRotation(TO_GLTF_AXES);
  const scene = document.createScene(name).addChild(root);
  document.getRoot().setDefaultScene(scene).getAsset().generator = 'Reliquary';

  const joints = addJoints(document, root, model.bones);
  const skin = model.meshes.some((mesh) => mesh.skin)
    ? addSkin(document, accessor, joints, model.bones)
    : null;
  const materials = new Materials(document, model, teamColour);
  for (const source of model.meshes) {
    const node = document
      .createNode(source.name)
      .setMesh(await addMesh(document, accessor, materials, source));
    if (source.skin) scene.addChild(node.setSkin(skin));
    else root.addChild(node);
  }
  addAnimations(document, accessor, model, joints);
  return new WebIO().writeBinary(document);
}
