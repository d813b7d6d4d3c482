import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { pack, u32 } from '../../../../testing/bytes';
import { assetFixture, decodeAs, openSample } from '../../../../testing/files';
import { jpegGradient } from '../../blp/fixtures';
import { renderSheet } from '../sprites/render';
import { encodePng } from './png';

const open = (name, level = 0) =>
  decodeAs('picture', assetFixture(name), name.split('.')[1], { mipLevel: level });
const paletted = (first, second) => [10, 20, 30, first, 40, 50, 60, second];
const redToBlue = (a, b, c, d) => [255, 0, 0, a, 0, 0, 255, b, 170, 0, 85, c, 85, 0, 170, d];
const grey = (...values) => values.flatMap((value) => [value, value, value, 255]);

test.each([
  ['alpha0.blp', paletted(255, 255)],
  ['alpha1.blp', paletted(0, 255)],
  ['alpha4.blp', paletted(51, 170)],
  ['alpha8.blp', paletted(7, 200)],
  ['paletted2.blp', paletted(7, 200)],
  ['raw.blp', [3, 2, 1, 4]],
  ['dxt1.blp', [0, 0, 255, 255, 255, 0, 0, 255, 127, 0, 127, 255, 0, 0, 0, 0]],
  ['dxt3.blp', redToBlue(0, 17, 34, 255)],
  ['dxt5.blp', redToBlue(210, 0, 180, 30)],
  ['dxt1.dds', redToBlue(255, 255, 255, 255)],
  ['dx10.dds', redToBlue(210, 0, 180, 30)],
  ['565.dds', [255, 0, 0, 255, 0, 255, 255, 255]],
  ['luminance.dds', [9, 9, 9, 99]],
  ['bottomUp.tga', [6, 5, 4, 255, 3, 2, 1, 255]],
  ['rightToLeft.tga', grey(2, 1, 4, 3)],
  ['runs.tga', [3, 2, 1, 4, 3, 2, 1, 4, 7, 6, 5, 8]],
  ['16bit.tga', [255, 0, 0, 255, 0, 0, 255, 0]],
  ['15bit.tga', [0, 255, 0, 255]],
  ['padding.tga', [3, 2, 1, 255]],
  ['mapped.tga', [6, 5, 4, 255, 3, 2, 1, 255]],
  ['paletted.pcx', [3, 4, 5, 255, 3, 4, 5, 255, 6, 7, 8, 255]],
  ['rgb.pcx', [1, 2, 3, 255]],
  ['mono.pcx', grey(0, 255)],
  ['planes.pcx', [10, 11, 12, 255, 7, 8, 9, 255]],
  ['packed.pcx', [7, 8, 9, 255, 4, 5, 6, 255]],
])('%s has the right pixels', async (name, rgba) => {
  expect([...(await open(name)).rgba]).toEqual(rgba);
});

test.each(['jpeg.blp', 'progressive.blp'])('%s keeps four components apart', async (name) => {
  const { rgba, width, height, warning } = await open(name);
  expect([width, height, warning]).toEqual([16, 8, undefined]);
  const errors = [...rgba].map((value, at) =>
    Math.abs(value - jpegGradient((at >> 2) % 16, at >> 6)[at % 4]),
  );
  expect(Math.max(...errors)).toBeLessThanOrEqual(3);
});

test('a JPEG that breaks off is shown with a warning', async () => {
  const picture = await decodeAs('picture', assetFixture('jpeg.blp').subarray(0, -10), 'blp');
  expect(picture.warning.code).toBe('pictureBreaksOff');
});

test('mip levels are counted, read and bounded', async () => {
  expect(await open('dxt1.dds', 1)).toMatchObject({ width: 2, height: 1, mipCount: 2, format: 'DDS DXT1' });
  expect([...(await open('alpha8.blp', 1)).rgba]).toEqual([40, 50, 60, 7]);
  await expect(open('alpha8.blp', 2)).rejects.toThrow('no mip level 2');
});

test('a BLP0 takes its levels from the files beside it', async () => {
  const header = pack('BLP0', u32(1, 0, 2, 1, 5, 1), 3, 2, 1, 0, 6, 5, 4, new Uint8Array(1017));
  await expect(decodeAs('picture', header, 'blp')).rejects.toThrow('.b00');
  const files = { 'a.b00': pack(0, 1), 'a.b01': pack(1) };
  const level = async (mipLevel) =>
    (await openSample(header, 'a.BLP', { files, mipLevel })).decode('picture');
  expect(await level(0)).toMatchObject({ format: 'BLP0 paletted', mipCount: 2 });
  expect([...(await level(0)).rgba]).toEqual([1, 2, 3, 255, 4, 5, 6, 255]);
  expect([...(await level(1)).rgba]).toEqual([4, 5, 6, 255]);
});

test.each([
  [20_000, 1, '16,384 pixels a side'],
  [16_000, 16_000, '67,108,864 pixels in all'],
])('%i × %i is refused by naming the limit', async (width, height, words) => {
  const bytes = assetFixture('raw.blp');
  bytes.set(u32(width, height), 12);
  await expect(decodeAs('picture', bytes, 'blp')).rejects.toThrow(words);
});

test('pictures and sprites convert to PNG', async () => {
  expect([...decode(await encodePng(await open('raw.blp'))).data]).toEqual([3, 2, 1, 4]);
  const files = { 'sample.pal': assetFixture('plain.pal') };
  const sprite = await decodeAs('sprite', assetFixture('plain.grp'), 'grp', { files });
  const sheet = decode(await encodePng(renderSheet(sprite)));
  expect([...sheet.data.subarray(0, 8)]).toEqual([3, 4, 5, 255, 0, 0, 0, 0]);
});
