import { decode } from 'fast-png';
import { samples as blp } from '../src/core/filetypes/blp/fixtures';
import { samples as cel } from '../src/core/filetypes/cel/fixtures';
import { samples as chk } from '../src/core/filetypes/chk/fixtures';
import { samples as dc6 } from '../src/core/filetypes/dc6/fixtures';
import { samples as grp } from '../src/core/filetypes/grp/fixtures';
import { samples as tga } from '../src/core/filetypes/tga/fixtures';
import { solidTga } from '../src/core/filetypes/mdx/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';
import { dropOn } from './support/drop';

const samples = { ...blp, ...cel, ...chk, ...dc6, ...grp, ...tga };
const assets = (...names) => Object.fromEntries(names.map((name) => [name, samples[name]]));
const pixelsOf = (canvas) =>
  canvas.evaluate((element) => [
    ...element.getContext('2d').getImageData(0, 0, element.width, element.height).data,
  ]);
const hasColour = (pixels) => pixels.some((value, at) => at % 4 === 0 && value !== pixels[at + 1]);

test('a picture is shown, zoomed and saved as an exact PNG, also without a name', async ({ app }) => {
  const [rgba, width] = [[3, 2, 1, 4], 1];
  await app.open(mpqOf('art.mpq', { secret: samples['raw.blp'] }, { listfile: false }));
  await app.filter.fill('*.blp');
  await app.tree.getByText(/^[0-9a-f]{16}\.blp$/i).click();
  const canvas = app.preview.locator('canvas');
  await expect(canvas).toHaveCSS('width', `${width * 8}px`);
  await app.button('Zoom in').click();
  await expect(canvas).toHaveCSS('width', `${width * 16}px`);
  await expect(canvas).toHaveCSS('image-rendering', 'pixelated');
  const png = await app.download(() => app.button('Save as PNG').click());
  expect([...decode(png.bytes).data]).toEqual([...rgba]);
});

test('a sprite is grey with a hint until a palette is dropped, and saves frames and sheets', async ({
  app,
  page,
}) => {
  await app.open(mpqOf('art.mpq', assets('two.dc6', 'widths.cel')));
  await app.row('two.dc6').click();
  await expect(app.preview).toContainText('Sprites hold no colours');
  const canvas = app.preview.locator('canvas');
  expect(hasColour(await pixelsOf(canvas))).toBe(false);

  const palette = Uint8Array.from({ length: 768 }, (_, at) => (at % 3 === 0 ? 200 : 10));
  await dropOn(page.getByRole('banner'), upload('red.pal', palette));
  await expect.poll(async () => hasColour(await pixelsOf(canvas))).toBe(true);
  const frame = await app.download(() => app.button('Save frame').click());
  const sheet = await app.download(() => app.button('Save sheet').click());
  expect([frame.name, sheet.name]).toEqual(['two-1-1.png', 'two.png']);
  expect(decode(sheet.bytes).data.length).toBeGreaterThan(decode(frame.bytes).data.length);

  await app.row('widths.cel').click();
  await page.getByLabel('Width').fill('1');
  await expect(app.preview).toContainText('CEL · 1 ×');
});

test('arrow keys play one sound after another', async ({ app, page }) => {
  await app.button('Try a sample').click();
  await app.idle();
  await app.filter.fill('*.wav');
  await app.row('coin.wav').click();
  const played = () => page.locator('audio').evaluate(({ played, duration }) => played.length && duration);
  await expect.poll(played).toBeGreaterThan(0);
  const first = await played();
  await expect(app.preview.locator('svg.waveform')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect.poll(played).toBeGreaterThan(first);
});

test('a table is searched, sorted and exported with its formulas as text', async ({ app, page }) => {
  await app.open(mpqOf('t.mpq', { 'items.txt': 'name\tcost\r\n=axe\t10\r\nbow\t9\r\nwax\t100\r\n' }));
  await app.row('items.txt').click();
  const cells = app.preview.getByRole('gridcell');
  await app.preview.getByRole('button', { name: 'cost' }).click();
  await expect(cells).toHaveText(['bow', '9', '=axe', '10', 'wax', '100']);
  await page.getByLabel('Search rows').fill('AX');
  await expect(cells).toHaveCount(4);
  const csv = await app.download(() => app.button('Export as CSV').click());
  expect(csv.bytes.toString()).toBe('\ufeffname,cost\r\n"\'=axe",10\r\nwax,100\r\n');
});

test('HTML and SVG stay text, and a damaged picture falls back to hex with the reason', async ({
  app,
  page,
}) => {
  const script = '<script>document.title = "ran"</script>';
  const files = {
    'a.html': `<html>${script}`,
    'b.svg': `<svg>${script}</svg>`,
    'cut.blp': samples['dxt1.blp'].subarray(0, 30),
  };
  await app.open(mpqOf('web.mpq', files));
  for (const name of ['a.html', 'b.svg']) {
    await app.row(name).click();
    await expect(app.preview).toContainText(files[name]);
  }
  await expect(page).not.toHaveTitle('ran');
  await app.row('cut.blp').click();
  await expect(app.preview.getByRole('alert')).toContainText('cannot be previewed');
  await expect(app.preview.getByLabel('Go to offset')).toBeVisible();
});

test('the gallery decodes only the thumbnails in view, and leads to the file', async ({ app, page }) => {
  const pictures = Array.from({ length: 500 }, (_, index) => [`art\\${index}.tga`, samples['runs.tga']]);
  await app.open(mpqOf('art.mpq', { ...Object.fromEntries(pictures), 'a.txt': 'text' }));
  await app.button('Gallery').click();
  const gallery = page.getByRole('region', { name: 'Gallery' });
  await expect(gallery).toContainText('500 pictures');
  await expect(gallery.locator('canvas').first()).toBeVisible();
  expect(await gallery.getByRole('button').count()).toBeLessThan(60);
  await gallery.hover();
  await page.mouse.wheel(0, 100_000);
  await gallery.getByRole('button', { name: '499.tga' }).click();
  await expect(app.preview).toContainText('TGA');
  await app.button('Gallery').click();
  await expect(gallery).toBeVisible();
});

test('an extraction converts pictures and sprites to PNG on request', async ({ app, page }) => {
  await app.open(
    mpqOf('art.mpq', { ...assets('dxt1.blp', 'runs.grp'), 'a.txt': 'text' }, { listfile: true }),
  );
  await app.choose('More ways to extract', 'Extract with options');
  await page.getByLabel('Convert pictures').check();
  const files = await unzip((await app.download(() => app.button('Extract').click())).bytes);
  const problems = '_reliquary-problems.txt';
  expect([...files.keys()].sort()).toEqual(['(listfile)', problems, 'a.txt', 'dxt1.png', 'runs.png']);
  expect(files.get(problems).toString()).toMatch(/runs\.png.*grey/);
  expect(decode(files.get('dxt1.png')).width).toBe(4);
});

test('a map’s page shows its title and players', async ({ app, page }) => {
  await app.open(mpqOf('map.scx', { 'staredit\\scenario.chk': samples['scenario.chk'] }));
  const card = page.getByRole('region', { name: 'Map' });
  await expect(card).toContainText('Big Game');
  await expect(card.getByRole('row', { name: '3 computer Protoss' })).toBeVisible();
});

test('a picture whose alpha hides everything is shown without it', async ({ app }) => {
  await app.open(
    mpqOf('t.mpq', { 'mask.tga': solidTga(250, 120, 0, 0), 'plain.tga': solidTga(250, 120, 0) }),
  );
  const choice = app.preview.getByRole('checkbox', { name: 'Ignore transparency' });
  const alpha = () =>
    app.preview.locator('canvas').evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data[3];
    });
  await app.row('mask.tga').click();
  await expect(choice).toBeChecked();
  await expect.poll(alpha).toBe(255);
  await choice.uncheck();
  await expect.poll(alpha).toBe(0);
  await app.row('plain.tga').click();
  await expect(choice).toBeHidden();
});
