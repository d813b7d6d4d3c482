import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportPaths, FAILURE_NOTE, fileSystemKey } from './exportPaths';
import { tidyPath } from '../../base/paths';

const pathsOf = (...names) => exportPaths(names.map((name) => ({ path: tidyPath(name) })));

test.for([
  ['data\\plain name.txt', 'data/plain name.txt'],
  ['地图\\é.txt', '地图/é.txt'],
  ['..\\..\\up.txt', '__/__/up.txt'],
  ['/etc/./hosts', 'etc/hosts'],
  ['C:\\a.txt', 'C_/a.txt'],
  ['a?*<>|"\t.txt', 'a_______.txt'],
  ['CON', '_CON'],
  ['lpt1 .tar.gz', '_lpt1 .tar.gz'],
  ['aux\\console', '_aux/console'],
  ['dots.. \\space ', 'dots___/space_'],
  ['half \ud83d of 😀', 'half _ of 😀'],
  [FAILURE_NOTE, '_reliquary-problems (2).txt'],
])('%j is exported as %j', ([name, path]) => {
  expect(pathsOf(name)).toEqual([path]);
});

test.for([
  [
    ['DATA\\a.txt', 'data/b.txt'],
    ['DATA/a.txt', 'DATA/b.txt'],
  ],
  [
    ['a.txt', 'A.TXT', 'a (2).txt'],
    ['a.txt', 'A (3).TXT', 'a (2).txt'],
  ],
  [
    ['a?', 'a_'],
    ['a_ (2)', 'a_'],
  ],
  [
    ['a', 'a/b'],
    ['a (2)', 'a/b'],
  ],
  [
    ['é', 'e\u0301'],
    ['é', 'e\u0301 (2)'],
  ],
  [
    ['ß', 'ẞ', 'SS'],
    ['ß', 'ẞ (2)', 'SS (3)'],
  ],
  [
    ['\ud800', '\ud801'],
    ['_', '_ (2)'],
  ],
])('%j are kept apart as %j', ([names, paths]) => {
  expect(pathsOf(...names)).toEqual(paths);
});

test('the entry that the game gets keeps the name, and the others show their locale', () => {
  const item = (locale, shadowed) => ({ path: 'a.txt', entry: { nameSource: 'listfile', locale, shadowed } });
  expect(exportPaths([item(0x407, true), item(0, true), item(0, false), item(0x409, true)])).toEqual([
    'a (de-DE).txt',
    'a (2).txt',
    'a.txt',
    'a (en-US).txt',
  ]);
});

test('long names are cut between characters, and keep their extension', () => {
  const paths = pathsOf(`${'龙'.repeat(200)}1.txt`, `${'龙'.repeat(200)}2.txt`);
  for (const path of paths) expect(path).toMatch(/^龙{80}~[0-9A-F]{8}\.txt$/);
  expect(paths[0]).not.toBe(paths[1]);
});

test('30,000 files of one name are numbered in turn', () => {
  expect(exportPaths(new Array(30_000).fill({ path: 'a.txt' })).at(-1)).toBe('a (30000).txt');
});

test('any listing gives safe, distinct paths, the same each time', () => {
  const piece = fc.constantFrom(
    ...'aA._ ?:*/\\\\\0éÉßẞΣςK😀\ud800',
    ...[
      '..',
      'CON',
      'nul',
      'com1',
      '.txt',
      ' (2)',
      'e\u0301',
      FAILURE_NOTE,
      'x'.repeat(130),
      '龙'.repeat(90),
    ],
  );
  const name = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  const property = fc.property(fc.array(name, { maxLength: 30 }), (some) => {
    const names = [...some, ...some.slice(0, 3), ...some.slice(0, 3).map((each) => `${each}/x`)];
    const paths = pathsOf(...names);
    expect(pathsOf(...names)).toEqual(paths);

    const folders = new Set(
      paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
    );
    const all = [...paths, ...folders, FAILURE_NOTE];
    expect(new Set(all.map((path) => fileSystemKey(Buffer.from(path).toString()))).size).toBe(all.length);
    const isUnsafe = (part) =>
      /^$|[\0<>:"|?*\\]|[. ]$|^(con|nul|com1) *(\.|$)/i.test(part) || Buffer.byteLength(part) > 255;
    expect(paths.filter((path) => Buffer.byteLength(path) > 900 || path.split('/').some(isUnsafe))).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
