import { expect, test } from './support/app';
import { mpqOf } from './support/archives';

/** Playwright's keyboard is an American one, without an input method. */
const press = (page, init) =>
  page.evaluate(
    (init) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }),
      ),
    init,
  );

test('shortcuts work on a Russian layout and beside an input method', async ({ app, page }) => {
  await app.open(mpqOf('t.mpq', { 'items.txt': 'name\tcost\r\ncap\t10\r\ncape\t20\r\n' }));
  await app.row('items.txt').click();
  await app.preview.getByRole('gridcell', { name: '10' }).click();
  await page.keyboard.press('Control+Shift+Space');
  await expect(app.preview.getByRole('gridcell', { selected: true })).toHaveText(['10', '20']);

  await press(page, { ctrlKey: true, key: 'а', code: 'KeyF' });
  await page.keyboard.type('cap');
  // Safari's Enter and Escape, as they end a composition.
  for (const key of ['Enter', 'Escape']) await press(page, { key, keyCode: 229 });
  await page.keyboard.press('Enter');
  await expect(app.preview.getByRole('gridcell', { selected: true })).toHaveText(['cape']);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+Shift+h');
  await expect(page.locator('.search-panel')).toBeVisible();
  await press(page, { ctrlKey: true, key: 'л', code: 'KeyK' });
  await expect(app.dialog.getByRole('combobox')).toBeFocused();
  await press(page, { key: 'Escape', keyCode: 229 });
  await page.keyboard.type('items');
  await expect(app.dialog.getByRole('combobox')).toHaveValue('items');
});
