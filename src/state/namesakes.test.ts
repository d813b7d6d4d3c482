import { expect, test } from 'vitest';
import { addDoc, allDocs, newDoc } from './documents';
import { batchOf, inBatchOrder, savedFolderOf, stemOf } from './namesakes';

test('namesakes get names of their own, in an order that is not that of their tabs', () => {
  for (const [name, from] of [['a.gdf', 'game/old/v1'], ['b.gdf'], ['a.gdf', 'game/new'], ['b.gdf']])
    addDoc(newDoc(name, { kind: 'archive' }, from));
  const docs = inBatchOrder(allDocs());
  const { ids, paths } = batchOf(docs);
  expect(docs.map(stemOf)).toEqual(['b (2)', 'b', 'a (new)', 'a (old, v1)']);
  expect(ids.map((id) => paths[id])).toEqual(['b (2).gdf', 'b.gdf', 'game/new/a.gdf', 'game/old/v1/a.gdf']);
});

test('a saved archive keeps its place in the folder that was opened', () => {
  const docs = ['game', 'game/data/ui', 'other'].map((from) => newDoc('a.gdf', { kind: 'archive' }, from));
  const foldersOf = (all) => all.map((doc) => savedFolderOf(doc, all));
  expect(foldersOf(docs.slice(0, 2))).toEqual(['', 'data/ui']);
  expect(foldersOf(docs)).toEqual(['game', 'game/data/ui', 'other']);
});
