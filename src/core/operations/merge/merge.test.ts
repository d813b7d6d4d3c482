import { describe, expect, it } from 'vitest';
import { openBytes, readRef, testJob } from '../../../testing/archives';
import { corpusArchive } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { buildMpq } from '../../containers/mpq/fixtures';
import { bsdiffPatch, copyPatch, patchEntry } from '../../containers/mpq/patch/fixtures';
import { itemContent, itemProblem } from '../../contracts/item';
import { surveyItems, unsurveyedItems } from '../jobs/survey';
import { defaultLoadOrder } from './loadOrder';
import { mergeArchives } from './merge';

const open = (files, options = {}) => openBytes(buildMpq({ files, ...options }));
const textOf = async (item) => Buffer.from(await readRef(itemContent(item))).toString();
const contents = async (items) =>
  Object.fromEntries(await Promise.all(items.map(async (item) => [item.path, await textOf(item)])));
const HET = { version: 4, tables: 'extended' };

it('lets the last of shuffled WoW archives win, and names those that it hides', async () => {
  const fileNames = ['patch-enUS-2.MPQ', 'locale-enUS.MPQ', 'patch-enUS.MPQ'];
  const archives = await Promise.all(
    fileNames.map((data) => open([{ name: 'DBFilesClient\\Map.dbc', data }])),
  );
  const order = defaultLoadOrder(fileNames.map((fileName, at) => ({ fileName, game: archives[at].game.id })));
  const items = mergeArchives(order.map((at) => archives[at]));
  expect(await contents(items)).toEqual({ 'DBFilesClient/Map.dbc': 'patch-enUS-2.MPQ' });
  expect([items[0], ...items[0].hides].map((item) => archives.indexOf(item.archive))).toEqual([0, 2, 1]);
});

it('merges nameless entries, which take a name and its key from any archive', async () => {
  const files = (data) => [
    { name: 'Dir\\known.txt', data, encrypted: true },
    { name: 'secret', data, listed: false },
  ];
  const items = mergeArchives([
    await open(files('old text')),
    await open(files('new text'), { listfile: false }),
  ]);
  expect(items.map(({ id, hides }) => [id, hides.length])).toEqual([
    [0, 1],
    [1, 1],
  ]);
  const texts = await contents(items);
  expect(texts['Dir/known.txt']).toBe('new text');
  expect(Object.values(texts)).toEqual(['new text', 'new text']);
});

it.each([
  [{}, { ...HET, listfile: false }],
  [HET, { listfile: false }],
  [{ listfile: false }, HET],
  [HET, HET],
])('matches across kinds of table: %j under %j', async (lower, upper) => {
  const archives = [
    await open([{ name: 'a\\b.txt', data: 'old' }], lower),
    await open([{ name: 'A\\B.TXT', data: 'new' }], upper),
  ];
  expect(Object.values(await contents(mergeArchives(archives)))).toEqual(['new']);
});

it('applies deletion markers, until a later archive brings the file back', async () => {
  const base = await open(
    [
      { name: 'a', data: '1' },
      { name: 'b', data: '2' },
    ],
    { attributes: true },
  );
  const deleter = await open([
    { name: 'a', deletion: true },
    { name: 'never', deletion: true },
  ]);
  expect(await contents(mergeArchives([base, deleter]))).toEqual({ b: '2' });
  const later = await open([{ name: 'a', data: '3' }]);
  expect(await contents(mergeArchives([base, deleter, later]))).toEqual({ a: '3', b: '2' });
});

it('lets a neutral entry hide every locale, and a localised one only its own', async () => {
  const base = await open([
    { name: 'a', data: 'neutral' },
    { name: 'a', data: 'German', locale: 0x407 },
  ]);
  const texts = async (file) => Promise.all(mergeArchives([base, await open([file])]).map(textOf));
  expect(await texts({ name: 'a', data: 'new' })).toEqual(['new']);
  expect((await texts({ name: 'a', data: 'new', locale: 0x407 })).sort()).toEqual(['neutral', 'new']);
});

describe('patches', () => {
  const files = [
    patchEntry('Map.dbc', bsdiffPatch('old table', 'a newer table')),
    patchEntry('Copied.dbc', copyPatch('lost', 'whole file')),
  ];

  it('give the patched file, never the patch', async () => {
    const items = mergeArchives([await open([{ name: 'Map.dbc', data: 'old table' }]), await open(files)]);
    expect(await contents(items)).toEqual({ 'Map.dbc': 'a newer table', 'Copied.dbc': 'whole file' });
    expect(items.map((item) => item.size)).toEqual([13, 10]);
    expect(() => structuredClone(items[0].content.patch.recipe)).not.toThrow();
  });

  it('are labelled when alone, unless they hold the whole file', async () => {
    const archive = await open(files);
    const find = (path) => mergeArchives([archive]).find((item) => item.path === path);
    await expect(textOf(find('Map.dbc'))).rejects.toMatchObject({ problem: { code: 'patchLacksBase' } });
    await surveyItems(unsurveyedItems(archive), testJob());
    expect(itemProblem(find('Map.dbc')).code).toBe('patchLacksBase');
    expect(itemProblem(find('Copied.dbc'))).toBeUndefined();
  });

  it('of a WoW update lose "base" and the locale of the archives under them', async () => {
    const base = await open([
      { name: 'deDE-md5.lst', data: '' },
      { name: 'DBFilesClient\\Map.dbc', data: 'Karte', listed: false },
      { name: 'Interface\\gone.blp', data: 'x' },
    ]);
    const update = await open([
      patchEntry('deDE\\DBFilesClient\\Map.dbc', bsdiffPatch('Karte', 'Neue Karte')),
      { name: 'enUS\\DBFilesClient\\Map.dbc', data: 'map' },
      { name: 'base\\Interface\\gone.blp', deletion: true },
      { name: 'deDE\\Interface\\both.lua', data: 'German' },
      { name: 'base\\Interface\\both.lua', data: 'any' },
      { name: 'base\\(patch_metadata)', data: '1234' },
    ]);
    expect(await contents(mergeArchives([base, update]))).toEqual({
      'deDE-md5.lst': '',
      'DBFilesClient/Map.dbc': 'Neue Karte',
      'Interface/both.lua': 'German',
      'enUS/DBFilesClient/Map.dbc': 'map',
    });
  });
});

describe.skipIf(lacksShared)('a real WoW update alone', () => {
  it('marks exactly the patches that cannot be read', async () => {
    const archive = await openBytes(corpusArchive('mpq', 'wow-update-13316.MPQ').bytes);
    await surveyItems(unsurveyedItems(archive), testJob());
    const patches = mergeArchives([archive]).filter((item) => item.content);
    expect(patches).toHaveLength(307);
    for (const item of patches) {
      const code = await readRef(item.content).then(
        () => undefined,
        (error) => error.problem.code,
      );
      expect(code, item.path).toBe(item.problem?.code);
    }
  });
});
