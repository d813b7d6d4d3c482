import { Grp } from 'bw-chk/grp';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openBytes, readRef } from '../../../../testing/archives';
import { pack, u16, u32 } from '../../../../testing/bytes';
import { corpusArchives } from '../../../../testing/corpus';
import { filesBelow, lacksShared, sharedPath } from '../../../../testing/environment';
import { assetFixture } from '../../../../testing/files';
import { seededRandom } from '../../../../testing/random';
import { inEnglish } from '../../../base/problems';
import { hasContent, itemContent, itemsOf } from '../../../contracts/item';
import { detectExtension } from '../../detect';
import { colorOf, importInto, openSprite, PALETTE, pictureOfPixels, rowsOf } from './fixtures';
import { renderFrame, renderSheet } from './render';

const CLEAR = [0, 0, 0, 0];
const FIRST = { direction: 0, index: 0 };
const said = (problems) => problems.map(inEnglish).join(' ');
const placed = (frame) => `${frame.x},${frame.y}: ${rowsOf(frame)}`;
const isSame = (a, b) => Buffer.from(a.buffer, a.byteOffset, a.length).equals(new Uint8Array(b));

test('one frame of a DC6 is replaced, and stands on the same ground', async () => {
  const picture = pictureOfPixels(1, [colorOf(3), CLEAR, [201, 55, 120]]);
  const { sprite, losses } = await importInto(assetFixture('two.dc6'), 'a.dc6', [
    { ...picture, frame: FIRST },
  ]);
  expect(sprite.directions[0].map(placed)).toEqual(['-1,1: 3 / . / 200', '0,-1: 9']);
  expect(said(losses)).toMatch(
    /from 3 × 2 to 1 × 3.*One pixel gets the nearest colour of the palette mine.pal/,
  );
});

test('in a sheet, a frame keeps its box unless it is painted past it', async () => {
  const original = assetFixture('two.dc6');
  const sheet = renderSheet(await openSprite(original, 'a.dc6'));
  sheet.rgba.set(CLEAR, 3 * sheet.width * 4);
  sheet.rgba.set([...colorOf(4), 255], (sheet.width + 5) * 4);
  const { sprite, losses } = await importInto(original, 'a.dc6', [sheet]);
  // Index 0 is never painted with, but stays where it was.
  expect(sprite.directions[0].map(placed)).toEqual(['-1,2: . . . / . 0 6', '0,-1: 9 . / . 4']);
  expect(losses).toEqual([]);
});

test('paint in a sheet’s spare cell is reported, and refused where it is the only change', async () => {
  const frames = Array(3).fill(pack(0, 0, 1, 1, u32(30)));
  const original = pack(u16(3, 1, 1), ...frames, u16(2), 1, 20);
  const sheetWith = (first) => ({ ...pictureOfPixels(2, [first, 20, 20, 30].map(colorOf)), ownAlpha: true });
  expect(said((await importInto(original, 'a.grp', [sheetWith(21)])).losses)).toContain('has no frame');
  await expect(importInto(original, 'a.grp', [sheetWith(20)])).rejects.toThrow('has no frame');
});

test('a sheet that was exported in grey is no change once the palette is there', async () => {
  const original = assetFixture('two.dc6');
  const grey = renderSheet(await openSprite(original, 'a.dc6', {}));
  expect((await importInto(original, 'a.dc6', [grey])).bytes).toEqual(original);
});

test('team colours come only from their exact colour, or from near it where one was', async () => {
  const original = pack(u16(1, 4, 1), 0, 0, 4, 1, u32(14), u16(2), 4, 9, 20, 20, 20);
  const near = (index) => colorOf(index).with(2, colorOf(index)[2] + 1);
  const picture = pictureOfPixels(4, [near(10), near(10), colorOf(11), colorOf(0)]);
  const { sprite } = await importInto(original, 'a.grp', [picture]);
  expect(rowsOf(sprite.directions[0][0])).toBe('10 7 11 1');
});

test('of two indexes with one colour, an untouched pixel keeps its own, and a new one gets the sprite’s', async () => {
  const options = { files: { 'units.pal': PALETTE.map((value, at) => (at < 30 * 3 ? 100 : value)) } };
  const original = pack(u16(1, 4, 1), 0, 0, 4, 1, u32(14), u16(2), 3, 9, 20, 20, 0x81);
  const picture = pictureOfPixels(4, [...Array(2).fill([100, 100, 100]), CLEAR, [100, 100, 100]]);
  const { sprite } = await importInto(original, 'a.grp', [picture], options);
  expect(rowsOf(sprite.directions[0][0])).toBe('9 20 . 20');
});

test.each([
  [[250, 255, 252], '1 . / 3 4', 'stays transparent'],
  [colorOf(9), '1 . / 3 4', 'old one’s is kept'],
  [colorOf(9), '1 9 / 3 4', 'background will show', true],
])('a picture without transparency, with %j behind the figure', async (background, rows, note, ownAlpha) => {
  const picture = { ...pictureOfPixels(2, [colorOf(1), background, colorOf(3), colorOf(4)]), ownAlpha };
  const { sprite, losses } = await importInto(assetFixture('plain.grp'), 'a.grp', [picture]);
  expect([sprite.format, rowsOf(sprite.directions[0][0])]).toEqual(['GRP uncompressed', rows]);
  expect(said(losses)).toContain(note);
});

test('what cannot be stored rightly is refused, and what the game would refuse is said', async () => {
  const flat = (width, height) => pictureOfPixels(width, Array(width * height).fill(colorOf(30)));
  const [dc6, grp] = [assetFixture('two.dc6'), assetFixture('runs.grp')];
  await expect(importInto(dc6, 'a.dc6', [flat(2, 2)])).rejects.toThrow('sheet is 6 × 5');
  await expect(importInto(dc6, 'a.dc6', [flat(6, 5)], {})).rejects.toThrow('no palette');
  await expect(
    importInto(dc6, 'a.dc6', [{ ...flat(1, 1), frame: { direction: 1, index: 0 } }]),
  ).rejects.toThrow('no frame 1 in row 2');
  await expect(importInto(grp, 'a.grp', [flat(256, 1)])).rejects.toThrow('at most 255 × 255');
  expect(said((await importInto(grp, 'a.grp', [flat(8, 1)])).objections)).toContain('canvas of 8 × 8');
  expect(said((await importInto(dc6, 'a.dc6', [{ ...flat(257, 1), frame: FIRST }])).objections)).toContain(
    '256 × 256',
  );
});

function noise(width, height) {
  const random = seededRandom(width);
  const pixels = [];
  while (pixels.length < width * height) {
    const [kind, length] = [Math.floor(random() * 3), Math.ceil(random() ** 3 * 200)];
    const any = () => colorOf(1 + Math.floor(random() * 255));
    const same = kind === 0 ? CLEAR : any();
    pixels.push(...Array.from({ length }, () => (kind === 2 ? any() : same)));
  }
  return pictureOfPixels(width, pixels.slice(0, width * height));
}

test.each([
  [300, 270, { columns: 2, rows: 2 }],
  [512, 260, { columns: 2, rows: 2 }],
  [40, 600, { columns: 1, rows: 3 }],
])('a new DC6 of %i × %i is cut into tiles, and shown whole', async (width, height, tiles) => {
  const picture = noise(width, height);
  const { sprite } = await importInto(undefined, 'a.dc6', [picture]);
  expect(sprite.tiles).toEqual(tiles);
  expect(isSame(renderSheet(sprite).rgba, picture.rgba)).toBe(true);
});

test('bw-chk reads the GRP that we write', async () => {
  const picture = noise(255, 60);
  const { bytes } = await importInto(undefined, 'a.grp', [picture]);
  const padded = Array.from({ length: 256 }, (_, index) => [...colorOf(index), 0]).flat();
  expect(isSame(new Grp(Buffer.from(bytes)).decode(0, padded).data, picture.rgba)).toBe(true);
});

async function* corpusSprites() {
  const read = (...parts) => new Uint8Array(readFileSync(sharedPath('corpus', ...parts)));
  for (const name of filesBelow(sharedPath('corpus/assets')))
    if (/\.(dc6|grp)$/.test(name)) yield [name, read('assets', name)];
  const archives = corpusArchives('mpq').filter(({ name }) => /^(d2|sc1-.*\.mpq)/.test(name));
  for (const { bytes } of [...archives, { bytes: read('gulong/AntiHack_old.gdf') }]) {
    for (const item of itemsOf(await openBytes(bytes)).filter(hasContent)) {
      const content = await readRef(itemContent(item)).catch(() => new Uint8Array());
      const type = detectExtension(content, content.length);
      if (/^(dc6|grp|ent)$/.test(type)) yield [`${item.path}.${type}`, content];
    }
  }
}

describe.skipIf(lacksShared)('real sprites', () => {
  test('each gets its pixels and offsets back from its sheet, after it was wiped', async () => {
    const [types, differing] = [new Set(), []];
    for await (const [path, bytes] of corpusSprites()) {
      const before = await openSprite(bytes, path);
      const sheet = renderSheet(before);
      const wiped = await importInto(bytes, path, [
        { ...sheet, rgba: new Uint8ClampedArray(sheet.rgba.length) },
      ]);
      const { sprite: after } = await importInto(wiped.bytes, path, [sheet]);
      const afterFrames = after.directions.flat();
      const isKept = (frame, index) =>
        ['x', 'y', 'width', 'height'].every((key) => frame[key] === afterFrames[index][key]) &&
        isSame(renderFrame(before, frame).rgba, renderFrame(after, afterFrames[index]).rgba);
      if (!before.directions.flat().every(isKept)) differing.push(path);
      types.add(path.slice(-3));
    }
    expect(differing).toEqual([]);
    expect([...types].sort()).toEqual(['dc6', 'ent', 'grp']);
  }, 60_000);
});
