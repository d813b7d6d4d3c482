import { expect, test } from 'vitest';
import { assetFixture, openSample } from '../../../testing/files';
import { samples } from './fixtures';

const files = { ...samples, 'Textures/Flag.tga': assetFixture('Textures/Flag.tga') };
const decode = async (path, others) =>
  (await openSample(samples[path], path, { files: others })).decode('model');

test.for(Object.keys(samples))('%s draws its batches only, with the root’s texture', async (path) => {
  const { counts, meshes, textures } = await decode(path, files);
  expect([counts.triangles, meshes[0].indices.length]).toEqual([2, 3]);
  expect([...textures[0].picture.rgba]).toEqual([0, 200, 0, 255]);
});

test('a root without its groups names the first', async () => {
  await expect(decode('World/Hut.wmo', {})).rejects.toThrow('World/Hut_000.wmo');
});
