import AxeBuilder from '@axe-core/playwright';
import { mapPrefix } from '../../src/core/containers/mpq/fixtures';
import { mapFiles } from '../../src/core/games/warcraft3/map/fixtures';
import { samples as blp } from '../../src/core/filetypes/blp/fixtures';
import { samples as dc6 } from '../../src/core/filetypes/dc6/fixtures';
import { expect, test, upload } from '../support/app';
import { mpqOf, smallMpq } from '../support/archives';

/** Goes through the main screens, calling `check` on each. */
async function tour(app, check) {
  const { page } = app;
  // On a phone the overview comes first.
  const showFiles = () => page.viewportSize().width < 720 && app.button('Browse the files').click();
  await check('the empty page');
  await app.open(upload('junk.mpq', 'not an archive'), smallMpq());
  await app.importChanges(upload('top.ini', 'x=2'));
  await check('an archive with a change and a notice');
  await showFiles();
  await app.row('b.txt').click();
  for (const tab of ['Hex', 'Details']) {
    await app.tab(tab);
    await check(tab);
  }
  await app.button('More ways to save').click();
  await check('a menu');
  await page.getByRole('menuitem', { name: 'Save with options' }).click();
  await expect(app.dialog).toBeVisible();
  await check('a dialog');
  await page.keyboard.press('Escape');
  await app.choose('Tools', 'Search in contents');
  await page.getByLabel('Find in all archives').fill('second');
  await app.button('Search').click();
  await expect(page.getByText('1 match')).toBeVisible();
  await check('search results');
  await page.keyboard.press('F1');
  await expect(app.dialog).toContainText('Where the saved file goes');
  await check('the help');
  await app.button('Keyboard shortcuts').click();
  await expect(app.dialog).toContainText('Ctrl+S');
  await check('the shortcuts');
  await page.keyboard.press('Escape');

  const back = app.button('Back');
  const viewers = {
    'raw.blp': 'canvas',
    'two.dc6': 'canvas',
    'items.txt': '[role=gridcell]',
    'a.lua': '.cm-line',
  };
  const texts = { 'items.txt': 'name\tcost\naxe\t1\n', 'a.lua': 'local a = "b" -- c' };
  const files = Object.keys(viewers).map((name) => [name, texts[name] ?? blp[name] ?? dc6[name]]);
  await app.open(mpqOf('art.mpq', Object.fromEntries(files)));
  await showFiles();
  for (const [name, content] of Object.entries(viewers)) {
    await app.select(name);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await app.tab('Preview');
    await expect(app.preview.locator(content).first()).toBeAttached();
    await check(name);
    if (await back.isVisible()) await back.click();
  }
  await app.button('Gallery').click();
  await expect(page.getByRole('region', { name: 'Gallery' })).toBeVisible();
  await check('the gallery');

  await app.open(mpqOf('isle.w3x', mapFiles, { prefix: mapPrefix() }));
  await app.button('Start').click();
  await check('a map’s card');
  await app.button('See how it is stored').click();
  await expect(page.getByText('Map prefix › Magic')).toBeVisible();
  await check('the archive’s bytes');
}

test('axe finds nothing serious in either theme', async ({ app, page }) => {
  test.slow();
  await tour(app, async (screen) => {
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      // The page has no frames, so axe needs no second page to join their results in.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      // A theme changes only colours.
      if (colorScheme === 'dark') axe.withTags('cat.color').disableRules('color-contrast-enhanced');
      const { violations } = await axe.analyze();
      const serious = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' | ')}`);
      expect.soft(serious, `${screen}, ${colorScheme}`).toEqual([]);
    }
  });
});

test('at 390 px no control lies outside the screen', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await page.getByLabel('Language').boundingBox()).width).toBeGreaterThanOrEqual(40);
  await tour(app, async (screen) => {
    const outside = await page.evaluate(() =>
      [...document.querySelectorAll('button, select, input, [role=menuitem], [role=treeitem]')]
        .filter(
          (control) => !control.closest('nav') && control.getBoundingClientRect().right > innerWidth + 1,
        )
        .map((control) => control.outerHTML.slice(0, 120)),
    );
    expect.soft(outside, screen).toEqual([]);
    await app.snap(screen);
  });
});

test('opening, filtering, deleting, extracting and saving need no mouse', async ({ app, page }) => {
  const press = (key) => page.keyboard.press(key);
  await page.getByLabel('Open archives').waitFor({ state: 'attached' });
  await app.pick(() => press('Control+o'), smallMpq());
  await expect(app.row('top.ini')).toBeVisible();
  await press('/');
  await page.keyboard.type('top');
  await expect(page.getByRole('treeitem')).toHaveCount(1);
  await press('ArrowDown');
  await press('ArrowDown');
  expect((await app.download(() => press('Enter'))).name).toBe('top.ini');
  await press('Shift+F10');
  await expect(page.getByRole('menuitem', { name: 'Delete' })).toBeVisible();
  await press('Escape');
  await expect(app.tree).toBeFocused();
  await press('Delete');
  await expect(app.row('top.ini')).toContainText('deleted');
  expect((await app.download(() => press('Control+e'))).name).toBe('small.zip');
  expect((await app.download(() => press('Control+s'))).name).toBe('small.mpq');
});
