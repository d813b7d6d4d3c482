import { describe, expect, test } from 'vitest';
import { modelOf, packTable, rebased, withEdit } from './tableModel';

const tableOf = (text, rules = {}) => {
  const [header, ...rows] = text.split(' ').map((line) => line.split('|'));
  return packTable({ header, rows, ...rules });
};

describe('when the file is changed from elsewhere', () => {
  const original = tableOf('name|cost axe|1 bow|2 bow|3 cap|4');
  const first = modelOf(original, original);
  const second = modelOf(tableOf('name|level|cost new|0|0 bow|0|3 axe|0|9 bow|0|2'), original, first);
  const set = (row, column) => ({ cells: [{ row, column, text: 'x' }] });

  test('an edit follows its row and its column', () => {
    expect([0, 1, 2].map((row) => rebased(set(row, 1), first, second))).toMatchObject([
      set(2, 2),
      set(3, 2),
      set(1, 2),
    ]);
  });

  test('an edit whose row has gone is refused', () => {
    expect(() => rebased(set(3, 1), first, second)).toThrow('no longer has that row');
  });

  test('changes are marked against the original, until they are typed back', () => {
    expect(second.rows.map((row) => row.formerText(2))).toEqual(['', undefined, '1', undefined]);
    const restored = withEdit(second, { cells: [{ row: 2, column: 2, text: '1' }] }, []);
    expect(restored.rows[2].formerText(2)).toBeUndefined();
  });
});
