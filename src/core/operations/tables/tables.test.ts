import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { fromClipboardText, toClipboardText, toCsv } from '../../base/csv';
import { inEnglish } from '../../base/problems';
import { importCsv } from './csvImport';
import { modelOf, packTable, rebased, withEdit } from './tableModel';

const tableOf = (text, rules = {}) => {
  const [header, ...rows] = text.split(' ').map((line) => line.split('|'));
  return packTable({ header, rows, ...rules });
};
const utf8 = (text) => new TextEncoder().encode(text);

describe('a CSV import', () => {
  const table = tableOf('id|Item_Name|rate 01|=长剑|1.50 02|弓|2 | 03|盾|true');
  const CLEAN =
    'id,Item_Name,rate\n01,\'=长剑,1.50\n02,"这是一把很长的弓，可以射中远处的敌人",2.5\n03,盾,true\n';
  const TEXT = '这是一把很长的弓，可以射中远处的敌人';

  test.each([
    ['as exported', utf8(CLEAN)],
    [
      'with CRLF, a byte order mark and empty rows',
      utf8(`\ufeff${CLEAN.replaceAll('\n', '\r\n,,\r\n\r\n')}`),
    ],
    ['under a title', utf8(`Items, by id\n\n${CLEAN}`)],
    ['with a space after each comma', utf8(CLEAN.replaceAll('"', '').replaceAll(',', ', '))],
    ['in GBK', iconv.encode(CLEAN, 'gbk')],
    ['as UTF-16 with tabs', iconv.encode(CLEAN.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['respelt by a German Excel', utf8(`sep=;\nid;Item_Name;rate\n1;=长剑;1,5\n2;${TEXT};2,5\n3;盾;TRUE`)],
    [
      'with its rows and columns in another order',
      utf8(`RATE,item name, ID\rtrue,盾,03\r2.5,${TEXT},02\r1.50,=长剑,01`),
    ],
  ])('%s makes the same edit', async (_, bytes) => {
    const cells = [
      { row: 1, column: 1, text: TEXT },
      { row: 1, column: 2, text: '2.5' },
    ];
    expect(await importCsv(table, bytes)).toEqual({
      edit: { cells, insert: [] },
      absent: [],
      unknown: [],
      refusals: [],
    });
  });

  test.each([
    ['a,b\n1,2', 'no header row with the columns id, Item_Name, rate'],
    ['rate\n1', 'lacks the column id'],
    ['id,rate,Rate\n1,2,3', '“Rate” more than once'],
    ['id,rate\n1,"2\n3,4', 'Row 2 of the CSV has a quote'],
    ['id,rate\n\n1,2,5', 'Row 3 of the CSV has more cells'],
    ['id,Item_Name\n01,=??', 'Row 2 of the CSV has “?” in place'],
    ['PK\x03\x04\0\0', 'workbook'],
  ])('%j is refused', async (text, words) => {
    await expect(importCsv(table, utf8(text))).rejects.toThrow(words);
  });

  test('of some rows and columns leaves the others alone, and places new rows', async () => {
    expect(await importCsv(table, utf8('id,rate,note\n02,2,\n9,4,x\n03,5,\n10,6,'))).toMatchObject({
      edit: {
        cells: [{ row: 3, column: 2, text: '5' }],
        insert: [
          { before: 2, cells: { 0: '9', 2: '4' } },
          { before: 4, cells: { 0: '10', 2: '6' } },
        ],
      },
      absent: [0],
      unknown: ['note'],
    });
  });

  test('finds rows by a key of several columns, and passes over what is derived', async () => {
    const key = { isPartOfKey: true };
    const objects = tableOf('object|name|field|value a|Al|hp|1 a|Al|mp|2 b|Bo|hp|3', {
      columns: [key, { isDerived: true }, key, {}],
    });
    const { edit } = await importCsv(objects, utf8('object,name,field,value\na,Old,mp,1'));
    expect(edit).toEqual({ cells: [{ row: 1, column: 3, text: '1' }], insert: [] });
  });

  test('names each value that does not fit', async () => {
    const typed = tableOf('id|cost a|1', { columns: [{}, { type: { kind: 'integer', min: 0, max: 255 } }] });
    const [{ row, heading, problem }] = (await importCsv(typed, utf8('Title\nid,cost\na,256'))).refusals;
    expect([row, heading, inEnglish(problem)]).toEqual([3, 'cost', expect.stringContaining('0 to 255')]);
  });
});

test('awkward texts come back whole from a CSV and from the clipboard', async () => {
  const texts = ['=1+1', "'=1", "''@a", "'plain", '-', '-5', '"a" b', 'a\tb', 'a\nb', ' a ', ''];
  const rows = texts.map((text, index) => [`k${index}`, text]);
  const blank = packTable({ header: ['key', 'text'], rows: rows.map(([key]) => [key, '?']) });
  const { edit } = await importCsv(blank, utf8(toCsv([['key', 'text'], ...rows])));
  expect(edit.cells.map(({ text }) => text)).toEqual(texts);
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
