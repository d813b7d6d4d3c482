import { samples as blp } from '../src/core/filetypes/blp/fixtures';
import { expect, test, upload } from './support/app';
import { mpqOf, smallMpq } from './support/archives';

const lines = Array.from({ length: 900 }, (_, index) => `line ${index}`).join('\n');
const mixed = () =>
  mpqOf('mixed.mpq', {
    'art\\icon.blp': blp['raw.blp'],
    'long.lua': lines,
    'data.bin': Buffer.alloc(90_000),
  });

test('Ctrl+K finds files and commands, and each file comes back as it was left', async ({ app, page }) => {
  async function goTo(typed) {
    await page.keyboard.press('Control+k');
    await app.dialog.getByRole('combobox').fill(typed);
    await page.keyboard.press('Enter');
  }
  await app.open(mixed(), smallMpq());
  await goTo('icon');
  await app.button('Zoom in').click();
  await app.row('long.lua').click();
  const text = app.preview.locator('.cm-scroller');
  await text.hover();
  await page.mouse.wheel(0, 3000);
  const isScrolled = async () => Math.abs((await text.evaluate(({ scrollTop }) => scrollTop)) - 3000) < 300;
  await expect.poll(isScrolled).toBe(true);
  await app.row('data.bin').click();
  await app.tab('Details');

  await goTo('second archive has no such file');
  await expect(app.dialog).toContainText('Not found');
  await page.keyboard.press('Escape');
  await goTo('top.ini');
  await expect(page.getByRole('heading', { name: 'top.ini' })).toBeVisible();
  await goTo('ART icon');
  await expect(app.preview).toContainText('1,600%');
  await app.row('long.lua').click();
  await expect.poll(isScrolled).toBe(true);
  await app.row('data.bin').click();
  await expect(page.getByRole('tab', { name: 'Details' })).toHaveAttribute('aria-selected', 'true');
  expect((await app.download(() => goTo('extract all'))).name).toBe('mixed.zip');

  await page.reload();
  await page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /^small\.mpq/ })
    .click();
  await expect(app.row('top.ini')).toBeVisible();
});

test('a success leaves by itself, an error stays, and both can be read again', async ({ app, page }) => {
  await page.clock.install();
  await app.open(smallMpq());
  await app.importChanges(upload('broken.zip', 'PK\x03\x04 and no more'));
  await expect(app.alert).toBeVisible();
  await app.extractAll();
  await expect(page.getByText(/^Extracted/)).toBeVisible();
  await page.clock.fastForward(20_000);
  await expect(page.getByText(/^Extracted/)).toHaveCount(0);
  await app.alert.getByRole('button', { name: 'Dismiss' }).click();
  await app.button('Past notices').click();
  await expect(app.dialog).toContainText(/Extracted.*broken\.zip/);
});

test('a flat list shortens folders, not names', async ({ app }) => {
  await app.open(mpqOf('deep.mpq', { [`${'a long folder\\'.repeat(9)}wanted.txt`]: '' }));
  await app.button('Flat list').click();
  const name = app.tree.locator('.row-name', { hasText: /folder.wanted/ });
  const isWhole = await name.evaluate((element) => {
    const range = document.createRange();
    range.selectNode(element.firstChild.lastChild);
    const [text, room] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    return text.left >= room.left && text.right <= room.right + 1;
  });
  expect(isWhole).toBe(true);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  test('one pane shows at a time, and every target is 40 px', async ({ app, page }) => {
    const smallTargets = () =>
      page.locator('button, select, .button, [role=treeitem], input:not([type=file])').evaluateAll((all) =>
        all
          .filter((element) => {
            const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
            return width > 0 && Math.min(width, height) < 40;
          })
          .map((element) => element.outerHTML.slice(0, 120)),
      );
    expect(await smallTargets()).toEqual([]);
    await app.open(mixed());
    await expect(page.getByRole('region', { name: 'Contents' })).toBeVisible();
    await expect(app.tree).toBeHidden();
    expect(await smallTargets()).toEqual([]);
    await app.button('Help').tap();
    await expect(app.dialog).toContainText('The manual');
    await page.keyboard.press('Escape');
    await app.button('Browse the files').tap();
    await app.row('icon.blp').tap();
    await expect(app.preview.locator('canvas')).toBeVisible();
    await expect(app.tree).toBeHidden();
    expect(await smallTargets()).toEqual([]);
    await app.button('Back').tap();
    await expect(app.tree).toBeVisible();
    await expect(app.preview).toHaveCount(0);
  });
});

test(
  'the empty page shows off a sprite, a table, a model and a translation',
  { tag: '@release' },
  async ({ app, page, site }) => {
    async function tryOut(name) {
      await page.goto(site.url);
      await page.getByRole('button', { name }).click();
    }
    await tryOut('Repaint a sprite');
    await expect(app.preview).toContainText('ENT paletted');
    await tryOut('Edit a table');
    await expect(page.getByRole('grid')).toContainText('Bamboo staff');
    await tryOut('Turn a model');
    await expect(app.preview).toContainText('228 triangles');
    await tryOut('Translate a map');
    await expect(page.getByRole('grid')).toContainText('Keep a lookout on the hill.');
  },
);

test('one press of Back leaves a sample, Translate or Objects', async ({ app, page }) => {
  const expectRecorded = (part) => expect.poll(() => page.evaluate(() => history.state)).toMatchObject(part);
  const sample = page.getByRole('button', { name: 'Edit a table' });
  await sample.click();
  await expectRecorded({ fileId: expect.any(Number) });
  await page.goBack();
  await expect(sample).toBeVisible();

  await app.open(mpqOf('map.w3x', { 'war3map.j': '', 'war3map.wts': 'STRING 1\n{\nFootman\n}\n' }));
  await app.row('war3map.wts').click();
  await expectRecorded({ fileId: expect.any(Number) });
  for (const [view, part] of Object.entries({
    Objects: { shownObject: {} },
    Translate: { isTranslating: true },
  })) {
    const heading = page.getByRole('heading', { name: view, exact: true });
    await app.choose('Tools', view);
    await expectRecorded(part);
    await page.goBack();
    await expect(app.preview).toContainText('Footman');
    await page.goForward();
    await expect(heading).toBeVisible();
    // The file that is selected already lies behind the view, too.
    await page.keyboard.press('Control+k');
    await app.dialog.getByRole('combobox').fill('war3map.wts');
    await page.keyboard.press('Enter');
    await expect(heading).toHaveCount(0);
    await expect
      .poll(() => page.evaluate(() => JSON.stringify(history.state)))
      .not.toContain(Object.keys(part)[0]);
  }
});
