import { expect, test } from 'vitest';
import { TreeView } from './treeView';

const itemsAt = (...paths) => paths.map((path, id) => ({ id, path, size: id + 1 }));
const query = (overrides) => ({
  filter: { text: '' },
  flat: false,
  sort: { column: 'name', descending: false },
  toggled: new Map(),
  ...overrides,
});

function shown(items, overrides = {}, view = new TreeView()) {
  view.update(items, query(overrides));
  return view.rows.map(({ node, depth }) => `${' '.repeat(depth)}${node.path}`);
}

test('folders come first and the nameless last, and case does not split a folder', () => {
  expect(shown(itemsAt('(unnamed)/A.bin', 'top.txt', 'DATA/x/10.txt', 'data/X/9.txt'))).toEqual([
    'DATA',
    ' DATA/x',
    '  data/X/9.txt',
    '  DATA/x/10.txt',
    'top.txt',
    '(unnamed)',
    ' (unnamed)/A.bin',
  ]);
});

test('a folder adds up what is below it, and keeps its id when the listing changes', () => {
  const view = new TreeView();
  shown(itemsAt('b/c/1', 'b/2'), {}, view);
  const { id, size, fileCount } = view.rows[0].node;
  expect([size, fileCount]).toEqual([3, 2]);
  expect(shown(itemsAt('a/1', 'b/2'), { toggled: new Map([[id, false]]) }, view)).toEqual(['a', ' a/1', 'b']);
});

test.for([
  ['*.WAV', ['sound/a.wav']],
  [' Sound\\', ['sound/a.wav', 'sound/a.wav.txt']],
  ['excel/?.txt', ['data/excel/a.txt']],
  ['what?', ['what?.txt']],
  [`${'*a'.repeat(30)}b`, []],
])('the filter %s', ([text, expected]) => {
  const items = itemsAt('sound/a.wav', 'sound/a.wav.txt', 'data/excel/a.txt', 'what?.txt', 'a'.repeat(200));
  expect(shown(items, { filter: { text }, flat: true })).toEqual(expected);
});
