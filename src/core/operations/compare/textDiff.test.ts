import { expect, test } from 'vitest';
import { refOf } from '../../../testing/archives';
import { pack, u16, zeros } from '../../../testing/bytes';
import { diffContents } from './textDiff';

async function diff(before, after) {
  const textRef = (text) => refOf(new TextEncoder().encode(text));
  const { lines } = await diffContents({
    before: textRef(before),
    after: { content: textRef(after), path: 'a.txt', type: 'txt' },
  });
  return lines.map(({ kind, number, parts }) => [
    kind,
    number,
    parts.map((part, index) => (index % 2 ? `[${part}]` : part)).join(''),
  ]);
}

test('a text shows its changed words, with two lines around them', async () => {
  expect(await diff('a\nb\nc\nd\ncost 10\ne', 'a\nb\nc\nd\ncost 25\ne')).toEqual([
    ['gap', undefined, ''],
    ['same', 3, 'c'],
    ['same', 4, 'd'],
    ['removed', 5, 'cost [10]'],
    ['added', 5, 'cost [25]'],
    ['same', 6, 'e'],
  ]);
});

test('line ends alone are no difference in the text', async () => {
  expect(await diff('a\r\nb\r\n', 'a\nb\n')).toEqual([]);
});

test('a table shows its changed cells, even past a new column', async () => {
  const before = 'name\tcost\tlevel\nCap\t64\t1\nHelm\t90\t2\nOld\t1\t1\n';
  const after = 'name\tweight\tcost\tlevel\nCap\t5\t70\t1\nNew\t1\t1\t1\nHelm\t6\t90\t2\n';
  expect(await diff(before, after)).toEqual([
    ['added', undefined, '[weight]'],
    ['changed', 1, 'Cap, cost: [64 → 70]'],
    ['added', 2, 'New\t1\t1\t1'],
    ['removed', 3, 'Old\t1\t1'],
  ]);
});

test('cells that only go from 0 to empty do not bury a real change', async () => {
  expect(
    await diff('name\ta\tb\tc\tcost\nCap\t0\t0\t0\t64\n', 'name\ta\tb\tc\tcost\nCap\t\t\t\t70\n'),
  ).toEqual([['changed', 1, 'Cap, cost: [64 → 70]; a, b, c: [0 → ∅]']]);
});

test("a changed cell's column is called what the grid calls it", async () => {
  const [before, content] = [100, 150].map((cost) => refOf(pack(u16(cost), zeros(834))));
  const after = { content, path: 'arr/techdata.dat', type: 'dat' };
  const { lines } = await diffContents({ before, after, language: 'zh-Hant' });
  expect(lines.map(({ parts }) => parts.join(''))).toEqual(['#0, 礦物: 100 → 150']);
});
