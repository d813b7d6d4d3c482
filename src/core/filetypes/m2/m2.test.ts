import { expect, test } from 'vitest';
import { openSample } from '../../../testing/files';
import { momentIn } from '../shared/models/appearance';
import { valueAt } from '../shared/models/tracks';
import { samples } from './fixtures';

const WRATH = 'Creature/Wrath.m2';
const decode = async (path, options) =>
  (await openSample(samples[path], path, { files: samples, ...options })).decode('model');
const without = (ending) =>
  Object.fromEntries(Object.entries(samples).filter(([path]) => !path.endsWith(ending)));

test.for(['Creature/Classic.m2', 'Creature/Crusade.m2', WRATH])(
  '%s has its triangle and its keys',
  async (path) => {
    const {
      meshes,
      bones: [bone],
      animations: [stand, walk],
    } = await decode(path);
    expect([...meshes[0].positions]).toEqual([0, 0, 0, 0, 1, 0, 0, 0, 1]);
    expect([stand.name, walk.name, bone.pivot]).toEqual(['Stand', 'Walk', [0, 0, 1]]);
    expect(valueAt(bone.translation, momentIn(stand, 500))).toEqual([0, 0, 1]);
    expect(valueAt(bone.rotation, momentIn(walk, 250))).toEqual(
      [0, 0, Math.SQRT1_2, Math.SQRT1_2].map((part) => expect.closeTo(part)),
    );
  },
);

test('a creature wears a picture from its folder, or the chosen one', async () => {
  const colourOf = async (options) => [...(await decode(WRATH, options)).textures[0].picture.rgba];
  expect(await colourOf()).toEqual([0, 0, 200, 255]);
  expect(await colourOf({ skins: { 11: 'Creature/WrathRed.blp' } })).toEqual([200, 0, 0, 255]);
  expect((await decode(WRATH, { files: without('.blp') })).advice[0][0]).toContain('The game chooses');
});

test('a missing .anim file is listed, and a missing .skin file is the reason for refusal', async () => {
  expect((await decode(WRATH, { files: without('.anim') })).missing).toEqual([
    { path: 'Creature/Wrath0004-00.anim' },
  ]);
  await expect(decode(WRATH, { files: without('.skin') })).rejects.toThrow('Creature/Wrath00.skin');
});
