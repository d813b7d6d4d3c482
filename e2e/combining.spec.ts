import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { encodeName } from '../src/core/containers/gdf-hashed/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf, smallMpq, textsOf } from './support/archives';

test('the merged view follows the load order, which can be changed', async ({ app, page }) => {
  const table = 'DBFilesClient\\a.txt';
  const patch = buildMpq({
    files: [
      { name: table, data: 'patch' },
      { name: 'gone.txt', deletion: true },
    ],
  });
  await app.open(
    mpqOf('patch-2.MPQ', { [table]: 'patch 2' }),
    mpqOf('common.MPQ', { [table]: 'base', 'gone.txt': 'x', 'kept.txt': 'kept' }),
    upload('patch.MPQ', patch),
  );
  await app.choose('Tools', 'Merged view');
  await expect(app.row('a.txt')).toContainText('patch-2.MPQ');
  expect(textsOf(await unzip((await app.extractAll()).bytes))).toEqual({
    'DBFilesClient/a.txt': 'patch 2',
    'kept.txt': 'kept',
  });

  await app.button('Move patch-2.MPQ down').click();
  await expect(app.row('a.txt')).toContainText('patch.MPQ');
  await app.open(mpqOf('expansion.MPQ', { 'more.txt': 'more' }));
  await app.choose('Tools', 'Merged view');
  await expect(app.row('more.txt')).toBeVisible();
  await expect(app.row('a.txt')).toContainText('patch.MPQ');
  await app.row('a.txt').click();
  await app.tab('Details');
  await expect(page.getByRole('tabpanel')).toContainText('patch-2.MPQ, common.MPQ');
  await app.button('Close patch.MPQ').click();
  await expect(app.row('gone.txt')).toBeVisible();
});

test('a comparison lists, shows and exports the differences', async ({ app, page }) => {
  await app.open(
    mpqOf('old.mpq', { 'a.txt': 'one\ncost 10\nthree', 'removed.txt': 'r', 'same.txt': 's' }),
    mpqOf('new.mpq', { 'a.txt': 'one\ncost 25\nthree', 'added.txt': 'a', 'same.txt': 's' }),
  );
  await app.choose('Tools', 'Compare two archives');
  await app.button('Compare').click();
  await expect(page.getByText('1 added, 1 changed, 1 removed')).toBeVisible();
  const csv = await app.download(() => app.button('Export differences as CSV').click());
  expect(csv.bytes.toString()).toMatch(/removed\.txt/);
  expect(Object.keys(textsOf(await unzip((await app.extractAll()).bytes))).sort()).toEqual([
    'a.txt',
    'added.txt',
  ]);
  await app.row('a.txt').click();
  await expect(page.getByRole('region', { name: 'Differences' }).locator('mark')).toHaveText(['10', '25']);
});

test('a comparison and the merged view follow pending changes, between archives of one name', async ({
  app,
  page,
}) => {
  await app.open(
    mpqOf('mod.mpq', { 'a.txt': 'old', 'b.txt': 'b' }),
    mpqOf('mod.mpq', { 'a.txt': 'old', 'b.txt': 'b' }),
  );
  await app.button('mod.mpq (2)').click();
  await app.importChanges(upload('a.txt', 'new'), upload('新.txt', 'added'));
  await app.choose('Tools', 'Compare two archives');
  await app.snap('twins');
  await app.button('Compare').click();
  await expect(page.getByText('1 added, 1 changed, 0 removed')).toBeVisible();

  await page.getByRole('button', { name: /^mod\.mpq \(2\)/ }).click();
  await app.row('b.txt').click();
  await app.tree.press('Delete');
  await app.button('mod.mpq → mod.mpq (2)').click();
  await expect(page.getByText('1 added, 1 changed, 1 removed')).toBeVisible();
  await app.choose('Tools', 'Merged view');
  await expect(app.row('b.txt')).toBeVisible();
  expect(textsOf(await unzip((await app.extractAll()).bytes))).toEqual({
    'a.txt': 'new',
    'b.txt': 'b',
    '新.txt': 'added',
  });
});

test('an archive inside an archive opens in place', async ({ app }) => {
  await app.open(mpqOf('campaign.w3n', { 'maps\\inner.w3x': smallMpq().buffer }));
  await app.row('inner.w3x').dblclick();
  await app.row('b.txt').click();
  await expect(app.preview).toContainText('second file');
});

test('a search finds text in any archive and encoding, and jumps to it', async ({ app, page }) => {
  await app.open(
    mpqOf('a.mpq', { 'utf8.txt': '一把宝剑\n'.repeat(30), 'inner.w3x': smallMpq().buffer }),
    mpqOf('b.mpq', { 'deep\\gbk.bin': Buffer.concat([Buffer.alloc(70_000), encodeName('宝剑')]) }),
  );
  await app.choose('Tools', 'Search in contents');
  await page.getByLabel('Find in all archives').fill('宝剑');
  await app.button('Search').click();
  await expect(page.getByText('31 matches · 21 listed')).toContainText('inner.w3x are not searched');
  await expect(page.getByRole('button', { name: 'utf8.txt' }).first()).toContainText('一把宝剑');
  await app.snap('search');
  await page.getByRole('list', { name: 'Results' }).evaluate((list) => list.parentElement.scrollTo(0, 9999));
  await page.getByRole('button', { name: 'deep/gbk.bin' }).click();
  await expect(app.row('gbk.bin')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('region', { name: 'Values' })).toContainText('70000');
  await expect(page.getByRole('region', { name: 'Values' })).toContainText('GBK宝剑');
});
