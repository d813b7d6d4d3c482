import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openBytes, readRef } from '../../../testing/archives';
import { pack, u16, zeros } from '../../../testing/bytes';
import { lacksPillow, lacksShared, sharedPath, SYSTEM_PYTHON } from '../../../testing/environment';
import { assetFixture, openSample } from '../../../testing/files';
import { inEnglish } from '../../base/problems';
import { itemContent, itemsOf } from '../../contracts/item';
import { detectExtension } from '../detect';
import { encodeAnimation } from '../shared/sprites/animation';
import { importInto, openSprite, pictureOfPixels, pixelAt, rowsOf } from '../shared/sprites/fixtures';
import { renderLayers, renderPortrait, stageOf } from '../shared/sprites/playing';
import { renderSheet } from '../shared/sprites/render';
import { buildEnt } from './fixtures';

const guard = assetFixture('guard.ent');
const open = (options = {}) => openSprite(guard, 'Data/guard.ent', options);
const firstStep = (sprite, facing) =>
  renderLayers(sprite, facing.steps[0].layers, stageOf(sprite, facing), facing.isMirrored);

test.each([
  ['full.ent', [3, 2, 1, 255, 6, 5, 4, 7]],
  ['nibbles.ent', [0x33, 0x22, 0x11, 0xff, 0x66, 0x55, 0x44, 0x77]],
])('%s has its channels in the game’s order, both ways', async (name, rgba) => {
  const bytes = assetFixture(name);
  expect(detectExtension(bytes, bytes.length)).toBe('ent');
  const sheet = renderSheet(await openSprite(bytes, name));
  expect([...sheet.rgba]).toEqual(rgba);
  const other = await importInto(bytes, name, [pictureOfPixels(1, [[9, 9, 9, 99]])]);
  expect((await importInto(other.bytes, name, [sheet])).bytes).toEqual(bytes);
});

test('actions have their directions, mirrored ones too, and their timing', async () => {
  const { actions } = await open();
  const outline = ({ name, isMirrored, steps }) =>
    `${name[0] ?? name}${isMirrored ? ' mirrored' : ''}: ${steps.map((step) => step.milliseconds)}`;
  expect(actions.map(({ name, facings }) => [name[0], ...facings.map(outline)])).toEqual([
    ['Stand', 'South: 100'],
    ['First weapon: attack 1', 'South-east: 80,240', 'South-west mirrored: 80,240', '8: 100'],
  ]);
});

test('a shadow lies under its picture, a higher layer is added on top, and a mirror turns both', async () => {
  const sprite = await open();
  const standing = renderPortrait(sprite);
  expect([pixelAt(standing, 0, 1), pixelAt(standing, 2, 1)]).toEqual([
    [0, 0, 200, 255],
    [0, 0, 0, 128],
  ]);
  const [stored, mirrored] = sprite.actions[1].facings;
  expect(pixelAt(firstStep(sprite, stored), 0, 0)).toEqual([240, 40, 40, 255]);
  expect(pixelAt(firstStep(sprite, mirrored), 1, 0)).toEqual([240, 40, 40, 255]);
});

test('a recolouring palette comes from the pack or from a chart, and a picture is matched to it', async () => {
  const chart = pack(0, 0, 2, zeros(9), u16(256, 256), 24, 0x20, zeros(256 * 256 * 3));
  chart.set([0, 200, 200], 18 + (8 * 256 + 24) * 3);
  const files = {
    'Data/ColorPalette.pak': assetFixture('ColorPalette.pak'),
    'Data/guardc.tga': chart,
    'Data/sky.tga': chart,
  };
  const file = await openSample(guard, 'Data/guard.ent', { files });
  expect(await (await file.format()).palettes(file.context)).toEqual([
    'guardb.tga',
    'Data/guardc.tga',
    'othera.tga',
  ]);
  const using = (name) => ({ files, palettes: { 'data/guard.ent': name } });
  expect(pixelAt(renderPortrait(await open(using('guardb.tga'))), 0, 0)).toEqual([0, 200, 0, 255]);
  expect(pixelAt(renderPortrait(await open(using('Data/guardc.tga'))), 0, 0)).toEqual([200, 200, 0, 255]);
  expect(inEnglish((await open(using('gone.tga'))).coloring.warning)).toContain('gone.tga');

  const green = { ...pictureOfPixels(1, [[0, 190, 0, 77]]), frame: { direction: 0, index: 0 } };
  const { sprite } = await importInto(guard, 'Data/guard.ent', [green], using('guardb.tga'));
  expect(sprite.directions[0][0]).toMatchObject({
    x: 2,
    y: 1,
    indexes: Uint8Array.of(1),
    alpha: Uint8Array.of(77),
  });
});

test('replacing a frame changes neither those that shared its picture, nor the timing, nor the cell lists', async () => {
  const before = await open();
  const blue = {
    ...pictureOfPixels(2, [
      [0, 0, 200],
      [0, 0, 0, 0],
    ]),
    frame: { direction: 0, index: 0 },
  };
  const { sprite, bytes } = await importInto(guard, 'guard.ent', [blue], {});
  expect(sprite.directions.flat().map(rowsOf)).toEqual(before.directions.flat().map(rowsOf).with(0, '2 .'));
  expect(sprite.actions).toEqual(before.actions);
  expect([bytes.subarray(0, 50), bytes.subarray(-8)]).toEqual([guard.subarray(0, 50), guard.subarray(-8)]);
  expect((await importInto(guard, 'guard.ent', [renderSheet(before)], {})).bytes).toEqual(guard);
});

test('a character too large for a sheet of equal cells gets a packed one, which goes back in', async () => {
  const records = Array.from({ length: 40 }, (_, direction) => ({
    direction,
    picture: [direction * 20, direction * 20, 1, 1, [direction, 0, 0, 255]],
  }));
  const bytes = buildEnt({ type: 4, actions: { 0: records } });
  const sheet = renderSheet(await openSprite(bytes, 'a.ent'));
  expect([sheet.width, sheet.height]).toEqual([7, 6]);
  sheet.rgba.set([1, 2, 3, 4], 9 * 4);
  const { sprite } = await importInto(bytes, 'a.ent', [sheet]);
  expect(sprite.directions[9][0]).toMatchObject({ x: 180, y: 180, rgba: Uint8ClampedArray.of(1, 2, 3, 4) });
});

const READ_ANIMATION = `
import io, json, sys
from PIL import Image, ImageSequence
frames = ImageSequence.Iterator(Image.open(io.BytesIO(sys.stdin.buffer.read())))
print(json.dumps([[[list(p) if p[3] else 0 for p in f.convert('RGBA').getdata()], f.info['duration']] for f in frames]))`;

test.skipIf(lacksPillow()).each(['gif', 'apng'])('Pillow plays the %s', async (format) => {
  const input = await encodeAnimation(await open(), { format, action: 1, facing: 0, hasShadows: true });
  const [red, blue] = [
    [200, 0, 0, 255],
    [0, 0, 200, 255],
  ];
  expect(JSON.parse(execFileSync(SYSTEM_PYTHON, ['-c', READ_ANIMATION], { input }))).toEqual([
    [[[240, 40, 40, 255], 0, blue, blue], 80],
    [[0, blue, 0, red], 240],
  ]);
});

test.skipIf(lacksShared)(
  'each real sprite is written with its own fields, and pixels that zlib reads',
  async () => {
    const archive = await openBytes(
      new Uint8Array(readFileSync(sharedPath('corpus/gulong/AntiHack_old.gdf'))),
    );
    const items = itemsOf(archive).filter(({ path }) => path.endsWith('.ent'));
    expect(items).toHaveLength(100);
    // All but the two fields that hold the stream's length.
    const contentOf = (bytes) =>
      Buffer.concat([bytes.subarray(0, 62), bytes.subarray(66, 103), inflateSync(bytes.subarray(107, -2))]);
    for (const item of items) {
      const bytes = await readRef(itemContent(item));
      const other = await importInto(bytes, 'a.ent', [pictureOfPixels(1, [[1, 2, 3]])]);
      const again = await importInto(other.bytes, 'a.ent', [renderSheet(await openSprite(bytes, 'a.ent'))]);
      expect(contentOf(again.bytes).equals(contentOf(bytes)), item.path).toBe(true);
    }
  },
);
