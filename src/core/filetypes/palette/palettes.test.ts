import { expect, test } from 'vitest';
import { assetFixture } from '../../../testing/files';
import { rankPalettes } from '../shared/sprites/paletteRanking';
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

test('the sprite’s own game and folder come first', () => {
  const act1 = 'data\\global\\palette\\ACT1\\pal.dat';
  const paths = [
    'a.pcx',
    'arr\\units.dat',
    'tileset\\jungle.wpe',
    'x\\sky\\pal.dat',
    act1,
    'gendata\\cut.pal',
  ];
  const suitable = (...sprite) =>
    rankPalettes(paths, ...sprite).flatMap(({ path, suits }) => (suits ? [path] : []));
  expect(suitable('dcc')).toEqual([act1, 'x\\sky\\pal.dat']);
  expect(suitable('grp')[0]).toBe('tileset\\jungle.wpe');
  expect(suitable('cel', 'GenData\\Cut.cel')).toEqual(['gendata\\cut.pal']);
  expect(rankPalettes(paths, 'dc6').at(-1)).toEqual({ path: 'a.pcx', suits: false });
});
