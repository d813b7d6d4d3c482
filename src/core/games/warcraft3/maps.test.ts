import { describe, expect, test } from 'vitest';
import { testJob } from '../../../testing/archives';
import { pack, padTo, u32 } from '../../../testing/bytes';
import { lacksProgram } from '../../../testing/environment';
import { assetFixture } from '../../../testing/files';
import { contentsOf, readWithStormLib } from '../../../testing/saving';
import { buildMpq } from '../../containers/mpq/fixtures';
import { utf8 } from '../../filetypes/shared/playerTexts/testing.fixtures';
import { w3i } from '../../filetypes/w3i/fixtures';
import { change, objectData } from '../../filetypes/w3objects/fixtures';
import { defaultLoadOrder } from '../../operations/merge/loadOrder';
import { driverOf, openInWorkspace } from '../../workspace/fixtures';
import { facadeOf } from '../../workspace/jobs';
import { warcraftMap } from './fixtures';

const open = (bytes, name = 'map.w3x') => openInWorkspace(bytes, { name });
const wts = (text) => utf8(`STRING 1\n{\n${text}\n}\n`);
const named = (name) => objectData(2, ['hfooh000', change('unam', name)]);

async function translate(map, original, text) {
  const { path, key } = (await map.call('listTexts')).rows.find((row) => row.original === original);
  await map.edit({ kind: 'texts', changes: [{ path, key, text }] });
}

describe('Translate', () => {
  test.each([
    ['UI/Ferry.fdf', assetFixture('ui/ferry.fdf'), 'Call the ferry'],
    ['UI/Ferry.fdf', assetFixture('ui/ferry.fdf'), 'Two coins // each'],
    [
      'Units/DestructableData.slk',
      'ID;P\nC;X1;Y1;K"DestructableID"\nC;X2;K"Name"\nC;X1;Y2;K"B000"\nC;X2;K"Gate"\nE',
      'Gate',
    ],
    ['_hd.w3mod/war3mapSkin.w3u', named('Shiny'), 'Shiny'],
    ['_Locales/deDE.w3mod/_hd.w3mod/war3mapSkin.w3u', named('Blank'), 'Blank'],
    [
      'war3map.j',
      'call TransmissionFromUnitTypeWithNameBJ(f, p, 1, "Guide", l, s, "This way", 0, 1, true)',
      'This way',
    ],
  ])('takes the texts of %s', async (path, content, original) => {
    const map = await open(warcraftMap({ [path.replaceAll('/', '\\')]: content }));
    const { rows } = await map.call('listTexts');
    const originals = rows.filter(({ unsure }) => !unsure).map((row) => row.original);
    expect(originals).toContain(original);
    expect(originals.join()).not.toMatch(/comment|Gone|FERRY|B000/);
    await translate(map, original, '渡口');
    const text = (bytes) => Buffer.from(bytes).toString();
    expect(text(await map.read(path))).toBe(text(pack(content)).replace(original, '渡口'));
  });

  test('lists the wts of another locale, and adds a long text to every wts', async () => {
    const files = [
      { name: 'war3map.w3i', data: w3i(25) },
      { name: 'war3map.wts', data: wts('Ferryman') },
      { name: 'war3map.wts', data: wts('Fährmann'), locale: 0x407 },
      { name: '_hd.w3mod\\war3map.wts', data: wts('Shiny') },
      { name: 'war3map.w3u', data: named('Rower') },
    ];
    const map = await open(buildMpq({ files }));
    await translate(map, 'Fährmann', 'Fährfrau');
    await translate(map, 'Rower', 'x'.repeat(1024));
    const { rows } = await (await open(await map.save())).call('listTexts');
    expect(
      rows
        .filter(({ id }) => id.includes('.wts'))
        .map(({ id, original }) => `${id} ${original.slice(0, 8)}`)
        .sort(),
    ).toEqual([
      '_hd.w3mod/war3map.wts#1 Shiny',
      '_hd.w3mod/war3map.wts#2 xxxxxxxx',
      'war3map.wts#1 Ferryman',
      'war3map.wts#2 xxxxxxxx',
      'war3map.wts@de-DE#1 Fährfrau',
      'war3map.wts@de-DE#2 xxxxxxxx',
    ]);
  });

  test('counts a JASS literal as it is written', async () => {
    const script = 'call DisplayTextToForce(f, "Welcome")\ncall BJDebugMsg("Debug")';
    const map = await open(warcraftMap({ 'war3map.j': script }));
    const [fitting, longer] = ['a', 'aa'].map((start) => start + '"\\\n'.repeat(170) + '"');
    await translate(map, 'Debug', fitting);
    await expect(translate(map, 'Debug', longer)).rejects.toThrow('1,024 bytes');
    await translate(map, 'Welcome', longer);
    expect(Buffer.from(await map.read('war3map.j')).toString()).toContain('(f, "TRIGSTR_004")');
  });

  test('says when a version hides texts', async () => {
    const { problems } = await (await open(warcraftMap({ 'war3map.w3i': w3i(40) }))).call('listTexts');
    expect(problems).toMatchObject([{ path: 'war3map.w3i', problem: { code: 'unknownDetails' } }]);
  });
});

test('War3Local lies under the expansion', () => {
  const names = ['War3Patch.mpq', 'War3x.mpq', 'War3Local.mpq', 'War3xLocal.mpq', 'War3.mpq'];
  expect(defaultLoadOrder(names.map((fileName) => ({ fileName, game: 'warcraft3' })))).toEqual([
    4, 2, 1, 3, 0,
  ]);
});

test('only a game’s archive has its changes saved as a patch', async () => {
  const stock = buildMpq({ files: [{ name: 'Units\\UnitData.slk', data: 'ID;P' }] });
  for (const [archive, expected] of [
    [await open(warcraftMap()), ['map-changes.w3x', 'mapSavedWhole']],
    [await open(stock, 'War3x.mpq'), ['War3Patch.mpq', 'singlePatch', 'lastWarcraftPatch']],
  ]) {
    await archive.add({ 'new.txt': 'x' });
    const { fileName, findings } = await archive.call(
      'save',
      { options: { onlyChanges: true } },
      { confirm: async () => false },
    );
    expect([fileName, ...findings.map(({ problem }) => problem.code)]).toEqual(expected);
  }
});

describe('a new archive', () => {
  async function created(files) {
    const { workspace } = await open(warcraftMap());
    const archive = driverOf(
      workspace,
      (await facadeOf(workspace).create({ format: 'warcraft3' }, testJob())).id,
    );
    await archive.add(files);
    return archive;
  }
  const MAP = { 'war3map.w3i': w3i(25), 'war3map.wts': wts('岛'), 'war3map.j': 'script' };

  test.each([
    [MAP, 'Map.w3x', padTo(512, 'HM3W', u32(0), utf8('岛\0'), u32(0x8010, 1))],
    [
      { 'war3campaign.w3f': assetFixture('campaign.w3f') },
      'Campaign.w3n',
      padTo(512, 'HM3W', u32(0), 'Saga\0', u32(1, 1)),
    ],
    [{ 'Units/a.txt': 'x' }, 'War3Patch.mpq', pack()],
  ])('gets the header and the name that its files call for (%#)', async (files, fileName, header) => {
    const archive = await created(files);
    expect(await archive.call('save', {}, { confirm: async () => false })).toMatchObject({ fileName });
    const saved = await archive.save();
    expect(saved.subarray(0, header.length + 4)).toEqual(pack(header, 'MPQ\x1a'));
    expect(Object.keys(await contentsOf(saved)).sort()).toEqual(Object.keys(files).sort());
  });

  test.skipIf(lacksProgram('smpq'))('that is a map is read by StormLib', async () => {
    const read = await readWithStormLib(await (await created(MAP)).save(), ['war3map.j'], 'out.w3x');
    expect(read.get('war3map.j')).toEqual(pack('script'));
  });
});

test('a map without a header gets none', async () => {
  const map = await open(warcraftMap({}, { prefix: undefined }));
  await map.add({ 'new.txt': 'x' });
  expect((await map.save()).subarray(0, 3)).toEqual(pack('MPQ'));
});
