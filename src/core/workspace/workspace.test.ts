import { describe, expect, test } from 'vitest';
import { refOf } from '../../testing/archives';
import { contentsOf } from '../../testing/saving';
import { buildHashedGdf } from '../containers/gdf-hashed/fixtures';
import { buildMpq, mapPrefix } from '../containers/mpq/fixtures';
import { findByName } from './browsing';
import { FORGETFUL_STORE, openInWorkspace, Reviewer } from './fixtures';

const listOf = (texts) => Object.entries(texts).map(([name, data]) => ({ name, data }));
const mpqOf = (texts, more) => buildMpq({ files: listOf(texts), ...more });
const FILES = { 'a.txt': 'a', 'b.txt': 'b' };

test('an import takes its bytes when it is made', async () => {
  const archive = await openInWorkspace(mpqOf(FILES));
  const onDisk = Buffer.from('first');
  const files = [{ path: 'a.txt', content: refOf(onDisk), size: 5 }];
  await archive.edit({ kind: 'import', files });
  onDisk.write('later');
  expect((await archive.contents())['a.txt']).toBe('first');
  await archive.edit({ kind: 'import', files });
  expect((await archive.contents())['a.txt']).toBe('later');
});

test('restoring the original bytes is no change, and a save leaves none unsaved', async () => {
  const { opened, type, save } = await openInWorkspace(mpqOf(FILES));
  const counts = () => Object.values(opened.counts);
  await type('a.txt', 'other');
  await type('a.txt', 'a');
  expect(counts()).toEqual([0, 0]);
  await type('b.txt', 'other');
  await save();
  expect(counts()).toEqual([1, 0]);
  await type('b.txt', 'b');
  expect(counts()).toEqual([0, 1]);
});

test('a title is listed, undone and saved like any change', async () => {
  const { call, edit, save } = await openInWorkspace(
    mpqOf({ 'war3map.j': '' }, { prefix: mapPrefix('Old') }),
  );
  const titleIn = (bytes) => Buffer.from(bytes).toString('utf8', 8, 11);
  await edit({ kind: 'title', title: 'New' });
  expect((await call('pendingChanges')).titles).toMatchObject([{ from: 'Old', to: 'New' }]);
  expect([await save(), await save({ onlyChanges: true })].map(titleIn)).toEqual(['New', 'New']);
  await edit({ kind: 'undo' });
  expect(titleIn(await save())).toBe('Old');
});

test('a name that the code page lacks stops a save only while it is there', async () => {
  const archive = await openInWorkspace(buildHashedGdf({ files: listOf({ '侠客.txt': 'a' }) }));
  await archive.add({ '한글.txt': 'x' });
  await expect(archive.save()).rejects.toThrow();
  await archive.edit({ kind: 'delete', files: [archive.idOf('한글.txt')] });
  expect(await archive.contents()).toEqual({ '侠客.txt': 'a' });
});

describe('an inner archive', () => {
  async function openBoth() {
    const outer = await openInWorkspace(mpqOf({ 'one.w3x': mpqOf(FILES), 'c.txt': 'c' }));
    const saved = async () => contentsOf(Buffer.from((await outer.contents())['one.w3x'], 'latin1'));
    return { outer, inner: await outer.inner('one.w3x'), saved };
  }

  test('shares the history of the opened file, and is unsaved until that is saved', async () => {
    const { outer, inner, saved } = await openBoth();
    expect((await outer.inner('one.w3x')).opened).toBe(inner.opened);
    await inner.type('a.txt', 'edited');
    await outer.read('one.w3x');
    await inner.save();
    expect([inner, outer].map(({ opened }) => opened.counts.unsaved)).toEqual([1, 1]);
    expect((await outer.call('pendingChanges')).files).toMatchObject([
      { path: 'one.w3x › a.txt', saved: false },
    ]);
    expect(await saved()).toEqual({ ...FILES, 'a.txt': 'edited' });
    expect(inner.opened.counts.unsaved).toBe(0);
    await outer.edit({ kind: 'undo' });
    expect(await saved()).toEqual(FILES);
  });

  test('follows its file when that is replaced, and has its edits back on undo', async () => {
    const { outer, inner, saved } = await openBoth();
    await inner.type('a.txt', 'edited');
    await outer.add({ 'one.w3x': mpqOf({ 'z.txt': 'z' }) });
    expect([await inner.contents(), await saved()]).toEqual([{ 'z.txt': 'z' }, { 'z.txt': 'z' }]);
    await inner.edit({ kind: 'undo' });
    expect(await saved()).toEqual({ ...FILES, 'a.txt': 'edited' });
  });

  test('is not overwritten unasked by an older extraction', async () => {
    const { outer, inner } = await openBoth();
    await inner.type('a.txt', 'edited');
    expect((await outer.import({ 'one.w3x': mpqOf(FILES) }, {}, new Reviewer())).skipped).toEqual([
      'one.w3x',
    ]);
  });

  test('that cannot be packed stops the save, and is not read without its changes', async () => {
    const { outer, inner } = await openBoth();
    await inner.add({ ['n'.repeat(300)]: 'x' });
    await expect(outer.save()).rejects.toThrow('Shorten it');
    await expect(outer.read('one.w3x')).rejects.toThrow('Shorten it');
  });
});

test('Translate pairs a table’s rows by their keys, wherever rows came and went', async () => {
  const csv = (...rows) => `\ufeffid,content\r\n${rows.join('\r\n')}\r\n`;
  const files = [
    { name: 'Data\\localization.csv', data: Buffer.from(csv('1,One', '2,Two', '3,Three', '4,Four')) },
  ];
  const { edit, idOf, call } = await openInWorkspace(buildHashedGdf({ files }));
  const table = (change) =>
    edit({ kind: 'content', file: idOf('Data/localization.csv'), edit: { kind: 'table', ...change } });
  const texts = async () =>
    (await call('listTexts')).rows.map(({ original, translation }) => `${original}>${translation}`);
  await table({ insert: [{ before: 1, cells: { 0: '9', 1: 'New' } }], remove: [2] });
  expect(await texts()).toEqual(['One>', 'New>', 'Two>', 'Four>']);
  await table({ cells: [{ row: 2, column: 1, text: '二' }] });
  expect(await texts()).toEqual(['One>', 'New>', 'Two>二', 'Four>']);
});

test('Translate pairs a script’s texts by their neighbours', async () => {
  const script = (...texts) =>
    texts.map((text) => `call BJDebugMsg("${text}")\ncall QuestSetTitle(q, "${text} quest")\n`).join('');
  const { type, call } = await openInWorkspace(mpqOf({ 'war3map.j': script('One', 'Two', 'Three') }), {
    name: 'a.w3x',
  });
  await type(
    'war3map.j',
    script('New', 'One', 'Two').replace('Two quest', 'Second quest').replace('One quest', 'First quest'),
  );
  const { rows } = await call('listTexts');
  expect(rows.filter(({ translation }) => translation)).toMatchObject([
    { original: 'One quest', translation: 'First quest' },
  ]);
});

test('an edit of other content than the one that it was made on is refused', async () => {
  const { edit, type, idOf } = await openInWorkspace(mpqOf(FILES));
  const { contentKey: expects } = await type('a.txt', 'one');
  await edit({ kind: 'undo' });
  const stale = { kind: 'content', file: idOf('a.txt'), edit: { kind: 'text', text: 'two' }, expects };
  await expect(edit(stale)).rejects.toThrow('changed from elsewhere');
});

test('a job announces the archives that it changed, and no others', async () => {
  const heard = [];
  const outer = await openInWorkspace(mpqOf({ 'one.w3x': mpqOf(FILES), 'c.txt': 'c' }), {
    id: '1',
    onChange: (ids) => heard.push(ids),
  });
  const inner = await outer.inner('one.w3x');
  await outer.type('c.txt', 'typed');
  await outer.call('summarize');
  expect(heard).toHaveLength(1);
  await inner.type('a.txt', 'typed');
  expect(heard.at(-1)).toEqual(['1', inner.opened.id]);
});

test('the jobs that answer an announcement make none, even in the middle of an edit', async () => {
  const heard = [];
  const query = { filter: { text: '' }, sort: { column: 'name' }, toggled: new Map() };
  const store = {
    ...FORGETFUL_STORE,
    async write() {
      await archive.call('layOut', { query });
      await archive.call('rowsGone', { rows: [] });
      heard.push('redrawn');
    },
  };
  const archive = await openInWorkspace(mpqOf(FILES), { store, onChange: () => heard.push('announced') });
  await archive.type('a.txt', 'typed');
  expect(heard).toEqual(['redrawn', 'announced']);
});

test('the finder puts names before folders, and takes words in any case and order', async () => {
  const names = ['axe\\sound.wav', 'items\\battleaxe.blp', 'items\\Axe.blp', 'items\\Épée.blp'];
  const { workspace, opened } = await openInWorkspace(
    mpqOf(Object.fromEntries(names.map((name) => [name, '']))),
  );
  const found = (typed) =>
    findByName(workspace, { ids: [opened.id], typed, limit: 9 }).files.map(({ path }) => path);
  expect(found('axe')).toEqual(['items/Axe.blp', 'items/battleaxe.blp', 'axe/sound.wav']);
  expect(found('épée ITEMS\\')).toEqual(['items/Épée.blp']);
});
