import { expect, test } from 'vitest';
import { fromClipboardText, toClipboardText, toCsv } from './csv';

test.for(['=A1', '+a', '-1+1', '@SUM(1)', '\t=1', '=1\n2', '-1\n+1'])('%j stays text', (cell) => {
  expect(toCsv([[cell]])).toBe(`\ufeff"'${cell}"\r\n`);
});

test('signed numbers stay numbers', () => {
  expect(toCsv([[-5, '-1.5e3', '+2']])).toBe('\ufeff-5,-1.5e3,+2\r\n');
});

test('awkward texts come back whole from the clipboard', () => {
  const texts = ['=1+1', "'=1", "''@a", "'plain", '-', '-5', '"a" b', 'a\tb', 'a\nb', ' a ', ''];
  const column = texts.map((text) => [text]);
  expect(fromClipboardText(toClipboardText(column))).toEqual(column);
  expect(
    toClipboardText([
      ['=A1', 'a\nb'],
      ['-5', 'c'],
    ]),
  ).toBe('\'=A1\t"a\nb"\r\n-5\tc');
  expect(fromClipboardText('"min(a,b)"\t"x\r\ny"\t"open\r\n')).toEqual([['"min(a,b)"', 'x\ny', '"open']]);
  expect(fromClipboardText('"Axe\t1\r\n5" gun\t2\r\n')).toEqual([
    ['"Axe', '1'],
    ['5" gun', '2'],
  ]);
});

test('a cell with a semicolon is quoted, since a spreadsheet may split there', () => {
  expect(toCsv([['a;=4+4', 'b']])).toBe('\ufeff"a;=4+4",b\r\n');
});
