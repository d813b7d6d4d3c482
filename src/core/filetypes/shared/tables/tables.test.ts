import { describe, expect, test } from 'vitest';
import { pack, u16, u32 } from '../../../../testing/bytes';
import { assetFixture, decodeAs, openSample } from '../../../../testing/files';
import { toByteString } from '../../../base/bytes';
import { inEnglish } from '../../../base/problems';
import { NAMED_RACES, RACES_DEFINITION } from '../../dbc/fixtures';
import { looksTabSeparated } from '../../tsv/looksTabSeparated';

const RACES = ['0 (int)|1 (int)|2 (float)|3 (string)', '1|-5|1.8|Orc', '2|7|0|Elf'];
const linesOf = ({ header, rows }) => [header, ...rows].map((cells) => cells.join('|'));
const set = (row, column, text) => ({ cells: [{ row, column, text }] });
const open = (bytes, path, options) => openSample(bytes, path, { type: path.split('.')[1], ...options });
const edit = async (bytes, path, change, options) =>
  (await (await open(bytes, path, options)).apply({ kind: 'table', ...change })).bytes;
const editText = async (text, path, change, options) =>
  toByteString(await edit(pack(text), path, change, { encoding: 'utf-8', ...options }));

test.each([
  ['excel.txt', ['Name|Level|', '"Axe|1', '', 'Bow', 'Cap|3|extra']],
  ['pets.csv', ['pet_id|pet_Name|pet_Description', '01|小虎|说"你好",\n然后跑开', '# retired', '2|灰狼|']],
  ['units.slk', ['id|tip', '', '7|a;b;c']],
  ['races.dbc', RACES],
  ['races.db2', RACES],
  ['diablo.tbl', ['#|Key|Text', '0|key|Potion']],
  ['starcraft.tbl', ['#|Text', '0|Marine<0>*', '1|<3>Go']],
])('%s has the right cells', async (name, lines) => {
  expect(linesOf(await decodeAs('table', assetFixture(name), name.split('.')[1]))).toEqual(lines);
});

test.each([
  ['excel.txt', set(0, 0, 'a\tb'), 'tab or a line break'],
  ['excel.txt', set(0, 0, '한'), 'U+D55C'],
  ['excel.txt', set(4, 0, 'a'), 'no row 5'],
  ['units.slk', set(1, 1, 'a;b'), 'semicolon'],
  ['units.slk', set(1, 1, 'a\nb'), 'Write |n'],
  ['diablo.tbl', set(0, 0, '5'), 'only counts'],
  ['diablo.tbl', set(0, 1, 'clé'), 'only ASCII'],
  ['diablo.tbl', set(0, 2, '😀'), 'U+FFFF'],
  ['diablo.tbl', { insert: [{ before: 0 }] }, 'only at the end'],
  ['starcraft.tbl', { remove: [0] }, 'only at the end'],
  ['starcraft.tbl', set(0, 1, 'x'.repeat(65_531)), 'by 3 bytes'],
  ['arr/techdata.dat', set(0, 1, '65536'), 'from 0 to 65,535'],
  ['arr/techdata.dat', { remove: [43] }, 'exactly 44 rows'],
  ['races.dbc', set(0, 1, '1.5'), 'whole number'],
  ['races.dbc', set(0, 2, '1,500'), 'such as 1.25'],
  ['races.dbc', set(0, 0, '2'), 'has the id 2'],
  ['races.db2', set(0, 1, '1'), 'index'],
])('%s refuses edit %#', async (name, change, words) => {
  await expect(edit(assetFixture(name), name, change, { encoding: 'windows-1252' })).rejects.toThrow(words);
});

describe('delimited text', () => {
  const MARK = '\xef\xbb\xbf';

  test.each([
    [set(0, 1, 'X'), 'a\tb\r\n\xff\tX\n3'],
    [set(1, 2, 'X'), 'a\tb\r\n\xff\t2\n3\t\tX'],
    [
      { insert: [{ before: 0 }, { before: 2, copyOf: 0, cells: { 1: 'X' } }] },
      'a\tb\r\n\t\r\n\xff\t2\n3\r\n\xff\tX\r\n',
    ],
    [{ remove: [0], ...set(1, 0, '') }, 'a\tb\r\n\r\n'],
  ])('edit %# of tab-separated text changes nothing else', async (change, expected) => {
    expect(await editText(`${MARK}a\tb\r\n\xff\t2\n3`, 't.txt', change)).toBe(MARK + expected);
  });

  test('a cell of a UTF-16 table is found by code units', async () => {
    expect(await editText('a\0\n\0\t\x4e\t\0b\0', 't.txt', set(0, 1, 'c'), { encoding: 'utf-16le' })).toBe(
      'a\0\n\0\t\x4e\t\0c\0',
    );
  });

  test.each([
    [set(0, 0, '2'), '"a","b"\r\n"2","x\r\ny"\r\n3,4\r\n'],
    [set(0, 1, 'x\n"z"'), '"a","b"\r\n"1","x\r\n""z"""\r\n3,4\r\n'],
    [set(1, 1, '4,5'), '"a","b"\r\n"1","x\r\ny"\r\n3,"4,5"\r\n'],
    [{ remove: [0], insert: [{ before: 2, cells: { 0: '5' } }] }, '"a","b"\r\n3,4\r\n"5",""\r\n'],
  ])('edit %# of a CSV keeps its byte order mark and its quoting', async (change, expected) => {
    expect(await editText(`${MARK}"a","b"\r\n"1","x\r\ny"\r\n3,4\r\n`, 't.csv', change)).toBe(
      MARK + expected,
    );
  });

  test('a CSV may have semicolons, and an open quote is named', async () => {
    expect(linesOf(await decodeAs('table', pack('a;"b,c,d"\n1,5;2\n'), 'csv'))).toEqual(['a|b,c,d', '1,5|2']);
    await expect(decodeAs('table', pack('a,b\n1,"2\n3,4\n'), 'csv')).rejects.toThrow('Row 2');
  });

  test('indented prose is not a table', () => {
    expect(looksTabSeparated(assetFixture('excel.txt'))).toBe(true);
    expect(looksTabSeparated(pack('\tOnce upon\n\ta time\n'))).toBe(false);
  });
});

describe('SLK', () => {
  const slk = (records) => `ID;P ${records} E `.replaceAll(' ', '\r\n').replaceAll('_', ' ');
  const HEAD = 'C;X1;Y1;K"id" C;X2;K"n"';

  test.each([
    [set(0, 1, '8'), `B;X2;Y3;D0_0_2_1 ${HEAD} F;Y2;X1 C;K"a" C;X2;K8 C;Y3;K"5"`],
    [set(1, 1, '6'), `B;X2;Y3;D0_0_2_1 ${HEAD} F;Y2;X1 C;K"a" C;X2;K7;E3+4 C;Y3;K"6"`],
    [set(1, 0, '007'), `B;X2;Y3;D0_0_2_1 ${HEAD} F;Y2;X1 C;K"a" C;X2;K7;E3+4 C;X1;Y3;K"007" C;X2;Y3;K"5"`],
    [set(0, 1, ''), `B;X2;Y3;D0_0_2_1 ${HEAD} F;Y2;X1 C;K"a" C;X2;Y3;K"5"`],
    [{ remove: [0] }, `B;X2;Y2;D0_0_1_1 ${HEAD} C;Y2;K"5"`],
    [
      { insert: [{ before: 2 }] },
      `B;X2;Y4;D0_0_3_1 ${HEAD} F;Y2;X1 C;K"a" C;X2;K7;E3+4 C;Y3;K"5" C;X1;Y4;K""`,
    ],
  ])('edit %# changes only the records that it must', async (change, expected) => {
    const original = slk(`B;X2;Y3;D0_0_2_1 ${HEAD} F;Y2;X1 C;K"a" C;X2;K7;E3+4 C;Y3;K"5"`);
    expect(await editText(original, 't.slk', change)).toBe(slk(expected));
  });

  test('a far-off cell is refused by naming the limit', async () => {
    await expect(decodeAs('table', pack('ID;P\nC;X9000;Y90000;K1\n'), 'slk')).rejects.toThrow(
      '20,000,000 cells',
    );
  });
});

test('StarCraft strings that share an ending part only when one is edited', async () => {
  const shared = pack(u16(3, 8, 11, 8), 'Big Gun\0');
  expect(await edit(shared, 't.tbl', {})).toEqual(shared);
  expect(await edit(shared, 't.tbl', set(1, 1, '<1>é<60>3>'))).toEqual(
    pack(u16(3, 8, 16, 8), 'Big Gun\0\x01\xe9<3>\0'),
  );
});

test('a dat file names its rows from the strings, and must have the exact size', async () => {
  const bytes = await edit(assetFixture('arr/techdata.dat'), 'arr/techdata.dat', set(1, 8, '2'));
  const files = { 'rez/stat_txt.tbl': assetFixture('starcraft.tbl') };
  const { header, rows, details } = await (await open(bytes, 'arr/techdata.dat', { files })).decode('table');
  expect([header[1], rows[1][1], header[8], details[1][0].note]).toEqual(['minerals', '200', 'label', 'Go']);
  await expect((await open(bytes, 'arr/units.dat')).decode('table')).rejects.toThrow('19,876 bytes');
});

describe('DBC', () => {
  const files = { 'Races.dbd': pack(RACES_DEFINITION) };

  test('new rows get the next id, and only new strings are added', async () => {
    const change = {
      ...set(0, 3, 'Elf'),
      insert: [{ before: 2, copyOf: 0, cells: { 2: '０,25', 3: 'Troll' } }],
    };
    const bytes = await edit(assetFixture('races.dbc'), 'races.dbc', change);
    expect(linesOf(await decodeAs('table', bytes, 'dbc')).slice(1)).toEqual([
      '1|-5|1.8|Elf',
      '2|7|0|Elf',
      '3|-5|0.25|Troll',
    ]);
    expect(toByteString(bytes.subarray(20 + 3 * 16))).toBe('\0Orc\0Elf\0Troll\0');
  });

  test('a column that was read as numbers stays so, though its values come to look like strings', async () => {
    const bytes = pack('WDBC', u32(1, 2, 8, 9), u32(1, 5), '\0Orc\0Elf\0');
    const edited = await edit(bytes, 't.dbc', set(0, 1, '6'), { columnKinds: ['integer', 'integer'] });
    expect(edited).toEqual(pack('WDBC', u32(1, 2, 8, 9), u32(1, 6), '\0Orc\0Elf\0'));
  });

  test('a definition names and types the columns', async () => {
    const table = await (await open(NAMED_RACES, 'DBFilesClient/Races.dbc', { files })).decode('table');
    expect(linesOf(table)).toEqual([
      'ID|Faction[0]|Faction[1]|Scale|File',
      '1|65531|65535|1.8|Orc',
      '2|7|0|0|Elf',
    ]);
    expect(table.layouts).toEqual(['3.3.5.12340']);
    await expect(edit(NAMED_RACES, 'Races.dbc', set(0, 1, '-1'), { files })).rejects.toThrow('0 to 65,535');
  });

  test.each([
    [RACES_DEFINITION, 'no layout of 4 fields in 16 bytes'],
    [RACES_DEFINITION.replace('\nScale', '\nSize'), 'Line 17'],
    ['<!DOCTYPE html>', 'no COLUMNS line'],
  ])('definition %# is of no use, and the table says why', async (text, words) => {
    const file = await open(assetFixture('races.dbc'), 'Races.dbc', { files: { 'Races.dbd': pack(text) } });
    const table = await file.decode('table');
    expect(linesOf(table)).toEqual(RACES);
    expect(inEnglish(table.notes[0])).toContain(words);
  });
});
