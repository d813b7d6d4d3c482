import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusArchive } from '../../../../testing/corpus';
import { lacksProgram, lacksShared, sharedPath } from '../../../../testing/environment';
import { seededRandom } from '../../../../testing/random';
import { readWithStormLib } from '../../../../testing/saving';
import { groupBy } from '../../../base/groupBy';
import { LAYOUTS } from '../../../filetypes/diablo2-bin/layouts';
import { archiveOf, openMod, pathOf, resolverOf, summaries, tblOf } from '../fixtures';
import { patchTable } from './patchTable';
import { TableFiles } from './tableFiles';
import { TableSet } from './tableSet';

const NAMES = {
  stock: 'd2-patch-stock-no-listfile.mpq',
  frosting: 'd2-mod-frosting-partial-listfile.mpq',
  korean: 'd2-mod-korean-stereo-wavs.mpq',
  old: 'd2-patch-109b.mpq',
  multires: 'd2-mod-multires.mpq',
};
const CODE_FILES = ['itemscode.bin', 'misscode.bin', 'skillscode.bin', 'skilldesccode.bin'];

const open = (name, others) => openMod(corpusArchive('mpq', NAMES[name]).bytes, others);

async function filesIn(name) {
  const mod = await open(name);
  const names = [...LAYOUTS.keys()].flatMap((table) => [`${table}.txt`, `${table}.bin`]);
  const files = {};
  for (const each of [...names, ...CODE_FILES, 'eng/patchstring.tbl']) files[each] = await mod.original(each);
  return Object.fromEntries(Object.entries(files).filter(([, bytes]) => bytes));
}

/** The notes' list of fields, which shares nothing with the compiler's. */
const noted = (kinds) =>
  readFileSync(sharedPath('formats', 'diablo2-bin-layouts.tsv'), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([, , kind, , offset]) => kinds.test(kind) && offset !== 'None')
    .map(([table, heading, kind, , offset, target]) => ({ table, heading, kind, offset: +offset, target }));

const recordSize = (bin) => (bin.length - 4) / bin.readUInt32LE(0);
const placeOf = (bin, record, offset) => 4 + record * recordSize(bin) + offset;

/** Stands in for the game's older archives. Its string tables hold the keys that these mods' records point to. */
function olderArchive(mods) {
  const keys = { 0: [], 20000: [] };
  for (const files of mods)
    for (const { table, heading, offset } of noted(/string key/)) {
      const lines = files[`${table}.txt`].toString('latin1').split('\r\n').slice(0, -1);
      const [header, ...rows] = lines
        .map((line) => line.split('\t'))
        .filter(([first]) => first !== 'Expansion');
      const column = header.findIndex((each) => each.toLowerCase() === heading);
      rows.forEach((cells, record) => {
        const id = files[`${table}.bin`].readUInt16LE(placeOf(files[`${table}.bin`], record, offset));
        if (column >= 0 && id !== 5382 && (id < 10_000 || id >= 20_000))
          keys[id - (id % 20_000)][id % 20_000] = cells[column];
      });
    }
  const [string, expansion] = Object.values(keys).map((sparse) =>
    tblOf(Array.from(sparse, (key) => key ?? '-')),
  );
  const small = ['bodylocs', 'colors', 'hiredesc', 'hitclass', 'playerclass', 'storepage', 'qualityitems'];
  return {
    ...Object.fromEntries(small.map((name) => [`${name}.bin`, mods.at(-1)[`${name}.bin`]])),
    'eng/string.tbl': string,
    'eng/expansionstring.tbl': expansion,
  };
}

const differences = (a, b) =>
  a.length === b.length
    ? [...a.keys()].filter((at) => a[at] !== b[at])
    : [`${a.length} and ${b.length} bytes`];

/** A table with its formulas in place of their offsets. */
function comparable(files, name) {
  const [bin, { codeFile }] = [Buffer.from(files[`${name}.bin`]), LAYOUTS.get(name)];
  const formulas = [];
  for (const { offset } of noted(/formula/).filter(({ table }) => table === name))
    for (let record = 0; record < bin.readUInt32LE(0); record++) {
      const [code, start] = [files[`${codeFile}.bin`], bin.readInt32LE(placeOf(bin, record, offset))];
      let end = start;
      while (start >= 0 && code[end]) end += 1 + ({ 1: 1, 4: 1, 5: 2, 7: 1, 8: 2, 9: 4 }[code[end]] ?? 0);
      formulas.push(start < 0 ? '' : code.toString('hex', start, end));
      bin.writeInt32LE(0, placeOf(bin, record, offset));
    }
  return Buffer.concat([bin, Buffer.from(formulas.join())]);
}

describe.skipIf(lacksShared)('the real tables', { timeout: 60_000 }, () => {
  test('come out of the stock texts byte for byte, but for one string that the stock patch got wrong', async () => {
    const [stock, frosting] = [await filesIn('stock'), await filesIn('frosting')];
    const tablesOf = (files) => new TableFiles(resolverOf(files));
    const sources = Object.entries(stock).filter(([name]) => !name.endsWith('.bin'));
    const now = new TableSet(
      tablesOf({ ...Object.fromEntries(sources), ...olderArchive([stock, frosting]) }),
      new TableSet(tablesOf({ 'npc.bin': stock['npc.bin'] })),
    );
    const made = Object.fromEntries(CODE_FILES.map((name) => [name, Buffer.alloc(0)]));
    async function addFormula({ codeFile }, code) {
      const file = made[`${codeFile}.bin`];
      made[`${codeFile}.bin`] = Buffer.concat([file, Buffer.from(code, 'latin1')]);
      return file.length;
    }
    for (const layout of LAYOUTS.values())
      if (stock[`${layout.source}.txt`])
        made[`${layout.name}.bin`] = await patchTable(layout, true, {
          now,
          changedTargets: new Map(),
          addFormula,
        });

    expect(Object.keys(made).filter((name) => stock[name])).toHaveLength(60 + CODE_FILES.length);
    const differing = Object.entries(made)
      .map(([name, bytes]) => [name, differences(bytes, stock[name] ?? frosting[name])])
      .filter(([, places]) => places.length > 0);
    const lilith = placeOf(stock['monstats.bin'], 707, 6);
    expect(differing).toEqual([['monstats.bin', [lilith, lilith + 1]]]);
  });

  test.for(['frosting', 'korean'])('of %s follow from its texts, put into the stock patch', async (name) => {
    const [stock, wanted] = [await filesIn('stock'), await filesIn(name)];
    const mod = await open('stock', { 'd2exp.mpq': olderArchive([stock, wanted]) });
    await mod.put(Object.fromEntries(Object.entries(wanted).filter(([file]) => !file.endsWith('.bin'))));
    expect(summaries(await mod.findings())).toEqual(['note tablesCompiled']);
    const derived = await mod.derived();
    expect(Object.keys(derived).length).toBeGreaterThan(3);
    const made = { ...stock, ...derived };
    const differing = [...LAYOUTS.keys()]
      .filter((table) => made[`${table}.bin`])
      .map((table) => [table, differences(comparable(made, table), comparable(wanted, table))])
      .filter(([, places]) => places.length > 0);
    const lilith = placeOf(stock['monstats.bin'], 707, 6);
    expect(differing).toEqual(name === 'frosting' ? [['monstats', [lilith, lilith + 1]]] : []);
  });

  describe.for(['stock', 'frosting', 'korean'])('of %s, with no other archive open,', (name) => {
    test('change only in the bytes of the numbers that were edited', async () => {
      const [mod, files, random] = [await open(name), await filesIn(name), seededRandom(name.length)];
      const pick = (list) => list[Math.floor(random() * list.length)];
      const expected = {};
      for (const [table, fields] of groupBy(noted(/^u\d+$/), ({ table }) => table)) {
        const source = table === 'leveldefs' ? 'levels' : table;
        // The stock text of monmode has none of its numbers.
        if (table === 'monmode' || !files[`${source}.txt`] || !files[`${table}.bin`]) continue;
        const bin = (expected[`${table}.bin`] = Buffer.from(files[`${table}.bin`]));
        await mod.change(source, ({ rows, get, set, recordOf }) => {
          const usable = fields.filter(
            ({ heading }) => get(1, heading) !== undefined && !/^(camt|treasureclass$)/.test(heading),
          );
          const { heading, kind, offset } = pick(usable);
          const row = pick([...rows.keys()].filter((each) => each > 0 && rows[each][0] !== 'Expansion'));
          const [at, size] = [placeOf(bin, recordOf(row), offset), kind.slice(1) / 8];
          const value = (bin.readUIntLE(at, size) + 1 + Math.floor(random() * 200)) % 256 ** size;
          set(row, { [heading]: value });
          bin.writeUIntLE(value, at, size);
        });
      }
      const derived = await mod.derived();
      expect(summaries(await mod.findings())).toEqual(['note tablesCompiled']);
      expect(Object.keys(derived)).toEqual(Object.keys(expected).sort());
      for (const [file, bytes] of Object.entries(expected))
        expect(differences(derived[file], bytes), file).toEqual([]);
    });

    test('grow by one record for a copied row', async () => {
      const [mod, files, random] = [await open(name), await filesIn(name), seededRandom(7)];
      const tables = [
        'charstats',
        'cubemain',
        'gems',
        'hireling',
        'magicprefix',
        'monequip',
        'setitems',
        'uniqueitems',
      ];
      const expected = {};
      for (const table of tables) {
        const record = await mod.change(table, ({ rows, copy, recordOf }) => {
          const usable = [...rows.keys()].filter((each) => each > 0 && rows[each][0] !== 'Expansion');
          const row = usable[Math.floor(random() * usable.length)];
          copy(row);
          return recordOf(row);
        });
        const bin = files[`${table}.bin`];
        const grown = Buffer.concat([
          bin,
          bin.subarray(placeOf(bin, record, 0), placeOf(bin, record + 1, 0)),
        ]);
        grown.writeUInt32LE(bin.readUInt32LE(0) + 1);
        expected[`${table}.bin`] = grown;
      }
      const derived = await mod.derived();
      expect(Object.keys(derived)).toEqual(Object.keys(expected));
      for (const [file, bytes] of Object.entries(expected))
        expect(differences(derived[file], bytes), file).toEqual([]);
    });
  });

  test('renumber the links to a table that gets a row in its middle', async () => {
    const [mod, files] = [await open('korean'), await filesIn('korean')];
    await mod.change('overlay', ({ copy }) => copy(1, { overlay: 'brand new' }, 11));
    const expected = {};
    for (const { table, offset } of noted(/link/).filter(({ target }) => target === 'overlay')) {
      const bin = (expected[`${table}.bin`] ??= Buffer.from(files[`${table}.bin`]));
      for (let record = 0; record < bin.readUInt32LE(0); record++) {
        const id = bin.readInt16LE(placeOf(bin, record, offset));
        if (id >= 10) bin.writeInt16LE(id + 1, placeOf(bin, record, offset));
      }
    }
    const { 'overlay.bin': overlay, ...others } = await mod.derived();
    expect(overlay.length).toBe(files['overlay.bin'].length + 132);
    expect(Object.keys(others)).toEqual(['missiles.bin', 'skills.bin', 'states.bin']);
    for (const [file, bytes] of Object.entries(expected))
      expect(differences(others[file], bytes), file).toEqual([]);
  });

  test('are left alone where a moved row is named by a table whose text is not open', async () => {
    const mod = await open('stock');
    await mod.change('properties', ({ copy }) => copy(1, { code: 'brand-new' }, 2));
    expect(await mod.derived()).toEqual({});
    const [doubt] = await mod.findings();
    expect(doubt).toMatchObject({
      level: 'error',
      problem: { values: { file: 'automagic.txt', archives: 'd2exp.mpq, d2data.mpq' } },
    });
  });

  test('of 1.09 are left alone', async () => {
    const mod = await open('old');
    await mod.change('gems', ({ set }) => set(1, { transform: 3 }));
    expect(await mod.derived()).toEqual({});
    expect(summaries(await mod.findings())).toEqual(['error olderGame gems.txt', 'note playLoose']);
  });

  test.skipIf(lacksProgram('smpq'))('are in the saved archive, as StormLib reads it', async () => {
    const mod = await open('stock');
    await mod.change('armor', ({ set }) => set(1, { cost: 0x01020304 }));
    const expected = await mod.original('armor.bin');
    expected.writeUInt32LE(0x01020304, 4 + 224);
    const path = pathOf('armor.bin');
    const read = await readWithStormLib(await mod.save(), [path.replaceAll('/', '\\')]);
    expect(differences(read.get(path), expected)).toEqual([]);
  });
});

describe.skipIf(lacksShared)('the audit of real archives', { timeout: 60_000 }, () => {
  test.for(Object.keys(NAMES))('finds no error in %s', async (name) => {
    expect((await (await open(name)).audit()).filter(({ level }) => level === 'error')).toEqual([]);
  });

  test.for([
    ['stock', ['warning cellNotCompiled monstats.txt 709 NameStr']],
    ['frosting', []],
    ['korean', []],
  ])('proves every table of %s', async ([name, expected]) => {
    const lines = summaries(await (await open(name)).audit());
    expect(lines.filter((line) => /NotCompiled|otherRecords/.test(line))).toEqual(expected);
  });

  /** Each plants a mistake in a row, or adds some, and gives the row where it must be found if that is another. */
  const cell = (cells) => (sheet, row) => sheet.set(row, cells);
  const MISTAKES = [
    ['uniqueitems', cell({ code: 'zzz' }), 'warning deadLink', 'code'],
    ['weapons', cell({ type: 'zzzz' }), 'warning deadLink', 'type'],
    ['weapons', cell({ ubercode: 'zzz' }), 'warning deadLink', 'ubercode'],
    ['monstats', cell({ TreasureClass1: 'Nowhere' }), 'warning deadLink', 'TreasureClass1'],
    ['monstats2', cell({ HDv: '"lit,zzz"' }), 'warning deadLink', 'HDv'],
    ['monpreset', cell({ Place: 'nobody' }), 'warning deadLink', 'Place'],
    ['setitems', cell({ par9: 'No Such Skill' }), 'warning deadLink', 'par9'],
    ['cubemain', cell({ 'input 7': 'zzz' }), 'warning deadLink', 'input 7'],
    ['cubemain', cell({ 'output c': '"rin,shiny"' }), 'warning unknownWord', 'output c'],
    ['treasureclassex', cell({ Item1: '"zzz,mul=2"' }), 'warning deadLink', 'Item1'],
    [
      'treasureclassex',
      ({ set, get }, row) => set(row, { Item1: get(row, 'Treasure Class') }),
      'warning classNotAbove',
      'Item1',
    ],
    ['armor', cell({ durability: 256 }), 'warning numberWraps', 'durability'],
    ['armor', cell({ cost: '1,500' }), 'warning notWholeNumber', 'cost'],
    ['armor', cell({ invfile: 'x'.repeat(32) }), 'warning cellCut', 'invfile'],
    ['skills', cell({ calc4: 'lvl*' }), 'warning formulaDropped', 'calc4'],
    ['skills', cell({ calc4: 'min(lvl,3' }), 'warning formulaMisread', 'calc4'],
    ['missiles', cell({ DmgCalc1: "skill('No Such Skill'.blvl)" }), 'warning unknownInFormula', 'DmgCalc1'],
    ['skilldesc', cell({ 'str name': 'noSuchKey' }), 'warning keyInNoTbl', 'str name'],
    ['uniqueitems', cell({ prop12: 'str', min12: 1, max12: 5000 }), 'warning pastSaveBits', 'max12'],
    ['levels', cell({ Vis7: 120 }), 'warning oneWayLevel', 'Vis7'],
    ['hireling', cell({ Id: 256 }), 'error hirelingId', 'Id'],
    ['hireling', cell({ NameFirst: 'Lilith', NameLast: 'Lilith' }), 'error hirelingNames', 'NameLast'],
    ['skills', cell({ Id: 999 }), 'warning commentColumn', 'Id'],
    ['itemstatcost', ({ set }) => (set(1, { CSvBits: 12 }), 1), 'warning savesSpoilt', 'CSvBits'],
    [
      'armor',
      ({ rows }, row) => void (rows[row][rows[0].lastIndexOf('mindam')] = '77'),
      'error secondColumn',
      'mindam',
    ],
    ['objects', ({ rows }, row) => void rows[row].push('1'), 'warning raggedRow'],
    ['overlay', ({ copy }, row) => copy(row), 'warning repeatedName', 'overlay'],
    ['misc', ({ copy }) => copy(1, { code: 'hax' }), 'warning repeatedKey', 'code'],
    [
      'magicsuffix',
      ({ rows }, row) => void rows.splice(row, 0, ...rows.splice(row + 1, 1)),
      'warning rowsMoved',
    ],
    ['difficultylevels', ({ copy }) => (copy(1), 0), 'error fixedRowCount'],
    ['superuniques', ({ set }, row) => (set(row, { hcIdx: 70 }), 0), 'error superUniqueMissing', 'hcIdx'],
    ['npc', ({ rows }) => ((rows[0][1] = 'buy mlut'), 0), 'error headingMisspelt', 'buy mlut'],
    ['setitems', ({ set }) => (set(7, { set: "Sigon's Complete Steel" }), 41), 'error setTooLarge', 'set'],
    [
      'states',
      ({ rows, copy }) => {
        while (rows.length <= 256) copy(1, { state: `state ${rows.length}` });
        return 256;
      },
      'error pastRowLimit',
    ],
  ];

  test.for(['stock', 'korean'])('finds each mistake planted in %s, and nothing else', async (name) => {
    const files = await filesIn(name);
    const mod = await open(name, { 'd2exp.mpq': archiveOf(olderArchive([files, await filesIn('korean')])) });
    // As the Problems panel does, whatever row it is in.
    const gistOf = ({ problem, at }) => JSON.stringify([problem.code, problem.values, at.path, at.column]);
    const known = (await mod.audit()).map(gistOf);
    const random = seededRandom(3);
    for (const [table, plant, finding, column] of MISTAKES) {
      const seeded = 3 + Math.floor(random() * 20);
      const row = (await mod.change(table, (sheet) => plant(sheet, seeded))) ?? seeded;
      const found = (await mod.audit()).filter((each) => !known.includes(gistOf(each)));
      expect
        .soft(summaries(found))
        .toEqual([[finding, `${table}.txt`, row, column].filter(Boolean).join(' ')]);
      await mod.edit({ kind: 'undo' });
    }
  });
});
