import * as fake from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { buildMpq } from '../core/containers/mpq/fixtures';
import { openInWorkspace } from '../core/workspace/fixtures';
import { BrowserChangeStore } from './changeStore';

const bytes = buildMpq({ files: [{ name: 'a.txt', data: 'a' }] });

beforeEach(() => {
  for (const [name, value] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, value);
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A tab of its own, which goes on with the record if it is given one. */
async function openTab(record) {
  const warnings = [];
  const store = new BrowserChangeStore((name) => warnings.push(name));
  if (record) await store.adopt(record.recordId, 'journal');
  return { ...(await openInWorkspace(bytes, { store, journalId: 'journal' })), store, warnings };
}

const storedRecords = () => new BrowserChangeStore(() => {}).list();
const restoredContents = async () =>
  Promise.all((await storedRecords()).map(async (record) => (await openTab(record)).contents()));

test('changes come back in another tab, with undo and redo', async () => {
  const first = await openTab();
  for (const text of ['one', 'two', 'three']) await first.type('a.txt', text);
  await first.edit({ kind: 'undo' });
  const second = await openTab((await storedRecords())[0]);
  const seen = [];
  for (const kind of ['redo', 'undo', 'undo', 'undo']) {
    await second.edit({ kind });
    seen.push((await second.contents())['a.txt']);
  }
  expect(seen).toEqual(['three', 'two', 'one', 'a']);
});

test('two tabs that go on from one record each keep their own', async () => {
  const first = await openTab();
  await first.add({ 'both.txt': 'both' });
  const second = await openTab((await storedRecords())[0]);
  await second.type('a.txt', 'second');
  await first.type('a.txt', 'first');
  expect(new Set(await restoredContents())).toEqual(
    new Set(['first', 'second'].map((text) => ({ 'a.txt': text, 'both.txt': 'both' }))),
  );
});

test('full storage warns once, editing goes on, and the next write that fits catches up', async () => {
  const tab = await openTab();
  const put = vi.spyOn(fake.IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await tab.type('a.txt', 'one');
  await tab.add({ 'b.txt': 'two' });
  expect([tab.warnings, await storedRecords()]).toEqual([['test.mpq'], []]);
  put.mockRestore();
  await tab.add({ 'c.txt': 'three' });
  expect(await restoredContents()).toEqual([{ 'a.txt': 'one', 'b.txt': 'two', 'c.txt': 'three' }]);
});

test('what was forgotten is stored whole again by a tab that still edits it', async () => {
  const tab = await openTab();
  await tab.type('a.txt', 'one');
  await tab.store.forget();
  expect(await storedRecords()).toEqual([]);
  await tab.add({ 'b.txt': 'two' });
  expect(await restoredContents()).toEqual([{ 'a.txt': 'one', 'b.txt': 'two' }]);
});
