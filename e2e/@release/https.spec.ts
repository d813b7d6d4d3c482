import { execFileSync } from 'node:child_process';
import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { sha256 } from '../../src/testing/corpus';
import { lacksProgram } from '../../src/testing/environment';
import { App, expect, test, unzip } from '../support/app';
import { largeFiles, mpqOf } from '../support/archives';
import { quickChromiumOptions as browser } from '../support/browser';
import { serveApp } from '../support/servers';

// Only localhost is trusted without https, so the page gets another name for it.
const HOST = 'mods.test';
const args = [
  ...browser.args,
  '--ignore-certificate-errors',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
];
test.use({ serviceWorkers: 'allow', launchOptions: { ...browser, args } });

test('over https, a linked archive streams to a zip, an http one is explained, and the app works offline', async ({
  page,
}) => {
  test.skip(lacksProgram('openssl'), 'needs openssl');
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout - -out -`;
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
  const files = largeFiles(9);
  const archive = buildMpq({ files });
  const site = await serveApp({
    tls: { key: pem, cert: pem },
    extra: (_, response) => response.end(archive),
  });
  const app = new App(page);
  try {
    await page.goto(`${site.url.replace('127.0.0.1', HOST)}#url=/big.mpq`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    const started = page.waitForEvent('download');
    const { bytes } = await app.extractAll();
    expect((await started).url()).toMatch(/^https:.*\/download\//);
    expect(sha256((await unzip(bytes)).get('big/8.bin'))).toBe(sha256(files[8].data));

    await page.evaluate(
      (url) => (location.hash = `url=${url}`),
      `http://${HOST}:${new URL(site.url).port}/a.mpq`,
    );
    await app.button('Fetch').click();
    await expect(app.alert).toContainText('cannot read from an http address');
  } finally {
    site.close();
  }
  await page.goto(page.url().split('#')[0]);
  await app.button('Try a sample').click();
  await expect(app.row('chest.lua')).toBeVisible();
});

test('over plain http, bytes and cells are still copied', async ({ page, site }) => {
  const app = new App(page);
  await page.goto(site.url.replace('127.0.0.1', HOST));
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await app.open(mpqOf('a.mpq', { 'items.txt': 'name\tcost\r\ncap\t10\r\n' }));
  async function expectCopied(text) {
    await expect(async () => {
      await app.filter.press('Control+a');
      await app.filter.press('Control+v');
      expect(await app.filter.inputValue()).toBe(text);
    }).toPass({ timeout: 10_000 });
    await app.select('items.txt');
  }
  await app.row('items.txt').click();
  await app.preview.getByRole('gridcell', { name: 'cap' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Copy' }).click();
  await expectCopied('cap');
  await app.tab('Hex');
  await page.getByRole('group', { name: 'Bytes' }).press('Control+c');
  await expectCopied('6E');
  await app.choose('Copy', 'Copy as text');
  await expectCopied('n');
  await expect(app.alert).toHaveCount(0);
});
