import { execFileSync } from 'node:child_process';
import { corpusArchive, sha256 } from '../src/testing/corpus';
import { lacksProgram, lacksShared } from '../src/testing/environment';
import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { wordyBytes } from '../src/testing/random';
import { expect, test, unzip, upload } from './support/app';
import { largeFiles, mpqOf, smallMpq, textsOf } from './support/archives';
import { pickPrivateFolder, readPrivateFolder } from './support/folderPicker';
import { inWorkspace } from './support/workers';

const SPREAD = {
  mpq: [
    'd2-patch-stock-no-listfile.mpq',
    'd2-mod-korean-stereo-wavs.mpq',
    'sc1-prot-sniper-seed.scx',
    'sc1-patch-rt-locales.mpq',
    'sc2-tutorial-bzip2.SC2Map',
    'w3-prot-dota-652c.w3x',
    'wow-update-13316.MPQ',
  ],
  gdf: ['gdf1-stored-length.gdf', 'gdf2-mixed.gdf', 'hashed-big5.gdf', 'hashed-full-table.gdf'],
};

for (const sample of Object.entries(SPREAD).flatMap(([folder, names]) =>
  names.map((name) => corpusArchive(folder, name)),
)) {
  test(`${sample.name} extracts to a zip with every file`, { tag: '@release' }, async ({ app }) => {
    test.skip(lacksShared || lacksProgram('unzip'), 'needs ../shared and unzip');
    await app.open(sample.path);
    const { path, bytes } = await app.extractAll();
    expect(execFileSync('unzip', ['-tq', path]).toString()).toContain('No errors');
    const found = [...(await unzip(bytes))].map(([name, content]) => ({
      name: name.replace(/ \(\w\w-\w\w\)/, '').toLowerCase(),
      hash: sha256(content),
    }));
    const isThere = (file) =>
      found.some(
        ({ name, hash }) =>
          hash === file.sha256 &&
          (file.name === null || name === file.name.replaceAll('\\', '/').toLowerCase()),
      );
    expect(
      sample.expected.files.filter((file) => file.sha256 && !file.deleteMarker && !isThere(file)),
    ).toEqual([]);
  });
}

test('a folder, the matches and a selection each make a zip, and one file comes as itself', async ({
  app,
}) => {
  await app.open(smallMpq());
  const contentsOf = async (action) =>
    Object.values(textsOf(await unzip((await app.download(action)).bytes))).sort();
  await app.row('sound').click();
  expect(await contentsOf(() => app.button('Extract selection').click())).toEqual(['not really a sound']);
  await app.row('top.ini').click({ modifiers: ['Control'] });
  expect(await contentsOf(() => app.button('Extract selection').click())).toEqual([
    'not really a sound',
    'x=1',
  ]);
  await app.filter.fill('*.txt');
  expect(await contentsOf(() => app.choose('More ways to extract', 'Extract matching files'))).toEqual([
    'first',
    'second file',
  ]);

  await app.row('b.txt').click();
  const single = await app.download(() => app.button('Download').click());
  expect([single.name, single.bytes.toString()]).toEqual(['b.txt', 'second file']);
});

test('every open archive extracts at once, in lower case if asked', async ({ app, page }) => {
  await app.open(mpqOf('One.mpq', { 'A.txt': '1' }), mpqOf('one.w3x', { 'B.txt': '2' }));
  await app.choose('More ways to extract', 'Extract with options');
  await page.getByLabel('What').selectOption({ label: 'Every open archive, each in its own folder' });
  await page.getByLabel('Make all names lower case').check();
  const { bytes } = await app.download(() => app.button('Extract').click());
  expect(textsOf(await unzip(bytes))).toMatchObject({ 'one (mpq)/a.txt': '1', 'one (w3x)/b.txt': '2' });
});

test('an unreadable entry is marked and listed, and the others extract', async ({ app }) => {
  const broken = {
    name: 'broken.txt',
    data: wordyBytes(9000),
    codec: 'zlib',
    editSectors: (sectors) => sectors[1].fill(7, 10),
  };
  await app.open(upload('a.mpq', buildMpq({ files: [broken, { name: 'fine.txt', data: 'fine' }] })));
  const files = textsOf(await unzip((await app.extractAll()).bytes));
  expect(Object.keys(files).sort()).toEqual(['(listfile)', '_reliquary-problems.txt', 'fine.txt']);
  expect(files['_reliquary-problems.txt']).toMatch(/broken\.txt\t.*zlib/);
  await expect(app.alert).toContainText('broken.txt');
  await expect(app.row('broken.txt')).toContainText('unreadable');
});

test('verify reports a wrong checksum by entry, and the manifest keeps formulas as text', async ({
  app,
  page,
}) => {
  const files = [
    { name: '=1+1.txt', data: 'abc' },
    { name: 'changed.txt', data: 'original', editSectors: ([sector]) => sector.write('O') },
  ];
  await app.open(upload('a.mpq', buildMpq({ files, attributes: true })));
  await app.button('Verify').click();
  await expect(app.alert).toContainText('1 of 4 files failed');
  await expect(app.alert).toContainText(/changed\.txt.*CRC-32/);
  const { bytes } = await app.download(() => app.choose('More ways to extract', 'Export manifest as CSV'));
  await app.row('=1+1.txt').click();
  await app.choose('Tools', 'Findings of the last check');
  await expect(page.getByRole('region', { name: 'Last check' })).toContainText(/changed\.txt.*CRC-32/);
  await app.snap('findings');
  expect(bytes.toString()).toContain(`"'=1+1.txt",3,3,32,stored,0x352441C2`);
  await app.open(smallMpq({ attributes: true }));
  await app.button('Verify').click();
  await expect(page.getByText('No damage found in 6 files')).toBeVisible();
  await expect(page.getByText('4 files were compared')).toBeVisible();
  await expect(page.getByText('The other 2 are empty')).toBeVisible();
  await app.open(smallMpq());
  await app.button('Verify').click();
  await expect(page.getByText('All 5 files unpack, but there is no checksum for 5 of them')).toBeVisible();
  await expect(page.getByText('In the 5 without one')).toBeVisible();
});

test('extracting into a folder skips files that exist unless told otherwise', async ({ app, page }) => {
  await pickPrivateFolder(page);
  await app.open(mpqOf('old.mpq', { 'docs\\a.txt': 'old' }));
  await app.choose('More ways to extract', 'Extract into a folder');
  await app.idle();
  await app.open(mpqOf('new.mpq', { 'docs\\a.txt': 'new', 'docs\\empty.txt': '' }));
  await app.choose('More ways to extract', 'Extract into a folder');
  await expect(page.getByText('Skipped, because they exist')).toBeVisible();
  expect(await readPrivateFolder(page)).toMatchObject({ 'docs/a.txt': 'old', 'docs/empty.txt': '' });

  await app.choose('More ways to extract', 'Extract with options');
  await page.getByLabel('Where to').selectOption({ label: 'A folder' });
  await page.getByLabel('Overwrite files that exist').check();
  await app.button('Extract').click();
  await app.idle();
  expect(await readPrivateFolder(page)).toMatchObject({ 'docs/a.txt': 'new' });
});

test('a file that the browser blocks is listed, and the others still reach the folder', async ({
  app,
  page,
}) => {
  await pickPrivateFolder(page);
  await app.open(mpqOf('a.mpq', { 'a.exe': 'evil', 'deep\\er\\b.txt': 'fine' }));
  await inWorkspace(page, () => {
    const { write } = FileSystemWritableFileStream.prototype;
    FileSystemWritableFileStream.prototype.write = function (chunk) {
      if (new TextDecoder().decode(chunk) === 'evil')
        this.close = () => Promise.reject(new DOMException('Blocked by Safe Browsing.', 'AbortError'));
      return write.call(this, chunk);
    };
  });
  await app.choose('More ways to extract', 'Extract into a folder');
  await expect(app.alert).toContainText(/a\.exe.*blocked/);
  const found = await readPrivateFolder(page);
  expect(Object.keys(found).sort()).toEqual(['(listfile)', '_reliquary-problems.txt', 'deep/er/b.txt']);
  expect(found['deep/er/b.txt']).toBe('fine');
});

test('an extraction that matches nothing says so, and downloads nothing', async ({ app, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await app.open(smallMpq());
  await app.filter.fill('*.{blp,tga}');
  await app.choose('More ways to extract', 'Extract matching files');
  await expect(app.alert).toContainText('No file matches');
  expect(downloads).toEqual([]);
});

for (const serviceWorkers of ['allow', 'block']) {
  test.describe(`with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });
    test(
      'a large zip arrives whole under a name that needs escaping',
      { tag: '@release' },
      async ({ app, page }) => {
        const files = largeFiles(11);
        await app.open(upload("梦幻 'big'; (1).mpq", buildMpq({ files })));
        const started = page.waitForEvent('download');
        const { name, bytes } = await app.extractAll();
        expect((await started).url()).toMatch(serviceWorkers === 'allow' ? /\/download\// : /^blob:/);
        expect(name).toBe("梦幻 'big'; (1).zip");
        expect(sha256((await unzip(bytes)).get('big/10.bin'))).toBe(sha256(files[10].data));
      },
    );
  });
}
