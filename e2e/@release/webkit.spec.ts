import { decode, encode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { painting } from '../../src/core/filetypes/shared/pixels/painting.fixtures';
import { sha256 } from '../../src/testing/corpus';
import { randomBytes } from '../../src/testing/random';
import { expect, unzip } from '../support/app';
import { largeFiles, mpqOf } from '../support/archives';
import { readFolder, reliquary, ROOT } from '../support/cli';
import { writeFolder } from '../support/folders';
import { KEYS, lacksWebKit, test } from '../support/webkit';

test.skip(lacksWebKit, 'needs WebKitWebDriver, Xvfb and xdotool');
test.slow();

const sample = (name) => readFileSync(join(ROOT, 'public/samples', name));
const PREVIEW = '//section[@aria-label="Preview"]';

/** What the command line finds in an archive. */
function filesOf({ folder }, bytes) {
  const cwd = writeFolder(join(folder, sha256(bytes)), { archive: bytes });
  expect(reliquary(cwd, 'unpack', '-i', 'archive', '-o', 'out').status).toBe(0);
  return readFolder(join(cwd, 'out'), null);
}

test('WebKit shows each kind of file, and extracts the same bytes', async ({ webkit }) => {
  await webkit.open('sample.mpq', sample('sample.mpq'));
  const files = filesOf(webkit, sample('sample.mpq'));
  const zip = await webkit.download('Extract all');
  expect([zip.name, Object.fromEntries(await unzip(zip.bytes))]).toEqual(['sample.zip', files]);

  await webkit.select('coin.wav');
  await webkit.find(`${PREVIEW}//audio`);
  expect(await webkit.download('Download')).toEqual({ name: 'coin.wav', bytes: files['sound/coin.wav'] });
  await webkit.select('gem.tga');
  await webkit.find(`${PREVIEW}//canvas`);
  const middle = await webkit.evaluate(() => [
    ...document.querySelector('canvas.pixels').getContext('2d').getImageData(32, 32, 1, 1).data,
  ]);
  const [blue, green, red, alpha] = files['art/items/gem.tga'].subarray(18 + 4 * (32 * 64 + 32));
  expect(middle).toEqual([red, green, blue, alpha]);

  await webkit.open('isle.w3x', sample('isle.w3x'));
  for (const [name, sign] of [
    ['war3map.j', '*[@role="textbox"]'],
    ['war3map.w3u', '*[@role="gridcell"]'],
    ['war3map.w3i', 'input'],
    ['Chest.blp', 'canvas'],
    ['Chest.mdx', 'canvas[@role="application"]'],
  ]) {
    await webkit.select(name);
    await webkit.find(`${PREVIEW}//${sign}`);
  }
  expect(await webkit.evaluate(() => document.querySelector('[role=alert]')?.textContent ?? '')).toBe('');
});

test('WebKit edits, restores the edits after a reload, and saves them', async ({ webkit, site }) => {
  const pngOf = ({ width, height, rgba }) => Buffer.from(encode({ width, height, data: rgba }));
  const kept = Buffer.from(randomBytes(5000));
  const { buffer } = mpqOf('', {
    '说明.ini': 'first line',
    'items.txt': 'name\tcost\r\ncap\t10\r\n',
    'skin.png': pngOf(painting(8, 8)),
    'kept.bin': kept,
  });
  const [added, skin] = [Buffer.from(randomBytes(2 ** 21)), painting(8, 8, { seed: 2 })];
  await webkit.open('模组.mpq', buffer);
  await webkit.select('说明.ini');
  await webkit.click(`${PREVIEW}//*[.="first line"][@class]/div`);
  await webkit.type(`${KEYS.end} changed`);
  await webkit.select('items.txt');
  await webkit.click('//*[@role="gridcell"][.="10"]');
  await webkit.type(`250${KEYS.enter}`);
  await webkit.find('//button[.="2 changes"]');
  await webkit.pick('Import changes', 'skin.png', pngOf(skin));
  await webkit.find('//button[.="3 changes"]');
  await webkit.pick('Import changes', 'added.bin', added);
  await webkit.find('//button[.="4 changes"]');
  await webkit.idle();

  await webkit.goto(site.url);
  await webkit.open('模组.mpq', buffer);
  await webkit.press('Restore changes');
  await webkit.find('//button[.="4 changes"]');
  const saved = await webkit.download('Save archive');
  expect(saved.name).toBe('模组.mpq');
  const files = filesOf(webkit, saved.bytes);
  expect(String(files['说明.ini'])).toBe('first line changed');
  expect(String(files['items.txt'])).toBe('name\tcost\r\ncap\t250\r\n');
  expect([...decode(files['skin.png']).data]).toEqual([...skin.rgba]);
  expect([files['added.bin'], files['kept.bin']].map(sha256)).toEqual([added, kept].map(sha256));
});

test('WebKit extracts and saves more than it buffers', async ({ webkit }) => {
  const large = largeFiles(10).map(({ name }, seed) => ({ name, data: randomBytes(4 * 2 ** 20, seed + 1) }));
  const hashes = large.map(({ data }) => sha256(data));
  await webkit.open('large.mpq', buildMpq({ files: large }));
  const extracted = await unzip((await webkit.download('Extract all')).bytes);
  expect(large.map((_, index) => sha256(extracted.get(`big/${index}.bin`)))).toEqual(hashes);

  await webkit.pick('Import changes', 'new.txt', 'new');
  await webkit.find('//button[.="1 change"]');
  const saved = filesOf(webkit, (await webkit.download('Save archive')).bytes);
  expect(large.map((_, index) => sha256(saved[`big/${index}.bin`]))).toEqual(hashes);
  expect(String(saved['new.txt'])).toBe('new');
});

test.describe('in a private window', () => {
  test.use({ mode: 'private' });

  test('WebKit stores no changes, which the page says, and still saves them', async ({ webkit }) => {
    await webkit.open('a.mpq', mpqOf('', { 'a.txt': 'old' }).buffer);
    await webkit.pick('Import changes', 'a.txt', 'new');
    await webkit.see('could not be stored');
    expect(String(filesOf(webkit, (await webkit.download('Save archive')).bytes)['a.txt'])).toBe('new');
  });
});
