import { expect, test } from 'vitest';
import { arrangeRows } from './arrange';
import { firstState, following, selecting, withQuery } from './sheetState';

const rowsOf = (text) => text.split(' ').map((row) => ({ id: row[0], cells: [row.slice(1)] }));
const rules = { header: ['n'] };
const shownIds = ({ order, rows }) => order.map((index) => rows[index].id).join('');

test('rows sort numbers by value, then text, with empty cells last either way', () => {
  const rows = ['b', '10', '', '-2.5', 'a9', '9', 'A10'].map((text) => ({ cells: [text] }));
  const arranged = (query) =>
    arrangeRows(rows, { search: '', ...query })
      .map((index) => rows[index].cells[0])
      .join();
  expect(arranged({ sort: { column: 0, descending: false } })).toBe('-2.5,9,10,a9,A10,b,');
  expect(arranged({ sort: { column: 0, descending: true } })).toBe('10,9,-2.5,b,A10,a9,');
  expect(arranged({ search: ' a ' })).toBe('a9,A10');
});

test('edited rows keep their places on show, and the cursor keeps its row while others come and go', () => {
  const sorted = withQuery(firstState({ rules, rows: rowsOf('a3 b1 c2') }), {
    search: '',
    sort: { column: 0, descending: false },
  });
  const edited = following(selecting(sorted, { row: 1, column: 0 }), { rules, rows: rowsOf('a3 b9 c2') });
  expect(shownIds(edited)).toBe('bca');
  const imported = following(edited, { rules, rows: rowsOf('d0 e1 a3 c2') });
  expect([shownIds(imported), imported.cursor.row]).toEqual(['deca', 2]);
});
