import { test as base, expect } from '@playwright/test';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { readFileSync } from 'node:fs';
import { serveApp } from './servers';

export { expect };

/** A file for an input, from bytes or text. */
export const upload = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** The files of a zip by path, each checked against its CRC. */
export async function unzip(bytes) {
  const files = new Map();
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), {
    useWebWorkers: false,
  }).getEntries()) {
    files.set(
      entry.filename,
      Buffer.from(await entry.getData(new Uint8ArrayWriter(), { checkSignature: true })),
    );
  }
  return files;
}

/** The page as a user drives it. */
export class App {
  snaps = 10;

  constructor(page) {
    this.page = page;
    this.tree = page.getByRole('tree');
    this.alert = page.getByRole('alert');
    this.preview = page.getByRole('region', { name: 'Preview' });
    this.dialog = page.getByRole('dialog');
    this.filter = page.getByRole('searchbox', { name: 'Filter' });
    this.statusBar = page.getByRole('contentinfo');
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  row = (name) => this.page.getByRole('treeitem').filter({ has: this.page.getByText(name, { exact: true }) });
  tab = (name) => this.page.getByRole('tab', { name }).click();
  idle = (timeout = 60_000) =>
    expect(this.page.locator('main')).toHaveAttribute('aria-busy', 'false', { timeout });

  /** Takes paths or the results of `upload`. */
  async open(...files) {
    await this.page.getByLabel('Open archives').setInputFiles(files);
    await this.idle();
  }

  /** Stops at the review, where there is one. */
  async importChanges(...files) {
    await this.page.getByLabel('Import changes').setInputFiles(files);
    await this.idle();
  }

  async apply() {
    await this.button('Apply').click();
    await this.idle();
  }

  /** Finds a file through the filter and selects it. */
  async select(name) {
    await this.filter.fill(name);
    await this.row(name).first().click();
  }

  async choose(menu, command) {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: command }).click();
  }

  /** Runs an action that shows the file picker, and picks these. */
  async pick(action, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles(files);
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = await download.path();
    await this.idle();
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
  }

  /** Leaves a numbered screenshot in the test's results folder, to be looked at. */
  snap = (name) => this.page.screenshot({ path: base.info().outputPath(`${++this.snaps} ${name}.png`) });

  /** With a filter on, the main button takes only what is shown. */
  extractAll = () =>
    this.download(async () => {
      if (await this.button(/^Extract [\d,]+ shown$/).count())
        await this.choose('More ways to extract', 'Extract all');
      else await this.button('Extract all').click();
    });
  save = () => this.download(() => this.button('Save archive').click());
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveApp();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** Also fails the test on an uncaught error or a breach of the Content-Security-Policy. */
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
    // Playwright intercepts pickers only some time after the first listener, and a key press can outrun that.
    page.on('filechooser', () => {});
    await page.goto(site.url);
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
