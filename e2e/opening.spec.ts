import { buildHashedGdf } from '../src/core/containers/gdf-hashed/fixtures';
import { randomBytes } from '../src/testing/random';
import { expect, test, upload } from './support/app';
import { mpqOf, smallMpq } from './support/archives';
import { dropOn } from './support/drop';
import { writeFolder } from './support/folders';

const gdf = () => buildHashedGdf({ files: [{ name: 'Data\\头像\\侠客.txt', data: 'hero' }] });

test('the samples open from the empty page', async ({ app }) => {
  await app.button('Try a sample').click();
  await expect(app.row('items.txt')).toBeVisible();
  await app.button('sample.gdf').click();
  await expect(app.row('侠客.tga')).toBeVisible();
});

test('archives dropped anywhere open, told apart by content', async ({ app, page }) => {
  await dropOn(page.getByRole('heading', { level: 1 }), upload('really-gdf.mpq', gdf()), {
    ...smallMpq(),
    name: 'really-mpq.txt',
  });
  await expect(app.row('侠客.txt')).toBeVisible();
  await expect(page.getByText('GDF (MPQ.)')).toBeVisible();
  await app.button('really-mpq.txt').click();
  await expect(page.getByText('MPQ v1')).toBeVisible();
});

test('a game folder opens its archives and skips the rest', async ({ app, page }, info) => {
  const files = {
    'game.exe': 'MZ',
    'readme.txt': 'hello',
    'Data/Data.gdf': gdf(),
    'patch.mpq': smallMpq().buffer,
  };
  await app.pick(() => app.button('Open a folder').click(), writeFolder(info.outputPath('game'), files));
  await expect(page.getByText('2 files in the folder are not archives')).toBeVisible();
  await expect(app.button('Data.gdf')).toBeVisible();
  await expect(app.button('patch.mpq')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test('a file that is no archive says so, and shows in hex', async ({ app, page }) => {
  await app.open(upload('a.w3x', Buffer.concat([Buffer.from([0xde, 0xad, 0xbe, 0xef]), randomBytes(5000)])));
  await expect(app.alert).toContainText('not an MPQ or GDF archive');
  await expect(page.getByRole('group', { name: 'Bytes' })).toContainText('DE AD BE EF');
});

test('a cut archive gives both sizes, and the others still open', async ({ app }) => {
  const { buffer } = smallMpq();
  await app.open(upload('cut.mpq', buffer.subarray(0, 60)), smallMpq());
  await expect(app.alert).toContainText(`should have ${buffer.length} bytes but has only 60`);
  await expect(app.row('a.txt')).toBeVisible();
});

test('names stay text', async ({ app, page }) => {
  const name = '<img src=x onerror=alert(1)>{{count}}$t(x).txt';
  await app.open(mpqOf(`${name}.mpq`, { [name]: 'a' }));
  await expect(app.row(name)).toBeVisible();
  await expect(app.button(`Close ${name}.mpq`)).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('details show an entry and what was tolerated in its archive', async ({ app, page }) => {
  await app.open(
    mpqOf(
      'odd.mpq',
      { 'a.txt': 'a'.repeat(1000) },
      { attributes: true, editHeader: (header) => header.writeUInt32LE(999, 4) },
    ),
  );
  await expect(page.getByText('The header size is 999')).toBeVisible();
  await app.row('a.txt').click();
  await app.tab('Details');
  await expect(page.getByRole('tabpanel')).toContainText('1,000 bytes');
  await expect(page.getByRole('tabpanel')).toContainText('zlib');
  await expect(page.getByRole('tabpanel')).toContainText('9A38DA03 as the archive records');
});
