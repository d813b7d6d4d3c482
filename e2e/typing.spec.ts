import { buildHashedGdf, encodeName as gbk } from '../src/core/containers/gdf-hashed/fixtures';
import { expect, test, unzip, upload } from './support/app';

const latin1 = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part))).toString('latin1');
/** Mixed line ends, a byte that is no GBK, and no line end at the end. */
const story = (line) => latin1(gbk(`第一行\r\n${line}\n`), [0xff], gbk('\r\n最后'));
const table = (cost) => latin1(gbk(`name\tcost\t\r\n长剑\t${cost}\t\r\n\r\n"bow\t9\t\r\n`));

test.beforeEach(async ({ app }) => {
  const files = Object.entries({ 'story.ini': story('第二行'), 'items.txt': table(10) }).map(
    ([name, text]) => ({
      name,
      data: Buffer.from(text, 'latin1'),
    }),
  );
  await app.open(upload('Data.gdf', buildHashedGdf({ files })));
});

async function contentsOf(app, saved) {
  await app.open(upload('saved.gdf', saved.bytes));
  const files = await unzip((await app.extractAll()).bytes);
  files.delete('(listfile)');
  return Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.toString('latin1')]));
}

async function typeInSecondLine(app, text) {
  await app.row('story.ini').click();
  await app.preview.getByText('第二行').click();
  await app.page.keyboard.press('End');
  await app.page.keyboard.type(text);
}

test('a cell and a line are edited, and every other byte stays', async ({ app, page }) => {
  await app.row('items.txt').click();
  await app.preview.getByRole('gridcell', { name: '10', exact: true }).dblclick();
  await page.keyboard.type('250');
  await page.keyboard.press('Enter');
  await expect(app.preview.getByRole('gridcell', { name: '250' })).toHaveText('250');

  await typeInSecondLine(app, '改了');
  // At once, before the pause that stages the text.
  const saved = await app.download(() => page.keyboard.press('Control+s'));
  expect(await contentsOf(app, saved)).toEqual({
    'story.ini': story('第二行改了'),
    'items.txt': table(250),
  });
});

test('a character that the encoding lacks is refused by name, blocks the save, and can be mended', async ({
  app,
  page,
}) => {
  await typeInSecondLine(app, '好한');
  await expect(app.preview.getByRole('alert')).toContainText('has no “한” (U+D55C)');
  await app.row('items.txt').click();
  await app.button('Save archive').click();
  await expect(app.alert).toContainText('The archive was not saved');

  await app.row('story.ini').click();
  await app.preview.getByText('第二行好한').click();
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  expect((await contentsOf(app, await app.save()))['story.ini']).toBe(story('第二行好'));
});

test('typing with pauses is one step to undo, and the editor follows undo and redo', async ({
  app,
  page,
}) => {
  await typeInSecondLine(app, '一');
  await expect(app.button('1 change')).toBeVisible();
  await page.keyboard.type('二');
  await app.button('Undo').focus();
  await app.idle();
  await app.button('Undo').click();
  await expect(app.preview.getByText('第二行', { exact: true })).toBeVisible();
  await app.button('Redo').click();
  await expect(app.preview.getByText('第二行一二')).toBeVisible();
});

test('a cell is edited by keyboard, and Escape leaves it alone', async ({ app, page }) => {
  await app.row('items.txt').click();
  await expect(app.preview.getByText('长剑')).toBeVisible();
  await app.preview.getByRole('grid').focus();
  for (const key of ['Enter', 'x', 'Escape', 'ArrowRight', 'F2', '7']) await page.keyboard.press(key);
  const saved = await app.download(() => page.keyboard.press('Control+s'));
  expect((await contentsOf(app, saved))['items.txt']).toBe(table(7));
});

test('the encoding menu reads the same bytes another way', async ({ app, page }) => {
  await app.row('story.ini').click();
  await expect(page.getByLabel('Encoding', { exact: true })).toHaveValue('gbk');
  await page.getByLabel('Encoding', { exact: true }).selectOption('windows-1252');
  await expect(app.preview).toContainText('µÚÒ»ÐÐ');
  await expect(app.button('1 change')).toHaveCount(0);
});
