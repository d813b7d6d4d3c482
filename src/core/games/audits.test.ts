// Mistakes planted in the games' archives. Each must be the only new finding.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refOf, testJob } from '../../testing/archives';
import { pack, u16, u32 } from '../../testing/bytes';
import { corpusArchives } from '../../testing/corpus';
import { lacksShared, sharedPath } from '../../testing/environment';
import { seededRandom } from '../../testing/random';
import { inEnglish } from '../base/problems';
import { buildHashedGdf } from '../containers/gdf-hashed/fixtures';
import { buildMpq } from '../containers/mpq/fixtures';
import { chkSection, chkStrings, trigger } from '../filetypes/chk/fixtures';
import { buildEnt } from '../filetypes/ent/fixtures';
import { m2Files } from '../filetypes/m2/fixtures';
import { datLayoutOf } from '../filetypes/starcraft-dat/layouts';
import { tblOf } from '../filetypes/tbl/fixtures';
import { filesOf, openInWorkspace } from '../workspace/fixtures';
import { openAside } from '../workspace/sides';

const real = (path) => readFileSync(sharedPath('corpus', path));
const entriesOf = (files) =>
  Object.entries(files).map(([path, data]) => ({ name: path.replaceAll('/', '\\'), data }));
const mpqOf = (files) => buildMpq({ files: entriesOf(files) });
const lineOf = ({ level, problem, at = {} }) =>
  [level, problem.code, at.path, at.row, at.column].filter(Boolean).join(' ');

async function open(name, bytes, others = {}) {
  const mod = await openInWorkspace(bytes, { name });
  for (const [other, files] of Object.entries(others))
    await mod.workspace.open(refOf(mpqOf(files)), { name: other });
  const check = (options) => mod.call('check', options);
  return {
    ...mod,
    check,
    lines: async (options) => (await check(options)).map(lineOf),
    put: (files) => mod.edit({ kind: 'add', folder: '', asIs: true, files: filesOf(files) }),
    remove: (path) => mod.edit({ kind: 'delete', files: [mod.idOf(path)] }),
    /** The new findings, which must be the same once it is saved and compared with its original. */
    async found() {
      const [pending, saved] = [await this.lines(), await open(name, await mod.save(), others)];
      const base = await openAside(refOf(bytes), name, saved.workspace.pooled(testJob()), mod.opened.game);
      expect((await saved.lines({ base })).sort()).toEqual(pending.toSorted());
      return pending;
    },
    async mend() {
      await mod.edit((await check())[0].remedy.edit);
      expect(await this.lines()).toEqual([]);
    },
  };
}

function setDat(mod, table, row, heading, value) {
  const column = datLayoutOf(table).columns.findIndex(({ name }) => name === heading) + 1;
  const edit = { kind: 'table', cells: [{ row, column, text: String(value) }] };
  return mod.edit({ kind: 'content', file: mod.idOf(`arr/${table}.dat`), edit });
}

describe.skipIf(lacksShared)('real archives', () => {
  test.for(corpusArchives('mpq').filter(({ name }) => /^(sc1|wow)/.test(name)))(
    '$name draws no error',
    async ({ name, bytes }) => {
      const lines = await (await open(name, bytes)).lines({ all: true });
      expect(lines.filter((line) => line.startsWith('error'))).toEqual([]);
    },
  );

  const random = seededRandom(24);
  const someRow = (count) => Math.floor(random() * count);

  test.for([
    ['units', someRow(100), 'sight', 12, 'error sightTooLong', true],
    ['units', someRow(100), 'buildTime', 0, 'error zeroTime', true],
    ['units', someRow(100), 'subunit1', 0, 'error noSubunit'],
    ['units', someRow(100), 'portrait', 150, 'error talkingPortrait', true],
    ['units', someRow(100), 'portrait', 220, 'warning indexPastEnd'],
    ['units', someRow(100), 'flingy', 209, 'warning indexPastEnd'],
    ['units', someRow(100), 'airWeapon', 131, 'warning indexPastEnd'],
    ['weapons', someRow(100), 'cooldown', 0, 'error zeroTime', true],
    ['weapons', someRow(100), 'label', 9000, 'warning indexPastEnd'],
    ['upgrades', someRow(15), 'time', 0, 'error zeroTime', true],
    ['techdata', someRow(44), 'icon', 390, 'warning indexPastEnd'],
    ['flingy', someRow(200), 'sprite', 517, 'warning indexPastEnd'],
  ])('StarCraft: %s, row %i, %s of %i', async ([table, row, column, value, said, hasFix]) => {
    const mod = await open('patch_rt.mpq', real('mpq/sc1-patch-rt-locales.mpq'));
    await setDat(mod, table, row, column, value);
    expect(await mod.found()).toEqual([`${said} arr/${table}.dat ${row + 1} ${column}`]);
    if (hasFix) await mod.mend();
  });

  test('StarCraft: the game’s other tables are sound, and a string is not checked without its file', async () => {
    const names = ['images', 'mapdata', 'orders', 'portdata', 'sfxdata', 'sprites'];
    const tables = Object.fromEntries(names.map((name) => [`arr/${name}.dat`, real(`data/dat/${name}.dat`)]));
    const others = { 'StarDat.mpq': { 'arr/images.tbl': real('assets/sc1/pyms-images.tbl') } };
    const mod = await open('patch_rt.mpq', mpqOf(tables), others);
    expect((await mod.lines({ all: true })).filter((line) => !line.startsWith('notChecked'))).toEqual([]);
    await setDat(mod, 'images', 7, 'grp', 5000);
    await setDat(mod, 'sfxdata', 9, 'file', 5000);
    expect(await mod.found()).toEqual([
      'warning indexPastEnd arr/images.dat 8 grp',
      'notChecked indexUnchecked arr/sfxdata.dat 10 file',
    ]);
  });

  const SCENARIO = 'staredit/scenario.chk';

  test.for(['sc1-lost-temple.scm', 'sc1-endwar-stereo-wavs.scx'])(
    'StarCraft: sections of %s',
    async (name) => {
      const mod = await open(name, real(`mpq/${name}`));
      const chk = Buffer.from(await mod.read(SCENARIO));
      const at = chk.indexOf('OWNR\x0c\0\0\0');
      const withOwners = (...sections) => ({
        [SCENARIO]: pack(chk.subarray(0, at), sections, chk.subarray(at + 20)),
      });
      const short = chkSection('OWNR', new Uint8Array(11));
      await mod.put(withOwners(short));
      expect(await mod.found()).toEqual([`error sectionMisfits ${SCENARIO}`]);
      await mod.put(withOwners());
      expect(await mod.found()).toEqual([`warning sectionsLacking ${SCENARIO}`]);
      await mod.put(withOwners(chk.subarray(at, at + 20), short));
      expect(await mod.found()).toEqual([]);
      await mod.remove(SCENARIO);
      expect(await mod.lines()).toEqual([`error noScenario ${SCENARIO}`]);
    },
  );

  test('StarCraft: a sound that a trigger plays', async () => {
    const mod = await open('a.scm', real('mpq/sc1-race-of-death-mono-wavs.scm'));
    const { path } = mod.opened.items.find((item) => item.path.endsWith('.wav'));
    await mod.remove(path);
    expect(await mod.found()).toEqual([`warning namedFileGone ${SCENARIO}`]);
    expect(inEnglish((await mod.check())[0].problem)).toContain(path);
    await mod.mend();
  });

  const TABLES = [
    'CharBaseInfo',
    'CharStartOutfit',
    'ChrClasses',
    'ChrRaces',
    'Map',
    'SpellRange',
    'TaxiNodes',
  ];
  const dbcsOf = (build) =>
    Object.fromEntries(
      TABLES.map((name) => [`DBFilesClient/${name}.dbc`, real(`data/dbc/${build}/${name}.dbc`)]),
    );

  test.for(['1.12.1.5875', '3.3.5.12340'])('WoW: a repeated id in each table of %s', async (build) => {
    const tables = dbcsOf(build);
    expect(await (await open('patch-2.MPQ', mpqOf(tables))).lines({ all: true })).toEqual([]);
    for (const [path, bytes] of Object.entries(tables).slice(1)) {
      const mod = await open('patch-2.MPQ', mpqOf(tables));
      const row = 1 + someRow(bytes.readUInt32LE(4) - 1);
      bytes.copy(bytes, 20 + row * bytes.readUInt32LE(12), 20, 24);
      await mod.put({ [path]: bytes });
      expect(await mod.found()).toEqual([`warning idRepeats ${path} ${row + 1} 0 (int)`]);
    }
  });

  test('WoW: a table of another build', async () => {
    const [path, wrath, classic] = ['DBFilesClient/Map.dbc', dbcsOf('3.3.5.12340'), dbcsOf('1.12.1.5875')];
    const patch = real('mpq/wow-335-mod-patch-y.MPQ');
    for (const [mod, said] of [
      [await open('locale-enUS.MPQ', mpqOf(wrath)), 'error shapeChanged'],
      [await open('patch-Y.MPQ', patch, { 'locale-enUS.MPQ': wrath }), 'error shapeChanged'],
      [await open('patch-Y.MPQ', patch), 'notChecked shapeUnchecked'],
    ]) {
      await mod.put({ [path]: classic[path] });
      expect(await mod.found()).toEqual([`${said} ${path}`]);
    }
  });

  test('WoW: a model without its skin', async () => {
    const path = 'Creature/Tank/tank.m2';
    const files = {
      [path]: real('models/m2/tank/tank.m2'),
      'Creature/Tank/tank00.skin': real('models/m2/tank/tank00.skin'),
    };
    const mod = await open('patch-X.MPQ', mpqOf(files));
    await mod.remove('Creature/Tank/tank00.skin');
    expect(await mod.found()).toEqual([`warning namedFileGone ${path}`]);
  });

  test('梦幻古龙: imported tables and sprites', async () => {
    const mod = await open('Data.gdf', real('gulong/AntiHack_old.gdf'));
    const { path } = mod.opened.items.find((item) => item.path.endsWith('.ent'));
    await mod.put({
      'Data/CSV/Faction.csv': real('gulong/Faction.csv').subarray(3),
      'Data/CSV/MixShop0001.csv': real('gulong/MixShop0001.csv'),
      [path]: buildEnt({ type: 4, actions: { 0: [{ picture: [0, 0, 1025, 1, new Uint8Array(4100)] }] } }),
    });
    expect((await mod.found()).sort()).toEqual([
      `error entFrameTooLarge ${path}`,
      'error tableIncomplete Data/CSV/Faction.csv',
    ]);
  });
});

test('a trigger’s sound is missing only where no archive of the game could have it', async () => {
  const scenario = (...sounds) => ({
    'staredit/scenario.chk': pack(
      chkSection('VER ', u16(59)),
      chkStrings('STR ', 'staredit\\wav\\a.wav', 'sound\\Misc\\b.wav'),
      chkSection('TRIG', trigger(...sounds.map((id) => [8, 0, id]))),
    ),
  });
  const mod = await open('a.scm', mpqOf(scenario()));
  await mod.put(scenario(1, 2));
  expect(await mod.found()).toEqual([
    'warning namedFileMissing staredit/scenario.chk',
    'notChecked namedFileUnchecked staredit/scenario.chk',
  ]);
});

test.each([
  [227, 1, []],
  [228, 1, ['warning noSuchUnitType staredit/scenario.chk']],
  [0, 900, ['warning stringPastTable staredit/scenario.chk']],
])('a scenario with unit type %i and title %i', async (unit, title, expected) => {
  const scenario = (type, id) => ({
    'staredit/scenario.chk': pack(
      chkSection('VER ', u16(59)),
      chkSection('UNIT', u16(0, 0, 0, 0, type), new Uint8Array(26)),
      chkSection('SPRP', u16(id, 0)),
      chkStrings('STR ', 'Isle'),
    ),
  });
  const mod = await open('a.scm', mpqOf(scenario(1, 0)));
  await mod.put(scenario(unit, title));
  expect(await mod.found()).toEqual(expected);
});

describe('World of Warcraft', () => {
  const own = { 'Interface/a.txt': 'a', 'Interface/b.txt': 'b', 'Interface/c.txt': 'c' };

  test('a later patch hides files, and a change to one is new', async () => {
    const others = { 'patch-Z.MPQ': { 'Interface/a.txt': 'z', 'Interface/b.txt': 'z' }, 'patch-3.MPQ': own };
    const mod = await open('patch-X.MPQ', mpqOf(own), others);
    await mod.put({ 'Interface/a.txt': 'new', 'Interface/c.txt': 'new' });
    expect(await mod.found()).toEqual(['warning changeHidden Interface/a.txt']);
    expect(await mod.lines({ all: true })).toContain('warning fileHidden Interface/b.txt');
  });

  test('a table outside its folder', async () => {
    const mod = await open('patch-X.MPQ', mpqOf(own));
    await mod.put({ 'MyMod/DBFilesClient/Map.dbc': pack('WDBC', u32(1, 1, 4, 1, 7), 0) });
    expect(await mod.found()).toEqual(['warning tableMisplaced MyMod/DBFilesClient/Map.dbc']);
  });

  test('a new model’s skin is missing once the game’s archives are open', async () => {
    const stock = 'common common-2 expansion lichking patch patch-2 patch-3'
      .split(' ')
      .map((name) => [`${name}.MPQ`, own]);
    for (const [others, said] of [
      [{}, /^notChecked .*lichking\.MPQ/],
      [Object.fromEntries(stock), /^warning .*missing/],
    ]) {
      const mod = await open('patch-X.MPQ', mpqOf({ 'Creature/a.txt': 'a' }), others);
      await mod.put({ 'Creature/New.m2': m2Files('Creature/New', 264)['Creature/New.m2'] });
      const lines = (await mod.check()).map(({ level, problem }) => `${level} ${inEnglish(problem)}`);
      expect(lines.filter((line) => line.includes('New00.skin'))).toEqual([expect.stringMatching(said)]);
    }
  });
});

test('a 梦幻古龙 table’s old faults stay hidden, and its new ones have their fixes', async () => {
  const [path, head] = ['Data/localization.csv', '\ufeffMSG_KEY,MSG_CONTENT\nA,"a ""b"" c"\n'];
  const mod = await open('Data.gdf', buildHashedGdf({ files: entriesOf({ [path]: `${head}B,%s %d\n` }) }));
  await mod.put({ [path]: `${head}B,%d %s\n` });
  expect(await mod.found()).toEqual([`error wrongPlaceholders ${path} 2 MSG_CONTENT`]);
  for (const [cell, said] of [
    ['#Rred', 'error cellIsComment'],
    ['"say ""hi"" now"', 'warning quoteInCell'],
  ]) {
    await mod.put({ [path]: `${head}B,${cell}\n` });
    expect(await mod.found()).toEqual([`${said} ${path} 2 MSG_CONTENT`]);
    await mod.mend();
  }
});

test('a Diablo II text is warned of until it has a key', async () => {
  const path = 'data/local/lng/eng/patchstring.tbl';
  const mod = await open('patch_d2.mpq', mpqOf({ [path]: tblOf(['cap', '']) }));
  const type = (column, text) =>
    mod.edit({
      kind: 'content',
      file: mod.idOf(path),
      edit: { kind: 'table', cells: [{ row: 1, column, text }] },
    });
  await type(2, 'Fine hat');
  expect(await mod.found()).toEqual([`warning noKey ${path} 1 Key`]);
  await type(1, 'hat');
  expect(await mod.found()).toEqual([]);
});
