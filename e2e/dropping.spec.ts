import { samples as blps } from '../src/core/filetypes/blp/fixtures';
import { m2Files } from '../src/core/filetypes/m2/fixtures';
import { samples as models } from '../src/core/filetypes/mdx/fixtures';
import { samples as tgas } from '../src/core/filetypes/tga/fixtures';
import { samples as wavs } from '../src/core/filetypes/wav/fixtures';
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

test('a drop on a row of its kind changes that file, and the table takes what is typed and pasted', async ({
  app,
  page,
}) => {
  const [sound, other] = Object.values(wavs);
  const table = 'name\tcost\r\naxe\t1\r\nbow\t2\r\n';
  await app.open(
    mpqOf('a.mpq', { 'a.blp': blps['raw.blp'], 'empty.wav': '', 'hit.wav': sound, 'items.tsv': table }),
  );
  await dropOn(app.row('a.blp'), upload('other.blp', blps['jpeg.blp']));
  await dropOn(app.row('empty.wav'), upload('other.wav', other));
  await dropOn(app.row('items.tsv'), upload('mine.csv', 'name,cost\r\naxe,7\r\nbow,2\r\n'));
  await expect(app.button('3 changes')).toBeVisible();
  await dropOn(app.row('a.blp'), upload('scan.tif', 'II*\0\x08\0\0\0'));
  await expect(app.dialog).toContainText('It holds TIF data, not BLP');
  await expect(app.button('Apply')).toBeDisabled();
  await app.button('Cancel').click();

  await app.row('items.tsv').click();
  await app.preview.getByRole('gridcell', { name: 'bow' }).waitFor();
  await dropOn(app.preview, upload('mine.csv', 'name,cost\r\naxe,7\r\nbow,9\r\n'));
  await expect(app.preview.getByRole('gridcell', { name: '9', exact: true })).toBeVisible();
  await app.preview.getByRole('gridcell', { name: 'bow' }).click();
  await page.route(/Finder.*\.js/, (route) => setTimeout(() => route.continue(), 300));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('hit');
  await expect(app.dialog.getByRole('combobox')).toHaveValue('hit');
  await page.keyboard.press('Escape');

  await app.preview.getByRole('gridcell', { name: 'axe' }).dblclick();
  await page.keyboard.press('Control+a');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', "'+5 axe\r\n");
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await page.keyboard.press('Enter');
  const files = await unzip((await app.extractAll()).bytes);
  expect([...files.keys()].sort()).toEqual(['(listfile)', 'a.blp', 'empty.wav', 'hit.wav', 'items.tsv']);
  expect(files.get('a.blp').equals(blps['jpeg.blp']) && files.get('empty.wav').equals(other)).toBe(true);
  expect(String(files.get('items.tsv'))).toBe('name\tcost\r\n+5 axe\t7\r\nbow\t9\r\n');
});

test('a loose model opens with what came with it, and takes its texture into a map', async ({
  app,
  page,
}) => {
  const drop = (...files) => dropOn(page.getByRole('banner'), ...files);
  const wrath = Object.entries(m2Files('Wrath', 264)).map(([name, bytes]) => upload(name, bytes));
  await drop(...wrath.toReversed());
  await expect(app.preview.getByRole('button', { name: 'Save as PNG' })).toBeVisible();
  await expect(page.locator('.document-tab')).toHaveCount(1);
  await expect(app.alert).toHaveCount(0);

  await app.open(smallMpq());
  const [, model] = Object.entries(models).find(([name]) => name.endsWith('.mdx'));
  await drop(upload('Flag.tga', first(tgas)), upload('flag.mdx', model));
  await app.button('Add to small.mpq').click();
  await expect(app.dialog).toContainText('The model looks for it at Textures/Flag.tga');
  await app.apply();

  await app.button('Gallery').click();
  await expect(page.getByText('1 model is not exported')).toBeVisible();
  const { bytes } = await app.download(() => app.button('Export these as PNG').click());
  expect([...(await unzip(bytes)).keys()]).toEqual(['Textures/Flag.png']);
});
