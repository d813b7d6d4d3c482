import { describe, expect, test } from 'vitest';
import { openArchive } from '..';
import { refOf, testJob } from '../../testing/archives';
import { corpusArchive, corpusArchives } from '../../testing/corpus';
import { lacksShared } from '../../testing/environment';
import { assetFixture } from '../../testing/files';
import { pick } from '../../testing/mutations';
import { randomBytes, seededRandom } from '../../testing/random';
import { inEnglish, problem } from '../base/problems';
import { BLIZZARD_J, COMMON_J, SOUND_JASS } from '../filetypes/script/fixtures';
import { samples as details } from '../filetypes/w3i/fixtures';
import { change } from '../filetypes/w3objects/fixtures';
import { warcraftMap } from '../games/warcraft3/fixtures';
import { findingLine, oldAmong } from '../operations/rules/findings';
import { words } from '../operations/rules/words';
import { archiveOf, HORN, modelWith, SCRIPT, unitsWith, workingMap } from './checking.fixtures';
import { openInWorkspace, Reviewer } from './fixtures';
import { facadeOf } from './jobs';

const brief = ({ level, problem, at = {} }) =>
  [level, problem.code, at.path, at.row, at.column, at.line].filter(Boolean).join(' ');
const found = async (archive, request) => (await archive.call('check', request)).map(brief);
const faults = async (archive, request) =>
  (await found(archive, request)).filter((line) => /^(error|warning)/.test(line));
const openMap = (files) => openInWorkspace(workingMap(files), { name: 'map.w3x' });
const put = (archive, files) => archive.import(files, { asIs: true });
const remove = (archive, path) => archive.edit({ kind: 'delete', files: [archive.idOf(path)] });
const rename = (archive, from, path) =>
  archive.edit({ kind: 'move', moves: [{ id: archive.idOf(from), path }] });
const openBeside = ({ workspace }, name, files) =>
  facadeOf(workspace).open({ ref: refOf(archiveOf(files)), name }, testJob());
const CUT_BLP = assetFixture('jpeg.blp').subarray(0, 100);
const BAD_SCRIPT = SCRIPT.replace('local string', 'local string string');

test('a working map draws nothing', async () => {
  expect(await faults(await openMap(), { all: true })).toEqual([]);
});

test.each([
  [{ 'war3map.j': BAD_SCRIPT }, /^error \w+ war3map.j 4$/],
  [
    { 'war3map.w3u': unitsWith(change('uico', 'Face.blp')) },
    /^warning namedFileMissing war3map.w3u 2 Value$/,
  ],
  [{ 'Flag.mdx': modelWith('Silk.blp') }, /^warning namedFileMissing Flag.mdx$/],
  [{ 'Cloth.blp': CUT_BLP }, /^error undecodable Cloth.blp$/],
  [{ 'Cloth.blp': assetFixture('rgba.png') }, /^error undecodable Cloth.blp$/],
  [{ 'Unused.blp': CUT_BLP }, /^warning undecodable Unused.blp$/],
  [{ 'war3map.w3u': unitsWith().subarray(0, 30) }, /^warning undecodable war3map.w3u$/],
  [{ 'Flag.mdx': randomBytes(300) }, /^warning undecodable Flag.mdx$/],
  [{ [HORN]: 'no sound' }, /^warning undecodable war3mapImported.Horn.wav$/],
  [{ 'Song.mp3': randomBytes(50_000) }, /^warning notThisFormat Song.mp3$/],
])('a mistake is the one new finding, until it is undone (%#)', async (files, expected) => {
  const map = await openMap();
  await put(map, files);
  expect(await found(map)).toEqual([expect.stringMatching(expected)]);
  expect((await map.review()).map(brief)).toEqual([expect.stringMatching(expected)]);
  await map.edit({ kind: 'undo' });
  expect(await found(map)).toEqual([]);
});

test('a deleted or renamed file is missed where it is named, and can be brought back', async () => {
  const map = await openMap();
  await remove(map, HORN);
  await rename(map, 'Cloth.blp', 'Other.blp');
  const findings = await map.call('check');
  expect(findings.map(brief)).toEqual([
    'warning namedFileGone war3map.j 4',
    'warning namedFileGone Flag.mdx',
  ]);
  expect(findings[0].target).toEqual({ id: map.opened.id, file: map.idOf('war3map.j') });
  await map.edit(findings[0].remedy.edit);
  expect(await found(map)).toEqual(['warning namedFileGone Flag.mdx']);
});

test('a path that the game may have is missing only once its archives are open', async () => {
  const map = await openMap();
  const icons = ['One', 'Two', 'Three'].map((name, at) =>
    change(['uico', 'ussi', 'uspa'][at], `UI\\${name}.blp`),
  );
  await put(map, { 'war3map.w3u': unitsWith(...icons) });
  await openBeside(map, 'War3.mpq', { 'UI\\One.blp': 'x' });
  await openBeside(map, 'other.w3x', { 'UI\\Two.blp': 'x' });
  expect((await map.call('check')).map(findingLine)).toEqual([
    'war3map.w3u, h000 ScoreScreenIcon, row 3, Value: Whether the game has UI/Two.blp was not checked: that needs War3x.mpq, War3Patch.mpq. The same goes for 1 more.',
  ]);
  for (const name of ['war3x.mpq', 'War3Patch.mpq']) await openBeside(map, name, { 'UI\\Three.blp': 'x' });
  expect(await found(map)).toEqual(['warning namedFileMissing war3map.w3u 3 Value']);
});

test('what the original had stays hidden when lines move or its file is renamed', async () => {
  const map = await openMap({ 'war3map.j': BAD_SCRIPT, 'Cut.blp': CUT_BLP });
  await map.type('war3map.j', `// A line more\n${BAD_SCRIPT}`);
  await rename(map, 'Cut.blp', 'Short.blp');
  expect(await found(map)).toEqual([]);
  const all = (await map.call('check', { all: true })).filter(({ level }) => level !== 'notChecked');
  expect(all.map(({ isOld, at }) => [isOld, at.path])).toEqual([
    [true, 'war3map.j'],
    [true, 'Short.blp'],
  ]);
  const { saved } = await map.call('save', {}, { deliver() {} });
  expect(saved.oldErrors).toBe(1);
});

test.each([
  [[10, 50], [10, 30, 51], 30],
  [[10, 50], [1, 110, 150], 1],
  [[10, 50], [110, 150, 300], 300],
  [[5], [5, 6], 6],
])('of equal findings in rows %j and then %j, the new one is in row %i', (before, now, row) => {
  const at = (rows) =>
    rows.map((each) => ({
      level: 'warning',
      problem: problem(words.undecodable),
      at: { path: 'a', row: each },
    }));
  const findings = at(now);
  const old = oldAmong(findings, at(before), (path) => path);
  expect(findings.filter((each) => !old.has(each))).toEqual(at([row]));
});

test('a fix that rewrites a file replaces it without a question', async () => {
  const map = await openMap();
  await put(map, { 'war3map.w3u': unitsWith(change('utub', 'long '.repeat(300))) });
  await map.type('war3map.wts', 'STRING 1\n{\nTyped\n}\nSTRING 2\n{\n}\nSTRING 3\n{\n}\n');
  const [{ remedy }] = await map.call('check');
  const attendant = new Reviewer();
  await map.edit(remedy.edit, { attendant });
  expect([attendant.reviews, await faults(map)]).toEqual([[], []]);
  expect(new TextDecoder().decode(await map.read('war3map.wts'))).toMatch(/Typed[^]*long long/);
});

test('a save looks into only so many files, and says so, until a check has read them', async () => {
  const map = await openMap();
  await put(
    map,
    Object.fromEntries(Array.from({ length: 230 }, (_, at) => [`${at}.wav`, assetFixture('8bit.wav')])),
  );
  expect((await map.review()).map(({ problem }) => inEnglish(problem))).toEqual([
    expect.stringMatching(/^30 files were not looked into/),
  ]);
  expect([await found(map), await map.review()]).toEqual([[], []]);
});

describe('a campaign', () => {
  const MAP = workingMap({ 'Flag.mdx': modelWith('Shared.blp') });
  const bytesWith = (map) =>
    archiveOf({
      'war3campaign.w3f': details['campaign.w3f'],
      'Shared.blp': assetFixture('jpeg.blp'),
      'Spare.blp': assetFixture('jpeg.blp'),
      'one.w3x': map,
    });
  const open = () => openInWorkspace(bytesWith(MAP), { name: 'story.w3n' });

  test('has the findings of its maps, and each map has its own', async () => {
    const campaign = await open();
    const map = await campaign.inner('one.w3x');
    await remove(map, HORN);
    expect(await found(map)).toEqual(['warning namedFileGone war3map.j 4']);
    const findings = await campaign.call('check');
    expect(findings.map(brief)).toEqual(['warning namedFileGone one.w3x/war3map.j 4']);
    expect((await campaign.review()).map(brief)).toEqual(findings.map(brief));
    await campaign.edit(findings[0].remedy.edit);
    expect(await found(campaign)).toEqual([]);
  });

  test('is missing a file that a map names, though that map is not open', async () => {
    const campaign = await open();
    await remove(campaign, 'Shared.blp');
    expect(await found(campaign)).toEqual(['warning namedFileGone one.w3x/Flag.mdx']);
    expect(campaign.workspace.archives).toHaveLength(1);
    expect(await found(await campaign.inner('one.w3x'))).toEqual(['warning namedFileGone Flag.mdx']);
  });

  test('compares a replaced map with the one that it had', async () => {
    const broken = workingMap({ 'Flag.mdx': modelWith('Shared.blp'), 'war3map.j': BAD_SCRIPT });
    const campaign = await open();
    await put(campaign, { 'one.w3x': broken });
    expect(await found(campaign)).toEqual([expect.stringMatching(/^error \w+ one.w3x.war3map.j 4$/)]);
    expect(await found(await campaign.inner('one.w3x'))).toEqual([
      expect.stringMatching(/^error \w+ war3map.j 4$/),
    ]);
    const finished = await openArchive(bytesWith(broken), { name: 'story.w3n' });
    expect(await finished.check({ base: bytesWith(MAP) })).toMatchObject([
      { path: 'one.w3x/war3map.j', line: 4 },
    ]);
  });

  test('counts what its maps name as used', async () => {
    const { unused } = await (await open()).call('weigh');
    expect(unused.files.map(({ path }) => path)).toEqual(['Spare.blp']);
  });
});

test('the library gives everything, or what a base lacks, and looks into the game’s archives', async () => {
  const base = workingMap({ 'Cut.blp': CUT_BLP });
  const draft = await openArchive(base, { name: 'map.w3x' });
  await draft.delete(HORN);
  await draft.rename('Cut.blp', 'Short.blp');
  const warnings = [];
  const mod = await openArchive(await draft.save({ onWarning: (text) => warnings.push(text) }), {
    name: 'mod.w3x',
  });
  const message = `${HORN} is named here, but has been deleted or renamed.`;
  expect(warnings).toEqual([`war3map.j, line 4: ${message}`]);
  expect(await mod.check({ base })).toEqual([{ level: 'warning', path: 'war3map.j', message, line: 4 }]);
  const paths = async (options) =>
    (await mod.check(options)).flatMap(({ level, path }) => (level === 'warning' ? path : []));
  expect(
    await paths({ with: [new File([archiveOf({ [HORN.replace('/', '\\')]: 'x' })], 'War3.mpq')] }),
  ).toEqual(['Short.blp']);
  expect((await paths()).sort()).toEqual(['Short.blp', 'war3map.j']);
});

test('the library looks names up in the game’s scripts as loose files', async () => {
  const script = SOUND_JASS.replace('HealBJ(5)', 'Hurt(5)');
  const map = await openArchive(warcraftMap({ 'war3map.j': script }), { name: 'map.w3x' });
  const loose = [new File([COMMON_J], 'common.j'), new File([BLIZZARD_J], 'Blizzard.j')];
  const levels = async (options) =>
    (await map.check(options)).flatMap(({ level, line }) => (line === 31 && level === 'error' ? level : []));
  expect([await levels(), await levels({ with: loose })]).toEqual([[], ['error']]);
});

test('text that is named as a sound does not decode', async () => {
  const map = await openMap();
  await put(map, { 'Theme.mp3': 'Not found, sorry' });
  expect(await found(map)).toEqual(['warning undecodable Theme.mp3']);
});

test('a changed file weighs about what it did', async () => {
  const text = 'a line\n'.repeat(9000);
  const map = await openInWorkspace(warcraftMap({ 'a.txt': text }), { name: 'map.w3x' });
  const { size } = await map.call('weigh');
  await put(map, { 'a.txt': `${text}more` });
  expect((await map.call('weigh')).size - size).toBeLessThan(200);
});

test('a file is unused if nothing that is used leads to it', async () => {
  const picture = assetFixture('jpeg.blp');
  const map = await openMap({
    'Old.mdx': modelWith('OldCloth.blp'),
    'OldCloth.blp': picture,
    'Flag_Portrait.mdx': modelWith('Face.blp'),
    'Face.blp': picture,
    'war3mapMap.blp': picture,
    'war3map.w3u': unitsWith(change('uico', 'UI\\BTNStock.blp')),
    'ReplaceableTextures\\CommandButtonsDisabled\\DISBTNStock.blp': picture,
    'Textures\\Footman.blp': picture,
  });
  const unused = async () =>
    (await map.call('weigh')).unused.files.map(({ path, mayReplace }) => `${path} ${mayReplace}`).sort();
  expect(await unused()).toEqual(['Old.mdx false', 'OldCloth.blp false', 'Textures/Footman.blp true']);
  await openBeside(map, 'War3.mpq', { 'Textures\\Footman.blp': 'x' });
  expect(await unused()).toEqual(['Old.mdx false', 'OldCloth.blp false']);
  const { size, kinds, rest } = await map.call('weigh');
  expect(size).toBe(map.opened.archive.source.size);
  expect(kinds.reduce((sum, { stored }) => sum + stored, rest)).toBe(size);
  expect(kinds.find(({ kind }) => kind === 'picture').files).toBe(6);
});

describe.skipIf(lacksShared)('real archives', () => {
  /** Test files of other tools, with uncompiled vJass or no script. */
  const BROKEN = /^w3-(imploded|no-listfile|prot-spazzler|ydwe|lni-stub)/;

  test.for([...corpusArchives('mpq'), ...corpusArchives('gdf')])(
    '$name draws an error only if it is broken',
    async ({ name, bytes }) => {
      const findings = await found(await openInWorkspace(bytes, { name }), { all: true });
      expect(findings.filter((line) => line.startsWith('error'))).toHaveLength(Number(BROKEN.test(name)));
    },
  );

  test.for(['w3-candy-war-mono-stereo.w3x', 'w3-demo-campaign.w3n', 'w3-prot-unbalanced.w3x'])(
    'seeded damage to the used files of %s is found, and nothing else',
    async (name) => {
      const [map, random] = [
        await openInWorkspace(corpusArchive('mpq', name).bytes, { name }),
        seededRandom(24),
      ];
      const unused = (await map.call('weigh')).unused.files.map(({ path }) => path);
      const assets = map.opened.items.filter(
        ({ path }) => /^(?!war3map[A-Z]\w*\.|\().*\.(blp|mdx|wav)$/.test(path) && !unused.includes(path),
      );
      for (let round = 0; round < 3; round++) {
        const { path } = pick(random, assets);
        await put(map, { [path]: (await map.read(path)).subarray(0, 10) });
        expect(await found(map)).toEqual([
          `${path.endsWith('blp') ? 'error' : 'warning'} undecodable ${path}`,
        ]);
        await remove(map, path);
        const findings = await map.call('check');
        expect(
          findings.map(({ problem: { values } }) => (values.name ?? values.twin).toLowerCase()),
          path,
        ).toEqual(findings.map(() => path.toLowerCase()));
        for (const kind of ['undo', 'undo']) await map.edit({ kind });
      }
    },
  );

  test('a Diablo II mod whose text was changed without its records has lost the edit', async () => {
    const { bytes, name } = corpusArchive('mpq', 'd2-mod-frosting-partial-listfile.mpq');
    const [mod, path] = [await openArchive(bytes, { name }), 'data/global/excel/uniqueitems.txt'];
    const lines = Buffer.from(await mod.read(path))
      .toString('latin1')
      .split('\r\n');
    const records = await mod.read(path.replace('txt', 'bin'));
    const column = lines[0].split('\t').indexOf('code');
    await mod.write(
      path,
      Buffer.from(lines.with(3, lines[3].split('\t').with(column, 'zzz').join('\t')).join('\r\n'), 'latin1'),
    );
    const places = async (archive) =>
      (await archive.check({ base: bytes })).flatMap(({ level, row, column }) =>
        level === 'note' ? [] : `${level} ${row} ${column}`,
      );
    const saved = await openArchive(await mod.save(), { name });
    expect(await places(saved)).toEqual(['warning 3 code']);
    await saved.write(path.replace('txt', 'bin'), records);
    expect(await places(await openArchive(await saved.save(), { name }))).toEqual([
      'error 3 code',
      'warning 3 code',
    ]);
  });
});
