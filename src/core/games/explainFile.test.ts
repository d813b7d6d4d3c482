import { expect, test } from 'vitest';
import { extensionOf } from '../base/paths';
import { recognised } from '../filetypes/recognised';
import { explainFile } from './explainFile';

test.for([
  ['warcraft3', 'war3mapUnits.doo', 'doo', 'Warcraft III', 'Placed units'],
  ['warcraft3', '(unnamed)/0123.bin', 'wpm', 'Warcraft III', 'Pathing map'],
  ['diablo2', 'data/global/excel/Armor.BIN', 'bin', 'Diablo II', 'compiled table'],
  ['starcraft', 'scripts/iscript.bin', 'bin', 'StarCraft', 'Animation scripts'],
  ['starcraft2', 't3HeightMap', '', 'StarCraft II', 'height'],
  ['wow2', 'World/Maps/a/a_1_1.adt', 'ptch', undefined, 'A patch'],
  ['gulong', 'Data/simsun.ttc', 'ttc', undefined, 'A font'],
  ['other', 'l1.sol', 'sol', 'Diablo', 'block walking'],
])('in %s, %s is explained', async ([game, path, type, title, text]) => {
  const found = await explainFile({ game, path, type });
  expect([found.game?.[0], found.about[0]]).toEqual([title, expect.stringContaining(text)]);
});

test('what one game does with a file is not claimed for another', async () => {
  expect(await explainFile({ game: 'wow1', path: 'a.min', type: 'min' })).toBeUndefined();
});

test('every type that is recognised but not shown is explained', async () => {
  for (const path of recognised.flatMap(({ extensions }) => extensions.map((extension) => `a.${extension}`)))
    expect(await explainFile({ game: 'other', path, type: extensionOf(path) }), path).toBeDefined();
});
