import { buildIndexedGdf } from '../src/core/containers/gdf-indexed/fixtures';
import { buildZip } from '../src/core/containers/zip/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';
import { writeFolder } from './support/folders';

test('several archives are imported into, verified and saved as one batch', async ({ app, page }) => {
  await app.open(
    mpqOf('a.mpq', { 'x.txt': '1' }),
    mpqOf('a.mpq', { 'y.txt': '2' }),
    mpqOf('b.mpq', { z: '3' }),
  );
  const manifest = await app.download(() => app.choose('More ways to extract', 'manifest of all'));
  const files = { 'a/x.txt': 'one', 'a (2)/y.txt': 'two', 'b/z': '3', 'c/w.txt': '4' };
  await app.importChanges(upload('archives.zip', buildZip(files)));
  await expect(app.dialog).toContainText('a (2)/ (1 file) → a.mpq (2)');
  await expect(app.dialog).toContainText('no open archive has the name: c.');
  await app.button('Import').click();
  await expect(page.getByText('The import changed 2 of 3 archives')).toBeVisible();

  await app.choose('Tools', 'Verify against');
  await page.getByLabel('What').selectOption({ index: 1 });
  await app.dialog.getByRole('combobox').last().selectOption({ label: 'A zip or a manifest' });
  await app.pick(() => app.button('Choose…').click(), upload(manifest.name, manifest.bytes));
  await expect(app.alert).toContainText('2 differences between 3 archives and archives-manifest.csv');
  await expect(app.alert).toContainText('a (2).mpq/y.txt — It has 3 bytes');

  const saved = await app.download(() => app.choose('More ways to save', 'Save all (2 changed)'));
  expect([...(await unzip(saved.bytes)).keys()]).toEqual(['2/a.mpq', 'a.mpq']);
  await expect(page.getByRole('img', { name: /unsaved/i })).toHaveCount(0);
});

test('a folder is restored at once, saved in its own layout, and verified with what did not open', async ({
  app,
  page,
}, info) => {
  const game = writeFolder(info.outputPath('game'), {
    'top.mpq': mpqOf('', { 'x.txt': '1' }).buffer,
    'data/ui/deep.mpq': mpqOf('', { 'y.txt': '2' }).buffer,
    'idle.mpq': mpqOf('', { 'z.txt': '3' }).buffer,
    'cut.gdf': buildIndexedGdf({ files: [{ name: 'a', data: 'a' }] }).slice(0, 20),
  });
  async function openIdle() {
    await app.pick(() => app.button('Open a folder').click(), game);
    await expect(app.alert).toContainText('cut.gdf could not be opened');
    await page.getByRole('button', { name: 'idle.mpq', exact: true }).click();
  }
  await openIdle();
  await app.importChanges(upload('archives.zip', buildZip({ 'top/x.txt': 'one', 'deep/y.txt': 'two' })));
  await app.button('Import').click();
  await expect(page.getByText('The import changed 2 of 2 archives')).toBeVisible();

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await openIdle();
  await app.button('Restore in 2 archives').click();
  await expect(page.getByRole('img', { name: /unsaved/i })).toHaveCount(2);
  const saved = await app.download(() => app.choose('More ways to save', 'Save all (2 changed)'));
  expect([...(await unzip(saved.bytes)).keys()]).toEqual(['data/ui/deep.mpq', 'top.mpq']);
  await app.choose('Tools', 'Verify all');
  await expect(page.getByText('1 of 4 archives failed the check')).toBeVisible();
});

test('restoring at once leaves out identical copies, and can be put off by keyboard', async ({
  app,
  page,
}) => {
  const [twin, lone, idle] = ['twin', 'lone', 'idle'].map((name) => mpqOf(`${name}.mpq`, { 'x.txt': name }));
  for (const archive of [twin, lone]) {
    await app.open(archive);
    await app.importChanges(upload('x.txt', 'changed'));
    await expect(app.button('1 change')).toBeVisible();
  }
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await app.open(twin, { ...twin, name: 'copy.mpq' }, lone, idle);
  await app.button('idle.mpq').click();
  const offer = page.getByText('Your earlier changes to lone.mpq are stored.');
  await expect(offer).toBeVisible();

  await app.button('Restore in that archive').press('Tab');
  await page.keyboard.press('Enter');
  await expect(offer).toBeHidden();
  await app.button('lone.mpq').click();
  await app.button('Restore changes').click();
  await expect(page.getByRole('img', { name: /unsaved/i })).toHaveCount(1);
});
