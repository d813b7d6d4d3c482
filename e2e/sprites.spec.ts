import { decode, encode } from 'fast-png';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildHashedGdf } from '../src/core/containers/gdf-hashed/fixtures';
import { samples as dc6 } from '../src/core/filetypes/dc6/fixtures';
import { samples as ent } from '../src/core/filetypes/ent/fixtures';
import { samples as map } from '../src/core/filetypes/gulong-map/fixtures';
import { samples as records } from '../src/core/filetypes/gulong-record/fixtures';
import { samples as pack } from '../src/core/filetypes/palette-pack/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';
import { test as cliTest } from './support/cli';

const gdfOf = (contents) =>
  upload(
    'Data.gdf',
    buildHashedGdf({
      files: Object.entries(contents).map(([name, data]) => ({ name: `Data\\${name}`, data })),
    }),
  );

const dot = (...color) => encode({ width: 1, height: 1, data: Uint8Array.of(...color, 255) });

const colorAt = (scope, x, y) =>
  expect.poll(() =>
    scope.locator('canvas').evaluate(
      (canvas, at) =>
        canvas
          .getContext('2d')
          .getImageData(...at, 1, 1)
          .data.join(),
      [x, y],
    ),
  );

test('an ENT plays at its own timing, takes another palette, has a frame replaced, and is saved as a GIF', async ({
  app,
  page,
}) => {
  await app.open(gdfOf({ 'guard.ent': ent['guard.ent'], ...pack }));
  await app.row('guard.ent').click();
  await colorAt(app.preview, 2, 1).toBe('0,0,0,128');
  await page.getByLabel('Shadows').uncheck();
  await colorAt(app.preview, 2, 1).toBe('0,0,0,0');
  await app.preview.getByRole('combobox', { name: 'Palette' }).selectOption('guardb.tga');
  await colorAt(app.preview, 0, 0).toBe('0,200,0,255');

  await page.getByRole('combobox', { name: 'Action' }).selectOption({ label: '4 · First weapon: attack 1' });
  await page.getByRole('combobox', { name: 'Direction' }).selectOption({ label: 'South-west (mirrored)' });
  await colorAt(app.preview, 1, 0).toBe('0,200,0,255');
  const gif = await app.download(() => app.choose('Save animation', 'GIF'));
  expect([gif.name, gif.bytes.toString('latin1', 0, 6)]).toEqual(['guard-action2-direction2.gif', 'GIF89a']);
  const apng = await app.download(() => app.choose('Save animation', 'APNG'));
  expect(apng.bytes.includes('acTL')).toBe(true);

  await page.getByRole('combobox', { name: 'Layer' }).selectOption({ label: 'Layer 5' });
  await app.pick(() => app.button('Replace frame…').click(), upload('spark.png', dot(0, 190, 0)));
  await expect(app.dialog).toContainText('nearest colour of the palette guardb.tga');
  await app.dialog.locator('.primary').click();
  await colorAt(app.preview, 1, 0).toBe('0,255,0,200');
  await app.idle();

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button('Play').click();
  for (const [milliseconds, shown] of [
    [70, '1 / 2'],
    [20, '2 / 2'],
    [220, '2 / 2'],
    [20, '1 / 2'],
  ]) {
    await page.clock.runFor(milliseconds);
    await expect(app.preview).toContainText(shown);
  }
});

test('a map shows its walk grid, and a record is edited on its card', async ({ app, page }) => {
  const name = 'client_MOB00000012_mob.dat';
  await app.open(gdfOf({ ...map, [name]: records['wisp.mob'] }));
  await app.row('field.map').click();
  await colorAt(app.preview, 48, 8).toBe('92,16,169,255');
  await page.getByLabel('Walk grid').uncheck();
  await colorAt(app.preview, 48, 8).toBe('0,0,255,255');

  await app.row(name).click();
  const field = (label) => app.preview.getByLabel(label, { exact: true });
  await field('Level, lowest').fill('70000');
  await page.keyboard.press('Enter');
  await expect(app.preview.getByRole('alert')).toContainText('from 0 to 65,535');
  await app.button('Discard it').click();
  await expect(field('Level, lowest')).toHaveValue('3');
  await field('Boss').check();
  await field('Name').fill('磷火');
  const saved = await app.download(() => page.keyboard.press('Control+s'));
  const expected = Buffer.from(records['wisp.mob']);
  expected.write('磷', 2 + 758, 'utf16le');
  expected[2 + 876] = 1;
  expect(saved.bytes.includes(expected)).toBe(true);
});

test('the gallery selects by keyboard with the tree, and exports in the preview’s palette', async ({
  app,
  page,
}) => {
  const palette = (red) => Uint8Array.from({ length: 768 }, (_, at) => (at % 3 === 0 ? red : 0));
  const sprites = ['a\\1', 'a\\2', 'b\\3', 'b\\4'].map((name) => [`${name}.dc6`, dc6['tiles.dc6']]);
  await app.open(
    mpqOf('art.mpq', {
      ...Object.fromEntries(sprites),
      'a\\own.pal': palette(10),
      'b\\own.pal': palette(20),
      'c\\small.dc6': dc6['two.dc6'],
    }),
  );
  await app.button('Gallery').click();
  const gallery = page.getByRole('region', { name: 'Gallery' });
  const tile = (name) => gallery.getByRole('button', { name });
  await colorAt(tile('small.dc6'), 0, 0).toBe('7,7,7,255');
  await expect(tile('small.dc6').locator('canvas')).toHaveCSS('width', '24px');

  await tile('1.dc6').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(tile('3.dc6')).toBeFocused();
  await expect(gallery.getByRole('button', { pressed: true })).toHaveText(['2.dc6', '3.dc6']);
  await expect(app.tree.getByRole('treeitem', { selected: true })).toContainText(['2.dc6', '3.dc6']);
  const files = await unzip((await app.download(() => app.button('Export selected as PNG').click())).bytes);
  const pictures = [...files].filter(([path]) => path.endsWith('.png'));
  expect(pictures.map(([path, png]) => [path, decode(png).width, decode(png).data[0]])).toEqual([
    ['a/2.png', 258, 10],
    ['b/3.png', 258, 20],
  ]);

  await tile('3.dc6').press('Enter');
  await colorAt(app.preview, 0, 0).toBe('20,0,0,255');
  await app.button('Gallery').click();
  await expect(gallery.getByRole('button', { pressed: true })).toHaveText(['3.dc6']);
  await expect(gallery).toContainText('5 pictures');
});

cliTest('unpack and pack draw and repaint sprites with --palette', ({ cwd, run }) => {
  writeFileSync(join(cwd, 'art.mpq'), mpqOf('art.mpq', { 'a.dc6': dc6['two.dc6'] }).buffer);
  writeFileSync(
    join(cwd, 'reds.pal'),
    Uint8Array.from({ length: 768 }, (_, at) => (at % 3 ? 0 : at / 3)),
  );
  const secondFrame = (folder) => [...decode(readFileSync(join(cwd, folder, 'a.png'))).data.subarray(16, 19)];
  expect(run('unpack --png --palette reds.pal -i art.mpq -o out').stderr).toBe('');
  expect(secondFrame('out')).toEqual([9, 0, 0]);

  writeFileSync(join(cwd, 'out/a-1-2.png'), dot(77, 0, 0));
  const pack = 'pack --base art.mpq -i out -o mod.mpq';
  expect(run(pack)).toMatchObject({ status: 1, stderr: expect.stringContaining('no palette') });
  expect(run(`${pack} --palette art.mpq`).stderr).toContain('art.mpq: This file holds no palette');
  expect(run(`${pack} --palette reds.pal`).stdout).toContain('1 replaced');
  expect(run('unpack --png -i mod.mpq -o grey').stderr).toContain('It is grey');
  expect(secondFrame('grey')).toEqual([77, 77, 77]);
});
