import { generateMDX, parseMDL } from 'war3-model';
import { describe, expect, test } from 'vitest';
import { pack, u16, u32 } from '../../../testing/bytes';
import { openSample } from '../../../testing/files';
import { toByteString } from '../../base/bytes';
import { momentIn, openingMoment } from '../shared/models/appearance';
import { opacityAt, valueAt } from '../shared/models/tracks';
import { flagMdl, mdxOf, samples, solidTga } from './fixtures';

const decode = async (bytes, path = 'flag.mdx', files = samples) =>
  (await openSample(bytes, path, { files })).decode('model');
const adviceOf = (model) => model.advice.map(([english]) => english).join();

describe.for(['flag.mdx', 'flag.mdl'])('%s', (path) => {
  test('has its mesh, skeleton and texture', async () => {
    const model = await decode(samples[path], path);
    expect(model.counts).toEqual({ vertices: 4, triangles: 2, bones: 1 });
    expect(model.bones.map(({ name, parent }) => [name, parent])).toEqual([
      ['Pole', -1],
      ['Cloth', 0],
      ['Pulse', -1],
      ['Top', -1],
    ]);
    expect([...model.meshes[0].skin.joints.subarray(8, 12)]).toEqual([2, 1, 0, 0]);
    expect([...model.meshes[0].skin.weights.subarray(8, 12)]).toEqual([0.5, 0.5, 0, 0]);
    expect([...model.textures[1].picture.rgba]).toEqual([0, 200, 0, 255]);
    expect(openingMoment(model).animation.name).toBe('Stand');
  });

  test('heeds only the keys inside an animation, and loops the others', async () => {
    const {
      animations: [walk, stand, death],
      bones: [pole, , pulse],
      meshes,
    } = await decode(samples[path], path);
    expect(valueAt(pole.translation, momentIn(walk, 250))).toEqual([0, 0, 2.5]);
    expect(valueAt(pole.translation, momentIn(stand, 250))).toEqual([0, 0, 0]);
    expect(valueAt(pulse.scale, momentIn(stand, 600))).toEqual([2, 2, 2]);
    expect(opacityAt(meshes[0].layers[1].opacities, momentIn(death, 750))).toBe(0.25);
  });

  test('names its texture and the model that it carries', async () => {
    const file = await openSample(samples[path], path);
    const references = await (await file.format()).references(file.bytes, file.context);
    expect(references.flatMap(([first]) => first ?? [])).toEqual(['Textures/Flag.tga', 'Effects/Spark.mdl']);
    expect(references.at(-1)).toContain('Effects/Spark.mdx');
  });
});

test.for([
  ['Textures\\Flag.blp', 'War3.mpq'],
  ['war3mapImported\\Flag.blp', 'the map or campaign'],
  ['Units/Flag.tif', 'CASC'],
])('without %s the surface is lit, and the advice names %s', async ([texture, advice]) => {
  const model = await decode(mdxOf(flagMdl(texture)), 'flag.mdx', {});
  expect(model.missing).toEqual([{ path: texture.replace('\\', '/') }]);
  expect(model.meshes[0].layers.at(-1).isUnlit).toBe(false);
  expect(adviceOf(model)).toContain(advice);
});

test('a texture is found in another letter case and with the extension that the game would try', async () => {
  const model = await decode(mdxOf(flagMdl('Units\\Skin.tif')), 'flag.mdx', {
    'UNITS/skin.tga': solidTga(1, 2, 3),
  });
  expect([...model.textures[1].picture.rgba]).toEqual([1, 2, 3, 255]);
});

test('a damaged texture is listed with its fault, and no archive is advised', async () => {
  const model = await decode(samples['flag.mdx'], 'flag.mdx', { 'Textures/Flag.tga': pack('BLP1') });
  expect(model).toMatchObject({ missing: [{ path: 'Textures/Flag.tga', problem: {} }], advice: [] });
});

test('an MDL reads the same with comments, a byte order mark and other line ends', async () => {
  const saved = `\xef\xbb\xbf// Saved by an editor {\n${flagMdl()}`.replaceAll('\n', '\r\n');
  expect(await decode(pack(saved), 'flag.mdl')).toEqual(await decode(samples['flag.mdl'], 'flag.mdl'));
});

test.for([1000, 1100, 1200])(
  'version %i is skinned by weights, and drawn at its best detail only',
  async (version) => {
    const source = parseMDL(flagMdl().trim().replace('800', version));
    const [geoset] = source.Geosets;
    const SkinWeights = Uint8Array.from({ length: 32 }, (_, at) => [0, 1, 0, 0, 51, 204, 0, 0][at % 8]);
    source.Geosets = [0, 1].map((LevelOfDetail) => ({
      ...geoset,
      Name: 'Cloth',
      LevelOfDetail,
      SkinWeights,
    }));
    const { format, meshes, textures } = await decode(new Uint8Array(generateMDX(source)));
    expect([format, meshes.length, textures[1].path]).toEqual([`MDX ${version}`, 1, 'Textures/Flag.tga']);
    expect([...meshes[0].skin.weights.subarray(0, 2)]).toEqual([0.2, 0.8].map(Math.fround));
  },
);

function withNumberAfter(tag, number) {
  const bytes = samples['flag.mdx'].slice();
  bytes.set(u32(number), toByteString(bytes).indexOf(tag) + tag.length);
  return bytes;
}

test.for([
  ['an absurd count of vertices', withNumberAfter('VRTX', 2 ** 31), 'flag.mdx', '“GEOS” part cannot be read'],
  [
    'a cut inside a chunk’s header',
    samples['flag.mdx'].subarray(0, toByteString(samples['flag.mdx']).indexOf('GEOS') + 3),
    'flag.mdx',
    'bytes',
  ],
  ['an unknown version', withNumberAfter('VERS\x04\0\0\0', 1500), 'flag.mdx', 'v1500'],
  [
    'an absurd count in text',
    pack(flagMdl().replace('Vertices 4', 'Vertices 4000000000')),
    'flag.mdl',
    'starts on line 20',
  ],
  [
    'an absurd id',
    pack(flagMdl().replace('ObjectId 2', 'ObjectId 2000000000')),
    'flag.mdl',
    'limit of 8,192 bones',
  ],
  [
    'a stray index',
    pack(flagMdl().replace('0, 2, 3 }', '0, 2, 9 }')),
    'flag.mdl',
    'uses vertex 9, but there are only 4',
  ],
])('%s is refused with the cause', async ([, bytes, path, cause]) => {
  await expect(decode(bytes, path)).rejects.toThrow(cause);
});

test('version 1800 has skin numbers of 16 bits', async () => {
  const model = parseMDL(flagMdl().trim().replace('FormatVersion 800', 'FormatVersion 1200'));
  const numbers = [0, 1, 2, 3].flatMap(() => [1, 0, 0, 0, 204, 51, 0, 0]);
  const written = (skin) => {
    model.Geosets[0].SkinWeights = skin;
    return Buffer.from(generateMDX(model));
  };
  const [narrow, wide] = [written(Uint8Array.from(numbers)), written(u16(...numbers))];
  wide.writeUInt32LE(1800, 12);
  wide.writeUInt32LE(numbers.length, wide.indexOf('SKIN') + 4);
  const { skin } = (await decode(new Uint8Array(wide))).meshes[0];
  expect(skin).toEqual((await decode(new Uint8Array(narrow))).meshes[0].skin);
  expect(skin.weights[0]).toBeCloseTo(0.8);
  wide.writeUInt32LE(1900, 12);
  await expect(decode(new Uint8Array(wide))).rejects.toThrow('v1900');
});
