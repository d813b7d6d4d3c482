// What a slip of the hand, a change on a server or the Back button must not cost.
import { expect, test } from './support/app';
import { mpqOf } from './support/archives';
import { listen } from './support/servers';

const FILES = { 'docs\\a.txt': 'a', 'readme.txt': 'b', 'director.txt': 'c' };

async function find(page, typed) {
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill(typed);
  await page.keyboard.press('Enter');
}

test('Ctrl+K takes a file before a command, asks before it forgets, and hands the focus on', async ({
  app,
  page,
}) => {
  await app.open(mpqOf('a.mpq', FILES));
  await find(page, 'rec');
  await expect(app.row('director.txt')).toHaveAttribute('aria-selected', 'true');
  await expect(app.tree).toBeFocused();
  await find(page, 'recent');
  await expect(app.dialog).toContainText('Forget recent archives?');
  await page.keyboard.press('Enter');
  await expect(app.tree).toBeFocused();
  await page.reload();
  await expect(app.button(/^a\.mpq/)).toBeVisible();
});

test('a refused name stays to be corrected, and a saved name gets its extension', async ({ app, page }) => {
  await app.open(mpqOf('a.mpq', FILES));
  await app.row('readme.txt').click();
  await page.keyboard.press('F2');
  const field = app.dialog.getByRole('textbox');
  for (const [path, cause] of [
    ['DOCS', 'docs is a folder'],
    ['director.txt/x', 'director.txt is a file'],
    ['docs\\A.txt', 'already is a file'],
  ]) {
    await field.fill(path);
    await field.press('Enter');
    await expect(app.dialog.getByRole('alert')).toContainText(cause);
    await expect(field).toHaveValue(path);
  }
  await field.fill('docs/b.txt');
  await field.press('Enter');
  await expect(app.row('b.txt')).toContainText('renamed');
  await find(page, 'save with options');
  await field.fill('mine v1.2');
  expect((await app.download(() => field.press('Enter'))).name).toBe('mine v1.2.mpq');
});

test('a file that changed on its server opens anew, with the changes made to the old one', async ({
  app,
  page,
}) => {
  let bytes = mpqOf('a.mpq', FILES).buffer;
  const server = await listen(({ headers: { range } }, response) => {
    const [from, to] = range.match(/\d+/g).map(Number);
    response
      .writeHead(206, {
        'Access-Control-Allow-Origin': '*',
        'Access-Control-Expose-Headers': '*',
        'Content-Range': `bytes ${from}-${to}/${bytes.length}`,
      })
      .end(bytes.subarray(from, to + 1));
  });
  async function open() {
    await find(page, 'url');
    await app.dialog.getByRole('textbox').fill(`${server.origin}/a.mpq`);
    await page.keyboard.press('Enter');
    await app.dialog.filter({ hasText: server.origin }).locator('.primary').click();
    await app.idle();
  }
  await open();
  await app.row('readme.txt').click();
  await page.keyboard.press('Delete');
  await expect(app.row('readme.txt')).toContainText('deleted');
  bytes = mpqOf('a.mpq', { ...FILES, 'new.txt': 'new' }).buffer;
  await open();
  await expect(app.row('new.txt')).toBeVisible();
  await expect(app.row('readme.txt')).toContainText('deleted');
  await expect(page.locator('.document-tab')).toHaveText(['a.mpq']);
  server.close();
});

test('a sample that fails to download says so, and Back from one leads to the start page', async ({
  app,
  page,
}) => {
  await page.route('**/samples/*', (route) => route.fulfill({ status: 503, body: 'busy' }));
  const exhibit = page.locator('.exhibit').first();
  await exhibit.click();
  await expect(app.alert).toContainText('503');
  await page.unrouteAll();
  await app.button('Try again').click();
  await page.waitForFunction(() => history.state?.documentId);
  await app.idle();
  await page.evaluate(() => history.go(2 - history.length));
  await exhibit.click();
  await expect(app.tree).toBeVisible();
  await expect(page.locator('.document-tab')).toHaveCount(1);
});

test('hex copies UTF-16 as its text, and a search says nothing of an earlier one', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const data = Buffer.concat([Buffer.of(1, 2, 3), Buffer.from('Hero 英雄', 'utf16le')]);
  await app.open(mpqOf('a.mpq', { 'a.bin': data }));
  await app.row('a.bin').click();
  await app.tab('Hex');
  const [field, kind] = [page.locator('.hex-find input'), page.locator('.hex-find select')];
  await kind.selectOption('hex');
  await field.fill('xyz');
  await field.press('Enter');
  await expect(app.alert).toBeVisible();
  await kind.selectOption('text');
  await field.fill('hero 英雄');
  await field.press('Enter');
  await expect(page.locator('.hex-bytes .selected')).toHaveCount(14);
  await expect(app.alert).toHaveCount(0);
  await app.choose('Copy', 'Copy as text');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('Hero 英雄');

  await page.keyboard.press('Control+Shift+H');
  const panel = page.locator('.search-panel');
  await panel.getByRole('textbox').fill('hero');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('status')).toHaveText('1 match');
  await panel.getByRole('textbox').clear();
  await expect(panel.getByRole('status')).toBeEmpty();
});

test('on a phone, "About this archive" shows its page after the files were browsed', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await app.open(mpqOf('a.mpq', FILES));
  await app.button('Browse the files').click();
  await app.row('readme.txt').click();
  await app.button('About this archive').click();
  await expect(page.locator('.archive-page')).toBeVisible();
});
