import { chromium } from '@playwright/test';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumOptions } from '../support/browser.js';
import { serveApp } from '../support/servers.js';
import { ON_DISK, WORK } from './archives.js';

const PROFILE = join(WORK, 'profile');
const CHOOSING_MS = 1000;
const SETTLING_MS = 1000;
const SAMPLING_MS = 100;

export const offlineCopyMade = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/**
 * The built app in a new Chromium. Playwright's ordinary contexts are private windows.
 * `folder` holds another build. Unless it is a `firstVisit`, the offline copy has been made.
 */
export async function withApp(use, { folder, firstVisit, privateWindow, onDisk } = {}) {
  rmSync(PROFILE, { recursive: true, force: true });
  const site = await serveApp({ folder });
  const options = { ...chromiumOptions, downloadsPath: join(onDisk ? ON_DISK : WORK, 'downloads') };
  const view = { viewport: { width: 1440, height: 900 }, locale: 'en-US' };
  const browser = privateWindow ? await chromium.launch(options) : undefined;
  const context = await (browser?.newContext(view) ??
    chromium.launchPersistentContext(PROFILE, { ...options, ...view }));
  context.setDefaultTimeout(onDisk ? 900_000 : 120_000);
  try {
    const page = context.pages()[0] ?? (await context.newPage());
    page.on('dialog', (dialog) => dialog.accept());
    // A browser that has just started is still busy with itself.
    if (firstVisit) await sleep(SETTLING_MS);
    await page.goto(site.url);
    await until(page, 'header input');
    if (!firstVisit) await offlineCopyMade(page);
    return await use(page);
  } finally {
    await (browser ?? context).close();
    site.close();
  }
}

// Playwright's locators and waits spend the page's processor time, so the timed steps do without them.

export const until = (page, selector) =>
  page.evaluate(
    (wanted) =>
      new Promise((found) => {
        const check = () => (document.querySelector(wanted) ? found() : setTimeout(check, 10));
        check();
      }),
    selector,
  );
export const idle = (page) => until(page, 'main[aria-busy=false]');

export async function open(page, path) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', {
    expression: 'document.querySelector("header input")',
  });
  await session.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [path] });
  await until(page, '[role=treeitem]');
}

/** A fresh page that the user has clicked on, as if to choose a file. */
export async function reload(page) {
  await page.reload();
  await until(page, 'header input');
  await page.mouse.click(5, 500);
  await sleep(CHOOSING_MS);
}

export const press = (page, name) =>
  page.evaluate(
    (text) => [...document.querySelectorAll('button')].find((button) => button.textContent === text).click(),
    name,
  );

/** Resolves once the download that `start` causes is on disk. */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  await download.path();
  return download;
}

export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function downloadSeconds(page, start) {
  let download;
  const time = await seconds(async () => (download = await downloaded(page, start)));
  await download.delete();
  return time;
}

/** From picking the archive to the zip on disk. */
export async function zipSeconds(page, path) {
  const time = await downloadSeconds(page, () => open(page, path).then(() => press(page, 'Extract all')));
  await until(page, '.notice.success');
  return time;
}

/** The most that the browser's memory rises during `work`, in MB. */
export async function peakMemory(work) {
  await sleep(SETTLING_MS / 2);
  const before = browserMemory();
  let peak = before;
  // Sampling takes processor time, so it keeps to a small share of it.
  let timer = setTimeout(function sample() {
    const start = performance.now();
    peak = Math.max(peak, browserMemory());
    timer = setTimeout(sample, SAMPLING_MS + 4 * (performance.now() - start));
  }, SAMPLING_MS);
  await work().finally(() => clearTimeout(timer));
  return Math.max(peak, browserMemory()) - before;
}

/** The proportional set size of every process below this one, in MB. Linux only. */
function browserMemory(pid = process.pid) {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    const own =
      pid === process.pid
        ? 0
        : Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
    return children.reduce((sum, child) => sum + browserMemory(child), own);
  } catch {
    // The process ended meanwhile.
    return 0;
  }
}
