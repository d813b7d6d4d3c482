import { validateBytes } from 'gltf-validator';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AnimationMixer, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { openBytes, readEntry } from '../../../../testing/archives';
import { filesBelow, lacksShared, sharedPath } from '../../../../testing/environment';
import { assetFixtures, openSample } from '../../../../testing/files';
import { encodeGlb } from './gltf/glb';

const fixtures = Object.fromEntries(assetFixtures.map(({ name, bytes }) => [name, bytes]));
const decode = async (path, files) => (await openSample(files[path], path, { files })).decode('model');

async function errorsOfExport(model) {
  const { issues } = await validateBytes(await encodeGlb(model, 'Model'));
  return issues.messages.filter(({ severity }) => severity === 0).slice(0, 3);
}

test.for(Object.keys(fixtures).filter((path) => /\.(mdx|mdl|m2|wmo)$/.test(path)))(
  'the glTF of %s is valid',
  async (path) => {
    expect(await errorsOfExport(await decode(path, fixtures))).toEqual([]);
  },
);

test('another reader plays the glTF upright and as the model moves', async () => {
  const glb = await encodeGlb(await decode('flag.mdx', fixtures), 'Flag');
  const withoutPictures = () => ({ name: 'none', loadTexture: async () => null });
  const { scene, animations, parser } = await new GLTFLoader()
    .register(withoutPictures)
    .parseAsync(glb.buffer, '');
  expect(animations.map(({ name, duration }) => [name, duration])).toEqual([
    ['Walk', 1],
    ['Stand', 1],
    ['Death', 1],
  ]);
  expect(parser.json.images).toMatchObject([{ name: 'Flag', mimeType: 'image/png' }]);
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).play();
  mixer.update(0.5);
  scene.updateMatrixWorld();
  // The corner at (0, -20, 0) has risen by 8 and made a quarter turn to the front.
  const corner = scene.getObjectByProperty('isSkinnedMesh', true).getVertexPosition(0, new Vector3());
  expect(corner.toArray()).toEqual([0, 8, 20].map((value) => expect.closeTo(value)));
});

describe.skipIf(lacksShared)('the corpus', () => {
  const root = sharedPath('corpus', 'models');
  const expected = lacksShared
    ? { corpus: {} }
    : JSON.parse(readFileSync(join(root, 'models.expected.json'), 'utf8')).models;

  /** A sample's folder stands for its archive. */
  async function decodeSample(name) {
    const [file, inner] = name.split('!');
    if (inner) {
      const archive = await openBytes(readFileSync(join(root, file)));
      return decode(inner, { [inner]: await readEntry(archive, archive.find(inner)[0]) });
    }
    const folder = join(root, ...file.split('/').slice(0, -1).slice(0, 2));
    const paths = filesBelow(folder);
    const files = Object.fromEntries(
      paths.map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]),
    );
    return decode(relative(folder, join(root, file)), files);
  }

  test.for(Object.entries(expected))(
    '%s has the counts of other readers, and a valid glTF',
    async ([name, counted]) => {
      const model = await decodeSample(name);
      const { vertices, triangles, bones, sequences, drawnTriangles } = counted;
      expect(model.counts).toEqual({ vertices, triangles, bones });
      expect(model.animations.map((animation) => animation.name)).toEqual(sequences);
      if (drawnTriangles)
        expect(model.meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0)).toBe(drawnTriangles);
      expect(await errorsOfExport(model)).toEqual([]);
    },
  );
});
