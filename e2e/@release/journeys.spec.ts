import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { corpusArchive, sha256 } from '../../src/testing/corpus';
import { lacksProgram, lacksShared, sharedPath } from '../../src/testing/environment';
import { samples as tga } from '../../src/core/filetypes/tga/fixtures';
import { encodeName as gbk } from '../../src/core/containers/gdf-hashed/fixtures';
import { expect, test, unzip, upload } from '../support/app';
import { readFolder } from '../support/cli';
import { writeFolder } from '../support/folders';

// Whole jobs on real archives, as a newcomer does them. Each step leaves a screenshot.
test.skip(
  lacksShared || lacksProgram('smpq') || lacksProgram('python3'),
  'needs ../shared, smpq and python3',
);

const mpq = (name) => corpusArchive('mpq', name).path;

/** What StormLib reads from a download, as `{ path: content }`. */
function readBack({ name, bytes }, encoding, ...names) {
  const cwd = writeFolder(test.info().outputPath('stormlib'), { [name]: bytes });
  execFileSync('smpq', ['-x', '-q', name, ...names], { cwd });
  return readFolder(cwd, encoding);
}

async function retypeLine(app, old, text) {
  await app.page.getByRole('tabpanel').getByText(old, { exact: true }).first().click();
  await app.page.keyboard.press('End');
  await app.page.keyboard.press('Shift+Home');
  await app.page.keyboard.insertText(text);
}

test('change a value in patch_d2.mpq, and get it compiled', async ({ app, page }) => {
  await app.open(upload('patch_d2.mpq', readFileSync(mpq('d2-patch-stock-no-listfile.mpq'))));
  await app.snap('opened');
  await app.select('Armor.txt');
  const before = await app.download(() => app.button('Download').click());
  await page.getByLabel('Go to column').selectOption({ label: 'gamble cost' });
  await app.preview.getByRole('gridcell', { name: '3016', exact: true }).dblclick();
  await page.keyboard.type('1');
  await page.keyboard.press('Enter');
  await expect(app.button('1 change')).toBeVisible();
  await app.snap('edited');

  const saved = await app.save();
  await expect(page.getByText(/needs no -txt: armor.bin/i)).toBeVisible();
  await app.snap('saved');
  expect(saved.name).toBe('patch_d2.mpq');
  const path = 'data/global/excel/Armor.txt';
  expect(readBack(saved, 'latin1', path)[path]).toBe(
    before.bytes.toString('latin1').replace('\t3016\t', '\t1\t'),
  );
});

test('translate a string and the title of a protected map', async ({ app, page }) => {
  await app.open(mpq('w3-prot-unbalanced.w3x'));
  const card = page.getByRole('region', { name: 'Map' });
  await expect(card).toContainText('The Unbalanced Map');
  await page.getByLabel('Title in map lists').fill('失衡之地');
  await app.snap('retitled');
  await app.select('war3map.wts');
  await retypeLine(app, 'The Unbalanced Map', '失衡之地');
  await retypeLine(app, 'HARDCORE', '硬核');
  await app.snap('translated');

  const saved = await app.save();
  expect(saved.bytes.subarray(8, 21).toString()).toBe('失衡之地\0');
  expect(readBack(saved, 'utf8', 'war3map.wts')['war3map.wts']).toMatch(
    /^\ufeffSTRING 1\s+\{\s+失衡之地\s+\}/,
  );
  await app.open(upload('translated.w3x', saved.bytes));
  await expect(card).toContainText(/^失衡之地.*硬核/);
  await expect(app.statusBar).toContainText('39 files');
  await app.snap('reopened');
});

test('listen to a StarCraft map’s sounds, and download only those', async ({ app, page }) => {
  const { path, expected } = corpusArchive('mpq', 'sc1-race-of-death-mono-wavs.scm');
  await app.open(path);
  await page.getByLabel('File type').selectOption('Sounds');
  await expect(app.row('scenario.chk')).toHaveCount(0);
  await app.row('Cheers.wav').click();
  await expect.poll(() => page.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);
  await app.snap('playing');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('heading', { name: 'combeep0.wav' })).toBeVisible();

  const zip = await app.download(() => app.choose('More ways to extract', 'Extract matching files'));
  await app.snap('downloaded');
  const sounds = expected.files.filter(({ name }) => !/(chk|cnd|\))$/.test(name));
  expect([...(await unzip(zip.bytes)).values()].map(sha256).sort()).toEqual(
    sounds.map((file) => file.sha256).sort(),
  );
});

test('see what changed between two Diablo II patches', async ({ app, page }) => {
  await app.open(mpq('d2-patch-109b.mpq'), mpq('d2-patch-stock-no-listfile.mpq'));
  await app.choose('Tools', 'Compare two archives');
  await expect(app.dialog).toBeVisible();
  await app.snap('chosen');
  await app.button('Compare').click();
  await expect(page.getByText(/\d+ added, \d+ changed, \d+ removed/)).toBeVisible();
  await app.snap('compared');
  await app.filter.fill('armor.txt');
  await app.tree.getByText(/^armor\.txt$/i).click();
  await expect(page.getByRole('region', { name: 'Differences' }).locator('mark').first()).toBeVisible();
  await app.snap('one table');
});

test('in Chinese: unpack a GDF, replace a portrait, edit GBK text, repack and reopen', async ({
  app,
  page,
}) => {
  await page.getByLabel('Language').selectOption('简体中文');
  await expect(page.getByText('试试示例')).toBeVisible();
  await app.snap('welcome');
  const input = (label, file) =>
    page
      .getByLabel(label)
      .setInputFiles(file)
      .then(() => app.idle());
  await input('打开资源包', corpusArchive('gdf', 'hashed-gbk.gdf').path);
  const files = await unzip((await app.download(() => app.button('全部解压').click())).bytes);
  await app.snap('unpacked');

  const portrait = tga['runs.tga'];
  await input('导入修改', upload('face01.tga', portrait));
  await app.button('应用').click();
  await app.row('role.ini').click();
  await retypeLine(app, '名称=少侠', '名称=大侠');
  await expect(app.button('2 项修改')).toBeVisible();
  await app.snap('edited');
  const saved = await app.download(() => app.button('保存资源包').click());
  await input('打开资源包', upload('重新打包.gdf', saved.bytes));
  await page.getByLabel('筛选').fill('头像');
  await app.row('face01.tga').click();
  await expect(page.getByRole('region', { name: '预览' }).locator('canvas')).toBeVisible();
  await app.snap('reopened');

  const text = new TextDecoder('gbk').decode(files.get('Data/Setting/role.ini'));
  files.set('Data/Setting/role.ini', gbk(text.replace('少侠', '大侠'))).set('Data/头像/face01.tga', portrait);
  files.delete('(listfile)');
  files.delete('(patchstep)');
  const report = String(execFileSync('python3', [sharedPath('tools/gdf-check'), saved.path]));
  for (const [name, bytes] of files) expect(report, name).toContain(sha256(bytes));
});

test('build a WoW patch archive from a folder', async ({ app }, info) => {
  const files = {
    'Interface/AddOns/Hello/Hello.lua': 'print("hello")\n'.repeat(400),
    'DBFilesClient/Notes.txt': 'notes',
  };
  const folder = writeFolder(info.outputPath('my patch'), { ...files, 'Interface/Thumbs.db': 'clutter' });
  await app.button('New archive').click();
  await app.dialog.getByLabel('Format').selectOption('MPQ · World of Warcraft 2 and 3');
  await app.snap('format');
  await app.pick(() => app.button('From a folder…').click(), folder);
  await expect(app.button('2 changes')).toBeVisible();
  await app.snap('staged');
  const saved = await app.save();
  await app.snap('saved');
  expect(saved.name).toBe('patch-X.MPQ');
  const read = readBack(saved, 'utf8');
  expect(read).toMatchObject(files);
  expect(Object.keys(read)).not.toContain('Interface/Thumbs.db');
});
