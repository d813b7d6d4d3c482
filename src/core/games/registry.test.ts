import { expect, test } from 'vitest';
import { openBytes } from '../../testing/archives';
import { buildMpq } from '../containers/mpq/fixtures';
import { contentsOf, Draft } from '../../testing/saving';
import { inEnglish } from '../base/problems';
import { emptyArchive } from '../operations/save/newArchive';
import { reviewSave, suggestFileName } from '../operations/save/save';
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
  const archive = await openBytes(mpqOf(names, version));
  expect(archive.game.id).toBe(id);
  expect(suggestFileName(archive, 'base.mpq', { onlyChanges: true })).toBe(patchName);
});

test('changes to the one patch that a game loads get another name, and a note on how to load them', async () => {
  const draft = await Draft.of(mpqOf(['data\\global\\a.dc6']));
  await draft.add('b', 'b');
  const options = { onlyChanges: true };
  const fileName = suggestFileName(draft.archive, 'Patch_D2.mpq', options);
  expect(fileName).toBe('Patch_D2-changes.mpq');
  const { notes } = await reviewSave(draft.archive, draft.items, { ...options, fileName });
  expect(notes.map(inEnglish)).toEqual([expect.stringContaining('only as patch_d2.mpq')]);
  expect(suggestFileName(draft.archive, 'a.mpq', { ...options, game: 'warcraft3' })).toBe('War3Patch.mpq');
});
