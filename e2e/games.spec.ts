import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { buildHashedGdf, encodeName } from '../src/core/containers/gdf-hashed/fixtures';
import { mapPrefix } from '../src/core/containers/mpq/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf, textsOf } from './support/archives';

/** A zip as Korean Windows makes it: names in its code page, and nothing to say so. */
async function koreanZip(names) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    useUnicodeFileNames: false,
    encodeText: (text) => encodeName(text, 'cp949'),
  });
  for (const name of names) await zip.add(name, new Uint8ArrayReader(Buffer.from('new')));
  return upload('changes.zip', await zip.close());
}

test('a map says what its files are for, and takes a Korean zip but no path that leaves it', async ({
  app,
}) => {
  const files = { 'war3map.wpm': 'MP3W\0\0\0\0', 'odd.xyz': '\0\x01\x02', 'Data\\한글.txt': 'old' };
  await app.open(mpqOf('a.w3x', files, { prefix: mapPrefix() }));
  await app.select('war3map.wpm');
  await expect(app.preview.getByRole('note')).toContainText(/in Warcraft III.*where units can walk/);
  await app.snap('about');
  await app.select('odd.xyz');
  await expect(app.preview.getByRole('note')).toContainText('does not know');
  await app.filter.clear();

  await app.importChanges(await koreanZip(['Data/한글.txt', '../evil.txt', 'C:/w.txt', 'two\r\nlines.txt']));
  await expect(app.alert).toContainText(/evil\.txt.*cannot hold "\.\."/);
  await app.open(upload('saved.w3x', (await app.save()).bytes));
  const saved = textsOf(await unzip((await app.extractAll()).bytes));
  expect(Object.keys(saved).sort()).toEqual(['(listfile)', 'Data/한글.txt', 'odd.xyz', 'war3map.wpm']);
  expect(saved['Data/한글.txt']).toBe('new');
});

test('UTF-8 in a GBK archive stays UTF-8, and the save says how the game loads it', async ({ app, page }) => {
  const files = [{ name: 'Data\\界面.xml', data: '<UI>梦幻</UI>' }];
  await app.open(upload('Data.gdf', buildHashedGdf({ files })));
  await app.select('界面.xml');
  await app.preview.getByText('梦幻').click();
  await page.keyboard.press('End');
  await page.keyboard.type('古龙');
  const { bytes } = await app.save();
  expect(bytes.includes('<UI>梦幻</UI>古龙')).toBe(true);
  await expect(page.getByText('ReadPatch')).toBeVisible();
});
