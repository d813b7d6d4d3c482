import { expect, test } from 'vitest';
import { modelOf, packTable, withEdit } from '../../../core/operations/tables/tableModel';
import { newKeys } from './newKeys';

test('a key that the table had is not new, even once its first row is gone', () => {
  const original = packTable({
    header: ['name', 'namestr'],
    columns: [{}, { schema: { isStringKey: true } }],
    rows: [['Cap', 'cap']],
  });
  const insert = [
    { before: 1, copyOf: 0 },
    { before: 1, cells: ['Targe', 'trg'] },
  ];
  const edited = withEdit(modelOf(original, original), { insert, remove: [0] }, [-1, -2]);
  expect(newKeys(edited, original)).toEqual([{ key: 'trg', column: 1, name: 'Targe' }]);
});
