import { writeFileSync } from 'node:fs';
import { buildMpq, mapPrefix } from '../src/core/containers/mpq/fixtures';
import { warcraftMap } from '../src/core/games/warcraft3/fixtures';
import { App, expect, test, unzip, upload } from './support/app';
import { mpqOf, smallMpq, textsOf } from './support/archives';

const MAP = buildMpq({ prefix: mapPrefix('Old'), files: [{ name: 'script.txt', data: 'before' }] });
const campaign = () => mpqOf('story.w3n', { 'one.w3x': MAP, 'readme.txt': 'first' });

/** Reads a save in a page of its own, so that the test's tabs stay as they are. */
async function filesIn(app, bytes) {
  const context = await app.page.context().browser().newContext({ serviceWorkers: 'block', locale: 'en-US' });
  const reader = new App(await context.newPage());
  await reader.page.goto(app.page.url());
  await reader.open(upload('saved.mpq', bytes));
  return unzip((await reader.extractAll()).bytes).finally(() => context.close());
}

const scriptIn = async (app, { bytes }) =>
  String((await filesIn(app, (await filesIn(app, bytes)).get('one.w3x'))).get('script.txt'));

async function typeInMap(app, text) {
  await app.row('one.w3x').dblclick();
  await app.row('script.txt').click();
  await app.preview.getByRole('textbox').fill(text);
  await expect(app.row('script.txt')).toContainText(/replaced/i);
}

const tabsOf = (page) => page.locator('.document-tab');

test.beforeEach(({ page }) => page.on('dialog', (dialog) => dialog.accept()));

test('an inner map has one tab, stays unsaved, and is restored into its campaign', async ({ app, page }) => {
  await app.open(campaign());
  await typeInMap(app, 'edited');
  await tabsOf(page).first().getByRole('button').first().click();
  await app.row('one.w3x').dblclick();
  await expect(app.row('script.txt')).toBeVisible();
  await expect(page.getByRole('img', { name: /unsaved/i })).toHaveCount(2);
  await expect(tabsOf(page)).toHaveCount(2);
  await expect(app.row('script.txt')).not.toContainText('saved');

  await page.reload();
  await expect(page.getByRole('region', { name: 'With stored changes' })).toContainText(
    'story.w3n1 change · unsaved',
  );
  await app.open(campaign());
  await app.row('one.w3x').dblclick();
  await expect(app.row('script.txt')).toBeVisible();
  await app.button('Restore changes').click();
  await app.button('Go to it').click();
  expect(await scriptIn(app, await app.save())).toBe('edited');
});

test('a campaign that is saved over can be saved again, and later edits are offered to the saved file', async ({
  app,
  page,
}, info) => {
  const path = info.outputPath('story.w3n');
  writeFileSync(path, campaign().buffer);
  await app.open(path);
  await typeInMap(app, 'first edit');
  await app.button('Go to it').click();
  writeFileSync(path, (await app.save()).bytes);
  await typeInMap(app, 'second edit');
  await app.button('Go to it').click();
  expect(await scriptIn(app, await app.save())).toBe('second edit');

  await page.reload();
  await app.open(path);
  await expect(page.getByText('more changes after you saved this file')).toBeVisible();
  await app.button('Restore changes').click();
  await expect(app.button('1 change')).toBeVisible();
  expect(await scriptIn(app, await app.save())).toBe('second edit');
});

test('two browser tabs hear of each other, and one saves the work of both', async ({ app, page, site }) => {
  const second = new App(await page.context().newPage());
  await second.page.goto(site.url);
  for (const tab of [app, second]) await tab.open(smallMpq());
  await app.importChanges(upload('top.ini', 'x=2'));
  await expect(page.getByText('may clear stored changes')).toBeVisible();
  await expect(second.page.getByText('also being changed in another browser tab')).toBeVisible();
  await second.importChanges(upload('new.txt', 'second'));
  await app.button('Restore changes').click();
  await expect(app.button('2 changes')).toBeVisible();
  await expect(app.button('Restore changes')).toHaveCount(0);
  expect(textsOf(await filesIn(app, (await app.save()).bytes))).toMatchObject({
    'top.ini': 'x=2',
    'new.txt': 'second',
  });
});

test('steady typing is stored while it goes on', async ({ app, page }) => {
  await app.open(smallMpq());
  await app.row('top.ini').click();
  await app.preview.getByRole('textbox').click();
  const counted = app.button('1 change');
  while (!(await counted.isVisible())) await page.keyboard.type('a', { delay: 100 });
  await expect(app.preview.getByRole('textbox')).toBeFocused();
});

test('a card shows an undone text, though that lies in another file', async ({ app }) => {
  await app.open(upload('isle.w3x', warcraftMap()));
  await app.row('war3map.w3i').click();
  const title = app.preview.getByLabel('Title', { exact: true });
  await title.fill('Other');
  await title.press('Enter');
  await expect(app.row('war3map.wts')).toContainText(/replaced/i);
  await app.button('Undo').click();
  await expect(title).toHaveValue('Isle');
});

test('a card keeps every key of steady typing', async ({ app }) => {
  await app.open(upload('isle.w3x', warcraftMap()));
  await app.row('war3map.w3i').click();
  const [author, text] = [app.preview.getByLabel('Author'), 'the quick brown fox jumps over the lazy dog'];
  await author.clear();
  await author.pressSequentially(text, { delay: 70 });
  await expect(author).toHaveValue(text);
});

test('an invalid translation stops the save, and its earlier half is not kept', async ({ app, page }) => {
  await app.open(upload('isle.w3x', warcraftMap()));
  await app.choose('Tools', 'Translate');
  const row = page
    .getByRole('row')
    .filter({ has: page.getByRole('gridcell', { name: 'Isle', exact: true }) });
  await row.getByRole('gridcell').nth(2).click();
  await page.keyboard.insertText('half');
  await expect(app.button(/\d changes?/)).toBeVisible();
  await page.keyboard.insertText('}');
  await app.button('Save archive').click();
  await expect(app.alert.filter({ hasText: 'Cannot be written' })).toContainText('}');
  await expect(app.button(/\d changes?/)).toHaveCount(0);
});

test('the merged view says that it has the pending changes, and has them', async ({ app, page }) => {
  await app.open(smallMpq(), mpqOf('other.mpq', { 'z.txt': 'z' }));
  await app.importChanges(upload('new.txt', 'new'));
  await app.choose('Tools', 'Merged view');
  await expect(page.getByText('your pending changes are applied')).toBeVisible();
  await expect(app.row('new.txt')).toBeVisible();
});
