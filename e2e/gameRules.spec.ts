import { encode } from 'fast-png';
import { buildHashedGdf } from '../src/core/containers/gdf-hashed/fixtures';
import { samples as ent } from '../src/core/filetypes/ent/fixtures';
import { painting } from '../src/core/filetypes/shared/pixels/painting.fixtures';
import { warcraftMap } from '../src/core/games/warcraft3/fixtures';
import { expect, test, upload } from './support/app';

test('梦幻古龙’s rules meet the user at the cell and in the review', async ({ app, page }) => {
  const files = [
    { name: 'localization.csv', data: '\ufeffMSG_KEY,MSG_CONTENT\r\nGET,%s got %d\r\n' },
    { name: 'item.csv', data: '\ufeffitem_id,name\r\n1,Axe\r\n' },
    { name: 'Shadow.ent', data: ent['full.ent'] },
  ];
  const cell = (name) => app.preview.getByRole('gridcell', { name, exact: true });
  async function retype(old, text) {
    await cell(old).dblclick();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await app.open(upload('Data.gdf', buildHashedGdf({ files })));
  await app.select('localization.csv');
  await retype('%s got %d', '%d for %s');
  await expect(app.alert).toContainText('fills placeholders in order');
  await app.snap('cell');
  await page.keyboard.press('Escape');
  // The last one may go, and come back.
  await retype('%s got %d', '%s won');
  await retype('%s won', '%s won %d');
  await expect(cell('%s won %d')).toBeVisible();

  const png = encode({ width: 1200, height: 600, data: painting(1200, 600).rgba });
  await app.importChanges(upload('Shadow.png', png), upload('item.csv', 'item_id,name\r\n1,Bow'));
  await expect(app.dialog).toContainText('at most 1024 × 1024');
  await app.snap('refused');
  await app.dialog.getByLabel('Scale to the size of the original').check();
  await expect(app.dialog).toContainText('2 to replace');
  await app.dialog.getByRole('button', { name: 'item.csv' }).click();
  await expect(app.dialog).toContainText('byte order mark');
  await app.snap('repaired');
  await app.apply();
  await expect(app.button('3 changes')).toBeVisible();
  await app.save();
});

test('a map is offered no patch', async ({ app, page }) => {
  await app.open(upload('a.w3x', warcraftMap()));
  await app.button('More ways to save').click();
  await expect(page.getByRole('menuitem', { name: 'Save with options' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: 'Save only my changes' })).toHaveCount(0);
  await page.getByRole('menuitem', { name: 'Save with options' }).click();
  await expect(app.dialog).toContainText('A map is saved whole');
});
