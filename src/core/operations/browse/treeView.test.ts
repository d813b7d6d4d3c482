import { expect, test } from 'vitest';
import { TreeView } from './treeView';

const itemsAt = (...paths) => paths.map((path, id) => ({ id, path, size: id + 1, archive: {} }));
const query = (overrides) => ({
  filter: { text: '' },
  flat: false,
  sort: { column: 'name', descending: false },
  toggled: new Map(),
  ...overrides,
});

const viewOf = (files) => new TreeView({ all: () => files.items, item: (id) => files.items[id] });
const linesOf = (view) => view.rows(0, Infinity).map(({ node, depth }) => `${' '.repeat(depth)}${node.path}`);

function shown(items, overrides = {}) {
  const view = viewOf({ items });
  view.setQuery(query(overrides));
  return linesOf(view);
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
  const files = { items: itemsAt('b/c/1', 'b/2') };
  const view = viewOf(files);
  const { id, size, fileCount } = view.rows(0, 1)[0].node;
  expect([size, fileCount]).toEqual([3, 2]);
  files.items = itemsAt('a/1', 'b/2');
  view.forget();
  view.setQuery(query({ toggled: new Map([[id, false]]) }));
  expect(linesOf(view)).toEqual(['a', ' a/1', 'b']);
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
