import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { expect, test, upload } from './support/app';
import { mpqOf, smallMpq } from './support/archives';

const names = (app) => app.tree.locator('.row-name');
const selected = (app) => app.tree.locator('[aria-selected=true] .row-name');

test('folders that differ in case are one, and the filter takes text or patterns', async ({ app }) => {
  await app.open(smallMpq({ listfile: { data: 'docs\\a.txt\r\ndocs/b.txt\r\nsound\\c.wav\r\nTOP.ini' } }));
  await expect(names(app)).toHaveText(['docs', 'a.txt', 'b.txt', 'sound', 'c.wav', '(listfile)', 'TOP.ini']);
  await app.filter.fill('*.WAV');
  await expect(names(app)).toHaveText(['sound', 'c.wav']);
  await app.filter.fill('docs\\b');
  await expect(names(app)).toHaveText(['docs', 'b.txt']);
  await app.filter.fill('');
  await app.page.getByLabel('File type').selectOption('Text');
  await expect(names(app)).not.toContainText(['c.wav']);
});

test('the flat list sorts by a column', async ({ app }) => {
  await app.open(mpqOf('a.mpq', { 'x\\10.txt': 'a', 'x\\9.txt': 'ccc', 'y.bin': 'bb' }));
  await app.filter.fill('.');
  await app.button('Flat list').click();
  await expect(names(app)).toHaveText(['x/9.txt', 'x/10.txt', 'y.bin']);
  await app.button('Sort by Size').click();
  await expect(names(app)).toHaveText(['x/10.txt', 'y.bin', 'x/9.txt']);
  await app.button('Sort by Size, ascending').click();
  await expect(names(app)).toHaveText(['x/9.txt', 'y.bin', 'x/10.txt']);
});

test('the tree answers to the keys of a file manager', async ({ app, page }) => {
  await app.open(mpqOf('a.mpq', { 'docs\\a.txt': 'a', 'docs\\b.txt': 'b', 'top.ini': 'c' }));
  await app.tree.focus();
  const steps = [
    ['ArrowDown', ['docs']],
    ['ArrowRight', ['a.txt']],
    ['Shift+ArrowDown', ['a.txt', 'b.txt']],
    ['ArrowLeft', ['docs']],
    ['t', ['top.ini']],
    ['Control+Home', ['top.ini']],
    ['Space', ['docs', 'top.ini']],
    ['Control+a', ['docs', 'a.txt', 'b.txt', '(listfile)', 'top.ini']],
    ['Escape', []],
  ];
  for (const [key, expected] of steps) {
    await page.keyboard.press(key);
    await expect(selected(app), key).toHaveText(expected);
  }
  await page.keyboard.press('ArrowLeft');
  await expect(app.row('docs')).toHaveAttribute('aria-expanded', 'false');
});

test('only the rows in view exist, however many files there are', async ({ app, page }) => {
  const files = Array.from({ length: 20_000 }, (_, index) => ({ name: `f${index}.txt`, data: 'x' }));
  await app.open(upload('many.mpq', buildMpq({ files })));
  await app.tree.focus();
  await page.keyboard.press('End');
  await expect(app.row('f19999.txt')).toBeInViewport();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(100);
});

test('the hex view reaches, finds, inspects and copies anywhere in a large file', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const data = Buffer.alloc(40 * 2 ** 20);
  data.write('Needle', 30_000_000);
  data.writeUInt32LE(123456789, data.length - 4);
  await app.open(mpqOf('a.mpq', { 'big.bin': data }));
  await app.row('big.bin').click();
  await app.tab('Hex');
  const [bytes, values] = [
    page.getByRole('group', { name: 'Bytes' }),
    page.getByRole('region', { name: 'Values' }),
  ];

  await page.getByLabel('Go to offset').fill('0x27FFFFC');
  await page.keyboard.press('Enter');
  await expect(bytes).toContainText('027FFFF0');
  await expect(values).toContainText('123456789');

  await page.getByLabel('Find in this file').fill('needle');
  await app.button('Find next').click();
  await expect(values).toContainText('30000000');
  await expect(bytes).toContainText('Needle');
  await bytes.press('Control+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('4E 65 65 64 6C 65');

  await page.getByLabel('Look for').selectOption('Hex bytes');
  await page.getByLabel('Find in this file').fill('15 cd 5B');
  await app.button('Find next').click();
  await expect(values).toContainText('41943036');
  await page.getByLabel('Find in this file').fill('xyz');
  await app.button('Find next').click();
  await expect(app.alert).toContainText('pairs of hex digits');
});
