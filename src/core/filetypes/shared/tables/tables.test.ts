import { expect, test } from 'vitest';
import { pack } from '../../../../testing/bytes';
import { assetFixture, decodeAs } from '../../../../testing/files';
import { toByteString } from '../../../base/bytes';
import { editCell, HEADER_ROW } from '../../tsv/editCell';
import { looksTabSeparated } from '../../tsv/looksTabSeparated';
import { arrangeRows } from './arrange';

const RACES = ['0 (int)|1 (int)|2 (float)|3 (string)', '1|-5|1.8|Orc', '2|7|0|Elf'];

test.each([
  ['excel.txt', ['Name|Level|', '"Axe|1', '', 'Bow', 'Cap|3|extra']],
  ['units.slk', ['id|tip', '', '7|a;b;c']],
  ['races.dbc', RACES],
  ['races.db2', RACES],
  ['diablo.tbl', ['#|Key|Text', '0|key|Potion']],
  ['starcraft.tbl', ['#|Text', '0|Marine<0>*', '1|<3>Go']],
])('%s has the right cells', async (name, lines) => {
  const { header, rows } = await decodeAs('table', assetFixture(name), name.split('.')[1]);
  expect([header, ...rows].map((cells) => cells.join('|'))).toEqual(lines);
});

test.each([
  [HEADER_ROW, 0, '\xef\xbb\xbfX\tb\r\n\xff\t2\r\n3'],
  [0, 1, '\xef\xbb\xbfa\tb\r\n\xff\tX\r\n3'],
  [1, 2, '\xef\xbb\xbfa\tb\r\n\xff\t2\r\n3\t\tX'],
])('editing row %i, column %i changes nothing else', async (row, column, expected) => {
  const original = pack('\xef\xbb\xbfa\tb\r\n\xff\t2\r\n3');
  expect(toByteString(await editCell(original, 'utf-8', row, column, 'X'))).toBe(expected);
});

test('a cell of a UTF-16 table is found by code units', async () => {
  const edited = await editCell(pack('\t\x4e\t\0b\0'), 'utf-16le', HEADER_ROW, 1, 'c');
  expect(toByteString(edited)).toBe('\t\x4e\t\0c\0');
});

test.each([
  [0, 'a\tb', 'tab or a line break'],
  [0, 'a\n', 'tab or a line break'],
  [0, '한', 'U+D55C'],
  [4, 'a', 'no cell'],
])('row %i refuses %j', async (row, value, words) => {
  await expect(editCell(assetFixture('excel.txt'), 'windows-1252', row, 0, value)).rejects.toThrow(words);
});

test('a far-off SLK cell is refused by naming the limit', async () => {
  await expect(decodeAs('table', pack('ID;P\nC;X9000;Y90000;K1\n'), 'slk')).rejects.toThrow(
    '20,000,000 cells',
  );
});

test('indented prose is not a table', () => {
  expect(looksTabSeparated(assetFixture('excel.txt'))).toBe(true);
  expect(looksTabSeparated(pack('\tOnce upon\n\ta time\n'))).toBe(false);
});

test('rows sort numbers by value, then text, with empty cells last either way', () => {
  const rows = [['b'], ['10'], [''], ['-2.5'], ['a9'], ['9'], ['A10']];
  const arranged = (query) => arrangeRows({ rows }, { search: '', ...query }).map((index) => rows[index][0]);
  expect(arranged({ sort: { column: 0, descending: false } })).toEqual([
    '-2.5',
    '9',
    '10',
    'a9',
    'A10',
    'b',
    '',
  ]);
  expect(arranged({ sort: { column: 0, descending: true } })).toEqual([
    '10',
    '9',
    '-2.5',
    'b',
    'A10',
    'a9',
    '',
  ]);
  expect(arranged({ search: ' a ' })).toEqual(['a9', 'A10']);
});
