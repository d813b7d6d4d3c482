import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { corpusArchives } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { assetFixture } from '../../../testing/files';
import { openArchive } from '../..';
import { toCsv, unguarded } from '../../base/csv';
import { inEnglish } from '../../base/problems';
import { buildMpq } from '../../containers/mpq/fixtures';
import { warcraftMap } from '../../games/warcraft3/fixtures';
import warcraft from '../../games/warcraft3/texts';
import { coloredRuns, markupWarnings } from './markup';

const HEADER = ['id', 'where', 'original', 'translation'];
const open = (bytes) => openArchive(bytes, { findNames: false });
const reopened = async (archive) => open(await archive.save());
const rowsOf = async (archive, options) =>
  Papa.parse(await archive.strings(options), { skipEmptyLines: true })
    .data.slice(1)
    .map((cells) => cells.map(unguarded));
const originalsOf = async (archive, options) => (await rowsOf(archive, options)).map((cells) => cells[2]);
const csvOf = (...pairs) => toCsv([['original', 'translation'], ...pairs]);

test('a map that lists no names gives each text once, and the unsure ones on request', async () => {
  const map = await open(warcraftMap({}, { listfile: false }));
  const rows = await rowsOf(map);
  expect(rows[0]).toEqual(['title', 'title in map lists (+1)', 'Isle', '']);
  expect(rows.slice(-4).map((cells) => cells[2])).toEqual([
    'Guard',
    'Train |cffffcc00G|ruard',
    'Say "hi"\nto C:\\',
    'Gold: ',
  ]);
  expect(await map.strings()).toContain(`"'=Any %d"`);
  expect((await rowsOf(map, { unsure: true })).slice(rows.length)).toEqual([
    ['war3map.j#5?', 'unsure: war3map.j: line 7 Wrapped', 'Wave one', ''],
  ]);
});

test('translations are listed beside their originals, and are the texts of the saved map', async () => {
  const map = await open(warcraftMap());
  const long = '长'.repeat(400);
  const report = await map.applyStrings(
    csvOf(
      ['Isle', '岛'],
      ['=Any %d', '=任意'],
      ['Train |cffffcc00G|ruard', long],
      ['Gold: ', ''],
      ['Guard', '卫兵'],
    ),
  );
  expect(report.changed).toBe(5);
  expect(report.warnings.map(({ row, message }) => `${row} ${message}`)).toEqual([
    '3 The translation lacks %d',
    '4 The translation lacks |cffffcc00 |r',
    expect.stringMatching(/^6 The script compares/),
  ]);
  expect(await rowsOf(map)).toContainEqual([
    'war3map.w3u#h000.utip',
    'war3map.wts 4: war3map.w3u h000 Tip',
    'Train |cffffcc00G|ruard',
    long,
  ]);
  expect(await originalsOf(await reopened(map))).toEqual(
    expect.arrayContaining(['岛', '=任意', long, 'Gold: ']),
  );
});

test('rows match the next version by their original, and the rest are reported', async () => {
  const next = await open(warcraftMap({ 'war3map.wts': 'STRING 2\n{\nNew\n}\nSTRING 9\n{\n=Any %d\n}\n' }));
  const csv = toCsv([
    HEADER,
    ['war3map.wts#2', '', '=Any %d', '%d 个'],
    ['war3map.wts#3', '', 'Guard', '卫兵'],
    ['x', '', 'Wave one', '一'],
  ]);
  const { changed, unmatched } = await next.applyStrings(csv);
  expect([changed, unmatched.map(({ row }) => row)]).toEqual([1, [3, 4]]);
  expect((await rowsOf(next, { unsure: true })).filter((cells) => cells[3])).toEqual([
    ['war3map.wts#9', 'war3map.wts: STRING 9', '=Any %d', '%d 个'],
  ]);
});

test('ids keep repeats apart', async () => {
  const map = await open(warcraftMap());
  await map.applyStrings(toCsv([HEADER, ['title', '', 'Isle', ''], ['war3map.wts#1', '', 'Isle', '岛']]));
  expect((await rowsOf(map)).filter((cells) => cells[2] === 'Isle').map((cells) => cells[3])).toEqual([
    '',
    '岛',
  ]);
});

test.each([
  [csvOf(['Isle', '岛'], ['Guard', 'a}']), 'Row 3: A text of the wts file cannot hold'],
  [csvOf(['Isle', '岛'], ['Isle', '屿']), 'Row 2: Row 3 gives the same original another'],
  ['original,translation\nIsle,??\n', 'save it as “CSV UTF-8”'],
  [csvOf(['Isle', '#NAME?']), 'Row 2: #NAME? is a spreadsheet’s error'],
  [csvOf(['Isle', '#Н/Д']), 'Row 2: #Н/Д is a spreadsheet’s error'],
  [iconv.encode('original,translation\nIsle,岛', 'gbk'), 'name its encoding with --encoding'],
  ['id,original\n1,Isle\n', 'lacks the column translation'],
])('CSV %# is refused whole', async (csv, reason) => {
  const map = await open(warcraftMap());
  await expect(map.applyStrings(csv)).rejects.toThrow(reason);
  expect(map.entries.filter(({ change }) => change)).toEqual([]);
});

test.each([
  ['Żółć', iconv.encode('original,translation\nIsle,Żółć', 'windows-1250'), { encoding: 'windows-1250' }],
  ['岛', 'original,translation\nIsle,岛', { encoding: 'big5' }],
  ['Déjà ??', Buffer.from('original,translation\nIsle,Déjà ??'), {}],
])('%s is read as its CSV or its encoding says', async (text, csv, options) => {
  const map = await open(warcraftMap());
  await map.applyStrings(csv, options);
  expect((await rowsOf(map))[0][3]).toBe(text);
});

test('a campaign’s inner maps are translated with it, and do not grow with each edit', async () => {
  const files = [
    { name: 'war3campaign.w3f', data: assetFixture('campaign.w3f') },
    { name: 'isle.w3x', data: warcraftMap() },
  ];
  const campaign = await open(buildMpq({ files }));
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    await campaign.applyStrings(csvOf(['Saga', '传奇'], [round % 2 ? 'Guard' : 'Gold: ', `文${round}`]));
    sizes.push((await campaign.read('isle.w3x')).length);
  }
  expect(sizes[7]).toBeLessThan(sizes[1] + 200);
  expect(await rowsOf(campaign)).toContainEqual([
    'isle.w3x/war3map.wts#3',
    'isle.w3x / war3map.wts: STRING 3',
    'Guard',
    '文7',
  ]);
  expect(await originalsOf(await reopened(campaign))).toEqual(expect.arrayContaining(['传奇', '文6', '文7']));
});

test('colours are previewed, and placeholders must keep their order', () => {
  expect(coloredRuns('a|CFFFF0000b|nc|Rd', warcraft.markup)).toEqual([
    { text: 'a', color: '' },
    { text: 'b\nc', color: '#FF0000' },
    { text: 'd', color: '' },
  ]);
  expect(markupWarnings('|CFFFF0000%s: 50%damage', '|cffff0000%s', warcraft.markup)).toEqual([]);
  expect(inEnglish(markupWarnings('%s %d', '%d %s', warcraft.markup)[0])).toContain('in order');
});

describe.skipIf(lacksShared)('every text of a real archive comes back translated', () => {
  const names = /dota|campaign|w3-locales|reforged|ydwe|spazzler|korean-ums|jacobs|corpus/;
  test.each(corpusArchives('mpq').filter(({ name }) => names.test(name)))(
    '$name',
    async ({ bytes }) => {
      const archive = await open(bytes);
      const rows = (await rowsOf(archive, { unsure: true })).map(([id, where, original], index) => [
        id,
        where,
        original,
        `T${index} x`,
      ]);
      expect(rows.length).toBeGreaterThan(2);
      expect((await archive.applyStrings(toCsv([HEADER, ...rows]))).unmatched).toEqual([]);
      const after = await originalsOf(await reopened(archive), { unsure: true });
      expect(after).toEqual(rows.map((cells) => cells[3]));
    },
    60_000,
  );
});
