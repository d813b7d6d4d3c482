import { decode, encode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeBLP, getBLPImageData } from 'war3-model';
import { samples as blp } from '../src/core/filetypes/blp/fixtures';
import { samples as dc6 } from '../src/core/filetypes/dc6/fixtures';
import { samples as palette } from '../src/core/filetypes/palette/fixtures';
import { decibels, painting } from '../src/core/filetypes/shared/pixels/painting.fixtures';
import { samples as tga } from '../src/core/filetypes/tga/fixtures';
import { samples as wav } from '../src/core/filetypes/wav/fixtures';
import { encodeWav } from '../src/core/filetypes/wav/wav';
import { lacksPillow, SYSTEM_PYTHON } from '../src/testing/environment';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';
import { readFolder, test as cliTest } from './support/cli';
import { dropOn } from './support/drop';

const FILES = {
  'Textures\\hero.blp': blp['jpeg.blp'],
  'Textures\\sky.tga': tga['runs.tga'],
  'Textures\\broken.blp': blp['raw.blp'].subarray(0, 40),
  'ui\\unit.dc6': dc6['two.dc6'],
  'ui\\unit.pal': palette['plain.pal'],
  'war3map.j': 'function main',
  'click.wav': wav['ima.wav'],
};
const map = mpqOf('map.w3x', FILES);
const skin = painting(64, 64, { alphaAt: (x) => 255 - 100 * x });
const pngOf = ({ width, height, rgba }) => encode({ width, height, data: rgba });
const blpPixels = (bytes) => getBLPImageData(decodeBLP(new Uint8Array(bytes).buffer), 0).data;

/** The picture as the browser saves it, which is how a paint program would. */
const savedAs = async (page, png, type) =>
  Buffer.from(
    await page.evaluate(
      async ([bytes, type]) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
        canvas.getContext('2d').drawImage(bitmap, 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
      },
      [[...png], type],
    ),
  );

async function replace(app, name, file) {
  await app.select(name);
  await app.pick(() => app.choose('More ways to edit', 'Replace…'), file);
}

async function answer(app, button) {
  await app.button(button).click();
  await app.idle();
}

test('pictures and sprites go out as PNG and come back, and only the repainted ones change', async ({
  app,
  page,
}) => {
  await app.open(map);
  await app.choose('More ways to extract', 'Extract with options');
  await app.dialog.getByLabel('Convert pictures and sprites to PNG').check();
  const zip = await app.download(() => app.button('Extract').click());
  await expect(page.getByText('Not converted')).toBeVisible();
  const files = await unzip(zip.bytes);
  await app.importChanges(upload('map.zip', zip.bytes));
  await expect(page.getByText(/0 replaced, 0 added, 0 deleted, 7 unchanged/)).toBeVisible();

  const sheet = decode(files.get('ui/unit.png'));
  sheet.data.set([30, 31, 32, 255]);
  await page
    .getByLabel('Import changes')
    .setInputFiles([
      upload('hero.png', pngOf(skin)),
      upload('unit.png', encode(sheet)),
      upload('sky.png', await savedAs(page, files.get('Textures/sky.png'), 'image/png')),
    ]);
  await expect(app.dialog).toContainText('2 to replace');
  await expect(app.dialog).toContainText('BLP1 JPEG, 8-bit alpha · 16 × 8');
  await expect(app.dialog).toContainText('BLP1 JPEG, 8-bit alpha · 64 × 64');
  await app.snap('review');
  await app.apply();
  await expect(page.getByText(/2 replaced, 0 added, 0 deleted, 1 unchanged/)).toBeVisible();
  await answer(app, 'Undo');
  await expect(app.button('Undo')).toBeDisabled();
  await answer(app, 'Redo');
  const changed = await unzip((await app.extractAll()).bytes);
  expect(decibels(skin.rgba, blpPixels(changed.get('Textures/hero.blp')))).toBeGreaterThan(35);
});

/** Pillow keeps the colours of transparent pixels, which a browser's encoder does not. */
const WRITE_WEBP = `import io, sys
from PIL import Image
picture = Image.open(io.BytesIO(sys.stdin.buffer.read()))
frames = [picture.rotate(90)] * int(sys.argv[1])
picture.save(sys.stdout.buffer, 'WEBP', lossless=True, exact=True, save_all=True, append_images=frames)`;

test('a lossless WebP keeps every colour, under transparent pixels too', async ({ app }) => {
  test.skip(lacksPillow(), 'needs Pillow');
  const picture = painting(16, 16, { alphaAt: (x) => (x < 0.3 ? 0 : 255 * x) });
  const webp = (moreFrames) =>
    execFileSync(SYSTEM_PYTHON, ['-c', WRITE_WEBP, moreFrames], { input: pngOf(picture) });
  await app.open(mpqOf('a.mpq', { 'skin.png': pngOf(painting(16, 16)), 'moving.webp': webp('1') }));
  await app.select('moving.webp');
  await expect(app.preview.locator('canvas')).toBeVisible();
  await replace(app, 'skin.png', upload('skin.webp', webp('0')));
  await app.apply();
  const { data } = decode((await unzip((await app.extractAll()).bytes)).get('skin.png'));
  expect([...data]).toEqual([...picture.rgba]);
});

test('a replacement is shown first, and can be scaled, refused, stored as it is or given another format', async ({
  app,
  page,
}) => {
  await app.open(map);
  const photo = pngOf(painting(100, 60));
  const jpeg = await savedAs(page, photo, 'image/jpeg');
  await replace(app, 'hero.blp', upload('photo.jpg', jpeg.subarray(0, jpeg.length / 2)));
  await expect(app.dialog).toContainText('The JPG file is damaged');
  await expect(app.button('Apply')).toBeDisabled();
  await answer(app, 'Cancel');
  await expect(app.button('Undo')).toBeDisabled();

  await dropOn(app.row('hero.blp'), upload('photo.webp', await savedAs(page, photo, 'image/webp')));
  await expect(app.dialog).toContainText('no power of two');
  await app.dialog.getByLabel('Scale to the size of the original').click();
  await expect(app.dialog).toContainText('scaled from 100 × 60 to 16 × 8');
  await expect(app.dialog).not.toContainText('no power of two');
  await app.apply();

  await replace(app, 'sky.tga', upload('photo.jpg', jpeg));
  await app.dialog.getByLabel('Store the bytes as they are').click();
  await expect(app.dialog).not.toContainText('Before');
  await app.apply();

  await app.pick(() => app.choose('More ways to edit', 'Add pictures as'), upload('new.png', pngOf(skin)));
  await app.dialog.getByLabel('Format').selectOption('BLP2 DXT');
  await expect(app.dialog).toContainText('Warcraft III does not read BLP2');
  await app.dialog.getByLabel('Format').selectOption('BLP1 paletted');
  await expect(app.dialog).toContainText('BLP1 paletted, 8-bit alpha');
  await app.apply();

  const files = await unzip((await app.extractAll()).bytes);
  expect(blpPixels(files.get('Textures/hero.blp'))).toHaveLength(16 * 8 * 4);
  expect(files.get('Textures/sky.tga').equals(jpeg)).toBe(true);
  expect(decibels(skin.rgba, blpPixels(files.get('Textures/new.blp')))).toBeGreaterThan(35);
});

test('a sound gets the rate and channels of the one that it replaces', async ({ app }) => {
  await app.open(map);
  const toneAt = (seconds) => 16000 * Math.sin(2 * Math.PI * 440 * seconds);
  const samples = Int16Array.from({ length: 48000 }, (_, at) => toneAt((at >> 1) / 48000));
  await replace(app, 'click.wav', upload('tone.wav', encodeWav({ channels: 2, sampleRate: 48000, samples })));
  await expect(app.dialog).toContainText('WAV 16-bit PCM · Mono · 8,000 Hz · 0.5');
  await app.apply();
  const stored = (await unzip((await app.extractAll()).bytes)).get('click.wav');
  expect(stored.length).toBe(44 + 2 * 4000);
  for (const at of [1001, 2003, 3005])
    expect(Math.abs(stored.readInt16LE(44 + 2 * at) - toneAt(at / 8000))).toBeLessThan(300);
});

cliTest('unpack --png and pack --base make the same round trip', async ({ cwd, run }) => {
  writeFileSync(join(cwd, 'map.w3x'), map.buffer);
  expect(run('unpack --png -i map.w3x -o out').stderr).toContain(
    'not converted: map.w3x: Textures/broken.blp',
  );
  expect(Object.keys(readFolder(join(cwd, 'out')))).toContain('ui/unit.png');
  const pack = (flag) => run(`pack -i out --base map.w3x -o new.w3x ${flag}`);
  expect(pack('--delete-missing').stdout).toContain('0 added, 0 replaced, 0 deleted, 7 unchanged');
  expect(pack('--as-is').stdout).toContain('3 added, 0 replaced');

  writeFileSync(join(cwd, 'out/Textures/hero.png'), pngOf(skin));
  const { stdout, stderr } = pack('--delete-missing');
  expect(stdout).toContain('0 added, 1 replaced, 0 deleted, 6 unchanged');
  expect(stderr).toContain('converted: Textures/hero.blp: The size changes from 16 × 8 to 64 × 64.');
  run('unpack -i new.w3x -o check');
  expect(decibels(skin.rgba, blpPixels(readFileSync(join(cwd, 'check/Textures/hero.blp'))))).toBeGreaterThan(
    35,
  );

  writeFileSync(join(cwd, 'out/Textures/hero.png'), pngOf(skin).subarray(0, 200));
  expect(pack('--delete-missing')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Nothing was written'),
  });
});

test('one review shows where each file goes, and what would undo the work done here', async ({
  app,
  page,
}) => {
  await app.open(mpqOf('map.w3x', { ...FILES, 'a\\twin.txt': 'a', 'b\\twin.txt': 'b' }));
  await app.select('war3map.j');
  await app.preview.getByRole('textbox').press('Control+Home');
  await page.keyboard.type('// ');
  await app.filter.clear();
  await app.importChanges(
    upload('war3map.j', 'older'),
    upload('twin.txt', 'new'),
    upload('hero.png', pngOf(painting(16, 8))),
    upload('notes.txt', 'x'),
  );
  await expect(app.dialog).toContainText('2 files are left out');
  await app.dialog.getByLabel('Where twin.txt goes').selectOption('Replace b/twin.txt');
  await expect(app.dialog).toContainText('2 to replace, 1 to add');
  await app.dialog.getByRole('button', { name: /war3map.j/ }).click();
  await expect(app.dialog).toContainText('It would replace what you edited here');
  await page.keyboard.press('ArrowDown');
  await expect(app.dialog).toContainText('the old one’s is kept');
  await app.dialog.getByRole('button', { name: 'Zoom in' }).first().click();
  await expect(app.dialog.locator('.zoom-level')).toHaveText(['1,600%', '1,600%']);
  for (const [width, colorScheme] of [
    [1440, 'light'],
    [1024, 'dark'],
    [390, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await app.snap(`review ${width}`);
  }
  await app.apply();
  const files = await unzip((await app.extractAll()).bytes);
  expect(
    ['war3map.j', 'a/twin.txt', 'b/twin.txt', 'notes.txt'].map((path) => String(files.get(path))),
  ).toEqual(['// function main', 'a', 'new', 'x']);
});
