import { expect, test } from 'vitest';
import { contentsOf, Draft } from '../../testing/saving';
import { inEnglish } from '../base/problems';
import { buildMpq } from '../containers/mpq/fixtures';
import { emptyArchive } from '../operations/save/newArchive';
import { saveOptionsOf } from '../workspace/deriving';
import { openInWorkspace } from '../workspace/fixtures';
import { GAMES, NEW_ARCHIVES } from './registry';

const mpqOf = (names, version = 1) =>
  buildMpq({ files: names.map((name) => ({ name, data: 'x' })), version });

test('ids are unique', () => {
  for (const list of [GAMES, NEW_ARCHIVES]) expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
});

test.for(NEW_ARCHIVES)('a new archive $id takes a file', async ({ id, profile }) => {
  const { bytes, options } = await emptyArchive(id);
  const draft = await Draft.of(bytes);
  expect(draft.archive.container.id).toBe(profile.container.id);
  await draft.add('a.txt', 'text');
  expect(await contentsOf(await draft.save(options))).toEqual({ 'a.txt': 'text' });
});

test.for([
  ['diablo', ['ui_art\\logo.pcx'], 1, 'patch_rt.mpq'],
  ['diablo2', ['data\\global\\excel\\armor.txt'], 1, 'patch_d2.mpq'],
  ['starcraft', ['arr\\units.dat'], 1, 'patch_rt.mpq'],
  ['warcraft3', ['Doodads\\a.mdx', 'Abilities\\b.mdx', 'World\\c.mdx'], 1, 'War3Patch.mpq'],
  ['wow1', ['DBFilesClient\\Spell.dbc'], 1, 'patch-X.MPQ'],
  ['wow2', ['DBFilesClient\\Spell.dbc'], 2, 'patch-X.MPQ'],
  ['wow4', ['DBFilesClient\\Spell.dbc'], 4, 'patch-X.MPQ'],
  ['starcraft2', ['DocumentInfo', 'hero', 'MapScript.galaxy'], 4, 'Changes.SC2Mod'],
  ['other', ['readme.txt'], 1, 'patch-X.MPQ'],
])('%s is detected, and its patch archive named', async ([id, names, version, patchName]) => {
  const { opened } = await openInWorkspace(mpqOf(names, version), { name: 'base.mpq' });
  expect(opened.game.id).toBe(id);
  expect(saveOptionsOf(opened, { onlyChanges: true }).fileName).toBe(patchName);
});

test('changes to the one patch that a game loads get another name, and a note on how to load them', async () => {
  const { add, review, call, opened } = await openInWorkspace(mpqOf(['data\\global\\a.dc6']), {
    name: 'Patch_D2.mpq',
  });
  await add({ b: 'b' });
  const options = { onlyChanges: true };
  expect(saveOptionsOf(opened, options).fileName).toBe('Patch_D2-changes.mpq');
  expect((await review(options)).map(({ problem }) => inEnglish(problem))).toEqual([
    expect.stringContaining('only as patch_d2.mpq'),
  ]);
  await call('configure', { settings: { game: 'warcraft3' } });
  expect(saveOptionsOf(opened, options).fileName).toBe('War3Patch.mpq');
});
