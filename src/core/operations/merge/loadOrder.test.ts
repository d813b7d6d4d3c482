import { expect, it } from 'vitest';
import { defaultLoadOrder } from './loadOrder';

it.each([
  ['diablo', 'DIABDAT.MPQ patch_rt.mpq hellfire.mpq hfmonk.mpq hfbard.mpq hfvoice.mpq hfopt1.mpq hfopt2.mpq'],
  ['diablo', 'spawn.mpq patch_sh.mpq hellfire.mpq'],
  ['diablo2', 'd2data.mpq d2exp.mpq d2xmusic.mpq Patch_D2(1).mpq MyMod.mpq'],
  ['diablo2', 'd2delta.mpq d2exp.mpq'],
  ['diablo2', 'd2kfixup.mpq d2exp.mpq'],
  ['starcraft', 'StarDat.mpq BrooDat.mpq patch_rt.mpq (2)Bottleneck.scm'],
  ['warcraft3', 'war3.mpq War3x.mpq War3xLocal.mpq War3Patch.mpq mod.mpq data.w3x'],
  [
    'wow2',
    'common.MPQ common-2.MPQ expansion.MPQ lichking.MPQ locale-enUS.MPQ patch-enUS.MPQ patch.MPQ patch-enUS-2.MPQ patch-enUS-Z.MPQ patch-2.MPQ patch-9.MPQ patch-a.mpq patch-Z.MPQ',
  ],
  ['wow2', 'locale-zhCN.MPQ patch-zhCN.MPQ patch.MPQ patch-Z.MPQ patch-zhCN-2.MPQ patch-zhCN-X.MPQ'],
  [
    'wow4',
    'art.MPQ expansion1.MPQ expansion3.MPQ wow-update-9999.MPQ wow-update-base-13164.MPQ wow-update-enUS-13164.MPQ',
  ],
  ['gulong', 'Data.gdf DataEx.gdf'],
])('orders the archives of %s', (game, expected) => {
  const reversed = expected.split(' ').reverse();
  const order = defaultLoadOrder(reversed.map((fileName) => ({ fileName, game })));
  expect(order.map((index) => reversed[index]).join(' ')).toBe(expected);
});

it('keeps the order of archives that it knows nothing of', () => {
  expect(defaultLoadOrder(['b.mpq', 'a.mpq'].map((fileName) => ({ fileName, game: 'other' })))).toEqual([
    0, 1,
  ]);
});
