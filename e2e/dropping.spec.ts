import { samples as blps } from '../src/core/filetypes/blp/fixtures';
import { samples as pcxs } from '../src/core/filetypes/pcx/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf, smallMpq, textsOf } from './support/archives';
import { dropOn } from './support/drop';
import { writeFolder } from './support/folders';

const first = (samples) => Object.values(samples)[0];

test('a file dropped by itself is viewed, converted or edited, and downloaded', async ({ app, page }) => {
  const drop = (...files) => dropOn(page.getByRole('banner'), ...files);
  await drop(upload('icon.blp', first(blps)));
  await expect(app.preview.locator('canvas').first()).toBeVisible();
  await app.snap('loose');
  const png = await app.download(() => app.preview.getByRole('button', { name: 'PNG' }).first().click());
  expect([png.name, png.bytes.subarray(1, 4).toString()]).toEqual(['icon.png', 'PNG']);

  await drop(upload('说明.txt', 'old text'));
  await app.preview.getByRole('textbox').press('Control+Home');
  await page.keyboard.type('new, ');
  const saved = await app.download(() => app.button('Save file').click());
  expect([saved.name, saved.bytes.toString()]).toEqual(['说明.txt', 'new, old text']);
  await app.button('Close 说明.txt').click();
  await expect(app.row('icon.blp')).toBeVisible();

  await drop(upload('a.ini', 'a=1'), upload('b.ini', 'b=1'), upload('c.ini', 'c=1'));
  await expect(app.row('c.ini')).toBeVisible();
  await app.importChanges(upload('a.ini', 'a=2'), upload('b.ini', 'b=2'));
  const zip = await app.download(() => app.button('Save files').click());
  expect(textsOf(await unzip(zip.bytes))).toEqual({ 'a.ini': 'a=2', 'b.ini': 'b=2' });
  await expect(app.alert).toHaveCount(0);
});

test('a file that could be a palette or a listfile is asked about', async ({ app, page }) => {
  const drop = (...files) => dropOn(page.getByRole('banner'), ...files);
  await app.open(smallMpq());
  await drop(upload('notes.txt', 'Units\\todo.slk\n'));
  await app.dialog.getByRole('button', { name: 'Add to small.mpq' }).click();
  await expect(app.row('notes.txt')).toBeVisible();

  await drop(upload('save.dat', Buffer.of(1, 0, 2, 0, 0, 255)));
  await app.button('Add to small.mpq').click();
  await expect(app.row('save.dat')).toBeVisible();

  await drop(upload('colors.dat', Buffer.alloc(768, 9)));
  await app.dialog.getByRole('button', { name: 'Use as the palette' }).click();
  await expect(page.getByRole('status').getByText('colors.dat')).toBeVisible();

  await drop(upload('title.pcx', first(pcxs)));
  await expect(app.dialog).toContainText('title.pcx');
  await app.snap('unclear');
  await app.dialog.getByRole('button', { name: 'View it' }).click();
  await expect(app.preview.locator('canvas').first()).toBeVisible();
});

test('a folder of many maps is offered as a list', async ({ app, page }, info) => {
  const { buffer } = mpqOf('', { 'war3map.j': 'script' });
  const maps = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`map${index}.w3x`, buffer]));
  await app.pick(() => app.button('Open a folder').click(), writeFolder(info.outputPath('maps'), maps));
  await app.dialog.getByLabel('maps/map2.w3x').check();
  await app.snap('collection');
  await app.dialog.getByLabel('Narrow the list').fill('map59');
  await app.dialog.getByLabel('Choose all that are shown').check();
  await app.button('Open 2 archives').click();
  await expect(page.locator('.document-tab')).toHaveText(['map2.w3x', 'map59.w3x']);
  await app.choose('Tools', 'Choose among 60 archives');
  await expect(app.dialog).toContainText('maps/map0.w3x');
});
