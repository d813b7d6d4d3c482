import { describe, expect, test } from 'vitest';
import { refOf } from '../../testing/archives';
import { contentsOf } from '../../testing/saving';
import { buildHashedGdf } from '../containers/gdf-hashed/fixtures';
import { buildMpq, mapPrefix } from '../containers/mpq/fixtures';
import { itemContent } from '../contracts/item';
import { carryOver } from './carryOver';
import { pendingChanges } from './changeList';
import { MemoryChangeStore } from './changeStore';
import { findByName } from './finding';
import { driverOf, openInWorkspace } from './fixtures';

const listOf = (texts) => Object.entries(texts).map(([name, data]) => ({ name, data }));
const mpqOf = (texts, more) => buildMpq({ files: listOf(texts), ...more });
const FILES = { 'a.txt': 'a', 'b.txt': 'b' };

describe('an import of an older extraction', () => {
  test('keeps what was typed since, and takes the rest', async () => {
    const archive = await openInWorkspace(mpqOf(FILES));
    await archive.type('a.txt', 'typed');
    const { heldBack } = await archive.import({ 'a.txt': 'a', 'b.txt': 'painted' });
    expect(heldBack).toMatchObject([{ path: 'a.txt', isOriginal: true }]);
    expect(await archive.contents()).toEqual({ 'a.txt': 'typed', 'b.txt': 'painted' });
  });

  test('leaves a deleted file deleted, and says so', async () => {
    const archive = await openInWorkspace(mpqOf(FILES));
    await archive.edit({ kind: 'delete', files: [archive.idOf('a.txt')] });
    expect(await archive.import(FILES)).toMatchObject({ unchanged: 1, heldBack: [{ path: 'a.txt' }] });
    expect(await archive.contents()).toEqual({ 'b.txt': 'b' });
  });

  test('overwrites typing with another version only when told to', async () => {
    const archive = await openInWorkspace(mpqOf(FILES));
    await archive.type('a.txt', 'typed');
    const { heldBack } = await archive.import({ 'a.txt': 'third' });
    expect(heldBack).toMatchObject([{ isOriginal: false }]);
    await archive.import({ 'a.txt': 'third' }, { overwrite: [heldBack[0].id] });
    expect((await archive.contents())['a.txt']).toBe('third');
  });
});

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
  const counts = () => [opened.history.changedCount, opened.history.unsavedCount];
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
  const { workspace, opened, edit, save } = await openInWorkspace(
    mpqOf({ 'war3map.j': '' }, { prefix: mapPrefix('Old') }),
  );
  const titleIn = (bytes) => Buffer.from(bytes).toString('utf8', 8, 11);
  await edit({ kind: 'title', title: 'New' });
  expect(pendingChanges(workspace, opened).title).toEqual({ from: 'Old', to: 'New' });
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
    const outer = await openInWorkspace(mpqOf({ 'one.w3x': mpqOf(FILES) }));
    const { workspace, opened } = outer;
    const item = opened.listing.itemAt('one.w3x');
    const inside = { id: opened.id, file: item.id };
    const inner = driverOf(workspace, await workspace.open(itemContent(item), { name: 'one.w3x', inside }));
    const saved = async () => contentsOf(Buffer.from((await outer.contents())['one.w3x'], 'latin1'));
    return { outer, inner, saved };
  }

  test('hands its edits and their undoing to the outer one', async () => {
    const { inner, saved } = await openBoth();
    await inner.type('a.txt', 'edited');
    expect(await saved()).toEqual({ ...FILES, 'a.txt': 'edited' });
    await inner.edit({ kind: 'undo' });
    expect(await saved()).toEqual(FILES);
  });

  test('stops the save once its file was replaced behind it', async () => {
    const { outer, inner } = await openBoth();
    await inner.type('a.txt', 'edited');
    await outer.add({ 'one.w3x': 'something else' });
    await expect(outer.save()).rejects.toThrow('replaced or deleted');
  });
});

test('stored changes are refused by another file of the same name and size', async () => {
  const store = new MemoryChangeStore();
  await (await openInWorkspace(mpqOf(FILES), { store, journalId: 'earlier' })).type('a.txt', 'typed');
  const other = await openInWorkspace(mpqOf({ ...FILES, 'b.txt': 'B' }), { store });
  await expect(other.workspace.restore(other.opened.id, 'earlier')).rejects.toThrow('another file');
  expect(other.opened.history.changedCount).toBe(0);
});

test('changes since a save are carried over to the saved file', async () => {
  const first = await openInWorkspace(mpqOf(FILES));
  await first.add({ 'c.txt': 'saved' });
  const saved = await first.save();
  await first.edit({ kind: 'move', moves: [{ id: first.idOf('a.txt'), path: 'in/a.txt' }] });
  await first.type('c.txt', 'later');
  const second = driverOf(first.workspace, await first.workspace.open(refOf(saved), { name: 'test.mpq' }));
  await carryOver(first.workspace, { from: first.opened.id, to: second.opened.id });
  expect(await second.contents()).toEqual({ 'in/a.txt': 'a', 'b.txt': 'b', 'c.txt': 'later' });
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
