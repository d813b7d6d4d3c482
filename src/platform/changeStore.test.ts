import { bundleOf } from '../core/containers/registry';
import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { buildIndexedGdf } from '../core/containers/gdf-indexed/fixtures';
import { buildMpq } from '../core/containers/mpq/fixtures';
import { driverOf } from '../core/workspace/fixtures';
import { openBytes } from '../testing/archives';
import { contentsOf } from '../testing/saving';
import { BrowserChangeStore } from './changeStore';
import { openTab, useEmptyDatabase } from './changeStore.fixtures';

const bytes = buildMpq({ files: [{ name: 'a.txt', data: 'a' }] });

beforeEach(useEmptyDatabase);
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const storedRecords = () => new BrowserChangeStore().list();

async function restoredTab(record, archive = bytes) {
  const tab = await openTab(archive);
  await tab.restore(record && { recordId: record.recordId });
  return tab;
}

const restoredContents = async () =>
  Promise.all((await storedRecords()).map(async (record) => (await restoredTab(record)).contents()));

test('changes come back in another tab, with undo and redo', async () => {
  const first = await openTab(bytes);
  for (const text of ['one', 'two', 'three']) await first.type('a.txt', text);
  await first.edit({ kind: 'undo' });
  const second = await restoredTab();
  const seen = [];
  for (const kind of ['redo', 'undo', 'undo', 'undo']) {
    await second.edit({ kind });
    seen.push((await second.contents())['a.txt']);
  }
  expect(seen).toEqual(['three', 'two', 'one', 'a']);
});

test('two tabs that go on from one record each keep their own', async () => {
  const first = await openTab(bytes);
  await first.add({ 'both.txt': 'both' });
  const second = await restoredTab();
  await second.type('a.txt', 'second');
  await first.type('a.txt', 'first');
  expect(new Set(await restoredContents())).toEqual(
    new Set(['first', 'second'].map((text) => ({ 'a.txt': text, 'both.txt': 'both' }))),
  );
});

test('full storage warns once, editing goes on, and the next write that fits catches up', async () => {
  const warnings = [];
  const tab = await openTab(bytes, { listeners: { onFailure: (name) => warnings.push(name) } });
  const put = vi.spyOn(fake.IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await tab.type('a.txt', 'one');
  await tab.add({ 'b.txt': 'two' });
  expect([warnings, await storedRecords()]).toEqual([['test.mpq'], []]);
  put.mockRestore();
  await tab.add({ 'c.txt': 'three' });
  expect(await restoredContents()).toEqual([{ 'a.txt': 'one', 'b.txt': 'two', 'c.txt': 'three' }]);
});

test('what was forgotten is stored whole again by a tab that still edits it', async () => {
  const tab = await openTab(bytes);
  await tab.type('a.txt', 'one');
  await tab.store.forget();
  expect(await storedRecords()).toEqual([]);
  await tab.add({ 'b.txt': 'two' });
  expect(await restoredContents()).toEqual([{ 'a.txt': 'one', 'b.txt': 'two' }]);
});

test('discarding in one tab leaves what another has taken over', async () => {
  const first = await openTab(bytes);
  await first.add({ 'first.txt': '1' });
  await (await restoredTab()).add({ 'second.txt': '2' });
  await first.store.discard('journal');
  expect(await restoredContents()).toEqual([{ 'a.txt': 'a', 'first.txt': '1', 'second.txt': '2' }]);
});

test('a tab stores again what another took over and discarded', async () => {
  const first = await openTab(bytes);
  await first.add({ 'first.txt': '1' });
  await (await restoredTab()).store.discard('journal');
  await first.store.reclaim();
  expect(await restoredContents()).toEqual([{ 'a.txt': 'a', 'first.txt': '1' }]);
});

test('two tabs’ changes add up, and a file that both changed waits for the user', async () => {
  const [first, second] = [await openTab(bytes), await openTab(bytes)];
  await first.add({ 'first.txt': '1', 'a.txt': 'first' });
  await second.add({ 'second.txt': '2', 'a.txt': 'second' });
  expect(await first.restore()).toEqual({ restored: 1, heldBack: ['a.txt'], problems: [] });
  expect(await first.contents()).toEqual({ 'a.txt': 'first', 'first.txt': '1', 'second.txt': '2' });
  await first.restore({ overwrite: true });
  expect([(await first.contents())['a.txt'], await first.offers()]).toEqual(['second', []]);
});

test('a version that the other tab only took over is neither a conflict nor brought back', async () => {
  const [first, second] = [await openTab(bytes), await openTab(bytes)];
  await first.add({ 'first.txt': '1' });
  await second.type('a.txt', 'early');
  await first.restore();
  await second.type('a.txt', 'late');
  for (const tab of [second, first]) {
    expect(await tab.restore()).toEqual({ restored: 1, heldBack: [], problems: [] });
    expect(await tab.contents()).toEqual({ 'a.txt': 'late', 'first.txt': '1' });
  }
});

test('changes are offered to the file that another tab has saved over theirs, and ask before undoing its edits', async () => {
  const [first, second] = [await openTab(bytes), await openTab(bytes)];
  await first.add({ 'first.txt': '1', 'a.txt': 'first' });
  await second.add({ 'second.txt': '2', 'a.txt': 'second' });
  const reloaded = await openTab(await first.save());
  expect(await reloaded.restore()).toEqual({ restored: 1, heldBack: ['a.txt'], problems: [] });
  expect(await reloaded.contents()).toEqual({ 'a.txt': 'first', 'first.txt': '1', 'second.txt': '2' });
});

test('a loose file that was saved over is offered its later edits', async () => {
  const open = (content) => openTab(bundleOf([{ path: 'a.txt', file: new Blob([content]) }]));
  const first = await open('first');
  await first.type('a.txt', 'saved');
  const saved = await first.save();
  await first.type('a.txt', 'later');
  const second = await open(saved);
  await second.restore();
  expect(Buffer.from(await second.save()).toString()).toBe('later');
});

test('typing that ends where it began leaves no step, here or in the store', async () => {
  const tab = await openTab(bytes);
  await tab.type('a.txt', 'kept');
  for (const text of ['half', 'kept'])
    await tab.edit(
      { kind: 'content', file: tab.idOf('a.txt'), edit: { kind: 'text', text } },
      { group: 'cell' },
    );
  for (const { opened } of [tab, await restoredTab()]) expect(opened.file.history.steps).toHaveLength(1);
});

test('stored changes are not offered to another file of the same name and size, which refuses them', async () => {
  await (await openTab(bytes)).type('a.txt', 'typed');
  const other = await openTab(buildMpq({ files: [{ name: 'a.txt', data: 'A' }] }));
  expect(await other.offers()).toEqual([]);
  await expect(other.restore((await storedRecords())[0])).rejects.toThrow('another file');
});

test('a second new archive is offered nothing, and the first gets its changes back', async () => {
  const create = async (fingerprint) => {
    const tab = await openTab(bytes);
    const made = await tab.call('create', { id: '2', format: 'diablo2', fingerprint });
    return { ...made, driver: driverOf(tab.workspace, '2') };
  };
  const first = await create();
  await first.driver.add({ 'a.txt': 'a' });
  const offered = async ({ driver }) =>
    (await driver.call('restorable', { records: await storedRecords() })).length;
  expect([await offered(await create()), await offered(await create(first.fingerprint))]).toEqual([0, 1]);
});

test('the alignment that was chosen comes back with the changes', async () => {
  const gdf = buildIndexedGdf({ files: ['a.txt', 'b.txt'].map((name) => ({ name, data: name })) });
  const first = await openTab(gdf);
  await first.call('configure', { settings: { alignment: 4096 } });
  await first.save();
  await first.type('a.txt', 'edited');
  const { entries } = await openBytes(await (await restoredTab(undefined, gdf)).save());
  expect(entries.map(({ offset }) => offset % 8192)).toEqual([4096, 0]);
});

test.for([0, 65 * 2 ** 20])(
  'a copy of the original is not taken for a save of its size, behind %i bytes',
  async (size) => {
    const files = [
      ['big.bin', new Uint8Array(size)],
      ['pad.bin', new Uint8Array(2 ** 15)],
      ['a.txt', 'same'],
    ].map(([name, data]) => ({ name, data }));
    const gdf = buildIndexedGdf({ files });
    const first = await openTab(new File([gdf], 'a.gdf', { lastModified: 1 }));
    await first.type('a.txt', 'SIZE');
    expect((await first.save()).length).toBe(gdf.length);
    const ref = { kind: 'blob', blob: new File([gdf], 'a.gdf', { lastModified: 2 }) };
    const copy = driverOf(first.workspace, await first.call('open', { id: '2', ref, name: 'a.gdf' }));
    await copy.call('restore', { recordId: 'journal', anywhere: true });
    expect(Buffer.from(await copy.read('a.txt')).toString()).toBe('SIZE');
  },
);

describe('what 1ec56ce stored', () => {
  const { archives, stores } = JSON.parse(
    readFileSync(new URL('../../e2e/released/changes-1.json', import.meta.url)),
  );
  const restored = (name) => restoredTab(undefined, new Uint8Array(Buffer.from(archives[name], 'base64')));
  const innerOf = async (tab, name) => Buffer.from((await tab.contents())[name], 'latin1');

  beforeEach(async () => {
    const upgrade = (created) => Object.keys(stores).forEach((name) => created.createObjectStore(name));
    const database = await openDB('reliquary-changes', 1, { upgrade });
    for (const [name, rows] of Object.entries(stores))
      for (const [key, value] of rows)
        await database.put(name, name === 'blobs' ? new Blob([Buffer.from(value, 'base64')]) : value, key);
    database.close();
  });

  test('is listed as one record for each opened file, and none as downloaded that was not', async () => {
    expect((await storedRecords()).map(({ name, changed, unsaved }) => [name, changed, unsaved])).toEqual([
      ['small.mpq', 4, 2],
      ['late.w3n › two.w3x', 1, 1],
      ['story.w3n', 4, 4],
    ]);
  });

  test('comes back with its saved marks, its undo and its redo', async () => {
    const tab = await restored('small.mpq');
    expect(tab.opened.counts).toEqual({ changed: 4, unsaved: 2 });
    await tab.edit({ kind: 'redo' });
    expect(await tab.contents()).toEqual({
      'docs/moved.txt': 'first',
      'sound/c.wav': 'not really a sound',
      'top.ini': 'x=typed',
      'new.txt': 'added',
      'undone.txt': 'undone',
    });
    for (let step = 0; step < 5; step++) await tab.edit({ kind: 'undo' });
    expect(tab.opened.counts.changed).toBe(0);
  });

  test('has an inner map’s steps in its campaign’s history', async () => {
    const tab = await restored('story.w3n');
    const map = await innerOf(tab, 'one.w3x');
    expect([(await tab.contents())['readme.txt'], map.toString('utf8', 8, 11)]).toEqual([
      'outer edit',
      'New',
    ]);
    expect(await contentsOf(map)).toEqual({
      'war3map.j': 'inner edit',
      'notes.txt': 'before',
      'added.txt': 'inner addition',
    });
    await tab.edit({ kind: 'undo' });
    expect(await contentsOf(await innerOf(tab, 'one.w3x'))).toEqual({
      'war3map.j': 'inner edit',
      'notes.txt': 'before',
    });
  });

  test('keeps the packed map, and offers no older one, where the map was opened twice', async () => {
    const database = await openDB('reliquary-changes', 1);
    const [, record] = stores.journals.find(([, { name }]) => name === 'story.w3n › one.w3x');
    await database.put('journals', { ...record, recordId: '1-earlier', position: 0 }, '1-earlier');
    database.close();
    const tab = await restored('story.w3n');
    expect(await tab.offers()).toEqual([]);
    expect(await contentsOf(await innerOf(tab, 'one.w3x'))).toMatchObject({ 'added.txt': 'inner addition' });
    await tab.call('configure', { settings: { game: 'warcraft3' } });
    expect((await tab.call('listTexts')).rows).toMatchObject([{ original: 'Old', translation: 'New' }]);
  });

  test('has an inner map’s edit that never reached its campaign', async () => {
    expect(await contentsOf(await innerOf(await restored('late.w3n'), 'two.w3x'))).toMatchObject({
      'war3map.j': 'never packed',
    });
  });
});
