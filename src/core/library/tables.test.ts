import { expect, test } from 'vitest';
import { openArchive } from '..';
import { buildMpq } from '../containers/mpq/fixtures';
import { NAMED_RACES, RACES_DEFINITION } from '../filetypes/dbc/fixtures';
import { archiveOf, pathOf, tblOf, textOf } from '../games/diablo2/fixtures';

const [ARMOR, HIRELING, PREFIX, STRINGS] = [
  'armor.txt',
  'hireling.txt',
  'magicprefix.txt',
  'eng/patchstring.tbl',
].map(pathOf);
const open = () =>
  openArchive(
    archiveOf({
      'armor.txt': textOf('name|code|Cost|cost', 'Cap|cap|64|x', 'Hat|hat|9|y', 'Hat|hat|10|z'),
      'hireling.txt': textOf('Id|Level|Version|HP', '1|3|0|45', '1|9|0|80'),
      'magicprefix.txt': textOf('Name|level', 'Red|1'),
      'eng/patchstring.tbl': tblOf(['cap']),
    }),
    { findNames: false },
  );
const textAt = async (archive, path) => Buffer.from(await archive.read(path)).toString();

test('cells are read and set by the game’s key, and each row’s own key finds it', async () => {
  const archive = await open();
  const { keyColumns, rows } = await archive.readTable(ARMOR);
  expect([keyColumns, rows.map(({ key }) => key)]).toEqual([['code'], ['cap', { row: 2 }, { row: 3 }]]);
  await archive.setCells(
    ARMOR,
    rows.map(({ key, cells }) => ({ key, column: 'COST', value: cells.Cost * 2 })),
  );
  expect(await textAt(archive, ARMOR)).toBe(
    textOf('name|code|Cost|cost', 'Cap|cap|128|x', 'Hat|hat|18|y', 'Hat|hat|20|z'),
  );
  await archive.setCells(HIRELING, [{ key: [1, 9, 0], column: 'hp', value: 99 }]);
  expect(await archive.readRow(HIRELING, { row: 2 })).toEqual({
    Id: '1',
    Level: '9',
    Version: '0',
    HP: '99',
  });
  await archive.setCells(PREFIX, [{ key: { row: 1 }, column: 'level', value: 1 }]);
  expect(archive.entries.find(({ path }) => path === PREFIX).change).toBeUndefined();
});

test.each([
  [{ key: 'hat' }, 'Rows 2, 3 of'],
  [{ key: 'Cap' }, 'has “Cap” as its code'],
  [{ key: { row: 4 } }, 'no row 4'],
  [{ key: undefined }, 'key must be'],
  [{ column: 'price' }, 'no column “price”'],
  [{ value: 'a\tb' }, 'row 1, Cost: A cell cannot hold a tab'],
  [{ value: NaN }, 'value must be'],
  [{ value: '帽' }, '帽'],
])('%j is refused, and nothing is set', async (fault, reason) => {
  const [archive, good] = [await open(), { key: 'cap', column: 'Cost', value: 1 }];
  await expect(
    archive.setCells(ARMOR, [
      { ...good, column: 'name' },
      { ...good, ...fault },
    ]),
  ).rejects.toThrow(reason);
  expect(archive.entries.filter(({ change }) => change)).toEqual([]);
});

test('a text keeps its placeholders, and a row without a key goes by its position', async () => {
  const archive = await open();
  const set = (value) => archive.setCells(STRINGS, [{ key: 'cap', column: 'Text', value }]);
  await set('%s of %d');
  await expect(set('%d of %s')).rejects.toThrow('%d');
  await expect(archive.readRow(PREFIX, 'Red')).rejects.toThrow('{ row: n }');
});

test('a definition names a DBC’s columns, and their types refuse', async () => {
  const path = 'DBFilesClient/Races.dbc';
  const archive = await openArchive(
    buildMpq({ files: [{ name: path.replace('/', '\\'), data: NAMED_RACES }] }),
    {
      definitions: [{ name: 'Races.dbd', content: Buffer.from(RACES_DEFINITION) }],
    },
  );
  await archive.setCells(path, [{ key: 2, column: 'File', value: '精灵' }]);
  expect(await archive.readRow(path, 2)).toMatchObject({ ID: '2', File: '精灵' });
  await expect(archive.setCells(path, [{ key: 2, column: 'Faction[0]', value: 70000 }])).rejects.toThrow(
    '0 to 65,535',
  );
  await expect(archive.setCells(path, [{ key: 2, column: 'ID', value: 1 }])).rejects.toThrow('id 1 already');
  await archive.write('a.wav', 'x');
  await expect(archive.readTable('a.wav')).rejects.toThrow('not a table');
});
