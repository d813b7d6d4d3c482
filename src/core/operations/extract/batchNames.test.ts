import { expect, test } from 'vitest';
import { batchFolders } from './batchNames';

test('namesakes are told apart by folder, then by extension, and only then by number', () => {
  const paths = ['g/a.gdf', 'g\\old\\v1\\A.gdf', 'g/b.gdf', 'g/b.mpq', 'g/c.gdf', 'g/c.gdf', 'g/x/d.gdf'];
  expect(batchFolders(paths)).toEqual(['a', 'A (old, v1)', 'b (gdf)', 'b (mpq)', 'c', 'c (2)', 'd']);
});
