import fc from 'fast-check';
import { expect, test } from 'vitest';
import { includedRows, rangeOf, toggled } from './selection';

/** Folder -2 holds -3 (with 0 and 1) and 2; folder -4 holds 3 and 4; 5 is at the top. */
const outline = {
  ids: Int32Array.of(-2, -3, 0, 1, 2, -4, 3, 4, 5),
  depths: Uint16Array.of(0, 1, 2, 2, 1, 0, 1, 1, 0),
};
const FILES = { '-2': [0, 1, 2], '-3': [0, 1], '-4': [3, 4] };
const filesOf = (rows) => new Set([...rows].flatMap((id) => FILES[id] ?? id));

test('a range takes the files between its ends, and no others', () => {
  for (let from = 0; from < 9; from++) {
    for (let to = 0; to < 9; to++) {
      const between = outline.ids
        .subarray(Math.min(from, to), Math.max(from, to) + 1)
        .filter((id) => id >= 0);
      if (from !== to) expect(filesOf(rangeOf(outline, from, to))).toEqual(new Set(between));
    }
  }
});

test('toggling a file changes that file alone, and the files that are taken are those that are drawn', () => {
  const row = fc.constantFrom(...outline.ids);
  fc.assert(
    fc.property(fc.array(row), fc.nat(5), (clicks, file) => {
      const selection = clicks.reduce((rows, id) => toggled(outline, rows, id), new Set());
      const expected = filesOf(selection);
      if (!expected.delete(file)) expected.add(file);
      const next = toggled(outline, selection, file);
      expect(filesOf(next)).toEqual(expected);
      expect(new Set([...next, ...includedRows(outline, next)].filter((id) => id >= 0))).toEqual(expected);
    }),
    { seed: 1 },
  );
});
