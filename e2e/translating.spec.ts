import Papa from 'papaparse';
import { warcraftMap } from '../src/core/games/warcraft3/fixtures';
import { expect, test, upload } from './support/app';

const toolOf = (page) => page.getByRole('region', { name: 'Translate', exact: true });
const rowOf = (page, original) =>
  toolOf(page)
    .getByRole('row')
    .filter({ has: page.getByRole('gridcell', { name: original, exact: true }) });
const translationOf = (page, original) => rowOf(page, original).getByRole('gridcell').nth(2);

async function type(page, original, text) {
  await translationOf(page, original).click();
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

async function startOn(app, map) {
  await app.open(map);
  await app.choose('Tools', 'Translate');
  await expect(toolOf(app.page).getByRole('grid')).toBeVisible();
}

async function exportedRows(app) {
  const { bytes } = await app.download(() => app.button('Export CSV').click());
  return Papa.parse(bytes.toString(), { skipEmptyLines: true }).data;
}

test('a map is translated in the grid, with progress, warnings and refusals, and then saved', async ({
  app,
  page,
}) => {
  const tool = toolOf(page);
  await startOn(app, upload('isle.w3x', warcraftMap({}, { listfile: false })));
  await expect(tool.locator('.sheet textarea')).toBeFocused();
  await expect(rowOf(page, 'Wave one')).toHaveCount(0);
  await expect(tool.getByRole('gridcell', { selected: true })).toHaveText('');
  await type(page, 'Isle', '岛');
  await type(page, '=Any %d', '任意');
  await expect(tool).toContainText(/2 of \d+ translated/);
  await expect(rowOf(page, '=Any %d')).toContainText('The translation lacks %d');

  await type(page, 'Guard', 'a}');
  await expect(tool.getByRole('alert')).toContainText('cannot hold');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expect(translationOf(page, '=Any %d')).toHaveText('');

  await type(page, 'Train |cffffcc00G|ruard', '训练|cffff0000卫兵|r');
  await page.keyboard.press('ArrowUp');
  await expect(tool.getByText('卫兵', { exact: true })).toHaveCSS('color', 'rgb(255, 0, 0)');
  await tool.getByLabel('Only untranslated').check();
  await expect(rowOf(page, 'Isle')).toHaveCount(0);
  await tool.getByLabel(/^Unsure texts/).check();

  // The cell is still open when the save begins.
  await translationOf(page, 'Wave one').click();
  await page.keyboard.insertText('第一波');
  const saved = await app.download(() => page.keyboard.press('Control+s'));
  await startOn(app, upload('saved.w3x', saved.bytes));
  await tool.getByLabel(/^Unsure texts/).check();
  const originals = (await exportedRows(app)).map((cells) => cells[2]);
  expect(originals).toEqual(expect.arrayContaining(['岛', '训练|cffff0000卫兵|r', '第一波', 'Guard']));
  expect(originals).not.toContain('Isle');
});

test('the CSV comes back from a spreadsheet as one step to undo, and its stray rows are reported', async ({
  app,
  page,
}) => {
  await startOn(app, upload('isle.w3x', warcraftMap()));
  const [header, ...rows] = await exportedRows(app);
  expect(header).toEqual(['id', 'where', 'original', 'translation']);
  const translations = { Isle: '岛', "'=Any %d": "'=任意 %d" };
  const filled = rows.map(([id, , original]) => [translations[original] ?? '', original, id]);
  const sheet = [['My map'], ['Translation', 'Original', 'ID'], ...filled, ['旧', 'Old text', 'x']];
  const csv = Buffer.from(`\ufeff${Papa.unparse(sheet, { delimiter: '\t' })}`, 'utf16le');
  await page.getByLabel('Import CSV').setInputFiles(upload('texts.txt', csv));
  await expect(translationOf(page, '=Any %d')).toHaveText('=任意 %d');
  await expect(translationOf(page, 'Isle')).toHaveText('岛');
  await expect(page.getByText('1 row is unmatched')).toBeVisible();

  await page.getByLabel('Import CSV').setInputFiles(upload('bad.csv', 'id,original\n1,Isle\n'));
  await expect(app.alert).toContainText('lacks the column translation');
  await app.button('Undo').click();
  await expect(toolOf(page)).toContainText(/0 of \d+ translated/);
});
