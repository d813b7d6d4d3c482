import { buildZip } from '../src/core/containers/zip/fixtures';
import { samples as blp } from '../src/core/filetypes/blp/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf, smallMpq, textsOf } from './support/archives';
import { dropOn } from './support/drop';
import { writeFolder } from './support/folders';
import { serveApp } from './support/servers';

const mapOf = (text) => mpqOf('', { 'a.txt': text, 'icon.blp': blp['raw.blp'] }).buffer;
const zipOf = (name, files, options) => upload(name, buildZip(files, options));
const tabsOf = (page) => page.getByRole('navigation', { name: 'Tabs' }).locator('[aria-current]');
const DOWNLOAD = { '新/地图.w3x': mapOf('new'), '旧/地图.w3x': mapOf('old'), '说明.txt': 'Have fun' };

test('a zip’s archives get tabs, its files can be seen, and an edit outlasts a reload', async ({
  app,
  page,
}) => {
  await app.open(zipOf('pack.zip', { ...DOWNLOAD, '__MACOSX/._a.w3x': '' }, { codePage: 'gbk' }));
  await expect(tabsOf(page)).toHaveText(['地图.w3x (新)', '地图.w3x (旧)', 'pack.zip']);
  await app.button('pack.zip').click();
  await app.snap('zip');
  await app.select('说明.txt');
  await expect(app.preview).toContainText('Have fun');
  await app.filter.fill('旧');
  await app.row('地图.w3x').dblclick();
  await expect(app.button('地图.w3x (旧)')).toHaveAttribute('aria-current', 'true');
  await app.importChanges(upload('a.txt', 'edited'));

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByRole('region', { name: /^Recent/ })).toContainText('pack.zip');
  await page.getByRole('button', { name: /^地图\.w3x.*pack\.zip/ }).click();
  await app.button('Restore changes').click();
  await expect(tabsOf(page)).toHaveText(['地图.w3x', 'pack.zip']);
  await expect(app.button('1 change')).toBeVisible();
  const saved = await app.save();
  expect(saved.name).toBe('地图.w3x');
  await app.open(upload('saved.w3x', saved.bytes));
  expect(textsOf(await unzip((await app.extractAll()).bytes))['a.txt']).toBe('edited');
});

test('a link leads into an archive of a zip, and an archive on a server has thumbnails', async ({
  app,
  page,
}) => {
  const served = { '/pack.zip': buildZip(DOWNLOAD), '/map.w3x': mapOf('alone') };
  const site = await serveApp({
    extra({ url, headers }, response) {
      const [bytes, [, start, end]] = [served[url], /(\d+)-(\d+)/.exec(headers.range).map(Number)];
      response.writeHead(206, { 'Content-Range': `bytes ${start}-${end}/${bytes.length}` });
      response.end(bytes.subarray(start, end + 1));
    },
  });
  await page.goto(`${site.url}#url=/pack.zip`);
  await app.button('地图.w3x (旧)').click();
  await app.select('a.txt');
  await expect(page).toHaveURL(/&archive=.*&path=a\.txt$/);
  await page.reload();
  await expect(app.preview).toContainText('old');

  await page.goto(`${site.url}#url=/map.w3x`);
  await expect(page.getByRole('button', { name: 'icon.blp' }).locator('canvas')).toBeVisible();
  site.close();
});

test('many archives are a list, and many tabs have one', async ({ app, page }) => {
  const maps = Object.fromEntries(
    Array.from({ length: 31 }, (_, at) => [`Maps/map ${at}.w3x`, mapOf(`${at}`)]),
  );
  await app.open(zipOf('maps.zip', maps));
  await app.dialog.getByLabel('Narrow the list').fill('map 1');
  await app.dialog.getByLabel('Choose all that are shown').check();
  await app.snap('list');
  await app.button('Open 11 archives').click();
  await app.idle();
  await app.button('All 12 tabs').click();
  await app.snap('tabs');
  await page.getByRole('menuitem', { name: 'map 19.w3x' }).click();
  await expect(app.button('map 19.w3x')).toBeInViewport();
  await app.choose('All 12 tabs', 'Close all tabs');
  await expect(tabsOf(page)).toHaveCount(0);
});

test('a zip that lands on the tree is imported, unless it is a download of archives', async ({
  app,
  page,
}) => {
  await app.open(smallMpq());
  await dropOn(app.row('top.ini'), zipOf('changes.zip', { 'top.ini': 'x=2' }));
  await expect(app.row('top.ini')).toContainText('replaced');
  await app.open(zipOf('more.zip', { 'new.txt': 'new' }));
  await expect(app.row('new.txt')).toBeVisible();
  await app.button('Add to small.mpq').click();
  await expect(app.button('2 changes')).toBeVisible();
  await dropOn(app.row('top.ini'), zipOf('map.zip', { 'a.w3x': mapOf('a') }));
  await app.dialog.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(tabsOf(page)).toHaveText(['small.mpq', 'a.w3x']);
});

test('what needs another program says which', async ({ app, page }, info) => {
  await app.open(upload('map.rar', 'Rar!\x1a\x07\x00'));
  await expect(app.alert.last()).toContainText(/RAR.*7-Zip/);
  await app.open(zipOf('locked.zip', { 'a.w3x': mapOf('a') }, { claims: { 'a.w3x': { flags: 1 } } }));
  await expect(page.getByText(/locked with a password/)).toBeVisible();
  const game = writeFolder(info.outputPath('Game'), {
    'Data/data/data.000': `${'\0'.repeat(30)}BLTE`,
    'Game.exe': 'MZ',
  });
  await app.pick(() => app.button('Open a folder').click(), game);
  await expect(page.getByText(/CASC.*CascView/)).toBeVisible();
});

test('Help has the recipe of the game on show, and leads to the manual', async ({ app, page }) => {
  await app.open(mpqOf('map.w3x', { 'war3map.j': '', 'war3map.w3e': '' }));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('manual');
  await page.getByRole('option', { name: /^Help/ }).click();
  await expect(page.getByRole('region', { name: 'Where the saved file goes' })).toContainText(
    'Warcraft III\\Maps',
  );
  await app.snap('help');
  const [manual] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'The manual' }).click(),
  ]);
  await expect(manual.getByRole('heading', { name: 'User guide' })).toBeVisible();
});
