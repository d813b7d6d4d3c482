import { expect, test } from 'vitest';
import { pack, u32 } from '../../../testing/bytes';
import { lacksShared } from '../../../testing/environment';
import { assetFixture } from '../../../testing/files';
import { seededRandom } from '../../../testing/random';
import { extensionOf } from '../../base/paths';
import { corpusFiles, openAs, readOutside, textsIn, utf8 } from '../shared/playerTexts/testing.fixtures';
import { FIELDS } from './fields';
import { change, objectData } from './fixtures';

const files = { 'war3map.wts': utf8('STRING 1\r\n{\r\nGuard\r\n}\r\n') };
const units = (bytes = assetFixture('units.w3u')) => openAs(bytes, 'war3map.w3u', { files });
const edit = async (changes) => (await units()).apply({ kind: 'table', ...changes });
const outsideChanges = (bytes, kind = 'w3u') => {
  const { originalTable, customTable } = readOutside(kind, bytes);
  return [...originalTable.objects, ...customTable.objects].map(({ modifications }) => modifications);
};
const [FIELD, VALUE, TYPE] = [3, 4, 5];

test('a row is a changed field, with references as their text and the icon of its object', async () => {
  const { rows, details } = await (await units()).decode('table');
  expect(rows).toEqual([
    ['hfoo', '', 'hfoo', 'uhpm', '500', 'int'],
    ['hfoo', '', 'hfoo', 'usca', '1.1', 'unreal'],
    ['h000', 'Guard', 'hfoo', 'unam', 'Guard', 'text'],
    ['h000', 'Guard', 'hfoo', 'uico', 'Icons\\Guard.tga', 'text'],
    ['h000', 'Guard', 'hfoo', 'utip', 'Train |cffffcc00G|ruard', 'text'],
    ['h001', '', 'hpea', '', '', ''],
  ]);
  expect(details[2]).toMatchObject({ 1: { icon: 'Icons\\Guard.blp' }, [VALUE]: { note: 'TRIGSTR_001' } });
});

test('version 3 takes names from the skin file', async () => {
  const skin = { 'war3mapSkin.w3u': objectData(3, ['hfoo', change('unam', 'Knave')]) };
  const file = await openAs(objectData(3, ['hfoo', change('uhpm', 5)]), 'war3map.w3u', { files: skin });
  expect((await file.decode('table')).rows[0][1]).toBe('Knave');
});

test('a referred text changes in the wts, and a long one moves there', async () => {
  const long = '长'.repeat(342);
  const cells = [
    { row: 2, column: VALUE, text: '卫兵' },
    { row: 4, column: VALUE, text: long },
  ];
  const { bytes, others } = await edit({ cells });
  expect(outsideChanges(bytes)[1].map(({ value }) => value)).toEqual([
    'TRIGSTR_001',
    'Icons\\Guard.tga',
    'TRIGSTR_002',
  ]);
  const wts = readOutside('wts', new TextDecoder().decode(others.get('war3map.wts')));
  expect([1, 2].map((number) => wts.stringMap.get(number).trim())).toEqual(['卫兵', long]);
});

test('a duplicate adds a field, and an object goes with its last row', async () => {
  const insert = [
    { before: 1, copyOf: 0, cells: { [FIELD]: 'udef', [VALUE]: '7' } },
    { before: 3, copyOf: 2, cells: { [FIELD]: 'upro' } },
  ];
  const { bytes } = await edit({ insert, remove: [1, 3, 5] });
  expect(outsideChanges(bytes).map((changes) => changes.map(({ id, value }) => `${id}=${value}`))).toEqual([
    ['uhpm=500', 'udef=7'],
    ['unam=TRIGSTR_001', 'upro=Guard', 'utip=Train |cffffcc00G|ruard'],
  ]);
});

const outsideObjects = (bytes) => {
  const { originalTable, customTable } = readOutside('w3u', bytes);
  return [originalTable, customTable].map(({ objects }) =>
    objects.map(({ oldId, newId, modifications }) =>
      [oldId + newId.replaceAll('\0', ''), ...modifications.map(({ id, value }) => `${id}=${value}`)].join(
        ' ',
      ),
    ),
  );
};

test('ids make new objects and move rows, and a field brings its type', async () => {
  const { bytes } = await edit({
    insert: [
      { before: 3, copyOf: 2, cells: { 0: 'h002' } },
      { before: 3, copyOf: 2, cells: { 0: 'h002', [FIELD]: 'ugol' } },
      { before: 6, cells: { 0: 'hkni', [FIELD]: 'uhpm', [VALUE]: '900' } },
    ],
    cells: [
      { row: 1, column: 0, text: 'h000' },
      { row: 5, column: 2, text: 'hmpr' },
      { row: 5, column: FIELD, text: 'udef' },
    ],
    remove: [3, 4],
  });
  expect(outsideObjects(bytes)).toEqual([
    ['hfoo uhpm=500', 'hkni uhpm=900'],
    [`hfooh000 usca=${Math.fround(1.1)} unam=TRIGSTR_001`, 'hmprh001 udef=0', 'hfooh002 unam=Guard ugol=0'],
  ]);
});

test.each([
  [0, 0, 'knight', 'four letters'],
  [0, VALUE, '1.5', 'whole number'],
  [1, VALUE, 'big', 'must be a number'],
  [2, VALUE, 'a}b', 'cannot hold “}”'],
  [2, TYPE, 'int', 'whole number'],
  [0, FIELD, 'hp', 'four letters'],
  [5, VALUE, '1', 'changes no field'],
])('row %i, column %i refuses %s', async (row, column, text, reason) => {
  await expect(edit({ cells: [{ row, column, text }] })).rejects.toThrow(reason);
});

const ABILITY = objectData(2, [
  'AHbzA000',
  change('alev', 3, 0, 0),
  change('Hbz1', 6, 2, 1),
  change('Zzz1', 1.5, 1, 4),
]);
async function retyped(row, cells) {
  const edit = {
    cells: Object.entries(cells).map(([column, text]) => ({ row, column: Number(column), text })),
  };
  const { bytes } = await (await openAs(ABILITY, 'war3map.w3a')).apply({ kind: 'table', ...edit });
  const { rows, notes = [] } = await (await openAs(bytes, 'war3map.w3a')).decode('table');
  return [...rows[row].slice(4), ...notes.map(({ code }) => code)].join();
}

test.each([
  [0, { 3: 'acdn' }, '1,0,0,unreal'],
  [0, { 3: 'acdn', 4: '3', 6: '2.5' }, '3,0,2.5,unreal'],
  [1, { 3: 'Hbz2' }, '2,2,0,unreal'],
  [1, { 3: 'Hbz3' }, '2,3,6,int'],
  [1, { 3: 'arlv' }, '0,0,6,int'],
  [1, { 3: 'Zzz1' }, '2,4,0,unreal'],
  [1, { 3: 'Qqq1' }, '0,0,,text,checkUnknownField'],
  [1, { 3: 'Qqq1', 6: '7', 7: 'int' }, '0,0,7,int'],
])('row %i with %j gets the level, data column and type of its new field', async (row, cells, expected) => {
  expect(await retyped(row, cells)).toBe(expected);
});

test('a value for an unknown field is refused until its type is given', async () => {
  await expect(retyped(1, { 3: 'Qqq1', 6: '7' })).rejects.toThrow('Set its Type');
});

test('a field of no known type is kept, and hides no other', async () => {
  const junk = pack('atp1', u32(0x2a000003, 1, 0), 'mark');
  const withName = (name) => objectData(2, ['AHbzA000', junk, change('anam', name, 0, 0)]);
  expect((await textsIn(withName('Hail'), 'war3map.w3a')).texts).toMatchObject([{ text: 'Hail' }]);
  const file = await openAs(withName('Hail'), 'war3map.w3a');
  const typed = (row) => file.apply({ kind: 'table', cells: [{ row, column: 6, text: 'Snow' }] });
  expect((await typed(1)).bytes).toEqual(withName('Snow'));
  await expect(typed(0)).rejects.toThrow('no known type');
});

test.skipIf(lacksShared)(
  'real files are written back as they were, and their edits are read outside',
  async () => {
    const found = await corpusFiles(/\.w3[utabdhq]$/);
    expect(found.length).toBeGreaterThanOrEqual(49);
    const random = seededRandom(15);
    for (const { path, bytes } of found) {
      const file = await openAs(bytes, path);
      expect(Buffer.compare((await file.apply({ kind: 'table' })).bytes, bytes), path).toBe(0);
      const { header, rows } = await file.decode('table');
      const [column, changeRows] = [header.indexOf('Value'), rows.filter((cells) => cells.at(-1))];
      const kind = /[adq]$/.test(extensionOf(path)) ? 'w3d' : 'w3u';
      const expected = outsideChanges(bytes, kind).flat();
      for (const cells of changeRows) {
        const { storedAs, dataColumn } = FIELDS.get(cells[3]) ?? { storedAs: cells.at(-1) };
        expect(storedAs, `${path} ${cells[3]}`).toBe(cells.at(-1));
        if (dataColumn) expect(cells[5], `${path} ${cells[3]}`).toBe(String(dataColumn));
      }
      const cells = changeRows
        .filter(() => random() < 20 / rows.length)
        .map((row) => {
          const whole = Math.floor(random() * 2000) - 1000;
          const value = { int: whole, text: `文 ${whole}` }[row.at(-1)] ?? whole / 8;
          expected[changeRows.indexOf(row)].value = value;
          return { row: rows.indexOf(row), column, text: String(value) };
        });
      const edited = (await file.apply({ kind: 'table', cells })).bytes;
      expect(JSON.stringify(outsideChanges(edited, kind).flat()) === JSON.stringify(expected), path).toBe(
        true,
      );
    }
  },
  60_000,
);
