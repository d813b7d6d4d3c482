import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { buildMpq, mapPrefix } from '../src/core/containers/mpq/fixtures';
import { randomBytes } from '../src/testing/random';
import { App, expect, test, unzip, upload } from './support/app';
import { mpqOf, smallMpq, textsOf } from './support/archives';
import { dropOn } from './support/drop';

async function contentsOf(app, { path, bytes }) {
  await app.open(path ?? upload('saved.mpq', bytes));
  return unzip((await app.extractAll()).bytes);
}

test('changes outlive the tab, with undo, and are offered only to the same archive', async ({
  app,
  page,
  site,
}) => {
  await app.open(smallMpq());
  await app.importChanges(upload('top.ini', 'x=2'));
  await app.importChanges(upload('large.bin', randomBytes(2 ** 21)));
  const next = new App(await page.context().newPage());
  await page.close();

  await next.page.goto(site.url);
  const stored = next.page.getByRole('region', { name: 'With stored changes' });
  await expect(stored).toContainText(/small\.mpq2 changes/);
  const other = smallMpq();
  other.buffer[40] ^= 1;
  await next.open(other);
  await expect(next.row('top.ini')).toBeVisible();
  await expect(next.button('Restore changes')).toHaveCount(0);
  await next.open(smallMpq());
  await next.button('Restore changes').click();
  await expect(next.button('2 changes')).toBeVisible();
  const whole = await next.save();
  await expect(next.row('top.ini')).toContainText('saved');
  await next.button('Undo').click();
  await expect(next.row('large.bin')).toHaveCount(0);
  const files = await contentsOf(next, whole);
  expect(files.get('large.bin').equals(randomBytes(2 ** 21))).toBe(true);
  expect(String(files.get('top.ini'))).toBe('x=2');

  await next.page.goto(site.url);
  await next.button('Forget stored changes').click();
  await next.dialog.getByRole('button', { name: 'Forget' }).click();
  await expect(stored).toHaveCount(0);
});

test('files that change on disk spoil neither an import nor the next save', async ({ app }, info) => {
  const [archive, note] = ['small.mpq', 'top.ini'].map((name) => info.outputPath(name));
  writeFileSync(archive, smallMpq().buffer);
  await app.open(archive);
  for (const text of ['x=2', 'x=33']) {
    writeFileSync(note, text);
    await app.importChanges(note);
  }
  writeFileSync(note, 'never imported');
  writeFileSync(archive, (await app.save()).bytes);
  await dropOn(app.row('a.txt'), upload('beside.txt', 'dropped'), upload('a.txt', 'replaced'));
  await expect(app.button('3 changes')).toBeVisible();

  let downloads = 0;
  app.page.on('download', () => downloads++);
  const saved = await app.download(() => app.button('Save archive').dblclick());
  expect(textsOf(await contentsOf(app, saved))).toMatchObject({
    'top.ini': 'x=33',
    'docs/a.txt': 'replaced',
    'docs/beside.txt': 'dropped',
  });
  expect(downloads, 'one save and one extraction').toBe(2);
  expect(readFileSync(archive).equals(saved.bytes)).toBe(false);
});

test('an inner map’s edits reach the campaign, and the list shows each before and after', async ({
  app,
  page,
}) => {
  const map = buildMpq({
    prefix: mapPrefix('Old'),
    files: ['war3.txt', 'notes.txt'].map((name) => ({ name, data: 'before' })),
  });
  await app.open(mpqOf('story.w3n', { 'one.w3x': map }));
  await app.row('one.w3x').dblclick();
  await page.getByLabel('Title in map lists').fill('New');
  await app.importChanges(upload('war3.txt', 'after, and longer'), upload('notes.txt', 'after'));
  await app.button('3 changes').click();
  await expect(app.dialog).toContainText('Old → New');
  const changes = app.dialog.getByRole('listitem');
  await app.dialog.getByLabel('Sort the changes').selectOption('By path');
  await expect(changes).toHaveText([/notes\.txt/, /war3\.txt/]);
  await app.dialog.getByLabel('Filter the changes').fill('WAR3');
  await expect(changes).toHaveCount(1);
  await expect(app.dialog.getByRole('region', { name: 'Differences' })).toContainText(
    /before.*after, and longer/,
  );
  await page.keyboard.press('Escape');

  await app.button('Go to it').click();
  const inner = (await contentsOf(app, await app.save())).get('one.w3x');
  expect(inner.toString('utf8', 8, 11)).toBe('New');
  expect(String((await contentsOf(app, { bytes: inner })).get('notes.txt'))).toBe('after');
});

test('cancelled save options are not kept, and moving a filtered folder says how many', async ({
  app,
  page,
}) => {
  await app.open(smallMpq());
  await app.choose('More ways to save', 'Save with options');
  await app.dialog.getByLabel('File name').fill('other.mpq');
  await app.dialog.getByLabel('Game').selectOption({ index: 0 });
  await app.button('Cancel').click();
  expect(await app.save()).toMatchObject({ name: 'small.mpq', bytes: smallMpq().buffer });
  await expect(page.getByText('Unknown game')).toBeVisible();

  await app.filter.fill('a.txt');
  await expect(app.row('b.txt')).toHaveCount(0);
  await app.row('docs').click();
  await app.choose('More ways to edit', 'Move…');
  await expect(app.dialog).toContainText('the 1 file that the filter shows');
});

test(
  'after saving over a file too large to copy, the changes go on in the saved one',
  { tag: '@release' },
  async ({ app }, info) => {
    const path = info.outputPath('large.mpq');
    writeFileSync(path, smallMpq().buffer);
    truncateSync(path, 65 * 2 ** 20);
    await app.open(path);
    await app.importChanges(upload('top.ini', 'x=2'));
    writeFileSync(path, (await app.save()).bytes);
    await app.importChanges(upload('later.txt', 'later'));
    // A file of the same size has to be compared with the original, which is gone.
    await app.importChanges(upload('a.txt', 'FIRST'));
    await app.pick(() => app.button('Go on from the saved file…').click(), path);
    await expect(app.page.getByText('Your changes go on in large.mpq')).toBeVisible();
    expect(textsOf(await contentsOf(app, await app.save()))).toMatchObject({
      'top.ini': 'x=2',
      'later.txt': 'later',
    });
  },
);

test(
  'two tabs that restore the same changes keep their own, and full storage stops neither',
  { tag: '@release' },
  async ({ app, page, site }) => {
    await app.open(smallMpq());
    await app.importChanges(upload('both.txt', 'both'));
    const second = new App(await page.context().newPage());
    await second.page.goto(site.url);
    await second.open(smallMpq());
    await second.button('Restore changes').click();
    await second.importChanges(upload('second.txt', '2'));
    await app.importChanges(upload('first.txt', '1'), upload('more.txt', '1'));
    await second.page.goto(site.url);
    const stored = second.page.getByRole('region', { name: 'With stored changes' });
    await expect(stored).toContainText(/3 changes.*2 changes/);

    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await app.importChanges(upload('large.bin', randomBytes(2 ** 21)));
    await expect(page.getByText('could not be stored in this browser')).toBeVisible();
    const saved = await contentsOf(app, await app.save());
    expect(
      ['both.txt', 'first.txt', 'second.txt', 'large.bin'].map((path) => saved.get(path)?.length),
    ).toEqual([4, 1, undefined, 2 ** 21]);
  },
);
