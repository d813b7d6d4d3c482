import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { filterItems } from './filter';
import { globMatcher } from './filter';

const PATHS = [
  'Excel/a.txt',
  'excel/old/b.txt',
  'data/excel/c1.txt',
  'data/x/d.dbc',
  '[TD] map.w3x',
  '地图.txt',
];
const matching = (text, paths = PATHS) =>
  filterItems(
    paths.map((path) => ({ path })),
    { text },
  ).map(({ path }) => path);

test.for([
  ['excel/*.txt', ['Excel/a.txt']],
  ['EXCEL\\**\\*.txt', ['Excel/a.txt', 'excel/old/b.txt']],
  ['**/excel/*', ['Excel/a.txt', 'data/excel/c1.txt']],
  ['data/**', ['data/excel/c1.txt', 'data/x/d.dbc']],
  ['d*/', ['data/excel/c1.txt', 'data/x/d.dbc']],
  ['x/*.dbc', ['data/x/d.dbc']],
  ['/x/*.dbc', []],
  ['./*.txt', ['地图.txt']],
  ['*.{dbc,w3{x,m}}', ['data/x/d.dbc', '[TD] map.w3x']],
  ['c[0-9].txt', ['data/excel/c1.txt']],
  ['[!a].txt', ['excel/old/b.txt']],
  ['??.txt', ['data/excel/c1.txt', '地图.txt']],
  ['[td]', ['[TD] map.w3x']],
  ['[9-0]*{', []],
  ['cel/o', ['excel/old/b.txt']],
])('%s', ([text, expected]) => expect(matching(text)).toEqual(expected));

test('a pattern with a slash matches what picomatch matches', () => {
  const joined = (part, by, minLength) =>
    fc.array(part, { minLength, maxLength: 4 }).map((all) => all.join(by));
  const name = joined(fc.constantFrom('a', 'b', 'a*', '*b', '?', '[a-b]', '[^a]', '{a,bc}'), '', 1);
  const pattern = fc.tuple(joined(fc.oneof(name, fc.constantFrom('*', '**')), '/', 1), name);
  const path = joined(joined(fc.constantFrom('a', 'b', 'c'), '', 1), '/', 1);
  fc.assert(
    fc.property(pattern, fc.array(path, { minLength: 40 }), (parts, paths) => {
      const glob = parts.join('/');
      fc.pre(!glob.includes('**b'));
      const theirs = picomatch(glob);
      expect(paths.filter(globMatcher(glob))).toEqual(paths.filter((each) => theirs(each)));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('no pattern takes exponential time', () => {
  expect(matching(`${'**/*a*a*a/'.repeat(20)}b`, ['aaaaaaaa/'.repeat(100) + 'c'])).toEqual([]);
  expect(() => matching('{a,b}'.repeat(40))).toThrow('more than 256 choices');
});
