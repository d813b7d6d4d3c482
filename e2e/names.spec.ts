import { readFileSync } from 'node:fs';
import { corpusArchive } from '../src/testing/corpus';
import { lacksShared } from '../src/testing/environment';
import { encodeName } from '../src/core/containers/gdf-hashed/fixtures';
import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';
import { dropOn } from './support/drop';

const SECRET = 'zq7\\unguessable.x1';
const nameless = () => mpqOf('patch.mpq', { [SECRET]: 'new text' }, { listfile: false });

async function expectSource(app, source) {
  await app.row('unguessable.x1').click();
  await app.tab('Details');
  await expect(app.page.getByRole('tabpanel')).toContainText(source);
}

const TARGETS = [
  ['d2-patch-stock-no-listfile.mpq', 195],
  ['w3-prot-dota-652c.w3x', 564],
  ['w3-prot-unbalanced.w3x', 38],
  ['w3-no-listfile.w3x', 19],
];
for (const [name, target] of TARGETS) {
  test(
    `an extraction of ${name} started at once has at least ${target} names`,
    { tag: '@release' },
    async ({ app, page }) => {
      test.skip(lacksShared, 'needs ../shared');
      await page.getByLabel('Open archives').setInputFiles(corpusArchive('mpq', name).path);
      const paths = [...(await unzip((await app.extractAll()).bytes)).keys()];
      expect(paths.filter((path) => !path.startsWith('(unnamed)/')).length).toBeGreaterThanOrEqual(target);
    },
  );
}

for (const [helper, file] of [
  ['another archive', () => mpqOf('base.mpq', { [SECRET]: 'old text' })],
  ['a listfile', () => upload('list.txt', `${SECRET}\n`)],
]) {
  test(`an extraction started while files are still opening gets the names from ${helper}`, async ({
    app,
    page,
  }) => {
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        const button = [...document.querySelectorAll('button')].find(
          ({ textContent, disabled }) => textContent === 'Extract all' && !disabled,
        );
        if (!button) return;
        observer.disconnect();
        button.click();
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const { bytes } = await app.download(() => app.open(nameless(), file()));
    expect([...(await unzip(bytes)).keys()]).toEqual(['zq7/unguessable.x1']);
  });
}

test('another archive names a file without losing the selection; the name is remembered until cleared', async ({
  app,
  page,
}) => {
  await app.open(nameless());
  await page.getByRole('treeitem').last().click();
  await app.open(mpqOf('base.mpq', { [SECRET]: 'old text' }));
  await app.button('patch.mpq').click();
  await expect(app.row('unguessable.x1')).toHaveAttribute('aria-selected', 'true');
  await expectSource(app, 'Another open archive');

  await page.reload();
  await app.open(nameless());
  await expectSource(app, 'Names found earlier');
  await app.choose('Names', 'Forget remembered names');
  await app.idle();
  await page.reload();
  await app.open(nameless());
  await expect(app.statusBar).toContainText('1 without a name');
});

test('a dropped listfile unlocks an encrypted file, and the names can be exported and written in', async ({
  app,
  page,
}) => {
  await app.open(
    upload(
      'a.mpq',
      buildMpq({ files: [{ name: SECRET, data: 'locked text', encrypted: true }], listfile: false }),
    ),
  );
  await expect(page.getByRole('treeitem').last()).toContainText('unreadable');
  await dropOn(
    page.getByRole('main'),
    upload('list.txt', Buffer.from('\ufeff1;other/file.txt\n2;zq7/unguessable.x1\n', 'utf16le')),
  );
  await expect(page.getByText('files named: 1')).toBeVisible();
  await app.row('unguessable.x1').click();
  await expect(app.preview).toContainText('locked text');
  expect((await app.download(() => app.choose('Names', 'Export names'))).bytes.toString()).toBe(
    `${SECRET}\r\n`,
  );

  await app.choose('More ways to save', 'Save with options');
  await page.getByLabel('Write the known names').check();
  await app.open(upload('saved.mpq', (await app.download(() => app.button('Save').click())).bytes));
  await expectSource(app, 'The archive’s (listfile)');
});

test('a name or a pattern can be tried by hand, with its time estimated first', async ({ app, page }) => {
  await app.open(mpqOf('a.mpq', { 'zq7\\Qic01234.czip': 'x' }, { listfile: false }));
  await app.choose('Names', 'Is this name in here?');
  await page.getByLabel('Name or pattern').fill('zq7\\nothing.txt');
  await app.button('Look').click();
  await expect(app.dialog).toContainText('No, nothing');
  await page.getByLabel('Name or pattern').fill('zq7/Qic{00000-39999}.czip');
  await expect(app.dialog).toContainText('40,000 names to try');
  await app.button('Look').click();
  await app.dialog.getByRole('button', { name: 'Qic01234.czip' }).click();
  await expect(app.row('Qic01234.czip')).toHaveAttribute('aria-selected', 'true');
});

test('another encoding changes how names read, not their bytes', async ({ app, page }) => {
  const source = upload('a.mpq', buildMpq({ files: [{ name: encodeName('頭像.txt', 'big5'), data: 'x' }] }));
  await app.open(source);
  await expect(app.row('頭像.txt')).toHaveCount(0);
  await page.getByLabel('Encoding of names').selectOption('BIG5');
  await expect(app.row('頭像.txt')).toBeVisible();
  expect((await app.save()).bytes.equals(source.buffer)).toBe(true);
});

test('the named files can be extracted alone', async ({ app, page }) => {
  await app.open(
    upload(
      'a.mpq',
      buildMpq({
        files: [
          { name: 'a.txt', data: 'a' },
          { name: SECRET, data: 'b', listed: false },
        ],
      }),
    ),
  );
  await page.getByLabel('Which files').selectOption('Named');
  const { bytes } = await app.download(() => app.choose('More ways to extract', 'Extract matching files'));
  expect([...(await unzip(bytes)).keys()].sort()).toEqual(['(listfile)', 'a.txt']);
});

test.describe('while the built-in names are slow to arrive', () => {
  test.use({ serviceWorkers: 'block' });

  test('an extraction waits for names until it is told to skip', async ({ app, page, context }) => {
    await context.route('**/assets/common-*.js', () => {});
    await page.getByLabel('Open archives').setInputFiles(nameless());
    await app.button('Extract all').click();
    const [download] = await Promise.all([page.waitForEvent('download'), app.button('Skip').click()]);
    const files = await unzip(readFileSync(await download.path()));
    expect([...files].map(([path, bytes]) => [path.split('/')[0], String(bytes)])).toEqual([
      ['(unnamed)', 'new text'],
    ]);
  });
});
