import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { DIST } from '../support/servers.js';
import { archive, WORK } from './archives.js';
import { browserMemory, downloaded, idle, open, press, reload, seconds, until, withApp } from './session.js';

/** Each measure takes `repeat`, which runs a trial several times and returns the median of each of its figures. */

async function nativeSeconds(path) {
  const cwd = join(WORK, 'native');
  mkdirSync(cwd, { recursive: true });
  const time = await seconds(() => execFileSync('smpq', ['-x', '-q', '-n', path], { cwd }));
  rmSync(cwd, { recursive: true });
  return time;
}

/** From picking the archive on a fresh page to the zip on disk. */
async function zipSeconds(page, path) {
  await reload(page);
  let download;
  const time = await seconds(async () => {
    await open(page, path);
    download = await downloaded(page, () => press(page, 'Extract all'));
  });
  await until(page, '.notice.success');
  await download.delete();
  return time;
}

const againstNative = (name) => (repeat) => {
  const path = archive(name);
  return withApp(async (page) => {
    const figures = await repeat(async () => ({
      'app s': await zipSeconds(page, path),
      'smpq s': await nativeSeconds(path),
    }));
    return { ...figures, ratio: figures['app s'] / figures['smpq s'] };
  });
};

const tenfold = (smallName, largeName) => (repeat) => {
  const [small, large] = [archive(smallName), archive(largeName)];
  return withApp(async (page) => {
    const figures = await repeat(async () => ({
      'small s': await zipSeconds(page, small),
      'large s': await zipSeconds(page, large),
    }));
    return { ...figures, ratio: figures['large s'] / figures['small s'] };
  });
};

async function browse(page) {
  const settle = () => sleep(1200);
  const steps = [
    () => page.locator('[role=treeitem]').nth(1).click(),
    () => page.locator('input[type=search]').pressSequentially('object_1', { delay: 60 }),
    () => page.locator('input[type=search]').fill('*.*'),
    () =>
      page
        .locator('[role=tree]')
        .hover()
        .then(() => page.mouse.wheel(0, 2_000_000)),
    () => page.getByLabel('Flat list').click(),
    () => page.getByLabel('Sort by Size').click(),
    () => page.locator('[role=tree]').press('End'),
    () => page.locator('[role=tree]').press('Control+a'),
  ];
  for (const step of steps) await step().then(settle);
}

function largeTree(repeat) {
  const path = archive('files200k');
  return withApp((page) =>
    repeat(async () => {
      await reload(page);
      const opening = await seconds(() => open(page, path));
      await idle(page);
      await page.evaluate(() => {
        window.longest = 0;
        new PerformanceObserver(
          (tasks) =>
            (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration))),
        ).observe({ type: 'longtask' });
      });
      await browse(page);
      return {
        'open s': opening,
        'longest task ms (0: none over 50)': await page.evaluate(() => window.longest),
      };
    }),
  );
}

async function replaceOne(page) {
  writeFileSync(join(WORK, 'new.j'), 'call Replaced()\r\n'.repeat(5000));
  await page.locator('input[type=search]').fill('copy0/data/set0/asset0.j');
  await page.locator('[role=treeitem][title$="asset0.j"]').click({ button: 'right' });
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('menuitem', { name: 'Replace' }).click(),
  ]);
  await chooser.setFiles(join(WORK, 'new.j'));
  await until(page, '.badge.replaced');
  await idle(page);
}

async function timeDownload(page, start) {
  let download;
  const time = await seconds(async () => (download = await downloaded(page, start)));
  await download.delete();
  return time;
}

function save(repeat) {
  const path = archive('oneGB');
  return withApp(async (page) => {
    const figures = await repeat(async () => {
      await reload(page);
      await page.evaluate(() =>
        addEventListener('change', ({ target }) => (window.picked ??= target.files?.[0]), true),
      );
      await open(page, path);
      await replaceOne(page);
      const plainDownload = () =>
        Object.assign(document.createElement('a'), {
          href: URL.createObjectURL(window.picked),
          download: 'copy',
        }).click();
      return {
        'save s': await timeDownload(page, () => press(page, 'Save archive')),
        'unchanged s': await timeDownload(page, () => page.evaluate(plainDownload)),
      };
    });
    return { ...figures, ratio: figures['save s'] / figures['unchanged s'] };
  });
}

async function compactAndSave(page) {
  await replaceOne(page);
  await page.getByRole('button', { name: 'More ways to save' }).click();
  await page.getByRole('menuitem', { name: 'Compact and save' }).click();
}

const memory = (start, privateWindow) => (repeat) => {
  const path = archive('fiveGB');
  const trial = async (page) => {
    await sleep(1000);
    const idleMemory = browserMemory();
    let peak = idleMemory;
    const sampler = setInterval(() => (peak = Math.max(peak, browserMemory())), 250);
    await open(page, path);
    const time = await timeDownload(page, () => start(page)).finally(() => clearInterval(sampler));
    await until(page, '.notice.success');
    return { 'MB above idle': peak - idleMemory, s: time };
  };
  return repeat(() => withApp(trial, { privateWindow }));
};

const extractAll = (page) => press(page, 'Extract all');

function emptyPageScript() {
  return withApp(async (page) => {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const files = urls
      .filter((url) => url.endsWith('.js'))
      .map((url) => join(DIST, url.slice(page.url().length)));
    return { 'KB gzipped': files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000 };
  });
}

export const MEASURES = {
  pkware: againstNative('pkware'),
  zlib: againstNative('zlib'),
  'pkware-large-files': againstNative('pkwareLarge'),
  'zlib-large-files': againstNative('zlibLarge'),
  'small-files': againstNative('files100k'),
  sounds: againstNative('sounds'),
  'large-tree': largeTree,
  save,
  'tenfold-files': tenfold('files10k', 'files100k'),
  'tenfold-bytes': tenfold('zlibTenth', 'zlib'),
  script: emptyPageScript,
  'memory-extract': memory(extractAll, false),
  'memory-extract-private': memory(extractAll, true),
  'memory-repack': memory(compactAndSave, false),
  'memory-repack-private': memory(compactAndSave, true),
};
