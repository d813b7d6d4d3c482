import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { sha256 } from '../../src/testing/corpus';
import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { expect, test, unzip } from '../support/app';
import { largeFiles } from '../support/archives';
import { findProgram } from '../support/browser';

// Playwright drives only its own build of Firefox, so the installed one goes through Puppeteer.
const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');

test('Firefox opens, extracts (streamed too) and saves', async ({ site }, info) => {
  test.skip(!executablePath && !process.env.CI, 'needs Firefox');
  test.slow();
  const downloads = info.outputPath('downloads');
  mkdirSync(downloads);
  const extraPrefsFirefox = {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'intl.accept_languages': 'en',
  };
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    await page.goto(site.url);

    async function pick(label, path) {
      await (await page.waitForSelector(`::-p-xpath(//label[.="${label}"]/input)`)).uploadFile(path);
    }
    async function download(button, name) {
      await page.waitForSelector('main[aria-busy=false]');
      await page.$eval(`::-p-xpath(//button[.="${button}"])`, (element) => element.click());
      const path = join(downloads, name);
      const isComplete = () =>
        existsSync(path) &&
        statSync(path).size > 0 &&
        !readdirSync(downloads).some((file) => file.endsWith('.part'));
      await expect.poll(isComplete, { timeout: 90_000 }).toBe(true);
      return path;
    }
    const write = (name, content) => (writeFileSync(info.outputPath(name), content), info.outputPath(name));

    const large = largeFiles(10);
    await pick(
      'Open archives',
      write(
        'game.mpq',
        buildMpq({ files: [...large, { name: 'docs\\说明.txt', data: 'old '.repeat(99), codec: 'zlib' }] }),
      ),
    );
    await page.waitForSelector('[role=treeitem]');
    const extracted = await unzip(readFileSync(await download('Extract all', 'game.zip')));
    expect(extracted.get('docs/说明.txt').toString()).toBe('old '.repeat(99));
    expect(sha256(extracted.get('big/9.bin'))).toBe(sha256(large[9].data));

    // Checking a save reads slices of blobs in several workers at once, which has hung Firefox.
    await pick('Import changes', write('说明.txt', 'new'));
    await (await page.waitForSelector('::-p-xpath(//button[.="Apply"])')).click();
    await page.waitForSelector('[role=treeitem] .badge.replaced');
    await pick('Open archives', write('saved.mpq', readFileSync(await download('Save archive', 'game.mpq'))));
    await page.waitForSelector('::-p-xpath(//h2[.="saved.mpq"])');
    expect(
      (await unzip(readFileSync(await download('Extract all', 'saved.zip')))).get('docs/说明.txt').toString(),
    ).toBe('new');
  } finally {
    await browser.close();
  }
});
