import { describe, expect, test } from 'vitest';
import { pack, u16, u32 } from '../../../testing/bytes';
import { contentsOf } from '../../../testing/saving';
import { inEnglish } from '../../base/problems';
import { chkSection, chkStrings } from '../../filetypes/chk/fixtures';
import { datLayoutOf } from '../../filetypes/starcraft-dat/layouts';
import { change, objectData } from '../../filetypes/w3objects/fixtures';
import { tblOf } from '../../games/diablo2/fixtures';
import { differencesIn } from '../../operations/mods/changeLines';
import {
  applied,
  archiveOf,
  diff,
  folderOfMod,
  mapOf,
  modOf,
  open,
  openBeside,
  readZipped,
  textOf,
  wtsOf,
  zipOf,
} from './fixtures';

const PETS = ['cat|4|10', 'dog|4|12', 'hen|2|3', 'eel|0|7'];
const pets = (...rows) => ({ 'pets.tsv': textOf('name|legs|cost', ...rows), 'other.bin': 'stays' });
const BASE = pets(...PETS);
const petMod = (rows, name) => diff(BASE, pets(...rows), name);
const petsIn = async ({ text }) =>
  (await text('pets.tsv')).replaceAll('\t', '|').trim().split('\r\n').slice(1);
const named = ({ conflicts }) =>
  conflicts.map(({ row, path, reason }) => `${row ?? path} ${reason?.code ?? 'cell'}`);
const rowsIn = async (driver, path) => {
  const file = driver.workspace.requestFor(driver.opened.listing.itemAt(path));
  const { runner, signal } = driver.workspace.pooled();
  return (
    await runner.run(
      'decodeFile',
      { file, view: 'table' },
      signal,
      driver.workspace.locator(driver.opened.id),
    )
  ).rows;
};
const editTable = (driver, path, edit) =>
  driver.edit({ kind: 'content', file: driver.idOf(path), edit: { kind: 'table', ...edit } });

describe('a table', () => {
  test('one typed cell is one line, in a zip under 3 KB', async () => {
    const driver = await open(
      pets(...PETS, ...Array.from({ length: 5000 }, (_, row) => `pet${row}|4|${row}`)),
    );
    await editTable(driver, 'pets.tsv', { cells: [{ row: 1, column: 2, text: '15' }] });
    const { mod } = await driver.call('makeMod');
    expect((await zipOf(driver, mod)).length).toBeLessThan(1024);
    expect(String((await folderOfMod(mod))['tables/pets.tsv.jsonl'])).toBe(
      '{"set":["dog"],"column":"cost","was":"12","is":"15"}\n',
    );
  });

  test('the old value is replaced, the new one is skipped, and any other is a conflict that changes nothing', async () => {
    const mod = await petMod(['cat|4|11', 'dog|4|13', 'hen|2|4', 'eel|0|7']);
    const newer = pets('hen|2|99', 'owl|2|5', 'dog|4|13', 'cat|4|10');
    const result = await applied(newer, [mod]);
    expect(result.conflicts).toMatchObject([
      { row: 'hen', cells: [{ column: 'cost', was: '3', first: '99', last: '4' }] },
    ]);
    expect([result.outcomes[0].present, result.changes()]).toEqual([1, []]);
    expect(await petsIn(await applied(newer, [mod], { prefer: 'first' }))).toEqual([
      'hen|2|99',
      'owl|2|5',
      'dog|4|13',
      'cat|4|11',
    ]);
    expect((await petsIn(await applied(newer, [mod], { prefer: 'last' })))[0]).toBe('hen|2|4');
  });

  test('rows that two mods add follow each other, and a later version’s own', async () => {
    const mods = [
      await petMod([...PETS, 'yak|4|1', 'emu|2|1']),
      await petMod([...PETS, 'ape|2|1', 'yak|4|1']),
    ];
    expect(await petsIn(await applied(pets(...PETS, 'owl|2|5'), mods))).toEqual([
      ...PETS,
      'owl|2|5',
      'yak|4|1',
      'emu|2|1',
      'ape|2|1',
    ]);
  });

  test.for([
    ['one cell', PETS.with(0, 'cat|4|1'), PETS.with(0, 'cat|4|2'), 'cat cell'],
    ['a removal, then an edit', PETS.slice(1), PETS.with(0, 'cat|4|2'), 'cat modRowGone'],
    ['an edit, then a removal', PETS.with(0, 'cat|4|2'), PETS.slice(1), 'cat modRemovesChanged'],
    ['a new name, then an edit', PETS.with(0, 'lynx|4|10'), PETS.with(0, 'cat|4|2'), 'cat modRowRenamed'],
    ['an edit, then a new name', PETS.with(0, 'cat|4|2'), PETS.with(0, 'lynx|4|10'), 'cat modRowIsWhole'],
    ['one key for two new rows', [...PETS, 'yak|4|1'], [...PETS, 'yak|4|2'], 'yak modKeyTaken'],
    ['two moves', [PETS[3], ...PETS.slice(0, 3)], [PETS[0], PETS[3], PETS[1], PETS[2]], 'eel modRowMoved'],
  ])('%s is a conflict, which either side can win', async ([what, first, last, expected]) => {
    const mods = [await petMod(first, 'A'), await petMod(last, 'B')];
    const open = await applied(BASE, mods);
    expect([named(open), open.conflicts[0].heldBy]).toEqual([[expected], 'A']);
    expect(await petsIn(await applied(BASE, mods, { prefer: 'first' }))).toEqual(first);
    const taken = await applied(BASE, mods, { answers: { [open.conflicts[0].key]: 'last' } });
    expect(await petsIn(taken)).toEqual(
      what === 'a new name, then an edit' ? PETS.with(0, 'lynx|4|2') : last,
    );
  });

  test('a row that merges whole has no conflict where one mod makes all the changes of the other', async () => {
    const table = (row) => ({ 'pets.tsv': textOf('name|a|b|c|d|e|f', row, 'dog|7|7|7|7|7|7') });
    const base = table('cat|1|2|3|4|5|6');
    const [less, more, other] = await Promise.all(
      ['cat|0|2|3|4|5|6', 'lynx|0|2|3|4|5|6', 'cat|0|0|3|4|5|6'].map((row) => diff(base, table(row))),
    );
    for (const mods of [
      [less, more],
      [more, less],
    ])
      expect(await (await applied(base, mods)).contents()).toEqual(table('lynx|0|2|3|4|5|6'));
    expect(named(await applied(base, [other, more]))).toEqual(['cat modRowIsWhole']);
  });

  test('columns are found by heading, in any case and place, and one that is gone is named', async () => {
    const mod = await petMod(PETS.with(0, 'cat|3|11'));
    const newer = { ...BASE, 'pets.tsv': textOf('COST|name|tail', '10|cat|long') };
    expect(inEnglish((await applied(newer, [mod])).conflicts[0].reason)).toContain('no column legs');
    expect(await petsIn(await applied(newer, [mod], { prefer: 'last' }))).toEqual(['11|cat|long']);
  });

  test('of rows with one key, the right one is found after others came, or none is guessed', async () => {
    const base = pets(...PETS, 'ant|6|1', 'ant|8|1');
    const mod = await diff(base, pets(...PETS, 'ant|6|1', 'ant|8|2'));
    expect((await petsIn(await applied(pets('ant|2|1', 'ant|6|1', 'ant|8|1'), [mod]))).join(' ')).toBe(
      'ant|2|1 ant|6|1 ant|8|2',
    );
    expect(named(await applied(pets('ant|2|1', 'ant|6|1', 'ant|9|1'), [mod]))).toEqual([
      'ant #2 modRowUnclear',
    ]);
  });

  test('other line ends come back byte for byte, but never over a line that was edited by hand', async () => {
    const modded = { ...BASE, 'pets.tsv': BASE['pets.tsv'].replace('10', '11').replaceAll('\r', '') };
    const mod = await diff(BASE, modded);
    expect(await (await applied(BASE, [mod])).contents()).toEqual(modded);
    mod.entries[0].table.lines[0].is = '77';
    expect((await petsIn(await applied(BASE, [mod])))[0]).toBe('cat|4|77');
  });

  test('a new column makes the table a whole file', async () => {
    const modded = { ...BASE, 'pets.tsv': textOf('name|legs|cost|tail', ...PETS) };
    const mod = await diff(BASE, modded);
    expect([...differencesIn(mod)]).toEqual([{ kind: 'replaced', path: 'pets.tsv' }]);
    expect(await (await applied(BASE, [mod])).contents()).toEqual(modded);
  });

  test('a text in a code page keeps its bytes in a table that had only ASCII', async () => {
    const gbk = pack('name\tlegs\tcost\r\ncat\t4\t', '\xd2\xbb\xb0\xd9\xbd\xf0\xb1\xd2'.repeat(6), '\r\n');
    const mod = await diff(pets('cat|4|10'), { ...BASE, 'pets.tsv': gbk });
    const result = await applied(pets('cat|4|10', 'dog|4|12'), [mod]);
    expect(await result.read('pets.tsv')).toEqual(pack(gbk, 'dog\t4\t12\r\n'));
  });

  test('a DBC merges by id, with its strings, and one id is not given twice', async () => {
    const base = { 'a.dbc': pack('WDBC', u32(2, 3, 12, 9), u32(7, 5, 1, 3, 6, 5), '\0Orc\0Elf\0') };
    async function mod(edit) {
      const driver = await open(base);
      await editTable(driver, 'a.dbc', edit);
      return modOf(driver);
    }
    const add = (id, text) => ({ insert: [{ before: 2, cells: { 0: id, 2: text } }] });
    const mods = [
      await mod({ ...add('9', 'Imp'), cells: [{ row: 0, column: 1, text: '8' }] }),
      await mod({ ...add('10', 'Gnoll'), cells: [{ row: 0, column: 2, text: 'Ogre' }] }),
    ];
    expect((await rowsIn(await applied(base, mods), 'a.dbc')).join(' ')).toBe(
      '7,8,Ogre 3,6,Elf 9,0,Imp 10,0,Gnoll',
    );
    expect(named(await applied(base, [mods[0], await mod(add('9', 'Gnoll'))]))).toEqual(['9 modKeyTaken']);
  });

  test('Diablo II’s strings keep their numbers: new ones are appended, and none is removed from under them', async () => {
    const strings = (...keys) => ({ 'a.tbl': tblOf(keys) });
    const base = strings('a', 'x', 'x', 'b');
    const [adds, fills, cuts] = await Promise.all(
      [
        ['a', 'x', 'x', 'b', 'c'],
        ['a', 'x', 'n', 'b', 'd'],
        ['a', 'x', 'x'],
      ].map((keys) => diff(base, strings(...keys))),
    );
    const merged = await applied(base, [adds, fills]);
    expect((await rowsIn(merged, 'a.tbl')).map(([, key]) => key).join('')).toBe('axnbcd');
    expect(merged.outcomes[1].warnings.map(({ problem }) => problem.code)).toEqual(['modRowsDisplaced']);
    expect(named(await applied(base, [adds, cuts]))).toEqual(['b modRowsFollow']);
  });

  test('a StarCraft label follows its string, which another mod’s has displaced', async () => {
    const base = {
      'rez/stat_txt.tbl': pack(u16(2, 6, 10), 'One\0Two\0'),
      'arr/weapons.dat': new Uint8Array(datLayoutOf('weapons').size),
    };
    async function mod(row, text) {
      const driver = await open(base);
      await editTable(driver, 'rez/stat_txt.tbl', { insert: [{ before: 2, cells: { 1: text } }] });
      await editTable(driver, 'arr/weapons.dat', { cells: [{ row, column: 1, text: '3' }] });
      return modOf(driver);
    }
    const merged = await applied(base, [await mod(0, 'Bow'), await mod(1, 'Axe')]);
    const strings = await rowsIn(merged, 'rez/stat_txt.tbl');
    expect(
      (await rowsIn(merged, 'arr/weapons.dat')).slice(0, 2).map(([, label]) => strings[label - 1][1]),
    ).toEqual(['Bow', 'Axe']);
  });
});

describe('object data', () => {
  const map = (...objects) => mapOf({ 'war3map.w3u': objectData(2, ...objects) });
  const GUARD = ['hfooh000', change('uhpm', 100)];
  const mod = (...objects) => diff(map(GUARD), map(...objects));
  const fieldsIn = async (driver) =>
    (await rowsIn(driver, 'war3map.w3u')).map(
      ([id, , base, field, value]) => `${id} ${base} ${field} ${value}`,
    );

  test('merges by object and field', async () => {
    const mods = [
      await mod(['hpea', change('uhpm', 5)], [...GUARD, change('ugol', 7)]),
      await mod(['hpea', change('ugol', 6)], ['hfooh000', change('uhpm', 200)], ['hknih001']),
    ];
    expect(await fieldsIn(await applied(map(GUARD), mods))).toEqual([
      'hpea hpea uhpm 5',
      'hpea hpea ugol 6',
      'h000 hfoo uhpm 200',
      'h000 hfoo ugol 7',
      'h001 hkni  ',
    ]);
  });

  test('two new objects of one id are one conflict, and never blend', async () => {
    const mods = [
      await mod(GUARD, ['hknih001', change('uhpm', 1)]),
      await mod(GUARD, ['hpeah001', change('ugol', 2)]),
    ];
    expect(named(await applied(map(GUARD), mods))).toEqual(['h001 modKeyTaken']);
    expect((await fieldsIn(await applied(map(GUARD), mods, { prefer: 'last' }))).slice(1)).toEqual([
      'h001 hpea ugol 2',
    ]);
  });

  test('an object that one mod removes and another adds to is a conflict, in either order', async () => {
    const mods = [await mod(), await mod([...GUARD, change('ugol', 7)])];
    expect(named(await applied(map(GUARD), mods))).toEqual(['h000 modRowGone']);
    expect(named(await applied(map(GUARD), mods.toReversed()))).toEqual(['h000 modRemovesChanged']);
  });

  test('long texts of two mods get a number each', async () => {
    const base = mapOf({
      'war3map.w3u': objectData(2, ['hfooh000', change('utub', 'a'), change('utip', 'b')]),
      'war3map.wts': wtsOf({ 1: 'Isle' }),
    });
    const texts = ['first ', 'second '].map((word) => word.repeat(400));
    const mods = [];
    for (const [row, text] of texts.entries()) {
      const driver = await open(base);
      await editTable(driver, 'war3map.w3u', { cells: [{ row, column: 4, text }] });
      mods.push(await modOf(driver));
    }
    expect((await rowsIn(await applied(base, mods), 'war3map.w3u')).map((cells) => cells[4])).toEqual(texts);
  });
});

describe('whole files', () => {
  const base = { 'a.bin': 'one', 'b.bin': 'two', 'c.bin': 'three' };

  test('follow the same rule, and are one step to undo', async () => {
    const modded = { 'a.bin': 'ONE', 'moved.bin': 'three', 'new.bin': 'four' };
    const mod = await diff(base, modded);
    expect(Object.keys(await folderOfMod(mod)).sort()).toEqual([
      'files/.gitattributes',
      'files/a.bin',
      'files/new.bin',
      'reliquary-mod.json',
    ]);
    const result = await applied(base, [mod]);
    expect(await result.contents()).toEqual(modded);
    await result.edit({ kind: 'undo' });
    expect(result.changes()).toEqual([]);
    expect((await applied(modded, [mod])).outcomes).toMatchObject([{ present: 5, files: [], conflicts: [] }]);
    expect(named(await applied({ 'a.bin': '1', 'b.bin': '2', 'c.bin': '3', 'new.bin': '4' }, [mod]))).toEqual(
      [
        'a.bin modFileDiffers',
        'b.bin modDeletesChanged',
        'c.bin modDeletesChanged',
        'moved.bin modCopyDiffers',
        'new.bin modFileExists',
      ],
    );
  });

  test('a renamed file is never lost, whoever has changed it', async () => {
    const { 'c.bin': moved, ...rest } = base;
    const edited = { ...base, 'c.bin': 'THREE' };
    const [edits, renames] = [await diff(base, edited), await diff(base, { ...rest, 'd.bin': moved })];
    const contents = async (archive, mods, prefer) => (await applied(archive, mods, { prefer })).contents();
    expect(await contents(base, [edits, renames], 'last')).toEqual({ ...rest, 'd.bin': 'three' });
    expect(await contents(base, [await diff(base, rest), renames])).toEqual({ ...rest, 'd.bin': 'three' });
    expect(await contents(edited, [renames], 'last')).toEqual({ ...rest, 'd.bin': 'THREE' });
    expect(await contents(edited, [renames], 'first')).toEqual(edited);
    expect(named(await applied(rest, [renames]))).toEqual(['d.bin modCopyGone']);
  });

  test('a table that one mod deletes comes back if the one that edits it wins', async () => {
    const rows = PETS.with(0, 'cat|4|2');
    const mods = [await diff(BASE, { 'other.bin': 'stays' }, 'A'), await petMod(rows)];
    const kept = await applied(BASE, mods, { prefer: 'first' });
    expect([named(kept), kept.conflicts[0].heldBy]).toEqual([['pets.tsv modFileGone'], 'A']);
    expect(await kept.contents()).toEqual({ 'other.bin': 'stays' });
    expect(await (await applied(BASE, mods, { prefer: 'last' })).contents()).toEqual(pets(...rows));
  });

  test('a merged view tells the hidden changes from the hidden copies', async () => {
    const original = await open(base);
    const lower = await openBeside(original, { ...base, 'a.bin': 'ONE', 'b.bin': 'TWO', 'n.bin': '1' });
    const upper = await openBeside(original, { ...base, 'b.bin': 'TWO', 'c.bin': '3', 'n.bin': '2' });
    const order = [original, lower, upper].map(({ opened }) => opened.id);
    const { id } = await original.call('merge', { id: 'merged', order });
    const counts = await original.call('hiddenCounts', { id });
    expect(counts.map(({ count, changed }) => [count, changed])).toEqual([
      [4, 2],
      [3, undefined],
    ]);
  });

  test('a nameless file is replaced by its hashes, and a new one is named as left out', async () => {
    const nameless = (files) => archiveOf(files, { listfile: false });
    const original = await open(nameless({ 'q7.bin': 'one' }));
    const modded = await openBeside(original, nameless({ 'q7.bin': 'ONE', 'z9.bin': 'new' }));
    const { mod, leftOut } = await modded.call('makeMod', { base: original.opened.id });
    expect(leftOut.map(({ problem }) => problem.code)).toEqual(['modNeedsName']);
    expect(await (await applied({ 'q7.bin': 'one' }, [mod])).contents()).toEqual({ 'q7.bin': 'ONE' });
  });

  test('names that a disk would mix up, or Git would obey, get files of their own', async () => {
    const modded = {
      ...base,
      x: '1',
      'x/y.bin': '2',
      'a?.bin': '3',
      'a*.bin': '4',
      con: '5',
      '.hooks/z': '6',
      'Ä.bin': '7',
      'ä.bin': '8',
    };
    const mod = await diff(base, modded);
    expect(Object.keys(await folderOfMod(mod)).filter((path) => /[?*]|\/con$|\/\.hooks/.test(path))).toEqual(
      [],
    );
    expect(Object.values(await (await applied(base, [mod])).contents()).sort()).toEqual(
      Object.values(modded).sort(),
    );
  });

  test('an archive that lies over its base deletes nothing', async () => {
    const original = await open(base);
    const { mod } = await (
      await openBeside(original, { 'a.bin': 'ONE' })
    ).call('makeMod', { base: original.opened.id, keepsMissing: true });
    expect([...differencesIn(mod)]).toEqual([{ kind: 'replaced', path: 'a.bin' }]);
  });

  test('a map’s list of imports is left out, and made anew of both mods’ files', async () => {
    const map = mapOf({ 'war3map.wtg': 'triggers', 'war3map.imp': u32(1, 0) });
    const mods = [];
    for (const path of ['a.bin', 'b.bin']) {
      const driver = await open(map);
      await driver.add({ [path]: path });
      mods.push(await diff(map, await driver.save()));
    }
    expect(mods.map(({ entries }) => entries.map(({ path }) => path))).toEqual([['a.bin'], ['b.bin']]);
    expect((await (await applied(map, mods)).contents())['war3map.imp']).toMatch(/a\.bin.*b\.bin/s);
  });
});

describe('a translation', () => {
  const script = (...texts) =>
    `function main takes nothing returns nothing\n${texts.map((text) => `call BJDebugMsg("${text}")\n`).join('')}endfunction\n`;
  const names = (...numbers) =>
    objectData(2, ...numbers.map((number, at) => [`hfooh00${at}`, change('unam', `TRIGSTR_00${number}`)]));
  const FIRST = mapOf(
    {
      'war3map.wts': wtsOf({ 1: 'Guard', 2: 'Guard', 3: 'Farewell', 4: 'Old quest' }),
      'war3map.w3u': names(1, 2),
      'war3map.j': script('Welcome'),
    },
    'Isle v1.0',
  );
  const LATER = mapOf(
    {
      'war3map.w3e': 'new ground',
      'war3map.wts': wtsOf({ 1: 'Farewell', 2: 'New quest', 5: 'Guard', 6: 'Guard', 7: 'Farewell' }),
      'war3map.w3u': names(6, 5),
      'war3map.j': script('Hurry', 'Welcome'),
    },
    'Isle v1.1',
  );
  const WORDS = {
    'war3map.wts#1': '卫兵',
    'war3map.wts#2': '守卫',
    Farewell: '再会',
    'Old quest': '旧任务',
    Welcome: '欢迎',
  };
  async function translated(words, archive = FIRST) {
    const driver = await open(archive, 'Isle.w3x');
    for (const { id, original, path, key } of (await driver.call('listTexts')).rows) {
      const text = words[id] ?? words[original];
      if (text) await driver.edit({ kind: 'texts', changes: [{ path, key, text }] });
    }
    return driver;
  }
  const ways = {
    'from pending changes': (driver) => modOf(driver),
    'from two archives': async (driver) => diff(FIRST, await driver.save()),
  };

  test.for(Object.keys(ways))('made %s applies to a later version, and lists what is left', async (way) => {
    const result = await applied(LATER, [await ways[way](await translated(WORDS))]);
    expect(await result.text('war3map.wts')).toBe(
      wtsOf({ 1: '再会', 2: 'New quest', 5: '守卫', 6: '卫兵', 7: '再会' }),
    );
    expect(await result.text('war3map.j')).toBe(script('Hurry', '欢迎'));
    const [{ unplaced, untranslated, conflicts }] = result.outcomes;
    expect([unplaced, untranslated].map((texts) => texts.map(({ text }) => text))).toEqual([
      ['Old quest'],
      ['Isle v1.1', 'New quest', 'Hurry'],
    ]);
    expect(conflicts).toEqual([]);
  });

  test('conflicts with another of the same text, and carries the title', async () => {
    const mods = [
      await modOf(await translated({ ...WORDS, title: '岛' })),
      await modOf(await translated({ Farewell: '再见', Welcome: '欢迎' })),
    ];
    const result = await applied(FIRST, mods, { prefer: 'first' });
    expect(result.conflicts).toMatchObject([
      { path: 'war3map.wts', cells: [{ was: 'Farewell', first: '再会', last: '再见' }] },
    ]);
    expect([result.opened.newTitle, result.outcomes[1].present]).toEqual(['岛', 1]);
  });

  test('of a StarCraft map goes by the texts, not by their slots', async () => {
    const map = (ids, ...texts) =>
      archiveOf({
        'staredit/scenario.chk': pack(
          chkSection('VER ', u16(205)),
          chkStrings('STR ', ...texts),
          chkSection('SPRP', u16(...ids)),
        ),
      });
    const mod = await modOf(
      await translated(
        { Dunes: 'Duenen', 'Hold the pass': 'Halte den Pass' },
        map([1, 2], 'Dunes', 'Hold the pass'),
      ),
    );
    const result = await applied(map([3, 1], 'Hold the pass', 'Unused', 'Dunes'), [mod]);
    expect((await rowsIn(result, 'staredit/scenario.chk')).map(([, text]) => text).slice(0, 2)).toEqual([
      'Duenen',
      'Halte den Pass',
    ]);
  });

  test('of a campaign’s map is recorded inside that map', async () => {
    const campaign = (map) => archiveOf({ 'war3campaign.w3f': 'campaign', 'One.w3x': map });
    const mod = await modOf(await translated(WORDS, campaign(FIRST)));
    expect(Object.keys(await folderOfMod(mod))).toContain('inner/One.w3x/texts/war3map.wts.jsonl');
    const saved = await (await applied(campaign(LATER), [mod])).contents();
    const inner = await contentsOf(Buffer.from(saved['One.w3x'], 'latin1'));
    expect(Buffer.from(inner['war3map.j'], 'latin1').toString()).toBe(script('Hurry', '欢迎'));
  });

  test('is refused by another map, and by another game’s archive', async () => {
    const mod = await modOf(await translated(WORDS));
    const other = mapOf(
      { 'war3map.w3e': 'other ground', 'war3map.wts': wtsOf({ 1: 'Farewell' }), 'war3map.j': script() },
      'Tower',
    );
    await expect(applied(other, [mod])).rejects.toThrow('is a mod for Isle.w3x. base.mpq is another archive');
    await expect(applied({ 'data/global/excel/armor.txt': 'name' }, [mod])).rejects.toThrow(
      'another game (Warcraft III)',
    );
  });
});

test('an archive that is given as a mod is not called a damaged zip', async () => {
  await expect(readZipped(archiveOf(BASE))).rejects.toThrow('no mod file');
});

test('a mod for one archive is refused by another of the same game', async () => {
  await expect(applied({ 'music.bin': 'la' }, [await petMod(PETS.slice(1))])).rejects.toThrow(
    'another archive',
  );
});

test('someone who attends sees the outcome, and is asked again where a choice brings another conflict', async () => {
  const mods = [
    await petMod(PETS.with(0, 'cat|4|1')),
    await petMod(PETS.with(0, 'cat|4|2')),
    await petMod(PETS.with(0, 'cat|4|1')),
  ];
  const [driver, seen] = [await open(BASE), []];
  async function reviewMods(outcomes) {
    const conflicts = outcomes.flatMap((outcome) => outcome.conflicts);
    seen.push([conflicts.length, driver.changes()]);
    return Object.fromEntries(conflicts.map(({ key }) => [key, 'last']));
  }
  await driver.edit({ kind: 'mods', mods }, { attendant: { reviewMods } });
  expect(seen).toEqual([
    [1, []],
    [2, []],
  ]);
  expect((await driver.contents())['pets.tsv']).toContain('cat\t4\t1\r');
});

test('a mod goes on top of pending changes, and keeps them', async () => {
  const driver = await open(BASE);
  await editTable(driver, 'pets.tsv', { insert: [{ before: 0, cells: { 0: 'owl' } }] });
  await driver.add({ 'mine.bin': 'mine' });
  await driver.edit({
    kind: 'mods',
    mods: [await diff(BASE, { ...pets(...PETS.with(1, 'dog|3|12')), 'theirs.bin': 'theirs' })],
  });
  expect(await driver.contents()).toEqual({
    ...pets('owl||', ...PETS.with(1, 'dog|3|12')),
    'mine.bin': 'mine',
    'theirs.bin': 'theirs',
  });
});
