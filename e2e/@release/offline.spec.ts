import { appendFileSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { App, expect, test, unzip, upload } from '../support/app';
import { smallMpq } from '../support/archives';
import { DIST, serveApp } from '../support/servers';

test.use({ serviceWorkers: 'allow' });

const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit everything works with the server gone, lazily loaded parts too', async ({ page }) => {
  const site = await serveApp();
  await page.goto(site.url);
  await installed(page);
  site.close();

  await page.reload();
  const app = new App(page);
  await app.button('Try a sample').click();
  await app.row('chest.lua').click();
  await expect(app.preview).toContainText('onOpen');
  await app.button('sample.gdf').click();
  await app.importChanges(upload('新.txt', 'new'));
  await app.open(upload('saved.gdf', (await app.save()).bytes));
  expect((await unzip((await app.extractAll()).bytes)).get('新.txt').toString()).toBe('new');
  await page.getByLabel('Language').selectOption('繁體中文');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
});

test('an update is announced, and does not reload over unsaved edits', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const site = await serveApp({ folder });
  await page.goto(site.url);
  await installed(page);
  const app = new App(page);
  await app.open(smallMpq());
  await app.importChanges(upload('top.ini', 'x=2'));

  appendFileSync(join(folder, 'sw.js'), '\n// another version');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version of Reliquary is ready')).toBeVisible();
  await expect(app.button('1 change')).toBeVisible();
  expect((await app.save()).name).toBe('small.mpq');
  site.close();
});

test('the manifest is sound and offers the app for archives, which open when launched with it', async ({
  app,
  page,
  context,
}) => {
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });
  expect(Object.values(manifest.file_handlers[0].accept).flat()).toEqual(
    expect.arrayContaining(['.mpq', '.gdf', '.w3x']),
  );

  await page.addInitScript(
    (bytes) => {
      const files = [{ getFile: async () => new File([Uint8Array.from(bytes)], 'launched.mpq') }];
      Object.defineProperty(window, 'launchQueue', {
        value: { setConsumer: (consume) => consume({ files }) },
      });
    },
    [...smallMpq().buffer],
  );
  await page.reload();
  await expect(app.row('top.ini')).toBeVisible();
});

test('opening, extracting and saving ask for nothing but the files of the app', async ({ page, context }) => {
  const site = await serveApp();
  const elsewhere = [];
  context.on('request', (request) => request.url().includes(site.origin) || elsewhere.push(request.url()));
  await page.goto(site.url);
  const app = new App(page);
  await app.open(smallMpq());
  await app.extractAll();
  await app.importChanges(upload('top.ini', 'x=2'));
  await app.save();

  const own = ['', ...readdirSync(DIST, { recursive: true })].map(
    (file) => `GET ${new URL(file, site.url).pathname}`,
  );
  expect(site.requests.filter((request) => !own.includes(request))).toEqual([]);
  expect(elsewhere).toEqual([]);
  site.close();
});

test('the Content-Security-Policy stops a script that is not ours', async ({ page, site }) => {
  await page.goto(site.url);
  const ran = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    return window.ran === true;
  });
  expect(ran).toBe(false);
});
