import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { buildHashedGdf } from '../src/core/containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../src/core/containers/gdf-indexed/fixtures';
import { buildMpq, mapPrefix } from '../src/core/containers/mpq/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf, smallMpq, textsOf } from './support/archives';
import { dropOn } from './support/drop';
import { writeFolder } from './support/folders';

async function zipOf(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, content] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return writer.close();
}

/** What the saved archive holds, as the app extracts it after opening it afresh. */
async function reopen(app, { bytes }) {
  await app.open(upload('saved.bin', bytes));
  const files = textsOf(await unzip((await app.extractAll()).bytes));
  delete files['(listfile)'];
  return files;
}

const files = [
  { name: 'Data\\what?.txt', data: 'question' },
  { name: 'Data\\头像\\侠客.txt', data: 'hero' },
  { name: 'Data\\same.txt', data: 'same' },
  { name: 'zq7\\unguessable.x1', data: 'a nameless text', listed: false },
];
const LAYOUTS = {
  MPQ: () => buildMpq({ files }),
  'hashed GDF': () => buildHashedGdf({ files }),
  'indexed GDF': () => buildIndexedGdf({ files: files.map((file) => ({ ...file, stream: 'zlib' })) }),
};

for (const [layout, build] of Object.entries(LAYOUTS)) {
  test(`${layout}: extract, change, import, save, reopen`, async ({ app, page }) => {
    await app.open(upload('game.dat', build()));
    const extracted = Object.fromEntries(await unzip((await app.extractAll()).bytes));
    const hidden = Object.keys(extracted).find((path) => extracted[path].toString() === 'a nameless text');
    const changes = { 'Data/what_.txt': 'answer', [hidden]: 'another text', 'Data/新文件.txt': 'new' };
    const wrapped = Object.entries({ ...extracted, ...changes, 'Thumbs.db': 'junk' }).map(
      ([path, content]) => [`my mod/${path}`, content],
    );

    await app.importChanges(upload('changes.zip', await zipOf(Object.fromEntries(wrapped))));
    await expect(app.dialog.getByLabel('Paths of changes.zip')).toContainText('What is inside my mod');
    await app.apply();
    await expect(page.getByText('2 replaced, 1 added, 0 deleted')).toBeVisible();
    await expect(page.getByRole('listitem').filter({ hasText: 'Thumbs.db' })).toBeVisible();
    await expect(app.row('what?.txt')).toContainText('replaced');
    const saved = await app.save();
    await expect(
      page.getByText(/to download: the archive is sound, and nothing wrong was found/),
    ).toBeVisible();
    expect(await reopen(app, saved)).toEqual({
      'Data/头像/侠客.txt': 'hero',
      'Data/same.txt': 'same',
      ...changes,
    });
    await expect(app.row('what?.txt')).toBeVisible();
  });

  test(`${layout}: saving without changes gives the same bytes`, async ({ app }) => {
    const source = upload('game.dat', build());
    await app.open(source);
    expect((await app.save()).bytes.equals(source.buffer)).toBe(true);
  });
}

test('add by drop, rename, move and delete, with undo, redo and revert', async ({ app, page }) => {
  await app.open(
    mpqOf('a.mpq', { 'docs\\a.txt': 'a', 'docs\\b.txt': 'b', 'sound\\c.txt': 'c', 'top.ini': 'top' }),
  );
  await dropOn(app.row('sound'), upload('dropped.txt', 'dropped'));
  await expect(app.row('dropped.txt')).toContainText('added');

  await app.row('a.txt').click();
  await page.keyboard.press('F2');
  await expect(page.getByLabel('New path')).toBeFocused();
  await page.keyboard.type('renamed');
  await page.keyboard.press('Enter');
  await expect(app.row('renamed.txt')).toContainText('renamed');
  await expect(app.tree).toBeFocused();

  await app.row('top.ini').dragTo(app.row('docs'));
  await expect(app.button('3 changes')).toBeVisible();
  for (const name of ['b.txt', 'c.txt']) {
    await app.row(name).click();
    await page.keyboard.press('Delete');
    await expect(app.row(name)).toContainText('deleted');
  }
  await page.keyboard.press('Control+z');
  await expect(app.row('c.txt')).not.toContainText('deleted');
  await app.button('Redo').click();
  await app.button('5 changes').click();
  await app.button('Revert docs/b.txt').click();
  await expect(app.dialog.getByRole('listitem')).toHaveCount(4);
  await page.keyboard.press('Escape');

  expect(await reopen(app, await app.save())).toEqual({
    'docs/renamed.txt': 'a',
    'docs/b.txt': 'b',
    'docs/top.ini': 'top',
    'sound/dropped.txt': 'dropped',
  });
});

test('a file that the import lacks is deleted only when asked', async ({ app }, info) => {
  await app.open(mpqOf('a.mpq', { 'a.txt': 'a', 'b.txt': 'b' }));
  const folder = writeFolder(info.outputPath('a'), { 'a.txt': 'changed' });
  await app.pick(() => app.choose('More ways to edit', 'Import a folder…'), folder);
  await app.apply();
  await expect(app.button('1 change')).toBeVisible();
  await app.pick(() => app.choose('More ways to edit', 'Import a folder and delete'), folder);
  await expect(app.dialog).toContainText('1 to delete');
  await app.apply();
  await expect(app.row('b.txt')).toContainText('deleted');
});

test('leaving or closing with unsaved changes asks first, and not once they are saved', async ({
  app,
  page,
}) => {
  const leavingWarns = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await app.open(smallMpq());
  expect(await leavingWarns()).toBe(false);
  await app.importChanges(upload('top.ini', 'x=2'));
  expect(await leavingWarns()).toBe(true);
  await app.button('Close small.mpq').click();
  await expect(app.dialog).toContainText('not saved');
  await app.dialog.getByRole('button', { name: 'Cancel' }).click();
  await app.save();
  expect(await leavingWarns()).toBe(false);
});

test('a name outside the code page is refused, and the edits stay', async ({ app }) => {
  await app.open(upload('Data.gdf', buildHashedGdf({ files })));
  await app.importChanges(upload('한글.txt', 'x'));
  await app.button('Save archive').click();
  await expect(app.alert).toContainText('한글.txt');
  await expect(app.button('1 change')).toBeVisible();
});

test('only my changes make a patch archive, and compacting reclaims space', async ({ app }) => {
  await app.open(upload('Data.gdf', buildHashedGdf({ files })));
  await app.importChanges(upload('same.txt', 'different'));
  await app.apply();
  const patch = await app.download(() => app.choose('More ways to save', 'Save only my changes'));
  expect(patch.name).toBe('DataEx.gdf');
  expect(await reopen(app, patch)).toEqual({ 'Data/same.txt': 'different' });

  await app.open(
    upload('a.mpq', buildMpq({ files: [{ name: 'big.txt', data: 'x'.repeat(50_000) }, files[2]] })),
  );
  await app.importChanges(upload('big.txt', 'small'));
  expect(
    (await app.download(() => app.choose('More ways to save', 'Compact and save'))).bytes.length,
  ).toBeLessThan(2000);
});

test('the alignment and the map title can be set for a save', async ({ app, page }) => {
  await app.open(upload('Data.gdf', buildIndexedGdf({ files })));
  await app.choose('More ways to save', 'Save with options');
  await app.dialog.getByLabel('Alignment').selectOption({ label: '4096' });
  await app.open(upload('saved.gdf', (await app.download(() => app.button('Save').click())).bytes));
  await expect(page.getByText('4,096', { exact: true })).toBeVisible();

  await app.open(mpqOf('map.w3x', { 'war3map.j': '' }, { prefix: mapPrefix('Old title') }));
  await page.getByLabel('Title in map lists').fill('新标题');
  expect((await app.save()).bytes.subarray(0, 18).toString()).toBe('HM3W\0\0\0\0新标题\0');
});
