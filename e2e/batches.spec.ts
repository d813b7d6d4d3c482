import { buildZip } from '../src/core/containers/zip/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';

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
