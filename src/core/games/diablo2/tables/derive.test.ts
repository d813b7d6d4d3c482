import { describe, expect, test } from 'vitest';
import { pack, u16, u32, zeros } from '../../../../testing/bytes';
import { inEnglish } from '../../../base/problems';
import { openArchive } from '../../..';
import { archiveOf, openMod, pathOf, summaries, tblOf, textOf } from '../fixtures';

// The records here are laid out by hand, from the notes on the format.

const table = (...records) => Buffer.from(pack(u32(records.length), ...records));
const NONE = 0xffff;

const monsterType = (id, equiv, singular) => pack(u16(id, equiv, NONE, NONE, singular, 0));
const modifier = (id, excluded, pick) => pack(u16(id), zeros(8), u16(excluded, NONE, pick), zeros(16));

const TYPES = [
  'type|equiv1|strsing|*note',
  'beast||Beast|',
  'Expansion|||',
  'wolf|Beast|Wolf|',
  'bat|beast|Wolf|',
];
const MOD = {
  'montype.txt': textOf(...TYPES),
  'montype.bin': table(monsterType(0, NONE, 77), monsterType(1, 0, 10_001), monsterType(2, 0, 10_001)),
  'monumod.txt': textOf('uniquemod|exclude1|cpick', 'fast|wolf|5', 'slow|beast|6', 'cold||7'),
  'monumod.bin': table(modifier(0, 1, 5), modifier(1, 0, 6), modifier(2, NONE, 7)),
  'eng/patchstring.tbl': tblOf(['Other', 'Wolf']),
  // Its size shows the game's version.
  'npc.bin': table(zeros(76)),
};

const found = async (mod) => summaries(await mod.findings());
const setPick = (mod, row, cpick) => mod.change('monumod', ({ set }) => set(row, { cpick }));
const EDITED = table(modifier(0, 1, 5), modifier(1, 0, 300), modifier(2, NONE, 7));

async function expectDoubt(mod, summary) {
  expect(await found(mod)).toEqual([`error ${summary}`, 'note playLoose']);
  expect(await mod.derived()).toEqual({});
}

describe('an edited table', () => {
  test('is saved with its records, which go again when the edit is undone', async () => {
    const mod = await openMod(MOD);
    await setPick(mod, 2, 300);
    expect(await mod.derived()).toEqual({ 'monumod.bin': EDITED });
    expect((await mod.contents())[pathOf('monumod.bin')]).toBe(EDITED.toString('latin1'));
    expect(summaries(await mod.review())).toEqual(['note tablesCompiled']);
    await mod.edit({ kind: 'undo' });
    expect(await mod.derived()).toEqual({});
  });

  test('changes no records where the game does not read the cell', async () => {
    const mod = await openMod(MOD);
    await mod.change('montype', ({ set }) => set(1, { '*note': 'mine' }));
    expect([await mod.derived(), await found(mod)]).toEqual([{}, []]);
  });

  const CLEAN = textOf('uniquemod|exclude1|cpick', 'fast|wolf|5', 'slow|beast|300', 'cold||7');
  test.for([
    ['line feeds', CLEAN.replaceAll('\r', '')],
    ['no last line break', CLEAN.trimEnd()],
    ['empty lines', `${CLEAN.replace('\r\nslow', '\r\n\r\nslow')}\r\n`],
    ['a byte order mark', `\xef\xbb\xbf${CLEAN}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    [
      'other columns and case',
      textOf('CPICK|x|UniqueMod|Exclude1', '5||fast|WOLF', '300||slow|beast', '7||cold'),
    ],
  ])('gives the same records with %s', async ([, text]) => {
    const mod = await openMod(MOD);
    await mod.put({ 'monumod.txt': text });
    expect(await mod.derived()).toEqual({ 'monumod.bin': EDITED });
  });

  test.for([CLEAN.replaceAll('\t', ','), `My mod\r\n${CLEAN}`, textOf('uniquemod|cpick')])(
    'is refused as %j',
    async (text) => {
      const mod = await openMod(MOD);
      await mod.put({ 'monumod.txt': text });
      await expectDoubt(mod, 'notATable monumod.txt');
    },
  );

  test('gets its records from another open archive', async () => {
    const mod = await openMod({ 'npc.txt': textOf('npc', 'x') }, { 'd2exp.mpq': MOD });
    await mod.put({ 'monumod.txt': CLEAN });
    expect(await mod.derived()).toEqual({ 'monumod.bin': EDITED });
  });

  test('is compiled whole where the archive had only its records', async () => {
    const { 'monumod.txt': older, ...rest } = MOD;
    const mod = await openMod(rest, { 'd2exp.mpq': { 'monumod.txt': older.replace(/cold.*\r\n/, '') } });
    await mod.put({ 'monumod.txt': CLEAN });
    expect(await mod.derived()).toEqual({ 'monumod.bin': EDITED });
  });
});

describe('rows that move', () => {
  const LINKING = 'automagic magicprefix magicsuffix gems runes sets setitems uniqueitems monstats'.split(
    ' ',
  );
  const others = Object.fromEntries(LINKING.map((name) => [`${name}.bin`, table()]));
  const insert = (mod) => mod.change('montype', ({ copy }) => copy(1, { type: 'fox' }, 2));

  test('take the links of other tables with them', async () => {
    const mod = await openMod({ ...MOD, ...others });
    await insert(mod);
    expect(await mod.derived()).toEqual({
      'montype.bin': table(
        monsterType(0, NONE, 77),
        monsterType(1, NONE, 77),
        monsterType(2, 0, 10_001),
        monsterType(3, 0, 10_001),
      ),
      'monumod.bin': table(modifier(0, 2, 5), modifier(1, 0, 6), modifier(2, NONE, 7)),
    });
  });

  test('need the tables that may link to them, which a row at the end does not', async () => {
    const mod = await openMod(MOD);
    await mod.change('montype', ({ copy }) => copy(1, { type: 'owl' }));
    expect(Object.keys(await mod.derived())).toEqual(['montype.bin']);
    await insert(mod);
    await expectDoubt(mod, 'dependentNotOpen montype.txt');
  });

  test('include the items after a new weapon', async () => {
    const weapon = pack(zeros(128), 'axe ', zeros(292));
    const mod = await openMod({ 'weapons.txt': textOf('code', 'axe'), 'weapons.bin': table(weapon) });
    await mod.change('weapons', ({ copy }) => copy(1, { code: 'new' }));
    await expectDoubt(mod, 'dependentNotOpen weapons.txt');
  });
});

describe('a string key', () => {
  const nameOfBat = async (mod) => (await mod.derived())['montype.bin'].readUInt16LE(4 + 2 * 12 + 8);
  const rename = (mod, strsing) => mod.change('montype', ({ set }) => set(4, { strsing }));
  const BASE = { 'chi/string.tbl': tblOf(['-', 'Bat', 'Both']), 'chi/expansionstring.tbl': tblOf(['Both']) };

  test.for([
    ['Other', 10_000, {}],
    ['Beast', 77, {}],
    ['', 5382, {}],
    ['Bat', 1, BASE],
    ['Both', 20_000, BASE],
    ['bat', 5382, BASE],
  ])('%j gets the id %i', async ([key, id, base]) => {
    const mod = await openMod(MOD, { 'd2data.mpq': base });
    await rename(mod, key);
    expect(await nameOfBat(mod)).toBe(id);
  });

  test('that only a closed archive can explain stops every table, and offers the changed files loose', async () => {
    const mod = await openMod(MOD);
    await setPick(mod, 2, 300);
    await rename(mod, 'Bat');
    await expectDoubt(mod, 'targetNotOpen montype.txt 4 strsing');
    const [doubt, advice] = await mod.findings();
    expect(inEnglish(doubt.problem)).toMatch(/“Bat”.*string\.tbl.*d2data\.mpq/);
    expect(inEnglish(advice.problem)).toMatch(/data\\global\\excel.*-direct -txt/);
    expect(advice.looseFiles.sort()).toEqual([pathOf('montype.txt'), pathOf('monumod.txt')]);
  });

  test('is looked up in the archives that the library is given', async () => {
    const archive = await openArchive(archiveOf(MOD), { name: 'patch_d2.mpq' });
    await archive.write(pathOf('montype.txt'), MOD['montype.txt'].replace('beast\tWolf', 'beast\tBat'));
    const idAfter = async (options) => {
      const saved = await openArchive(await archive.save(options));
      return Buffer.from(await saved.read(pathOf('montype.bin'))).readUInt16LE(4 + 2 * 12 + 8);
    };
    expect(await idAfter()).toBe(10_001);
    expect(await idAfter({ with: [new File([archiveOf(BASE)], 'd2data.mpq')] })).toBe(1);
  });

  test('may be in one language only, also after the mod is opened again', async () => {
    const chinese = { 'chi/patchstring.tbl': tblOf(['Other', 'Wolf', 'Bat']) };
    const [adding, reopened] = [await openMod(MOD), await openMod({ ...MOD, ...chinese })];
    await adding.put(chinese);
    for (const mod of [adding, reopened]) {
      await rename(mod, 'Bat');
      expect(await nameOfBat(mod)).toBe(10_002);
    }
  });

  test('that a changed string table overrides gets its new id, and a translation changes none', async () => {
    const mod = await openMod({ ...MOD, 'fra/patchstring.tbl': tblOf(['Beast', 'Wolf']) });
    await mod.put({ 'fra/patchstring.tbl': tblOf(['Beast', 'Wolf', 'Unused']) });
    expect(await mod.derived()).toEqual({});
    await mod.put({ 'eng/patchstring.tbl': tblOf(['Other', 'Wolf', 'Beast']) });
    expect((await mod.derived())['montype.bin'].readUInt16LE(4 + 8)).toBe(10_002);
  });
});

describe('records that the opened text does not give', () => {
  const withRecords = (...records) => openMod({ ...MOD, 'monumod.bin': table(...records) });
  const stale = () => withRecords(modifier(0, 0, 99), modifier(1, 0, 6), modifier(2, NONE, 7));

  test('stay as they are beside an edited row', async () => {
    const mod = await stale();
    await setPick(mod, 2, 300);
    expect(await mod.derived()).toEqual({
      'monumod.bin': table(modifier(0, 0, 99), modifier(1, 0, 300), modifier(2, NONE, 7)),
    });
    expect(summaries(await mod.review())).toContain('warning staleKept monumod.txt');
  });

  test.for([
    ['a cell', [modifier(0, 1, 99), modifier(1, 0, 6), modifier(2, NONE, 7)]],
    ['a row', [modifier(0, 1, 5), modifier(1, 0, 6)]],
  ])('are told of when another table is compiled, if they lack %s', async ([, records]) => {
    const mod = await withRecords(...records);
    await mod.change('montype', ({ set }) => set(4, { equiv1: 'wolf' }));
    expect(summaries(await mod.review())).toContain('warning staleKept monumod.txt');
  });

  test('are not edited', async () => {
    const mod = await stale();
    await setPick(mod, 1, 300);
    await expectDoubt(mod, 'staleRow monumod.txt 1 exclude1');
  });

  test('are no hindrance to another table', async () => {
    const mod = await withRecords(modifier(0, 1, 5));
    await mod.change('montype', ({ copy }) => copy(1, { type: 'owl' }));
    expect(Object.keys(await mod.derived())).toEqual(['montype.bin']);
  });

  test.for([
    ['staleCount', [modifier(0, 1, 5)]],
    ['otherRecords', [zeros(36), zeros(36), zeros(36)]],
    ['otherRecords', [pack(u16(0, 9), modifier(0, 1, 5).slice(4)), modifier(1, 0, 6), modifier(2, NONE, 7)]],
  ])('are left alone as %s', async ([code, records]) => {
    const mod = await withRecords(...records);
    await setPick(mod, 2, 300);
    await expectDoubt(mod, `${code} monumod.txt`);
  });

  test('give no numbers to links', async () => {
    const mod = await openMod({ ...MOD, 'montype.txt': textOf(...TYPES, 'owl|||') });
    await mod.change('monumod', ({ set }) => set(3, { exclude1: 'owl' }));
    await expectDoubt(mod, 'targetStale monumod.txt 3 exclude1');
  });

  test('are missing altogether', async () => {
    const mod = await openMod({ 'armor.txt': textOf('name|cost', 'Cap|1') });
    await mod.change('armor', ({ set }) => set(1, { cost: 2 }));
    await expectDoubt(mod, 'nothingToProveOn armor.txt');
  });
});

describe('records that the user has taken over', () => {
  test('win, which is an error only where they disagree with the text', async () => {
    const mod = await openMod(MOD);
    await mod.put({ 'monumod.bin': EDITED });
    await setPick(mod, 2, 300);
    expect(await found(mod)).toEqual([]);
    await setPick(mod, 3, 8);
    expect(await found(mod)).toEqual(['error ownRecordsWin monumod.txt 3 cpick']);
    expect((await mod.contents())[pathOf('monumod.bin')]).toBe(EDITED.toString('latin1'));
  });

  test('are compared by what the opened records show, where a key cannot be looked up', async () => {
    const mod = await openMod(MOD);
    await mod.put({
      'montype.bin': table(monsterType(0, NONE, 77), monsterType(1, 0, 10_000), monsterType(2, 0, 10_001)),
    });
    await mod.change('montype', ({ set }) => (set(3, { strsing: 'Other' }), set(4, { strsing: 'Beast' })));
    expect(await found(mod)).toEqual(['error ownRecordsWin montype.txt 4 strsing']);
  });

  test('need no text, as when a compiled mod is brought in', async () => {
    const mod = await openMod(MOD);
    await mod.put({
      'montype.bin': table(monsterType(0, NONE, 10_002)),
      'monumod.bin': EDITED,
      'eng/patchstring.tbl': tblOf(['Other', 'Wolf', 'New']),
    });
    expect([await mod.derived(), await found(mod)]).toEqual([{}, []]);
  });

  test('do not bring the text in by being deleted', async () => {
    const mod = await openMod(MOD);
    await mod.remove('monumod.bin');
    expect(summaries(await mod.review())).toEqual(['warning recordsDeleted monumod.bin']);
    await setPick(mod, 2, 300);
    expect(summaries(await mod.review())).toEqual(['error recordsDeleted monumod.txt', 'note playLoose']);
    await expectDoubt(mod, 'recordsDeleted monumod.txt');
  });

  test('stay when their text is deleted, whatever an older archive has', async () => {
    const mod = await openMod(MOD, {
      'd2exp.mpq': { 'montype.txt': textOf('type', 'bat', 'wolf', 'beast') },
    });
    await mod.remove('montype.txt');
    await mod.change('monumod', ({ set }) => set(3, { exclude1: 'bat' }));
    expect(await mod.derived()).toEqual({
      'monumod.bin': table(modifier(0, 1, 5), modifier(1, 0, 6), modifier(2, 2, 7)),
    });
  });
});

test('a new formula goes at the end of its code file, and the others keep their places', async () => {
  const calc = (bin, row) => bin.readInt32LE(4 + row * 420 + 128);
  const text = textOf('Missile|SrvCalc1', 'a|lvl*2', 'b|', 'c|7');
  const base = {
    'skills.txt': textOf('skill', 's'),
    'skilldesc.txt': textOf('skilldesc', 'd'),
    'monstats.txt': textOf('id', 'm'),
    'states.txt': textOf('state', 's'),
  };
  const fresh = await openMod({ 'npc.bin': MOD['npc.bin'], 'misscalc.bin': table('par1', 'lvl '), ...base });
  await fresh.put({ 'missiles.txt': text });
  const made = await fresh.derived();
  expect([...made['misscode.bin']]).toEqual([4, 1, 7, 2, 18, 0, 7, 7, 0]);

  const mod = await openMod(await fresh.save());
  await mod.change('missiles', ({ set }) => set(1, { SrvCalc1: 'par1' }));
  const { 'missiles.bin': records, 'misscode.bin': code } = await mod.derived();
  expect([...code]).toEqual([...made['misscode.bin'], 4, 0, 0]);
  expect([0, 1, 2].map((row) => calc(records, row))).toEqual([9, -1, 6]);
  await mod.put({ 'misscode.bin': 'mine' });
  await expectDoubt(mod, 'formulasReplaced missiles.txt');
});

describe('the audit', () => {
  test('warns of records that a change has spoilt', async () => {
    const mod = await openMod(MOD);
    await mod.put({ 'monumod.bin': EDITED.subarray(0, 50) });
    expect(summaries(await mod.audit())).toEqual(['warning recordsSpoilt monumod.bin']);
  });

  test('does not repeat what the compiler has said', async () => {
    const mod = await openMod(MOD);
    await mod.change('montype', ({ set }) => set(4, { strsing: 'Bat' }));
    expect(summaries(await mod.review())).toEqual([
      'error targetNotOpen montype.txt 4 strsing',
      'note playLoose',
    ]);
  });

  test('names the string table that cannot be read', async () => {
    const mod = await openMod(MOD);
    await mod.put({ 'eng/patchstring.tbl': MOD['eng/patchstring.tbl'].slice(0, 30) });
    expect(inEnglish((await mod.audit())[0].problem)).toMatch(/^The tables need eng\/patchstring.tbl/i);
  });

  test('says which archive it needs, and knows what the opened records show', async () => {
    const mod = await openMod(MOD);
    expect(await mod.audit()).toEqual([]);
    await mod.change('montype', ({ set }) => (set(3, { strsing: 'Beast' }), set(4, { strsing: 'Bat' })));
    const findings = await mod.audit();
    expect(summaries(findings)).toEqual(['notChecked targetNotOpen montype.txt 4 strsing']);
    expect(inEnglish(findings[0].problem)).toMatch(/d2exp.mpq, d2data.mpq.*add it to patchstring.tbl/);
  });

  test.for([
    [{ 'monumod.bin': EDITED }, ['warning cellNotCompiled monumod.txt 2 cpick']],
    [{ 'monumod.bin': table() }, ['warning rowsNotCompiled monumod.txt']],
    [{ 'monumod.bin': table(zeros(9)) }, ['notChecked otherRecords monumod.txt']],
    [{ 'monumod.txt': MOD['monumod.txt'].trimEnd() }, ['warning notPlainText monumod.txt']],
    [{ 'cubeserver.txt': 'x' }, ['error serverTable cubeserver.txt']],
    [
      { 'treasureclassex.txt': textOf('Treasure Class|Picks', 'a|1', '|', 'b|1') },
      ['error classAfterEnd treasureclassex.txt 3 Treasure Class'],
    ],
  ])('finds %#', async ([files, expected]) => {
    expect(summaries(await (await openMod({ ...MOD, ...files })).audit())).toEqual(expected);
  });

  test('says one thing of a text that is no table', async () => {
    const mod = await openMod(MOD);
    await mod.put({ 'monumod.txt': MOD['monumod.txt'].replaceAll('\t', ',') });
    expect(summaries(await mod.audit())).toEqual(['error notATable monumod.txt']);
  });

  test('finds in a finished mod the edit whose records were deleted, though the original lists no names', async () => {
    const rest = Object.fromEntries(Object.entries(MOD).filter(([name]) => name !== 'monumod.bin'));
    const mod = await openArchive(
      archiveOf({ ...rest, 'monumod.txt': MOD['monumod.txt'].replace('6', '9') }),
    );
    expect(await mod.check({ base: archiveOf(MOD, { listfile: false }) })).toMatchObject([
      { level: 'error', message: expect.stringMatching(/^Without monumod.bin/) },
    ]);
  });

  test('finds a new row of nothing but tabs', async () => {
    const mod = await openMod(MOD);
    await mod.put({ 'monumod.txt': `${MOD['monumod.txt']}\t\t\r\n` });
    expect(summaries(await mod.audit())).toEqual(['warning blankRecord monumod.txt 4']);
  });

  test('finds base rows that are gone, and a column', async () => {
    const mod = await openMod(MOD);
    await mod.put({ 'monumod.txt': textOf('uniquemod|exclude1', 'fast|wolf', 'slow|beast') });
    expect(summaries(await mod.audit())).toEqual([
      'warning readColumnGone monumod.txt',
      'warning rowsRemoved monumod.txt',
    ]);
  });
});
