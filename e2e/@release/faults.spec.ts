import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { samples as tga } from '../../src/core/filetypes/tga/fixtures';
import { expect, test, upload } from '../support/app';
import { largeFiles, mpqOf, smallMpq } from '../support/archives';
import { pickPrivateFolder, readPrivateFolder } from '../support/folderPicker';
import { inWorkspace, workersNamed } from '../support/workers';

test.use({ serviceWorkers: 'allow' });

/** Holds every streamed download after its first chunks, so that a fault can strike in the middle of a job. */
async function stallDownloads(context) {
  // The one for downloads is registered first.
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  await worker.evaluate(() => {
    const { write } = WritableStreamDefaultWriter.prototype;
    const resumed = new Promise((resolve) => (self.resume = resolve));
    let chunks = 0;
    WritableStreamDefaultWriter.prototype.write = async function (chunk) {
      if (++chunks > 2) await resumed;
      return write.call(this, chunk);
    };
  });
  return () => worker.evaluate(() => self.resume());
}

/** Opens a large archive, stages an edit, and starts an extraction that stalls. */
async function startExtraction({ app, page, context }, info) {
  const path = info.outputPath('large.mpq');
  writeFileSync(path, buildMpq({ files: largeFiles() }));
  // Too large for the page to keep a copy of, at no cost to the disk.
  truncateSync(path, 96 * 2 ** 20);
  await app.open(path);
  await app.importChanges(upload('mine.txt', 'my edit'));
  const resume = await stallDownloads(context);
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Extract all').click()]);
  return { path, download, resume };
}

async function expectEditKept(app) {
  await app.idle();
  await expect(app.page.getByText(/^Extracted/)).toHaveCount(0);
  await expect(app.button('1 change')).toBeVisible();
  await app.row('mine.txt').click();
  expect((await app.download(() => app.button('Download').click())).bytes.toString()).toBe('my edit');
}

test('Cancel ends a job that shows its progress, and the download fails', async ({
  app,
  page,
  context,
}, info) => {
  const { download, resume } = await startExtraction({ app, page, context }, info);
  await expect(app.statusBar.getByRole('group', { name: 'Extracting' })).toContainText('/ 96 MB');
  await app.button('Cancel').click();
  await resume();
  await expect(page.getByText('Cancelled before it was finished')).toBeVisible();
  expect(await download.failure()).not.toBeNull();
  await expectEditKept(app);
});

test('the user cancels the download in the browser', async ({ app, page, context }, info) => {
  const { download, resume } = await startExtraction({ app, page, context }, info);
  await download.cancel();
  await resume();
  await expect(app.alert).toContainText('download was cancelled');
  await expectEditKept(app);
});

test('the worker that owns the archives dies mid-job', async ({ app, page, context }, info) => {
  const { download, resume } = await startExtraction({ app, page, context }, info);
  await inWorkspace(page, () => void setTimeout(() => self.close()));
  await expect(app.alert).toContainText('worker stopped');
  await resume();
  expect(await download.failure()).not.toBeNull();
  await expectEditKept(app);
});

test('a decoding worker dies mid-job', async ({ app, page }) => {
  await app.open(smallMpq());
  await app.importChanges(upload('mine.txt', 'my edit'));
  await app.button('Verify').click();
  await app.idle();
  for (const worker of await workersNamed(page, 'pool')) {
    await worker.evaluate(() => void (Blob.prototype.arrayBuffer = () => new Promise(() => self.close())));
  }
  await app.button('Extract all').click();
  await expect(app.alert).toContainText('worker stopped');
  await expectEditKept(app);
});

for (const [fate, strike] of Object.entries({
  changes: (path) => writeFileSync(path, 'other'),
  disappears: (path) => rmSync(path),
})) {
  test(`the source file ${fate} mid-job`, async ({ app, page, context }, info) => {
    const { path, download, resume } = await startExtraction({ app, page, context }, info);
    strike(path);
    await resume();
    await expect(app.alert).toContainText('changed, moved or deleted');
    expect(await download.failure()).not.toBeNull();
    await app.button('Save archive').click();
    await expect(app.alert.last()).toContainText('not saved');
    await expectEditKept(app);
  });
}

test('an archive is closed during its job', async ({ app, page, context }, info) => {
  await app.open(smallMpq());
  await app.importChanges(upload('mine.txt', 'my edit'));
  const { download, resume } = await startExtraction({ app, page, context }, info);
  await app.button('Close large.mpq').click();
  await app.button('Discard and close').click();
  await resume();
  await expect(app.alert).toContainText('closed before the job finished');
  expect(await download.failure()).not.toBeNull();
  await expectEditKept(app);
});

const STORAGE_FAULTS = {
  'storage fills': [
    'not enough storage',
    async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send('Storage.overrideQuotaForOrigin', {
        origin: new URL(page.url()).origin,
        quotaSize: 1,
      });
    },
  ],
  'a write comes back short': [
    'disk may be full',
    (page) =>
      inWorkspace(page, () => {
        const { write } = FileSystemWritableFileStream.prototype;
        FileSystemWritableFileStream.prototype.write = function (chunk) {
          return write.call(this, chunk.subarray(1));
        };
      }),
  ],
};
for (const [fault, [message, strike]] of Object.entries(STORAGE_FAULTS)) {
  test(`${fault} while extracting into a folder`, async ({ app, page }) => {
    await pickPrivateFolder(page);
    await app.open(smallMpq());
    await app.importChanges(upload('mine.txt', 'my edit'));
    await strike(page);
    await app.choose('More ways to extract', 'Extract into a folder');
    await expect(app.alert).toContainText(message);
    expect(await readPrivateFolder(page)).toEqual({});
    await expectEditKept(app);
  });
}

test('opening and closing 50 archives leaves no archive, worker or element behind', async ({
  app,
  page,
  context,
}) => {
  test.slow();
  const session = await context.newCDPSession(page);
  async function openAndClose() {
    await app.open(smallMpq());
    await app.row('a.txt').click();
    await app.tab('Hex');
    await expect(page.getByRole('group', { name: 'Bytes' })).toContainText('first');
    await app.button('Close small.mpq').click();
    await expect(app.button('Try a sample')).toBeVisible();
  }
  async function census() {
    await session.send('HeapProfiler.collectGarbage');
    return {
      ...(await session.send('Memory.getDOMCounters')),
      heap: (await session.send('Runtime.getHeapUsage')).usedSize,
    };
  }
  await openAndClose();
  // Counts the files that reach the worker and are still alive there.
  await inWorkspace(page, () => {
    self.filesSeen = [];
    addEventListener('message', ({ data }) => {
      const file = data.argumentList?.[2]?.value?.ref?.blob;
      if (file) self.filesSeen.push(new WeakRef(file));
    });
  });
  for (let round = 0; round < 5; round++) await openAndClose();
  const before = await census();
  for (let round = 0; round < 45; round++) await openAndClose();
  const after = await census();

  expect(after.nodes - before.nodes).toBeLessThan(45);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(45);
  expect(after.heap - before.heap).toBeLessThan(3 * 2 ** 20);
  await expect.poll(() => page.workers().length).toBe(1);
  const alive = await inWorkspace(page, async () => {
    await self.gc({ type: 'major', execution: 'async' });
    return [self.filesSeen.length, self.filesSeen.filter((file) => file.deref()).length];
  });
  expect(alive).toEqual([50, 0]);
});

test.describe('without the offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('a viewer that cannot be loaded says so, and the edits stay', async ({ app, context }) => {
    await context.route('**/assets/TextViewer-*.js', (route) => route.abort());
    await app.open(smallMpq());
    await app.importChanges(upload('mine.txt', 'my edit'));
    await app.row('top.ini').click();
    await expect(app.preview).toContainText('A part of Reliquary could not be loaded');
    await expectEditKept(app);
  });

  for (const [chunk, start] of [
    ['Dialogs', (app) => app.page.keyboard.press('F1')],
    ['Finder', (app) => app.page.keyboard.press('Control+k')],
    ['ReviewDialog', (app) => app.importChanges(upload('a.txt', 'for review'))],
  ])
    test(`without the code of ${chunk}, the page says so and its shortcuts go on`, async ({
      app,
      page,
      context,
    }) => {
      await context.route(`**/assets/${chunk}-*.js`, (route) => route.abort());
      await app.open(mpqOf('a.mpq', { 'one\\a.txt': 'a', 'two\\a.txt': 'a' }));
      await app.importChanges(upload('mine.txt', 'my edit'));
      await start(app);
      await expect(app.alert).toContainText('A part of Reliquary could not be loaded');
      await expectEditKept(app);
      expect((await app.download(() => page.keyboard.press('Control+s'))).name).toBe('a.mpq');
    });
});

test('a viewer that throws says so in its place, and can be tried again', async ({ app, page }) => {
  await app.open(mpqOf('a.mpq', { 'sky.tga': tga['runs.tga'] }));
  await app.importChanges(upload('mine.txt', 'my edit'));
  await page.evaluate(() => {
    const { prototype } = HTMLCanvasElement;
    const { getContext } = prototype;
    prototype.getContext = () => null;
    window.mend = () => (prototype.getContext = getContext);
    // Safari has this only from 17.2.
    delete CanvasRenderingContext2D.prototype.reset;
  });
  await app.row('sky.tga').click();
  await expect(app.preview.getByRole('alert')).toContainText('a fault of its own');
  await app.snap('viewer');
  await page.evaluate(() => window.mend());
  await app.button('Try again').click();
  await expect(app.preview.locator('canvas')).toBeVisible();
  await expectEditKept(app);
});
