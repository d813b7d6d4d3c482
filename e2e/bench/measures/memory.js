import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { DIST } from '../../support/servers.js';
import { hugeArchive, scriptArchive, WORK } from '../archives.js';
import { ratio, shown } from '../results.js';
import { downloadSeconds, idle, open, peakMemory, press, reload, until, withApp } from '../session.js';

/** Types a word three times, and lets each become a pending change. */
async function editScript(page, path) {
  await open(page, path);
  await page.locator('[role=treeitem][title="war3map.j"]').click();
  await page.locator('.cm-line').first().click();
  for (let round = 0; round < 3; round++) {
    await page.keyboard.type('call ');
    await sleep(700);
    await until(page, '.badge.replaced');
    await idle(page);
  }
}

async function editing({ repeat }) {
  const path = await scriptArchive();
  const { memory } = await repeat(
    () => withApp(async (page) => ({ memory: await peakMemory(() => editScript(page, path)) })),
    1,
  );
  return `${shown(memory)} MB`;
}

const emptyPageScript = () =>
  withApp(async (page) => {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const files = urls
      .filter((url) => url.endsWith('.js'))
      .map((url) => join(DIST, url.slice(page.url().length)));
    const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
    return `${shown(size)} KB`;
  });

async function replaceOne(page) {
  writeFileSync(join(WORK, 'asset0.j'), 'call Replaced()\r\n'.repeat(5000));
  await page.getByLabel('Import changes').setInputFiles(join(WORK, 'asset0.j'));
  await page.getByRole('button', { name: '1 change' }).waitFor();
  await idle(page);
}

/** In the page. */
function downloadPicked() {
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(window.picked),
    download: 'copy',
  }).click();
}

async function saving({ repeat }) {
  const path = hugeArchive(1);
  async function trial(page) {
    await reload(page);
    await page.evaluate(() =>
      addEventListener('change', ({ target }) => (window.picked ??= target.files?.[0]), true),
    );
    await open(page, path);
    await replaceOne(page);
    return {
      saved: await downloadSeconds(page, () => press(page, 'Save archive')),
      unchanged: await downloadSeconds(page, () => page.evaluate(downloadPicked)),
    };
  }
  const { saved, unchanged } = await withApp((page) => repeat(() => trial(page)), { onDisk: true });
  return ratio(saved, unchanged);
}

async function compactAndSave(page) {
  await replaceOne(page);
  await page.getByRole('button', { name: 'More ways to save' }).click();
  await page.getByRole('menuitem', { name: 'Compact and save' }).click();
}

const atFiveGigabytes = (what, start) => ({
  what: `Memory to ${what} 5 GB`,
  onlyWhenNamed: true,
  async measure({ repeat }) {
    const path = hugeArchive(5);
    const job = (page) =>
      peakMemory(() => open(page, path).then(() => downloadSeconds(page, () => start(page))));
    const { usual, inPrivate } = await repeat(async () => ({
      usual: await withApp(job, { onDisk: true }),
      inPrivate: await withApp(job, { onDisk: true, privateWindow: true }),
    }));
    return `${shown(usual)} MB; ${shown(inPrivate)} MB in a private window`;
  },
});

export default {
  'edit-script': { what: 'Memory to edit a script of 10 MB', measure: editing },
  script: { what: 'Script of the empty page, gzipped', measure: emptyPageScript },
  save: {
    what: 'Replacing a file in 1 GB and saving ÷ downloading it unchanged',
    measure: saving,
    onlyWhenNamed: true,
  },
  'memory-extract': atFiveGigabytes('extract', (page) => press(page, 'Extract all')),
  'memory-repack': atFiveGigabytes('compact and save', compactAndSave),
};
