import { expect, test } from 'vitest';
import { pack, u16, u32 } from '../../../../testing/bytes';
import { assetFixture, decodeAs } from '../../../../testing/files';
import { tileGridOf, tilesOf } from '../../dc6/tiles';
import { rowsOf } from './fixtures';
import { renderFrame, renderSheet } from './render';

const open = (name, options) => decodeAs('sprite', assetFixture(name), name.split('.')[1], options);

test.each([
  ['two.dc6', ['7 . . / . 0 6', '9']],
  ['three.dcc', ['20 10 / . 20', '20 10 / . 20', '30 30 / 10 .']],
  ['runs.grp', ['. 5 5 6 / . . . .']],
  ['plain.grp', ['1 . / 3 4']],
  ['widths.cel', ['4 . . / 1 2 3', '7 8 / 5 6']],
  ['short.cl2', ['. 5 6 7 / . 6 6 6']],
])('%s has the right frames', async (name, frames) => {
  expect((await open(name)).directions[0].map(rowsOf)).toEqual(frames);
});

test.each([
  ['grouped.cel', '. 8 9'],
  ['grouped.cl2', '. 4 4 9'],
])('%s has eight directions and takes its width from its frame headers', async (name, row) => {
  const { directions, lacksWidth } = await open(name);
  expect(lacksWidth).toBe(true);
  expect(directions.flat().map(rowsOf)).toEqual(Array(8).fill(Array(33).fill(row).join(' / ')));
});

test('a given width overrules the inferred one', async () => {
  expect(rowsOf((await open('short.cl2', { spriteWidth: 3 })).directions[0][0])).toBe(
    '6 7 . / 6 . 5 / . 6 6',
  );
  await expect(open('short.cl2', { spriteWidth: 0 })).rejects.toThrow('whole number');
});

test('a CEL named as a CL2 is read as what it is', async () => {
  expect((await decodeAs('sprite', assetFixture('widths.cel'), 'cl2')).format).toBe('CEL');
});

test('offsets place frames within the bounds', async () => {
  const sprite = await open('two.dc6');
  expect(sprite.bounds).toEqual({ x: -1, y: -1, width: 3, height: 5 });
  const { rgba } = renderFrame(sprite, sprite.directions[0][1], sprite.bounds);
  expect([...rgba.subarray(0, 8)]).toEqual([0, 0, 0, 0, 9, 9, 9, 255]);
  expect((await open('three.dcc')).bounds).toEqual({ x: -1, y: -1, width: 2, height: 2 });
  expect((await open('runs.grp')).bounds).toEqual({ x: 1, y: 2, width: 4, height: 2 });
});

test('a sheet has a row for each direction, and joins tiles', async () => {
  expect(renderSheet(await open('grouped.cl2'))).toMatchObject({ width: 4, height: 8 * 33 });
  const { width, rgba } = renderSheet(await open('tiles.dc6'));
  expect([width, rgba[0], rgba[256 * 4]]).toEqual([258, 7, 9]);
});

test('frames that share their data cannot pass the pixel limit', async () => {
  const entries = Array(2000).fill(pack(0, 0, 254, 255, u32(6 + 8 * 2000)));
  const bytes = pack(u16(2000, 255, 255), entries, u16(...Array(255).fill(510)), 0xff, 0xff);
  await expect(decodeAs('sprite', bytes, 'grp')).rejects.toThrow('limit of 67,108,864 pixels');
});

test('tiles are told from an animation, also where a file has several pictures', () => {
  const panel = tilesOf(320, 432);
  expect(tileGridOf([...panel, ...panel])).toEqual({ columns: 2, rows: 2 });
  expect(tileGridOf(tilesOf(800, 600))).toEqual({ columns: 4, rows: 3 });
  expect(tileGridOf(Array(4).fill({ width: 100, height: 256 }))).toBeUndefined();
  expect(tileGridOf([...panel, panel[0]])).toBeUndefined();
  expect(tileGridOf([panel[3], panel[1]])).toBeUndefined();
});
