import AxeBuilder from '@axe-core/playwright';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { samples as creatures } from '../src/core/filetypes/m2/fixtures';
import { flagMdl, mdxOf, samples, solidTga } from '../src/core/filetypes/mdx/fixtures';
import { samples as terrains } from '../src/core/filetypes/w3e/fixtures';
import { samples as details } from '../src/core/filetypes/w3i/fixtures';
import { samples as buildings } from '../src/core/filetypes/wmo/fixtures';
import { expect, test, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';

test.use({
  viewport: { width: 1000, height: 640 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },
});

const archiveOf = (name, files) =>
  mpqOf(
    name,
    Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path.replaceAll('/', '\\'), bytes])),
  );
const flagArchive = () => archiveOf('flag.mpq', samples);
const stageOf = (page) => page.getByRole('application', { name: '3D model' });

/** The colour in the middle, and how many pixels are covered and where. */
const sightOf = (canvas) =>
  canvas.evaluate((element) => {
    const { width, height } = element;
    const { data } = element.getContext('2d').getImageData(0, 0, width, height);
    let [area, sumOfX] = [0, 0];
    for (let at = 0; at < width * height; at++)
      if (data[at * 4 + 3] > 127) [area, sumOfX] = [area + 1, sumOfX + (at % width)];
    const middle = ((height >> 1) * width + (width >> 1)) * 4;
    return { colour: [...data.subarray(middle, middle + 3)], area, x: sumOfX / area };
  });
const watch = (canvas, what) => expect.poll(async () => (await sightOf(canvas))[what], { intervals: [50] });

/** Keeps every WebGL context that the page makes, and counts the objects that live in them. */
async function trackWebGl(page) {
  await page.evaluate(() => {
    const tracked = (window.tracked = { contexts: new Set(), objects: new Set() });
    const { prototype } = WebGL2RenderingContext;
    for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function () {
        const object = create.call(this);
        tracked.contexts.add(this);
        tracked.objects.add(object);
        return object;
      };
      prototype[`delete${kind}`] = function (object) {
        tracked.objects.delete(object);
        remove.call(this, object);
      };
    }
  });
  return () =>
    page.evaluate(() => ({ contexts: window.tracked.contexts.size, objects: window.tracked.objects.size }));
}

test('a model is grey until its texture’s archive is open, wears a new skin at once, and leaves with its files', async ({
  app,
  page,
}) => {
  const stage = stageOf(page);
  await app.open(archiveOf('map.mpq', { 'flag.mdx': samples['flag.mdx'] }));
  await app.row('flag.mdx').click();
  await expect(app.preview.getByRole('note')).toContainText(/Textures\/Flag\.tga.*War3\.mpq/);
  await expect(app.preview).toContainText('MDX 800 · 4 vertices · 2 triangles · 1 bone · 3 animations');
  await expect(app.preview).toContainText('Not drawn: attached models');
  await watch(stage, 'area').toBeGreaterThan(1000);
  expect(new Set((await sightOf(stage)).colour).size).toBe(1);
  expect((await new AxeBuilder({ page }).include('[aria-label=Preview]').analyze()).violations).toEqual([]);

  await app.pick(
    () => app.button('Open another archive').click(),
    archiveOf('War3.mpq', { 'TEXTURES/flag.tga': solidTga(0, 200, 0) }),
  );
  await watch(stage, 'colour').toEqual([0, 200, 0]);
  await expect(app.preview.getByRole('note')).toHaveCount(0);

  const zip = await app.download(() => app.button('Extract with its files').click());
  expect([zip.name, ...(await unzip(zip.bytes)).keys()]).toEqual([
    'flag.zip',
    'flag.mdx',
    'TEXTURES/flag.tga',
  ]);
  await expect(page.getByText('The zip does not hold all that flag.mdx needs')).toBeVisible();

  await app.tab('Details');
  await expect(page.getByRole('region', { name: 'Files that it needs' })).toContainText(
    'Effects/Spark.mdl (in no open archive)',
  );
  await app.button('TEXTURES/flag.tga').click();
  await app.pick(() => app.choose('More ways to edit', 'Replace…'), upload('flag.tga', solidTga(0, 0, 0, 1)));
  await page
    .getByRole('region', { name: 'Files that use it' })
    .getByRole('button', { name: 'flag.mdx' })
    .click();
  await app.tab('Preview');
  await watch(stage, 'colour').toEqual([254, 3, 3]);
  await page.getByLabel('Team colour').selectOption('Blue');
  await watch(stage, 'colour').toEqual([0, 66, 254]);

  const glb = await app.download(() => app.button('Export as glTF').click());
  const { issues, info } = await validateBytes(new Uint8Array(glb.bytes));
  expect([glb.name, issues.numErrors]).toEqual(['flag.glb', 0]);
  expect(info).toMatchObject({ animationCount: 3, hasSkins: true, hasTextures: true });
});

test('the camera follows keys, mouse and fingers, and an animation plays and is scrubbed', async ({
  app,
  page,
}) => {
  const stage = stageOf(page);
  await app.open(flagArchive());
  await app.row('flag.mdx').click();
  await watch(stage, 'colour').toEqual([0, 200, 0]);
  const framed = await sightOf(stage);
  const png = decode((await app.download(() => app.button('Save as PNG').click())).bytes);
  expect(png.data.filter((alpha, at) => at % 4 === 3 && alpha > 127).length).toBe(framed.area);

  const box = await stage.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  async function touch(...moments) {
    for (const [index, offsets] of [...moments, []].entries()) {
      const type = index === 0 ? 'touchStart' : offsets.length > 0 ? 'touchMove' : 'touchEnd';
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset) => ({ x: x + offset, y })),
      });
    }
  }
  async function drag(button) {
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    await page.mouse.move(x + 30, y);
    await page.mouse.up({ button });
  }
  for (const [act, grows] of [
    [() => stage.press('+'), 'area'],
    [() => stage.press('ArrowLeft'), 'area'],
    [() => stage.press('Shift+ArrowRight'), 'x'],
    [() => drag('right'), 'x'],
    [() => page.mouse.wheel(0, -200), 'area'],
    [() => touch([-20, 20], [-26, 26]), 'area'],
    [() => touch([0], [-20]), 'area'],
  ]) {
    await act();
    await watch(stage, grows).toBeGreaterThan(framed[grows] * 1.02);
    await stage.press('Home');
    await watch(stage, grows).toBe(framed[grows]);
  }

  await stage.press('+');
  await watch(stage, 'area').toBeGreaterThan(framed.area);
  const { area } = await sightOf(stage);
  await app.tab('Hex');
  await app.tab('Preview');
  await watch(stage, 'area').toBe(area);

  await app.button('Wireframe').click();
  await watch(stage, 'area').toBeLessThan(framed.area / 5);
  await app.button('Wireframe').click();
  await page.getByLabel('Animation').selectOption('Death');
  await page.getByLabel('Time').press('End');
  await expect(app.preview).toContainText('1.00 / 1.00 s');
  await watch(stage, 'area').toBe(0);
  await app.button('Play').click();
  await watch(stage, 'area').toBeGreaterThan(0);
});

test('one context draws the gallery and a creature’s skins, and its loss or absence is explained', async ({
  app,
  page,
}) => {
  const census = await trackWebGl(page);
  const files = { ...samples, ...creatures, ...buildings, 'cut.mdx': samples['flag.mdx'].subarray(0, 900) };
  await app.open(
    archiveOf('all.mpq', {
      ...files,
      'war3map.w3i': details['classic.w3i'],
      'war3map.w3e': terrains['classic.w3e'],
    }),
  );
  await expect(page.getByRole('img', { name: 'Terrain' })).toHaveAttribute('width', '48');
  await app.filter.fill('flag.md');
  await app.button('Gallery').click();
  for (const name of ['flag.mdx', 'flag.mdl'])
    await watch(app.button(name).locator('canvas'), 'colour').toEqual([0, 200, 0]);

  await app.select('Wrath.m2');
  await page.getByLabel('Skin').selectOption('WrathRed.blp');
  const redAndBlue = async () => (await sightOf(stageOf(page))).colour.map(Boolean);
  await stageOf(page).press('Shift+ArrowRight');
  await expect.poll(redAndBlue).toEqual([true, false, false]);
  expect((await census()).contexts).toBe(1);

  await page.evaluate(() => [...window.tracked.contexts][0].getExtension('WEBGL_lose_context').loseContext());
  await expect(app.preview).toContainText(/WebGL context was lost.*Stand, Walk.*3 vertices/);
  await app.button('Try again').click();
  await watch(stageOf(page), 'area').toBeGreaterThan(1000);

  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === 'webgl2' ? null : getContext.call(this, kind);
    };
    [...window.tracked.contexts][1].getExtension('WEBGL_lose_context').loseContext();
  });
  await app.select('Hut.wmo');
  await expect(app.preview).toContainText(/offers no WebGL 2.*Textures\/Flag\.tga.*WMO 17/);
  await expect(app.button('Export as glTF')).toBeEnabled();
  await app.select('cut.mdx');
  await expect(app.preview.getByRole('alert')).toContainText('900');
});

test(
  'stepping through 200 models keeps neither memory nor contexts',
  { tag: '@release' },
  async ({ app, page }) => {
    test.setTimeout(300_000);
    const census = await trackWebGl(page);
    const session = await page.context().newCDPSession(page);
    const side = 512;
    const texture = Buffer.alloc(18 + side * side * 4, 0xff);
    texture.set([...solidTga(0, 0, 0).subarray(0, 12), 0, side >> 8, 0, side >> 8, 32, 8]);
    const names = Array.from({ length: 200 }, (_, index) => `${100 + index}.mdx`);
    const models = names.map((name) => [name, mdxOf(flagMdl('z.tga').replace('"Stand"', `"Stand ${name}"`))]);
    await app.open(archiveOf('many.mpq', { ...Object.fromEntries(models), 'z.tga': texture }));
    await app.row(names[0]).click();

    async function afterSteppingThrough(some) {
      for (const name of some) {
        if (name !== names[0]) await page.keyboard.press('ArrowDown');
        await page.waitForFunction(
          (wanted) =>
            document.querySelector('[aria-label=Animation]')?.textContent.includes(wanted) &&
            document.querySelector('[role=application]').width !== 300,
          name,
        );
      }
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return { ...(await census()), bytes: usedSize + backingStorageSize };
    }
    const early = await afterSteppingThrough(names.slice(0, 20));
    const late = await afterSteppingThrough(names.slice(20));
    expect(late).toMatchObject({ contexts: 1, objects: early.objects });
    // Each model that stayed would hold a texture of 1 MiB.
    expect(late.bytes - early.bytes).toBeLessThan(6 * 2 ** 20);
  },
);

test('a key moves the camera even before the model has been framed', async ({ app, page }) => {
  await app.open(flagArchive());
  await app.select('flag.mdx');
  const stage = stageOf(page);
  await watch(stage, 'area').toBeGreaterThan(1000);
  const { x } = await sightOf(stage);
  // No frame is drawn between these.
  await stage.evaluate((canvas) => {
    for (const press of [{ key: 'Home' }, { key: 'ArrowRight', shiftKey: true }])
      canvas.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true }));
  });
  await watch(stage, 'x').toBeGreaterThan(x + 15);
});
