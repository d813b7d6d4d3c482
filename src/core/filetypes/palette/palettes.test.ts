import { expect, test } from 'vitest';
import { assetFixture, openSample } from '../../../testing/files';
import { decodePalette } from './decode';

test.each(['plain.pal', 'padded.wpe', 'riff.pal', 'jasc.pal', 'paletted.pcx'])('%s is read', (name) => {
  const palette = decodePalette(assetFixture(name), name);
  expect([palette.length, ...palette.subarray(0, 6)]).toEqual([768, 0, 1, 2, 3, 4, 5]);
});

test('pal.dat has blue first', () => {
  expect([...decodePalette(assetFixture('plain.pal'), 'ACT1\\Pal.DAT').subarray(3, 6)]).toEqual([5, 4, 3]);
});

test('a picture without a palette is refused', () => {
  expect(() => decodePalette(assetFixture('rgb.pcx'), 'pcx')).toThrow('no palette');
});

const ACT_1 = 'data/global/palette/ACT1/pal.dat';
const files = {
  'a.pcx': assetFixture('paletted.pcx'),
  'arr/units.dat': assetFixture('plain.pal'),
  'game/units.pal': new Uint8Array(5),
  'tileset/jungle.wpe': assetFixture('padded.wpe'),
  'x/sky/pal.dat': assetFixture('plain.pal'),
  [ACT_1]: assetFixture('plain.pal'),
  'gendata/cut.pal': assetFixture('plain.pal'),
};
const open = (name, path = name, options = {}) => openSample(assetFixture(name), path, { files, ...options });
const sourceOf = async (...sprite) => (await (await open(...sprite)).decode('sprite')).coloring.source;

test('the palettes of the sprite’s own game and folder come first, if they can be read', async () => {
  expect(await sourceOf('three.dcc')).toBe(ACT_1);
  expect(await sourceOf('runs.grp')).toBe('tileset/jungle.wpe');
  expect(await sourceOf('widths.cel', 'GenData/Cut.cel')).toBe('gendata/cut.pal');
  const file = await open('two.dc6');
  const choices = await (await file.format()).palettes(file.context);
  expect([...choices.slice(0, 2), choices.at(-1)]).toEqual([ACT_1, 'x/sky/pal.dat', 'a.pcx']);
});

test.each([
  [{ supplied: ['a.pcx'] }, 'a.pcx'],
  [{ supplied: ['a.pcx'], palettes: { dc6: 'x/sky/pal.dat' } }, 'x/sky/pal.dat'],
  [{ palettes: { dc6: '' } }, ''],
  [{ palettes: { dc6: 'closed/pal.dat', grp: 'a.pcx' } }, ACT_1],
])('with %j, a DC6 is drawn with "%s"', async (options, source) => {
  expect(await sourceOf('two.dc6', 'two.dc6', options)).toBe(source);
});
