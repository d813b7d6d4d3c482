import fc from 'fast-check';
import iconv from 'iconv-lite';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { lacksProgram, withTempFolder } from '../../../testing/environment';
import { openSample } from '../../../testing/files';
import { toCsv, unguarded } from '../../base/csv';
import { inEnglish } from '../../base/problems';
import { encodingSamples } from '../../filetypes/shared/tables/readCsvFile';
import { sparingOwnWork } from './csvOverrides';
import { exportCsv, importCsv } from './tableCsv';
import { modelOf, packTable } from './tableModel';

const linesOf = (text) => text.split(' ').map((line) => line.split('|'));
const tableOf = (text, rules = {}) => {
  const [header, ...rows] = linesOf(text);
  return packTable({ header, rows, ...rules });
};
const exported = (table) =>
  Papa.parse(exportCsv(table, [...table.rows.keys()]), { skipEmptyLines: true }).data.map((cells) =>
    cells.map(unguarded),
  );

function imported(...input) {
  const { readings, doubt, unknown } = importCsv(...input);
  expect(doubt).toBeUndefined();
  return { ...readings[0], unknown };
}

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
    ['in a Markdown fence', utf8(`\`\`\`csv\n${CLEAN}\`\`\`\n`)],
    ['under a title', utf8(`Items, by id\n\n${CLEAN}`)],
    ['with a space after each comma', utf8(CLEAN.replaceAll('"', '').replaceAll(',', ', '))],
    ['in GBK, where that is named', iconv.encode(CLEAN, 'gbk'), 'gbk'],
    ['as UTF-16 with tabs', iconv.encode(CLEAN.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['respelt by a German Excel', utf8(`sep=;\nid;Item_Name;rate\n1;=长剑;1,5\n2;${TEXT};2,5\n3;盾;TRUE`)],
    [
      'with its rows and columns in another order',
      utf8(`RATE,item name, ID\rtrue,盾,03\r2.5,${TEXT},02\r1.50,=长剑,01`),
    ],
  ])('%s makes the same edit', (_, bytes, encoding) => {
    const cells = [
      { row: 1, column: 1, text: TEXT },
      { row: 1, column: 2, text: '2.5' },
    ];
    expect(imported(table, bytes, encoding)).toMatchObject({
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
    ['id,(row id)\n01,7', 'has “7” as its row id'],
    ['PK\x03\x04\0\0', 'workbook'],
  ])('%j is refused', (text, words) => {
    expect(() => importCsv(table, utf8(text))).toThrow(words);
  });

  test('of some rows and columns leaves the others alone, and puts new rows last', () => {
    expect(imported(table, utf8('id,rate,note\n02,2,\n9,4,x\n03,5,\n10,6,'))).toMatchObject({
      edit: {
        cells: [{ row: 3, column: 2, text: '5' }],
        insert: [
          { before: 4, cells: { 0: '9', 2: '4' } },
          { before: 4, cells: { 0: '10', 2: '6' } },
        ],
      },
      absent: [0],
      unknown: ['note'],
    });
  });

  test('finds rows by a key of several columns, and passes over what is derived', () => {
    const key = { isPartOfKey: true };
    const objects = tableOf('object|name|field|value a|Al|hp|1 a|Al|mp|2 b|Bo|hp|3', {
      columns: [key, { isDerived: true }, key, {}],
    });
    const { edit } = imported(objects, utf8('object,name,field,value\na,Old,mp,1'));
    expect(edit).toEqual({ cells: [{ row: 1, column: 3, text: '1' }], insert: [] });
  });

  test('names each value that does not fit', () => {
    const typed = tableOf('id|cost a|1', { columns: [{}, { type: { kind: 'integer', min: 0, max: 255 } }] });
    const [{ row, heading, problem }] = imported(typed, utf8('Title\nid,cost\na,256')).refusals;
    expect([row, heading, inEnglish(problem)]).toEqual([3, 'cost', expect.stringContaining('0 to 255')]);
  });
});

test('awkward texts come back whole from a CSV', () => {
  const texts = ['=1+1', "'=1", "''@a", "'plain", '-', '-5', '"a" b', 'a\tb', 'a\nb', ' a ', ''];
  const rows = texts.map((text, index) => [`k${index}`, text]);
  const blank = packTable({ header: ['key', 'text'], rows: rows.map(([key]) => [key, '?']) });
  const { edit } = imported(blank, utf8(toCsv([['key', 'text'], ...rows])));
  expect(edit.cells.map(({ text }) => text)).toEqual(texts);
});

test.each([
  [',', '1200', '1,200', 'same'],
  [';', '1200', '1.200', 'same'],
  [';', '1200', '1,200', 'same'],
  [',', '7', '7.0', 'same'],
  [',', '7', '8.00', '8'],
  [',', '7', '１２', '12'],
  [';', '7', '8\xa0000', '8000'],
  [',', '7', '8,000,000', '8000000'],
  [',', '7', '8,000', 'unclearNumber'],
  [';', '7', '8.000', 'unclearNumber'],
  [';', '7', '8,000', 'unclearNumber'],
  [';', '7', '2,5', 'unclearNumber'],
  [',', '7', '1.125', '1.125'],
  [';', '0.5', '1,125', '1.125'],
  [';', '0.5', '1.125', '1.125'],
  [',', 'text', '8,000', '8,000'],
])('between “%s”, a cell that held %s and now shows %s gives: %s', (separator, old, text, expected) => {
  const { edit, refusals } = imported(
    tableOf(`id|n a|${old}`),
    utf8(`id${separator}n\na${separator}"${text}"`),
  );
  expect(refusals[0]?.problem.code ?? edit.cells[0]?.text ?? 'same').toBe(expected);
});

test('a spreadsheet’s error is no value', () => {
  const { refusals } = imported(tableOf('id|text a|x b|#N/A'), utf8('id,text\na,#NAME?\nb,#N/A'));
  expect(refusals).toMatchObject([{ row: 2, problem: { code: 'sheetError' } }]);
});

test.each([
  ['gbk', '长剑'],
  ['big5', '許功蓋'],
  ['windows-1251', 'Меч'],
  ['windows-1250', 'Żółć'],
])('a few letters of %s are shown as a sample, and never guessed', (encoding, text) => {
  const [table, bytes] = [tableOf('id|text a|x'), iconv.encode(`id,text\na,${text}`, encoding)];
  expect(() => importCsv(table, bytes)).toThrow('--encoding');
  expect(encodingSamples(bytes)).toContainEqual({ encoding, sample: text });
  expect(imported(table, bytes, encoding).edit.cells).toEqual([{ row: 0, column: 1, text }]);
  expect(() => importCsv(table, bytes, 'utf-8')).toThrow('bytes that are not UTF-8');
  expect(() => importCsv(table, bytes, 'klingon')).toThrow('no encoding “klingon”');
});

/** Each reading as "row:text" for a changed cell and "+cells" for a new row, behind a "?" where the user is asked. */
function outcome(table, lines) {
  const { readings, doubt } = importCsv(table, utf8(toCsv(lines)));
  const told = readings.map(({ edit: { cells, insert } }) =>
    [
      ...cells.map(({ row, text }) => `${row}:${text}`),
      ...insert.map((added) => `+${Object.values(added.cells)}`),
    ].join(' '),
  );
  return (doubt ? '? ' : '') + told.join(' / ');
}

describe('without row ids', () => {
  test.each([
    ['doubled values go by position', 'a|1 a|2 b|3', 'a|2 a|4 b|6', '0:2 1:4 2:6'],
    ['so do two swapped values', 'a|x a|y a|z', 'a|y a|x a|z', '0:y 1:x'],
    ['another key may be a rename or a new row', 'a|1 b|2 c|3', 'a|1 n|2 c|3', '? 1:n / +n,2'],
    ['an empty key names no row', 'a|1 |x c|3', 'a|1 |new', '? 1:new / +new'],
    ['a row sorted in goes last', 'c|1 a|2 a|3 d|4', 'a|3 a|2 b|9 c|5 d|4', '0:5 +b,9'],
    ['a second row of a name is new', 'a|1 b|2', 'a|5 a|1 b|2', '+a,5'],
    ['the last row may be renamed or cut', 'a|1 b|2', 'a|1 n|2', '? 1:n / +n,2'],
    ['one of several is open', 'a|1 a|2 b|3', 'a|5', '? 0:5 / +a,5'],
    ['so is a sort within a key', 'a|z a|x a|y', 'a|x a|y a|z', '? 0:x 1:y 2:z / '],
    ['and a row put in among its like', 'a|x a|y', 'a|x a|n a|y', '? 1:n +a,y / +a,n'],
    ['and a swap in an excerpt', 'a|x a|y b|1', 'a|y a|x', '?  / 0:y 1:x'],
  ])('%s', (_, table, csv, expected) => {
    expect(outcome(tableOf(`k|v ${table}`), linesOf(`k|v ${csv}`))).toBe(expected);
  });
});

test('a CSV without the key goes by position if it is the whole table, and is refused if not', () => {
  const table = tableOf('name|code|cost cap|c1|1 helm|h1|2', { key: [1] });
  expect(outcome(table, linesOf('name|cost cap|1 helm|9'))).toBe('1:9');
  for (const csv of ['helm|9', 'axe|1 bow|9', 'cap|1 helm|2 hat|3'])
    expect(() => outcome(table, linesOf(`name|cost ${csv}`))).toThrow('lacks the column code');
});

test('a row that may be new is offered as new', () => {
  const { readings } = importCsv(tableOf('k|v a|1 b|2'), utf8('k,v\na,1\nn,2'));
  expect(readings.map(({ way }) => way)).toEqual(['byPosition', 'asNewRows']);
});

test('what was typed or deleted in the table can be spared', () => {
  const [original, current] = [tableOf('k|v a|1 b|2 c|3 d|4'), tableOf('k|v a|mine c|3 d|4')];
  const spared = (csv) =>
    sparingOwnWork(imported(current, utf8(toCsv(linesOf(csv)))), modelOf(current, original), original)?.edit;
  expect(spared('k|v a|1 b|2 c|9 d|4 e|5')).toEqual({
    cells: [{ row: 1, column: 1, text: '9' }],
    insert: [{ before: 3, cells: { 0: 'e', 1: '5' } }],
  });
  expect(spared('k|v a|mine c|9 d|4 e|5')).toBeUndefined();
});

describe('row ids', () => {
  const table = tableOf('k|v a|1 a|2 b|3 b|4');
  const [header, ...lines] = exported(table);

  test('are given only where no key is unique', () => {
    expect(header).toEqual(['k', 'v', '(row id)']);
    expect(exported(tableOf('k|v a|1 | | b|1'))[0]).toEqual(['k', 'v']);
    expect(exported(tableOf('k|v 01|1 1|2'))[0]).toEqual(header);
    expect(exported(tableOf('k|v a|1 b|1', { key: [] }))[0]).toEqual(header);
  });

  test('of a copied row stay with the original, or are refused', () => {
    expect(outcome(table, [header, lines[0].with(1, '9'), lines[0]])).toBe('+a,9');
    expect(outcome(table, [header, lines[0].with(0, 'n'), lines[0].with(1, '9')])).toBe('0:9 +n,1');
    expect(() => outcome(table, [header, lines[0].with(1, '8'), lines[0].with(1, '9')])).toThrow(
      'Rows 2 and 3',
    );
  });

  test('still hold after the CSV was imported once, and its new rows are not added twice', () => {
    const csv = [header, ...lines.with(1, lines[1].with(1, '8')), ['a', '5'], ['n', '7']];
    expect(outcome(tableOf('k|v a|1 a|7 b|3 b|4 a|5 n|6'), csv)).toBe('1:8 5:7');
  });

  test('are not trusted once rows have moved in the table', () => {
    const csv = [header, ...lines.slice(1).with(1, lines[2].with(1, '9'))];
    expect(outcome(tableOf('k|v a|2 b|3 b|4'), csv)).toBe('? 1:9 / 1:a 1:2 2:9 +b,4');
  });
});

describe('a table with repeated keys, edited, sorted, cut and extended', () => {
  const HEADER = ['name', 'min', 'note'];
  const cells = fc.tuple(
    fc.constantFrom('Sturdy', 'Fine', 'Меч', '07', ''),
    fc.constantFrom('1', '2', '4', '1.50', '-3', ''),
    fc.constantFrom('', 'true', '=x', '+5 Броня', 'a, "b"; c', ' x'),
  );
  const plan = fc.record({
    rows: fc.array(
      fc.record({
        cells,
        isCut: fc.nat(3).map((n) => n === 0),
        edit: fc.option(cells, { freq: 2 }),
        place: fc.nat(20),
      }),
      { maxLength: 12 },
    ),
    added: fc.array(fc.record({ cells, place: fc.nat(20) }), { maxLength: 3 }),
    cuts: fc.boolean(),
    sorts: fc.boolean(),
  });
  const textOf = (rows) => [HEADER, ...rows].map((row) => `${row.join('\t')}\r\n`).join('');

  /** The file, the CSV that the user made of its export, and what the file must become. */
  async function carryOut({ rows: planned, added, cuts, sorts }, hasIds = true) {
    // The first two rows make sure that a key repeats.
    const rows = [...[0, 1].map((place) => ({ cells: ['Twin', '1', ''], place })), ...planned];
    const file = await openSample(utf8(textOf(rows.map((row) => row.cells))), 'prefix.txt', { type: 'txt' });
    const table = packTable(await file.decode('table'));
    const [header, ...lines] = exported(table);
    // Without ids, a row is told only by a name that stays and by values that no other row has.
    const edited = ({ cells, edit }, index) => (hasIds ? edit : cells.with(1, `9${index}`));
    const isFilled = ({ cells }) => hasIds || cells.join('') !== '';
    const kept = rows
      .map((row, index) => ({
        ...row,
        index,
        cells: row.edit && isFilled(row) ? edited(row, index) : row.cells,
      }))
      .filter(({ isCut }) => !(cuts && isCut));
    const fresh = added.map((row, index) => ({
      ...row,
      cells: row.cells.with(1, `8${index}`).with(0, hasIds ? row.cells[0] : `New ${index}`),
    }));
    const sheet = [...kept, ...fresh].sort((a, b) => (sorts ? a.place - b.place : 0));
    const csv = [header, ...sheet.map(({ cells, index }) => [...cells, lines[index]?.[3] ?? ''])];
    const expected = [
      ...rows.map((row, index) => kept.find((each) => each.index === index) ?? row),
      ...sheet.filter(({ index }) => index === undefined),
    ];
    const resultOf = async ({ edit }) =>
      new TextDecoder().decode((await file.apply({ kind: 'table', ...edit })).bytes);
    return {
      table,
      resultOf,
      csv: toCsv(csv.map((line) => line.slice(0, hasIds ? 4 : 3))),
      expected: textOf(expected.map((row) => row.cells)),
      keepsNames: rows
        .filter(isFilled)
        .every(({ cells }, at) =>
          [cells[0], 'New'].includes(sheet.filter(isFilled)[at]?.cells[0].split(' ')[0]),
        ),
    };
  }

  test('changes in exactly those cells, and gains its new rows at the end', async () => {
    let asked = 0;
    const property = fc.asyncProperty(plan, async (steps) => {
      const { table, csv, expected, resultOf } = await carryOut(steps);
      const { readings, doubt } = importCsv(table, utf8(csv));
      // A new row that has the unique name of a cut one may be that row.
      if (doubt) expect([steps.cuts, readings.at(-1).way, ++asked < 40]).toEqual([true, 'asNewRows', true]);
      expect(await resultOf(readings.at(-1))).toBe(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('does so without its ids too, or asks', async () => {
    let taken = 0;
    const property = fc.asyncProperty(plan, async (steps) => {
      const { table, csv, expected, resultOf, keepsNames } = await carryOut(steps, false);
      const { readings, doubt } = importCsv(table, utf8(csv));
      if (!steps.sorts && !steps.cuts) expect(doubt).toBeUndefined();
      // A CSV whose names all stand where the table has them is taken by position.
      else if (doubt || keepsNames) return;
      taken++;
      expect(await resultOf(readings[0])).toBe(expected);
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
    expect(taken).toBeGreaterThan(150);
  });

  // The filter's options are the codes of the separator, the quote and the encoding.
  test.skipIf(lacksProgram('soffice')).each([
    ['in UTF-8', '44,34,76', undefined],
    ['with semicolons, in Windows-1251', '59,34,34', 'windows-1251'],
  ])('does so after LibreOffice has saved it %s', { timeout: 120_000 }, async (_, options, encoding) => {
    const cases = await Promise.all(fc.sample(plan, { seed: 3, numRuns: 8 }).map((steps) => carryOut(steps)));
    await withTempFolder(async (folder) => {
      const names = cases.map((_, index) => `${index}.csv`);
      cases.forEach(({ csv }, index) => writeFileSync(join(folder, names[index]), csv));
      const filter = 'Text - txt - csv (StarCalc)';
      const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
      const conversion = [
        `--infilter=${filter}:44,34,76`,
        '--convert-to',
        `csv:${filter}:${options}`,
        '--outdir',
        'saved',
      ];
      execFileSync('soffice', [profile, '--headless', ...conversion, ...names], {
        cwd: folder,
        stdio: 'pipe',
      });
      for (const [index, { table, expected, resultOf }] of cases.entries()) {
        const { readings } = importCsv(table, readFileSync(join(folder, 'saved', names[index])), encoding);
        // It respells numbers and truth values. That shows only in the cells that the user typed.
        const respelt = (text) =>
          text.replaceAll('1.50', '1.5').replaceAll('07', '7').replaceAll('true', 'TRUE');
        expect(respelt(await resultOf(readings.at(-1)))).toBe(respelt(expected));
        const own = importCsv(table, utf8(cases[index].csv)).readings.at(-1);
        const placesOf = ({ edit }) => edit.cells.map(({ row, column }) => [row, column]);
        expect(placesOf(readings.at(-1))).toEqual(placesOf(own));
      }
    });
  });
});
